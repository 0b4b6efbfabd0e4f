"""What the app opens on: a welcome the first time, and from then on Continue."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from trainer.engine.cards import parse_cards
from trainer.study.plan.guide import Goal, Guide, Task
from trainer.study.plan.words import best_hand, countdown
from trainer.study.rounds.path import steps
from trainer.study.visit.visit import Visit
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.today.felt import Fan, FeltPicture
from trainer.ui.screens.play.today.side_page import SidePage
from trainer.ui.widgets.boxes import column, holding
from trainer.ui.widgets.controls import Button, Label

WELCOME = (
    "In these games the lowest hand wins. Small cards are good, and pairs are bad.",
    "Tell us which games you will play, and when. We will teach you each rule, a few minutes at a time.",
)


def welcome(preferences: Preferences, visit: Visit) -> SidePage:
    fans = (
        Fan(parse_cards("7s 5h 4d 3c 2s"), "Seven high wins"),
        Fan(parse_cards("Kh Ks Kd Qc Qh"), "A full house loses", loses=True),
    )
    picture = FeltPicture(preferences, "The lowest hand wins", fans)
    buttons = (
        Button("Make my plan (Enter)", visit.enter),
        Button("Skip, and start with Razz (Esc)", visit.skip_plan, "quiet"),
    )
    page = SidePage(preferences, "Welcome", picture, *buttons)
    page.keys[Qt.Key.Key_Escape] = visit.skip_plan
    page.words.fill(Label("Welcome", "title"), *(Label(words, "reading") for words in WELCOME))
    page.say(" ".join(WELCOME))
    return page


def today(preferences: Preferences, visit: Visit) -> SidePage:
    guide = visit.guide()
    task = guide.task()
    goal = guide.goal()
    rules = guide.mix.rules(task.game)
    page = SidePage(
        preferences,
        "Today",
        FeltPicture(preferences, rules.title, [Fan(*best_hand(rules))]),
        Button("Continue (Enter)", visit.enter),
        *(Button(words, action, "quiet") for words, action in visit.other_starts().items()),
    )
    heading = countdown(guide.plan.day if guide.plan else None, guide.days_left)
    upcoming = column(Label(task.title, "heading"), Label(task.why), spacing=4, margin=12)
    page.words.fill(Label(heading, "title"), goal_bar(goal), holding(upcoming, "right"), *_path(guide, task))
    page.say(f"{heading}. {goal.words}. Next: {task.title}. {task.why}")
    return page


def goal_bar(goal: Goal) -> QWidget:
    bar = QProgressBar()
    bar.setRange(0, goal.wanted)
    bar.setValue(min(goal.right, goal.wanted))
    bar.setTextVisible(False)
    bar.setFixedHeight(10)
    bar.setAccessibleName("Today's goal")
    return holding(column(Label(goal.words, "good" if goal.is_met else "muted"), bar, spacing=5))


def _path(guide: Guide, task: Task) -> Iterator[QWidget]:
    if task.step:
        lines = [
            Label(f"{number}. {step.title}  ✓", "good")
            if guide.path.is_passed(step)
            else Label(f"{number}. {step.title}", "strong" if step == task.step else "muted")
            for number, step in enumerate(steps(guide.mix.rules(task.game)), 1)
        ]
        yield holding(column(*lines, spacing=5))
