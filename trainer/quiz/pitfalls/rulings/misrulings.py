"""Ways to get a ruling on an irregularity wrong."""

from dataclasses import dataclass

from trainer.engine.rules.betting import Verb
from trainer.engine.rules.floor import Floor, Mishap, Ruling
from trainer.quiz.model.pitfall import Distortion, instead

FLOOR = ("irregularity",)


@dataclass(frozen=True)
class NoDeadline(Floor):
    """These mishaps are ruled on as if they had been noticed at once."""

    mishaps: tuple[Mishap, ...]

    def once_acted_on(self, mishap: Mishap) -> Ruling:
        return self.in_time(mishap) if mishap in self.mishaps else super().once_acted_on(mishap)


@dataclass(frozen=True)
class Misruled(NoDeadline):
    ruling: Ruling

    def in_time(self, mishap: Mishap) -> Ruling:
        return self.ruling if mishap in self.mishaps else super().in_time(mishap)


class MisdealAnyTime(Floor):
    def is_too_late_for_a_misdeal(self, since: tuple[Verb, ...], in_a_button_game: bool) -> bool:
        return False


class TwoFoldsAreAction(Floor):
    def is_too_late_for_a_misdeal(self, since: tuple[Verb, ...], in_a_button_game: bool) -> bool:
        return super().is_too_late_for_a_misdeal(since, in_a_button_game=False)


def rules_it(ruling: Ruling, *mishaps: Mishap) -> Distortion:
    """Give this ruling on these mishaps, in place of the book's."""
    return instead(Floor, Misruled, mishaps=mishaps, ruling=ruling)


def at_any_time(*mishaps: Mishap) -> Distortion:
    """Give the book's ruling on these mishaps, however late they are noticed."""
    return instead(Floor, NoDeadline, mishaps=mishaps)
