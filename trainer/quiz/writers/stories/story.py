"""The words for one irregularity. They can name what `IrregularityWriter` knows of it, such as the `{seat}`."""

from typing import NamedTuple

from trainer.engine.rules.floor import Ruling
from trainer.quiz.talk.reason import Reason

UNSETTLED = "When it is noticed this late the book leaves the ruling open, so it is for the floor"


class Story(NamedTuple):
    told: str
    why: Reason
    too_late: Reason | None = None
    elsewhere: tuple[Ruling, str] | None = None
    """A ruling that is right in another room, with the sentence that says so."""
    doubt: Reason | None = None
    """Why other rulings are right too, where the book supports several."""
