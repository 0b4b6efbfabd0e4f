"""What the set builder offers while its set is empty."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.ui.screens.group.filing import Filing
from trainer.ui.widgets.boxes import Flow, box, offer
from trainer.ui.widgets.controls import Button, Label


def welcome(filing: Filing, deal: Callable[[], object], code: Callable[[], object]) -> list[QWidget]:
    return [
        Flow(
            offer(
                "Take a starter set",
                "A dozen questions on one game, each with a note to talk about.",
                Flow(*(Button(words, action) for words, action in filing.starters())),
            ),
            offer(
                "Deal your own",
                "Choose the games, the kinds of question and the pitfalls, and get as many as you like.",
                Button("Deal questions…", deal, "primary"),
            ),
            offer(
                "Open files",
                "A set that you saved, or real hands as PHH hand histories. You can also drop them here.",
                Flow(
                    *(Button(words, action) for words, action in [*filing.recent(), ("Open…", filing.choose_and_open)])
                ),
            ),
            spacing=12,
            tile=20,
        ),
        Label("Then take it to the group", "heading"),
        Flow(
            box(Label("Present", "strong"), Label("On a projector, with teams, a countdown and scores."), None),
            box(Label("Print", "strong"), Label("A worksheet, its answer key and the cheat sheets."), None),
            box(
                Label("Or share a quiz code", "strong"),
                Label("It needs no set: everyone who enters it gets the same hands."),
                Flow(Button("Make a code…", code)),
            ),
            spacing=12,
            tile=20,
        ),
    ]
