"""The few choices before an evening is presented."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from trainer.quiz.question import Question
from trainer.study.evening import MAX_TEAMS, Evening
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Page, column, row
from trainer.ui.widgets.controls import Button, Combo, Label

TIMERS = (("No timer", 0), ("30 seconds", 30), ("1 minute", 60), ("2 minutes", 120))
PACES = (("Count hands and discuss each question", True), ("Go straight from question to answer", False))
MAX_TEAM_NAME = 40
HOW = (
    "A clicker or the arrow keys step through each question: show it, count hands, discuss, count again, and "
    "reveal one half at a time. While counting, type each number and press Down. Outside a count, a team's number "
    "gives it a point. R skips to the answer, G shows the other game, T deals a twin, B blanks the screen and Esc "
    "ends the evening."
)


class Plan(NamedTuple):
    evening: Evening | None = None
    seconds: int = 0
    room: QScreen | None = None
    leader: QScreen | None = None
    resumes: bool = True
    """Whether the evening was on the set that is open, and so is the one to go back into."""


class SetUpDialog(QDialog):
    def __init__(self, screen: Screen, last: Plan, selected: int) -> None:
        super().__init__(screen)
        self.setWindowTitle("Present")
        self.teams = QLineEdit(", ".join(last.evening.teams) if last.evening else "")
        self.teams.setAccessibleName("Teams")
        self.teams.setPlaceholderText("Such as Hearts, Spades")
        starts: list[tuple[str, int | None]] = [("Start at the first question", 0)]
        starts += [(f"Start at question {selected + 1}", selected)] * (selected > 0)
        starts += [("Go back into the last evening, with its scores", None)] * bool(last.evening)
        self.start = Combo("Where to start", self._starting, starts, None if last.evening and last.resumes else 0)
        self.pace = Combo("Pace", lambda counts: None, PACES, last.evening.counts_hands if last.evening else True)
        self.timer = Combo("Timer", lambda seconds: None, TIMERS, last.seconds)
        own = screen.window().screen()
        others = [display for display in QApplication.screens() if display is not own]
        plans = [
            (f"The room on {other.name() or 'the other screen'}, the answers here", (other, own)) for other in others
        ]
        self.displays = Combo("Screens", lambda plan: None, [*plans, ("The room on this screen", (own, None))])
        go = Button("Start", self.accept, "primary")
        go.setDefault(True)
        page = Page("How to present", margin=0)
        teams = Label(f"Up to {MAX_TEAMS} teams, with commas between them, or none", "strong")
        page.fill(self.start, teams, self.teams, self.pace, self.timer, self.displays, Label(HOW, "muted"), spacing=8)
        self.setLayout(column(page, row(None, Button("Cancel", self.reject), go), margin=16))
        self._starting(self.start.value)
        (self.teams if self.teams.isEnabled() else self.start).setFocus()
        dialogs.size_in_ems(self, 40, 32)

    def _starting(self, index: int | None) -> None:
        for fixed in (self.teams, self.pace):
            fixed.setEnabled(index is not None)


def set_up_evening(screen: Screen, last: Plan, questions: Sequence[Question], selected: int) -> Plan | None:
    if not dialogs.run(dialog := SetUpDialog(screen, last, selected)):
        return None
    evening = last.evening
    if dialog.start.value is not None:
        names = [name.strip() for name in dialog.teams.text().split(",") if name.strip()][:MAX_TEAMS]
        teams = [name if len(name) <= MAX_TEAM_NAME else f"{name[: MAX_TEAM_NAME - 1]}…" for name in names]
        evening = Evening(questions, teams, screen.coach.rng, dialog.pace.value)
        evening.index = dialog.start.value
    elif evening:
        evening.over = False
    return Plan(evening, dialog.timer.value, *dialog.displays.value)
