"""What the set builder offers while its set is empty."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.ui.screens.group.filing import Filing
from trainer.ui.widgets.boxes import Flow, offer
from trainer.ui.widgets.controls import Button


def welcome(filing: Filing, deal: Callable[[], object]) -> QWidget:
    return Flow(
        offer(
            "Take a starter set",
            "A dozen questions on one game, each with a note to talk about. Present it, print it or send it round.",
            Flow(*(Button(words, action, "primary") for words, action in filing.starters())),
        ),
        offer(
            "Deal your own",
            "Choose the games, the kinds of question and the pitfalls, and get as many as you like.",
            Button("Deal questions…", deal),
        ),
        offer(
            "Open files",
            "A set that you saved, a spreadsheet as CSV, or real hands as PHH hand histories. Or drop them here.",
            Flow(*(Button(words, action) for words, action in [*filing.recent(), ("Open…", filing.choose_and_open)])),
        ),
        spacing=12,
        tile=20,
    )
