"""Why an answer is right, briefly and in full."""

from typing import NamedTuple

from trainer.engine.citations import Cite
from trainer.phrases import sentence


class Reason(NamedTuple):
    clause: str
    """What decides, with no rule number."""
    source: Cite | str | None = None
    working: str = ""
    """The whole account with its rule numbers, where there is more to it than the clause and its source."""

    @property
    def short(self) -> str:
        return sentence(self.clause)

    @property
    def full(self) -> str:
        return self.working or sentence(f"{self.clause} ({self.source})" if self.source else self.clause)
