"""The few choices before an evening is presented."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from trainer.engine.errors import Refused
from trainer.phrases import sentence
from trainer.quiz.model.question import Question
from trainer.study.group.evening import Evening
from trainer.study.group.teams import MAX_TEAMS, read_teams
from trainer.ui.screens.group.document import SetDocument
from trainer.ui.screens.group.presenting.displays import Displays
from trainer.ui.screens.group.presenting.networks import networks
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Page, column, row
from trainer.ui.widgets.controls import Button, Combo, Label
from trainer.ui.widgets.speech import announce

TIMERS = (("No timer", 0), ("30 seconds", 30), ("1 minute", 60), ("2 minutes", 120))
PACES = (("Vote, discuss and vote again", True), ("Go straight from question to answer", False))
HOW = (
    "A clicker or the arrow keys step through each question: work it out, vote, talk it over, vote again, and the "
    "answer. Phones vote and score by themselves. For hands, type each count and press Enter. At other times a team's "
    "number gives it a point. B blanks the screen, and Esc ends the evening."
)


class Staging(NamedTuple):
    evening: Evening
    displays: Displays
    address: str
    """This computer's address on the network on which phones can join, if they are to."""


class SetUpDialog(QDialog):
    def __init__(self, screen: Screen, last: Evening | None, document: SetDocument, selected: int) -> None:
        super().__init__(screen)
        self.setWindowTitle("Present")
        self.teams = QLineEdit(", ".join(last.teams) if last else "")
        self.teams.setAccessibleName("Teams")
        self.teams.setPlaceholderText("Such as Hearts, Spades")
        self._fault = Label(role="error")
        self._tip = Label(role="tip")
        self.teams.textChanged.connect(self._fault.hide)
        starts: list[tuple[str, int | None]] = []
        if document.entries:
            starts.append(("Start at the first question", 0))
        if selected > 0:
            starts.append((f"Start at question {selected + 1}", selected))
        self._unfinished = None
        goes_on = False
        if last and not last.is_finished(screen.coach.now().date()):
            self._unfinished = last
            verb = "Reopen" if last.over else "Go back into"
            starts.append((f"{verb} the evening on “{last.title}”", None))
            is_the_open_set = not document.entries or _hands(last.questions) == _hands(document.questions)
            goes_on = is_the_open_set and not last.over
        self.start = Combo("Where to start", self._starting, starts, None if goes_on else 0)
        self.pace = Combo("Pace", lambda counts: None, PACES, last.counts_hands if last else True)
        self.timer = Combo("Timer", lambda seconds: None, TIMERS, last.seconds if last else 0)
        own = screen.window().screen()
        others = [display for display in QApplication.screens() if display is not own]
        plans = [
            (f"The room on {other.name() or 'the other screen'}, the answers here", Displays(other, own))
            for other in others
        ]
        alone = [
            ("The room on this screen", Displays(own)),
            ("For a call: a window to share, and another with the answers", Displays(own, own, is_windowed=True)),
        ]
        self.displays = Combo("Screens", lambda plan: None, [*plans, *alone])
        ways = [("No phones: count hands", ""), *((f"Phones vote: {n.words}", n.address) for n in networks())]
        self.phones = Combo("Phones", lambda address: None, ways, last.door.address if last and goes_on else "")
        go = Button("Start", self.accept, "primary")
        go.setDefault(True)
        page = Page("How to present", margin=0)
        teams = Label(f"Up to {MAX_TEAMS} teams, with commas between them, or none", "strong")
        page.fill(
            self.start,
            self._tip,
            self.phones,
            teams,
            self.teams,
            self.pace,
            self.timer,
            self.displays,
            Label(HOW, "muted"),
            spacing=8,
        )
        self.setLayout(column(page, self._fault, row(None, Button("Cancel", self.reject), go), margin=16))
        self._starting(self.start.value)
        first = self.teams if self.teams.isEnabled() else self.start
        first.setFocus()
        dialogs.size_in_ems(self, 44, 36)

    def _starting(self, index: int | None) -> None:
        for fixed in (self.teams, self.pace):
            fixed.setEnabled(index is not None)
        last = self._unfinished
        if last is None or (last.over and index is not None):
            self._tip.hide()
        elif index is None:
            self._tip.say(f"It goes on with its own questions ({last.summary()}).")
        else:
            self._tip.say(f"This ends the evening on “{last.title}” ({last.summary()}). Its votes stay in the class.")
        self._fault.hide()

    def accept(self) -> None:
        try:
            if self.teams.isEnabled():
                read_teams(self.teams.text())
        except Refused as error:
            self._fault.say(sentence(str(error)))
            self.teams.setFocus()
            announce(self, self._fault.text())
        else:
            super().accept()


def _hands(questions: list[Question]) -> list[Question]:
    return [replace(question, note="") for question in questions]


def set_up_evening(screen: Screen, last: Evening | None, document: SetDocument, selected: int) -> Staging | None:
    dialog = SetUpDialog(screen, last, document, selected)
    if not dialogs.run(dialog):
        return None
    if last and dialog.start.value is None:
        evening = last
        evening.over = False
    else:
        evening = Evening(document.questions, read_teams(dialog.teams.text()), screen.coach.rng, dialog.pace.value)
        evening.title = document.title
        evening.day = screen.coach.now().date()
        evening.index = dialog.start.value
    evening.seconds = dialog.timer.value
    return Staging(evening, dialog.displays.value, dialog.phones.value)
