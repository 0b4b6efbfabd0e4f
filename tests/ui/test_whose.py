"""Pasting result lines that have no name."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.storage.teaching import caught, homework, nameless_line, table
from tests.ui.driver import Key, click, in_dialogs, shown_text
from trainer.quiz.kinds import right_answer
from trainer.storage.classes import ClassStore


def paste(app, chat, answer):
    """Returns what the leader is told, once `answer` has dealt with the dialog that asks for names."""
    (group := app.go("group")).add(homework().questions)
    lines = {"wrong": nameless_line(homework(), caught), "right": nameless_line(homework(), right_answer)}
    QApplication.clipboard().setText(chat.format(**lines))
    told = []

    def use(dialog):
        in_dialogs(answer, after=dialog)
        click(dialog, "Paste results")
        app.qtbot.waitUntil(lambda: "saved" in dialog.notice.text)
        told.append(dialog.notice.text)
        click(dialog, "Close")

    in_dialogs(use)
    click(group, "Class")
    return told[0]


def scores(app):
    return table(ClassStore(app.services.store.database))


def test_the_leader_names_the_lines_that_the_chat_does_not(app):
    def answer(dialog):
        assert scores(app) == {"Samantha": ["0 of 3"]} and dialog.parent().table.rowCount() == 2
        assert dialog.name.currentText() == "" and "a message from You" in shown_text(dialog)
        QTest.keyClick(dialog.name, Key.Key_Return)
        assert "Choose or type a name" in shown_text(dialog)
        QTest.keyClick(dialog.name, Key.Key_Down)
        QTest.keyClick(dialog.name, Key.Key_Return)
        assert "Samantha has another result" in shown_text(dialog)
        dialog.name.clearEditText()
        QTest.keyClicks(dialog.name, "Sam")
        QTest.keyClick(dialog.name, Key.Key_Return)
        assert "line 3" in shown_text(dialog) and "same answers from Samantha" in shown_text(dialog)
        click(dialog, "Skip this line")

    told = paste(app, "[20:15] Samantha: {wrong}\n[20:16] You: {right}\n[20:17] Kim: look at {wrong}", answer)
    assert scores(app) == {"Sam": ["3 of 3"], "Samantha": ["0 of 3"]}
    assert told.startswith("2 new results saved.\nLine 3: this result has no name")


def test_cancelling_keeps_the_names_given_and_says_which_lines_are_left(app):
    def answer(dialog):
        QTest.keyClicks(dialog.name, "Kim")
        click(dialog, "Save")
        QTest.keyClick(dialog, Key.Key_Escape)

    told = paste(app, "{right}\n{right}\n[20:15] Sam: {wrong}", answer)
    assert scores(app) == {"Kim": ["3 of 3"], "Sam": ["0 of 3"]}
    assert "Line 2: this result has no name, so it is not saved" in told
    assert QApplication.clipboard().text().count("my result") == 3
