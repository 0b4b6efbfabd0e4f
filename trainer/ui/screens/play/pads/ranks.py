"""The pads on which a hand is said rank by rank, or a card by its rank and suit."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from trainer.engine.cards import ACE, RANK_FACES, RANK_NAMES, spell
from trainer.quiz.model.question import Kind
from trainer.study.sitting.replies import Press
from trainer.study.sitting.saying import SayingCard, SayingRanks
from trainer.ui.screens.play.pads.plain import MOST_PARTS, Pad
from trainer.ui.widgets.boxes import column
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.option import Option, show_first

IN_A_ROW = 7
HINTS = {
    "low": "Type it as it is said, such as 86 for an eight-six or 44 for a pair of fours, or click the cards.",
    "badugi": "Type it as it is said, such as 85 for four cards to an eight-five, or all three of a three-card hand.",
    "board": "Type it as it is said, such as 86 for an eight-six or 44 for a pair of fours, or click the cards.",
    "pairs": "Type the rank of each pair on any board. If there is none, just press Enter.",
}


class RankPad(Pad[SayingRanks]):
    def __init__(self) -> None:
        super().__init__()
        self.rows = [Option(partial(self._activate, index)) for index in range(MOST_PARTS)]
        keys = QGridLayout()
        self.ranks = {rank: Button(RANK_FACES[rank], partial(self._say, rank), "key") for rank in range(2, ACE + 1)}
        self.back = Button("⌫", partial(self._press, Press.BACK), "key")
        self._hint = Label(role="hint")
        self.back.setAccessibleName("Take one back")
        keys.setSpacing(4)
        for rank, button in self.ranks.items():
            button.setAccessibleName(RANK_NAMES[rank])
        for place, button in enumerate((*self.ranks.values(), self.back)):
            line, place_in_line = divmod(place, IN_A_ROW)
            keys.addWidget(button, line, place_in_line)
        self.setLayout(column(*self.rows, keys, self._hint, spacing=6))

    def refresh(self) -> None:
        saying = self.answering
        show_first(self.rows, len(saying.parts))
        for index, part in enumerate(saying.parts):
            said = spell(saying.said[index]) or ("…" if part.kind is Kind.RANKS else "none")
            self.rows[index].show_as(index, f"{part.label}: {said}", checked=index == saying.active)
        self._hint.setText(HINTS[saying.parts[saying.active].id])

    def _activate(self, index: int) -> None:
        self.answering.active = index
        self.changed.emit()

    def _say(self, rank: int) -> None:
        self.answering.say(rank)
        self.changed.emit()


class CardCallPad(Pad[SayingCard]):
    def __init__(self) -> None:
        super().__init__()
        self._said = Label(role="heading")
        hint = Label(
            "Type it, such as KS for the king of spades, or click the card. Press / for the next door card.",
            "hint",
        )
        self.setLayout(column(self._said, hint, spacing=6))

    def refresh(self) -> None:
        self._said.setText(f"“{self.answering.status()}”" if self.answering.ranks else "…")
