"""The button that leads from a page of Learn to Quiz me."""

from collections.abc import Mapping, Sequence

from trainer.quiz.dealing.mix import read_deals
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets.controls import Button


def quiz_button(screen: Screen, deals: Mapping[str, str], asks: Sequence[str]) -> Button:
    """`deals` gives each game to ask about, by id, with its deal. Other games keep the deals that they have."""

    def quiz() -> None:
        every_deal = read_deals({**screen.preferences.settings.deals, **deals})
        screen.quiz(games=list(deals), deals=dict(every_deal), asks=list(asks), pitfall="")

    return Button("Quiz me on it", quiz, "primary")
