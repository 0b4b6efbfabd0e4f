"""The dealer's rounds: whole hands, the mock audition and the sprint."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import fmean

from trainer.phrases import counted
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Bag, Dealers, Mix
from trainer.quiz.drills import BASICS, DRILLS, SKILLS
from trainer.quiz.model.search import Search
from trainer.quiz.play.running import Stop
from trainer.quiz.play.tables import TableKind, run_hand
from trainer.study.progress.attempt import Result, par
from trainer.study.rounds.round import Dealt, Round, Telling, Turn

AUDITION = {
    "showdown": 14, "bring-in": 4, "first-to-act": 5, "payout": 5, "bet-size": 1, "to-call": 2, "raise-to": 2,
    "may-raise": 1, "shows-first": 2, "short-stub": 1, "irregularity": 2, "miscall": 1,
}  # fmt: skip
SPRINT_SECONDS = 180


class WholeHands(Round):
    """One hand of each game in the rotation."""

    mode = "hand"

    def __init__(self, mix: Mix, kind: TableKind, rng: Random) -> None:
        super().__init__("Run a hand", None)
        self.mix, self._kind, self._rng = mix, kind, rng
        self._to_deal = list(mix.games)
        self._stops: Iterator[Stop] = iter(())
        self._places: list[str] = []
        self._calls = 0

    def next_turn(self, index: int) -> Search[Turn | None]:
        while (stop := next(self._stops, None)) is None:
            if not self._to_deal:
                return None
            running = yield from run_hand(self._rng, self.mix, self._to_deal.pop(0), self._kind)
            self._stops, self._calls = running.stops(), 0
        self._calls += 1
        hands = len(self.mix.games)
        hand = f"Hand {hands - len(self._to_deal)} of {hands}, call" if hands > 1 else "Call"
        self._places.append(f"{hand} {self._calls}")
        return Turn(Deal(stop.question), stop.lead_in, stop.pot)

    def place(self, index: int) -> str:
        return self._places[index]

    def again(self) -> Round:
        return WholeHands(self.mix, self._kind, self._rng)


def skill_table(results: list[Result]) -> list[tuple[str, ...]]:
    """Accuracy and time by skill, under a row of headings."""
    rows = [("Skill", "Right", "Accuracy", "Right but slow", "Average time", "Par")]
    skills = {skill: [r for r in results if DRILLS[r.deal.question.ask].skill == skill] for skill in SKILLS}
    for skill, own in (skills | {"All": results}).items():
        if own:
            right, slow = sum(r.verdict.correct for r in own), sum(r.slow for r in own)
            seconds, allowed = fmean(r.seconds or 0 for r in own), fmean(par(r.deal.question) for r in own)
            rows.append(
                (
                    skill,
                    f"{right} of {len(own)}",
                    f"{right / len(own):.0%}",
                    str(slow),
                    f"{seconds:.1f} s",
                    f"{allowed:.0f} s",
                )
            )
    return list(rows)


class Audition(Round):
    mode = "audition"
    telling = Telling.AT_END
    against_the_clock = classic_cards = True

    def __init__(self, mix: Mix, rng: Random) -> None:
        super().__init__("Mock audition", sum(AUDITION.values()))
        self.mix, self._rng = replace(mix, pitfalls=(), seats=None), rng
        self._asks = Bag([ask for ask, count in AUDITION.items() for _ in range(count)], rng)
        self._dealers = Dealers(rng)

    def next_turn(self, index: int) -> Search[Turn | None]:
        requests = []
        for ask in (self._asks.draw(), "showdown"):  # Draw games have no bring-in, so they get another showdown.
            seats = self._rng.choice((2, 2, 3, 4)) if ask == "showdown" else None
            wanted = (replace(self.mix, seats=seats).request(game, ask) for game in self.mix.games)
            if requests := [request for request in wanted if not request.refusal()]:
                break
        return Turn((yield from self._dealers.search(self._rng.choice(requests))))

    def again(self) -> Round:
        return Audition(self.mix, self._rng)

    def final_score(self) -> tuple[str, int]:
        return course(self.mix), self.score


class Sprint(Dealt):
    mode = "sprint"
    telling = Telling.WHEN_WRONG
    against_the_clock = True
    time_limit = SPRINT_SECONDS

    def __init__(self, mix: Mix, rng: Random) -> None:
        # Only the games and the room are the learner's choice, so that scores compare.
        super().__init__("Three-minute sprint", Mix(mix.games, BASICS, house=mix.house), None, rng)

    def again(self) -> Round:
        return Sprint(self.mix, self._rng)

    def final_score(self) -> tuple[str, int]:
        return course(self.mix), self.points

    def place(self, index: int) -> str:
        return counted(self.points, "point")

    @property
    def points(self) -> int:
        """A wrong answer costs one, so that guessing fast does not pay."""
        return max(self.score - len(self.misses), 0)


def course(mix: Mix) -> str:
    """What a score is filed under. Bests compare only over the same games."""
    return " ".join(sorted(game.id for game in mix.games))
