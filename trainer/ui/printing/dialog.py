"""Choosing what to print, on what paper, and where."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialog

from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.phrases import listed
from trainer.quiz.model.question import Question
from trainer.study.rounds.audition import Audition
from trainer.ui.printing import documents
from trainer.ui.printing.documents import Document
from trainer.ui.printing.output import PAPERS, write_pdfs
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Flow, column
from trainer.ui.widgets.controls import Button, Combo, Label
from trainer.ui.widgets.working import Working

Choices = Mapping[str, Sequence[Document]]
"""What can be printed, by the words that offer it."""
LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


class PrintDialog(QDialog):
    def __init__(self, screen: Screen, choices: Choices) -> None:
        super().__init__(screen)
        self.setWindowTitle("Print")
        self.what = Combo("What to print", None, choices.items())
        usual_paper = "Letter" if QLocale.system().territory() in LETTER_COUNTRIES else "A4"
        self.paper = Combo("Paper", None, [(name, name) for name in PAPERS], usual_paper)
        self.to_printer = False
        self.pdf = Button("Save as PDF…", self.accept, "primary")
        self.pdf.setDefault(True)
        buttons = Flow(self.pdf, Button("Print…", self._print), Button("Cancel", self.reject))
        hint = Label("Black and white, with drawn cards.", "muted")
        self.setLayout(column(hint, self.what, self.paper, None, buttons, margin=16))
        dialogs.size_in_ems(self, 32, 14)

    def _print(self) -> None:
        self.to_printer = True
        self.accept()


def _offer(screen: Screen, choices: Choices) -> None:
    dialog = PrintDialog(screen, choices)
    if not dialogs.run(dialog):
        return
    if dialog.to_printer:
        _to_printer(screen, dialog.what.value, dialog.paper.value)
    else:
        _to_pdf(screen, dialog.what.value, dialog.paper.value)


def _working(screen: Screen, chosen: Sequence[Document]) -> Working:
    return Working(screen, "Drawing the pages…", screen.refuse, sum(document.steps for document in chosen))


def _to_pdf(screen: Screen, chosen: Sequence[Document], paper: str, path: Path | None = None) -> None:
    """An answer key goes in a file of its own, so that the worksheet can be handed out."""
    name = dialogs.file_name(chosen[0].title, ".pdf")
    path = path or dialogs.choose_save_path(screen, "Save as PDF", name, "PDF")
    if not path:
        return
    key_path = path.with_stem(f"{path.stem}-key")
    files = dict(zip((path, key_path), chosen, strict=False))
    would_replace_key = key_path in files and key_path.exists()
    if would_replace_key and not dialogs.confirm(
        screen, "Replace the key", f"{key_path.name} exists already.", ["Replace"]
    ):
        return
    working = _working(screen, chosen)
    saved = f"Saved {listed(each.name for each in files)} in {path.parent}."
    working.run(
        write_pdfs(files, paper, screen.preferences.settings.classic_cards, working.step),
        lambda _: screen.tells.emit(saved),
    )


def _to_printer(screen: Screen, chosen: Sequence[Document], paper: str) -> None:
    from trainer.ui.printing import printers  # Qt looks for printers as it loads that.

    def choose_and_print() -> None:
        printer = printers.choose_printer(screen, paper)
        if not printer:
            return
        if printer.outputFileName():
            _to_pdf(screen, chosen, paper, Path(printer.outputFileName()))
            return
        working = _working(screen, chosen)
        classic = screen.preferences.settings.classic_cards
        working.run(printers.print_each(printer, chosen, classic, working.step), screen.tells.emit)

    screen.attempt(choose_and_print)


def _cheat_sheet_choices(screen: Screen, games: Sequence[Game]) -> Choices:
    mix = screen.guide().mix
    choices = {f"{game.name} cheat sheet": [documents.cheat_sheets([game], mix)] for game in games}
    choices["Every game's cheat sheet"] = [documents.cheat_sheets(list(GAMES.values()), mix)]
    return choices


def print_set(screen: Screen, title: str, questions: Sequence[Question]) -> None:
    choices = _cheat_sheet_choices(screen, list(GAMES.values()))
    if questions:
        sheet = documents.worksheet(title, questions)
        key = documents.answer_key(title, questions)
        choices = {
            "Worksheet and answer key": [sheet, key],
            "Worksheet only": [sheet],
            "Answer key only": [key],
            **choices,
        }
    _offer(screen, choices)


def print_cheat_sheet(screen: Screen, game: Game) -> None:
    _offer(screen, _cheat_sheet_choices(screen, [game]))


def print_side_by_side(screen: Screen, games: Sequence[Game]) -> None:
    sheet = documents.games_sheet(games)
    _offer(screen, {sheet.title: [sheet]})


def save_audition(screen: Screen, done: Audition) -> None:
    learner = screen.store.learners().get(screen.store.learner, "")
    _offer(screen, {"The audition's result": [documents.audition_result(done, learner, screen.coach.now())]})
