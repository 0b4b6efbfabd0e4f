"""Wrong burns in stud (WSOP 126, 230)."""

from dataclasses import dataclass
from typing import ClassVar

from trainer.engine.rules.floor import Mishap, Ruling
from trainer.quiz.drills.procedure.settings import SETTINGS
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import BURNS
from trainer.quiz.play.mistakes.mistaken import Mistaken

FIRST_STREET = 3
SPARE_CARDS = 4
"""Cards that the stub must have over one a player, so that the burn is not mixed up with a short stub."""


@dataclass
class WrongBurn(Mistaken):
    """A street is dealt after the wrong number of burns, so that each seat gets a card that was not meant for it."""

    mishap: ClassVar[Mishap]
    what: ClassVar[str]
    burned: ClassVar[int]
    _is_standing: bool = False

    def deal_street(self) -> None:
        if self._is_standing:
            self._deal_as_if_nothing_had_happened()
            return
        street = FIRST_STREET + self.hand.round_number + 1
        has_room = len(self.shoe.stub) >= len(self.hand.live) + SPARE_CARDS
        super().deal_street()
        if street == SETTINGS[self.mishap].moment and has_room and len(self.view.opening.able) > 1:
            dealt = self._frames.pop()
            self._deal_again(was_burned=1, burned=self.burned)
            self._is_standing = True
            self.goes_wrong(self.what, self.mishap, self.in_turn[0])
            assert self.trouble
            self.trouble = self.trouble._replace(seats=frozenset({BURNS}))
            self.tell(dealt.told, of_cards=True)

    def _deal_as_if_nothing_had_happened(self) -> None:
        """After a wrong burn that stood, the next street's cards are those that would have come (WSOP 126)."""
        self._is_standing = False
        if self.burned:
            self.shoe.stub.append(self.shoe.burns.pop())
        else:
            self.shoe.burns.append(self.shoe.stub.pop())
        super().deal_street()

    def _deal_again(self, was_burned: int, burned: int) -> None:
        """Put this street's cards back on the stub in their order, and deal them after another number of burns."""
        players = [self.hand.players[seat] for seat in self.in_turn]
        for player in reversed(players):
            card = player.cards.pop()
            assert card
            self.shoe.stub.append(card)
        for _ in range(was_burned):
            self.shoe.stub.append(self.shoe.burns.pop())
        for _ in range(burned):
            self.shoe.burns.append(self.shoe.stub.pop())
        for player in players:
            player.cards.append(self.shoe.stub.pop())
            player.board[-1] = player.cards[-1]

    def put_right(self, found: Question, ruling: Ruling) -> None:
        if ruling is Ruling.MOVE_CARDS:
            self._deal_again(was_burned=self.burned, burned=1)
            self._is_standing = False
            self.tell("One card is burned, and each seat now has the card that it was due.", of_cards=True)


class MissedBurn(WrongBurn):
    mishap = Mishap.NO_BURN
    what = "A missed burn"
    burned = 0


class DoubleBurn(WrongBurn):
    mishap = Mishap.TWO_BURNS
    what = "A double burn"
    burned = 2
