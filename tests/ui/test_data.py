"""Looking after the learners and their data, in the window."""

from tests.ui.driver import Key, choose_in_menu, click, in_dialogs, pressing, typing
from tests.ui.test_table import ACE_TRAP


def test_learners_export_back_up_reset_and_restore(app, tmp_path):
    app.ask(ACE_TRAP)
    app.press("2", "1", Key.Key_Return)
    bar = app.go("progress").bar
    for item, steps, answers in (
        ("Export", [typing(tmp_path / "answers")], 1),
        ("Back up", [typing(tmp_path / "backup")], 1),
        ("Reset", [pressing("Cancel")], 1),
        ("Reset", [pressing("Reset")], 0),
        ("Restore", [typing(tmp_path / "backup.db"), pressing("Restore")], 1),
    ):
        in_dialogs(*steps)
        choose_in_menu(bar.data, item)
        assert f"of {answers} answer" in app.text(), item
    assert "ace-trap" in (tmp_path / "answers.csv").read_text(encoding="utf-8")
    in_dialogs(typing("<i>Sam</i>"))
    click(bar.new)
    assert bar.learners.currentText() == "<i>Sam</i>" and "of 0 answers" in app.text()
