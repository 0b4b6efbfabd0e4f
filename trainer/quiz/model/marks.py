"""One part of an answer, as it was marked."""

from typing import NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.house import HouseValue
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Part, Reply


class Reading(NamedTuple):
    """The cards that a learner showed for one seat when asked, in the order that they gave them."""

    seat: int
    cards: Cards


class PartVerdict(NamedTuple):
    part: Part
    given: Reply
    correct: bool
    pitfalls: tuple[Pitfall, ...] = ()
    """The pitfalls that predict this wrong reply, the most specific first."""
    believed: Game | None = None
    """The game, as the first pitfall distorts it, in which the reply is right. None if that one is not blamed."""
    other_room: HouseValue | None = None
    """The value of a house rule under which the reply would have been right."""
    sure: bool = False
    """Whether the evidence bears out that the first pitfall caused the miss. Until then only the hand is spoken of."""
    reading: Reading | None = None
    overlooked: Card | None = None
    """A card that the reading shows was missed, under the true rules. No pitfall is then to blame."""

    @property
    def cause(self) -> Pitfall | None:
        """The pitfall by which the miss is explained, if there is one."""
        return self.pitfalls[0] if self.believed and not self.overlooked else None


Marks = tuple[PartVerdict, ...]
