"""How near a dealer is to passing the audition, with which their course ends."""

from typing import NamedTuple

AUDITION = "The audition"


class AuditionStanding(NamedTuple):
    best: int | None
    """The most right answers in any audition in these games."""
    needed: int
    questions: int

    @property
    def is_passed(self) -> bool:
        return self.best is not None and self.best >= self.needed

    @property
    def verdict(self) -> str:
        if self.best is None:
            return "Not taken yet"
        return "Passed" if self.is_passed else "Not passed yet"

    @property
    def words(self) -> str:
        best = "" if self.best is None else f"Your best is {self.best}. "
        return f"{best}It takes {self.needed} right out of {self.questions} to pass."
