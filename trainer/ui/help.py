"""The list of shortcuts, the About box, and any long message."""

from html import escape

from PySide6 import __version__ as qt_version
from PySide6.QtWidgets import QDialog, QLabel, QPlainTextEdit, QWidget

from trainer import __version__
from trainer.ui.keyboard import as_named_here
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Page, column, row
from trainer.ui.widgets.controls import Button, Label, RichLabel

SHORTCUTS = {
    "At home": {"Enter": "Continue", "Q": "Quiz me", "S": "Take a seat"},
    "At the table": {
        "1 to 8": "Choose that seat, card or option",
        "+": "Add another seat to the same half, for a tie",
        "0": "Burn a card, stand pat, or in Archie nobody qualifies",
        "Arrows or /": "Go to the other half",
        "Backspace or .": "Clear the answer, undo a step of a payout, or go back in a lesson",
        "Enter": "Check the answer, and then go on",
        "/ * + −": "Paying a pot in a drill: cut it, take it all, one chip more, one fewer",
        "− *": "Splitting stacks in a hand or the audition: break them down, take them all",
        "Space or 0": "Running a hand with mistakes: stop the game",
        "W": "Write out what the chips show",
        "M": "More: the whole working, with its rule numbers",
        "N": "That wasn't it: the explanation named the wrong cause",
        "C": "The game's cheat sheet",
        "G": "The same cards under the other game",
        "K": "Open the hand in the checker",
        "Page Up, Page Down": "Scroll the explanation",
    },
    "At your seat": {
        "1": "Fold. When a check is free, press it twice.",
        "2": "Check, call or bring in",
        "3": "Bet, complete or raise",
        "Digits, then Enter": "Throw those cards, or with 0 stand pat",
        "Enter": "Skip the others' play",
    },
    "Anywhere": {
        "Ctrl+1 to Ctrl+7": "Go to a screen",
        "Esc": "Back to the table",
        "Tab, Space": "Move between controls, and press one",
        "Ctrl+O": "Open a set or hand histories",
        "Ctrl+L": "Enter a code",
        "Ctrl+C, Ctrl+Shift+C": "Copy the question as text, or as a picture",
        "Ctrl++, Ctrl+−, Ctrl+0": "Zoom the text",
        "?": "This list",
    },
    "Looking over a paste": {
        "Arrows": "Choose a run of cards",
        "Space": "Drop it, or bring it back",
        "1 to 9, C, S": "Give it to that seat, make it the common card, or list the seats",
        "Enter, Esc": "Rule, or give up",
    },
    "Building a set": {
        "Ctrl+S": "Save",
        "Ctrl+Z, Ctrl+Shift+Z": "Undo and redo",
        "Alt+Up, Alt+Down": "Move the question",
        "Delete or Backspace": "Remove it",
        "Ctrl+P": "Print",
        "F5 or Ctrl+Return": "Present",
    },
    "Presenting": {
        "Page Down, Right, Space": "Forward",
        "Page Up, Left": "Back",
        "Digits, Enter, Up, Down": "Counting hands: type the count, and move between answers",
        "1 to 9, U": "At other times: a point to that team, or undo the last",
        "R, G, T": "Reveal now, the other game, deal a twin",
        "J, P": "With phones: show how to join, and list the people",
        "H": "At the end: save the homework as a page",
        "B or .": "Blank the screen",
        "Esc": "End the evening, and again to leave",
    },
}


def _show(parent: QWidget, title: str, body: QWidget, ems_wide: int, ems_high: int) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    close = Button("Close", dialog.accept, "primary")
    close.setDefault(True)
    dialog.setLayout(column(body, row(None, close), margin=12))
    dialogs.size_in_ems(dialog, ems_wide, ems_high)
    body.setFocus()
    dialogs.run(dialog)


def show_text(parent: QWidget, title: str, text: str) -> None:
    view = QPlainTextEdit()
    view.setReadOnly(True)
    view.setTabChangesFocus(True)
    view.setPlainText(text)
    view.setAccessibleName(title)
    _show(parent, title, view, ems_wide=55, ems_high=28)


def show_shortcuts(parent: QWidget) -> None:
    blocks: list[QWidget] = []
    for heading, keys in SHORTCUTS.items():
        rows = "".join(
            f"<tr><th align=left width=38%>{escape(as_named_here(key))}</th><td>{escape(what)}</td></tr>"
            for key, what in keys.items()
        )
        blocks += [Label(heading, "heading"), RichLabel(f"<table cellpadding=2 width=100%>{rows}</table>")]
    page = Page("Keyboard shortcuts", margin=8)
    page.fill(*blocks, spacing=8)
    _show(parent, "Keyboard shortcuts", page, ems_wide=50, ems_high=44)


def show_about(parent: QWidget) -> None:
    emblem = QLabel()
    emblem.setPixmap(parent.windowIcon().pixmap(88, 88))
    emblem.setAccessibleName("The trainer's icon")
    page = Page("About", margin=8)
    page.fill(
        row(emblem, Label(f"Lowball Trainer {__version__}", "title", wrap=False), None, spacing=14),
        Label("A rules trainer for Razz, Razzdugi, Razzdeucey, Badeucey and their relatives."),
        Label(
            "Rulings follow the WSOP Live-Action Rules of 2026 unless you choose other house rules. "
            "The trainer claims no room's approval. It uses a network only while you have a room open for phones."
        ),
        Label(f"Made with Qt for Python {qt_version}, under the LGPL.", "muted"),
    )
    _show(parent, "About Lowball Trainer", page, ems_wide=36, ems_high=23)
