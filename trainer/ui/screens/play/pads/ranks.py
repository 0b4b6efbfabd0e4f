"""The pad on which a hand is said, rank by rank."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from trainer.engine.cards import ACE, RANK_LETTERS, RANK_NAMES, spell
from trainer.study.sitting.picking import SayingRanks
from trainer.study.sitting.replies import Press
from trainer.ui.screens.play.pads.plain import Pad
from trainer.ui.widgets.boxes import column
from trainer.ui.widgets.controls import Button, Label

IN_A_ROW = 7
HINT = "Type them as they are said, such as 86432, or click. For a low the top two will do."


class RankPad(Pad[SayingRanks]):
    def __init__(self) -> None:
        super().__init__()
        self._said, keys = Label(role="figure"), QGridLayout()
        self._said.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.ranks = {rank: Button(RANK_LETTERS[rank], partial(self._say, rank), "key") for rank in range(2, ACE + 1)}
        self.back = Button("⌫", self._take_back, "key")
        self.back.setAccessibleName("Take one back")
        keys.setSpacing(4)
        for rank, button in self.ranks.items():
            button.setAccessibleName(RANK_NAMES[rank])
        for place, button in enumerate((*self.ranks.values(), self.back)):
            keys.addWidget(button, *divmod(place, IN_A_ROW))
        self.setLayout(column(self._said, keys, Label(HINT, "hint"), spacing=6))

    def refresh(self) -> None:
        self._said.setText(spell(self.answering.ranks) or "…")
        self._said.setAccessibleName(self.answering.status())

    def _say(self, rank: int) -> None:
        self.answering.say(rank)
        self.changed.emit()

    def _take_back(self) -> None:
        self.answering.press(Press.BACK)
        self.changed.emit()
