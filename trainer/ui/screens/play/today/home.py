"""What the app opens on: a welcome the first time, and from then on Continue."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from trainer.engine.cards import parse_cards
from trainer.study.plan.guide import Goal, Guide, Task
from trainer.study.plan.words import best_hand, countdown
from trainer.study.rounds.path import steps
from trainer.study.visit.visit import Visit
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.today.felt import Fan, FeltPicture
from trainer.ui.screens.play.today.side_page import SidePage
from trainer.ui.widgets.boxes import column, holding, meter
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
    blocks = [Label(heading, "title"), goal_bar(goal), holding(upcoming, "right")]
    if task.step:
        blocks.append(_path(guide, task))
    page.words.fill(*blocks)
    page.say(f"{heading}. {goal.words}. Next: {task.title}. {task.why}")
    return page


def goal_bar(goal: Goal) -> QWidget:
    bar = meter(goal.right, goal.wanted, "Today's goal", height=10)
    return holding(column(Label(goal.words, "good" if goal.is_met else "muted"), bar, spacing=5))


def _path(guide: Guide, task: Task) -> QWidget:
    """The steps of the task's game, with those passed ticked and the task's own in bold."""
    lines = []
    for number, step in enumerate(steps(guide.mix.rules(task.game)), 1):
        if guide.path.is_passed(step):
            lines.append(Label(f"{number}. {step.title}  ✓", "good"))
        else:
            lines.append(Label(f"{number}. {step.title}", "strong" if step == task.step else "muted"))
    return holding(column(*lines, spacing=5))
