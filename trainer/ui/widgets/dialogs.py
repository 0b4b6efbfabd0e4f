"""The few questions that must be answered before anything else: files, names, and losing work."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QLabel, QMessageBox, QWidget


def run(dialog: QDialog) -> bool:
    """Show the dialog, and return whether it was accepted. It is deleted once control is back in the event loop."""
    try:
        return dialog.exec() == QDialog.DialogCode.Accepted
    finally:
        dialog.deleteLater()


def _file_dialog(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    dialog = QFileDialog(parent, title, filter=kinds)
    window = parent.window()
    while above := window.parentWidget():  # The wall and the dialogs share the main window's last folder.
        window = above.window()
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog.setDirectory(window.property("last_folder") or documents)
    dialog.filesSelected.connect(lambda names: window.setProperty("last_folder", str(Path(names[0]).parent)))
    return dialog


def choose_files(parent: QWidget, title: str, kinds: str, several: bool = False) -> list[Path]:
    dialog = _file_dialog(parent, title, kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    return [Path(name) for name in dialog.selectedFiles()] if run(dialog) else []


def file_name(title: str, suffix: str) -> str:
    return "".join(letter for letter in title if letter.isalnum() or letter in " -_") + suffix


def choose_save_path(parent: QWidget, title: str, suggested: str, kind: str) -> Path | None:
    suffix = Path(suggested).suffix
    dialog = _file_dialog(parent, title, f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(suggested)
    if not run(dialog):
        return None
    path = Path(dialog.selectedFiles()[0])
    if path.suffix.lower() != suffix:  # Qt takes the 10 of "Quiz 12.10" for a suffix, and adds none.
        path = path.with_name(path.name + suffix)
        if path.exists() and not confirm(parent, title, f"{path.name} exists already.", ["Replace"]):
            return None
    return path


def ask_text(parent: QWidget, title: str, prompt: str, text: str = "") -> str | None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(prompt)
    labels: list[QLabel] = list(dialog.findChildren(QLabel))
    for label in labels:
        label.setTextFormat(Qt.TextFormat.PlainText)
        label.setWordWrap(True)
    dialog.setTextValue(text)
    return dialog.textValue() if run(dialog) else None


def confirm(parent: QWidget, title: str, text: str, choices: Sequence[str]) -> str | None:
    """The choice made, or None for Cancel, which is the default."""
    dialog = QMessageBox(QMessageBox.Icon.NoIcon, title, "", QMessageBox.StandardButton.Cancel, parent)
    dialog.setTextFormat(Qt.TextFormat.PlainText)
    dialog.setText(text)
    buttons = {choice: dialog.addButton(choice, QMessageBox.ButtonRole.AcceptRole) for choice in choices}
    dialog.setDefaultButton(QMessageBox.StandardButton.Cancel)
    run(dialog)
    return next((choice for choice, button in buttons.items() if button is dialog.clickedButton()), None)


def size_in_ems(dialog: QDialog, width: int, height: int) -> None:
    """Size the dialog to its text, but no larger than the window behind it."""
    parent = dialog.parentWidget()
    assert parent
    em = parent.fontInfo().pixelSize()
    dialog.resize(QSize(em * width, em * height).boundedTo(parent.window().size()))
