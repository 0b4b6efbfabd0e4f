"""What the coach believes about the learner, with the hands that it rests on."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.phrases import counted
from trainer.study.belief.belief import Belief
from trainer.study.belief.findings import Held, held
from trainer.ui.screens.screen import Screen
from trainer.ui.screens.worked import evidence_hand
from trainer.ui.widgets.boxes import Flow, box, column, holding
from trainer.ui.widgets.controls import Button, Label

HANDS_SHOWN = 3
ENOUGH = 10
"""How many answers it takes before it is worth saying that no habit shows."""


def beliefs_box(screen: Screen, belief: Belief, answers: int) -> QWidget:
    habits = held(belief, screen.preferences.settings.mix.house)
    lines = [_habit(screen, each) for each in habits] or [Label(_nothing_found(belief, answers))]
    return box(Label("What you keep getting wrong", "heading"), *lines)


def _nothing_found(belief: Belief, answers: int) -> str:
    if answers < ENOUGH:
        return "Nothing yet. A mistake shows here once you have made it in several hands."
    if belief.is_unexplained:
        return "It is not clear yet what is behind your misses. Continue, on the home page, teaches a step at a time."
    if belief.careless:
        return "You seem to know the rules. Your misses look like overlooked cards and wrong keys, so take your time."
    return "No one wrong rule stands out in your latest answers."


def _habit(screen: Screen, habit: Held) -> QWidget:
    pitfall = habit.pitfall
    game = habit.game
    hands = column()

    def toggle_hands() -> None:
        if not hands.count():
            for verdict in verdicts:
                hands.addWidget(evidence_hand(screen, verdict, pitfall))
        holder.setVisible(holder.isHidden())
        look.set_words(words if holder.isHidden() else "Hide the hands")

    verdicts = screen.coach.journal.hands_showing(habit.key, HANDS_SHOWN)
    words = f"See {counted(len(verdicts), 'hand')}"
    holder = holding(hands)
    look = Button(words, toggle_hands)
    holder.hide()
    drill = Button("Drill it", partial(screen.drill, game, pitfall), "primary")
    read = Button("Read about it", partial(screen.wants_lesson.emit, habit.lesson), "quiet")
    for button in (drill, read):
        button.setAccessibleName(f"{button.text()}: {pitfall.name}")
    return box(
        Label(habit.rule, "strong"), Label(habit.mistake), Flow(drill, look, read), holder, spacing=6, role="wrong"
    )
