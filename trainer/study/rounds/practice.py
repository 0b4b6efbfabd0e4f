"""Practice that goes where the learner is wrong or slow."""

from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random

from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Bag, Dealers, Mix, weighted
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.model.search import Search
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.progress.attempt import Result, Skill
from trainer.study.progress.mastery import Mastery
from trainer.study.rounds.round import Round, Turn

RETURN_AFTER = 2
"""Other questions between a miss and its pitfall's return."""
AT_A_TIME = 3
WORTH_WORK = 0.2
WORK_SHARE, DUE_SHARE, PLAIN_SHARE = 0.5, 0.6, 0.25
"""In this order, the chance that a question is work on a weakness, a review, or an unplanted deal."""
WELCOME = (
    "New to these games? Press C for the cheat sheet, or take the short path in Learn. "
    "A red band marks a card that was dealt face down, and in the name of a hand T is a ten."
)


def skills_of(mix: Mix) -> list[Skill]:
    """The pitfalls that the mix can deal at its table size."""
    return [
        Skill(game.id, pitfall.id)
        for game in mix.games
        for pitfall in pitfalls_of(mix.rules(game), mix.asks)
        if mix.seats is None or min(mix.seats, mix.rules(game).form.max_seats) in pitfall.seats
    ]


class Practice(Round):
    def __init__(
        self,
        title: str,
        mix: Mix,
        length: int | None,
        masteries: Mapping[Skill, Mastery],
        today: Callable[[], int],
        rng: Random,
    ) -> None:
        """`masteries` is read afresh for every question."""
        if reason := mix.refusal():
            raise Refused(reason)
        super().__init__(title, length)
        self.mix, self._masteries, self._today, self._rng = mix, masteries, today, rng
        self._dealers, self._plain = Dealers(rng), Bag(weighted(mix.requests), rng)
        self._returns: dict[Skill, int] = {}
        self._last: Skill | None = None

    @cached_property
    def _skills(self) -> list[Skill]:
        return skills_of(self.mix)

    def again(self) -> Round:
        return Practice(self.title, self.mix, self.length, self._masteries, self._today, self._rng)

    def record(self, result: Result) -> None:
        for part in result.verdict.parts:
            if part.pitfalls and (skill := Skill(part.part.rules.id, part.pitfalls[0].id)) in self._skills:
                self._returns.setdefault(skill, self.answered + 1 + RETURN_AFTER)
        super().record(result)

    def next_turn(self, index: int) -> Search[Turn | None]:
        if not index:  # A round warms up on a showdown, and a newcomer's says where help is.
            showdowns = [request for request in self.mix.requests if request.ask == "showdown"]
            deal = yield from self._dealers.search(self._rng.choice(showdowns or self.mix.requests), plain=True)
            return Turn(deal, tip="" if self._masteries else WELCOME)
        self._last, trap = self._choose(index)
        if self._last is None:
            return Turn((yield from self._dealers.search(self._plain.draw())))
        requests = self.mix.for_pitfall(GAMES[self._last.game], PITFALLS[self._last.pitfall])
        return Turn((yield from self._dealers.search(self._rng.choice(requests), trap)))

    def _choose(self, index: int) -> tuple[Skill | None, bool | None]:
        """What to deal next, and whether it must be a trap."""
        rng = self._rng
        if returning := next((skill for skill, due in self._returns.items() if due <= index), None):
            del self._returns[returning]
            return returning, True
        known = {skill: self._masteries.get(skill, Mastery()) for skill in self._skills}
        weak = sorted((s for s in known if known[s].need >= WORTH_WORK), key=lambda skill: -known[skill].need)
        waiting = {self._last, *self._returns}
        if (working := [s for s in weak[:AT_A_TIME] if s not in waiting]) and rng.random() < WORK_SHARE:
            return rng.choice(working), None
        today = self._today()
        due = [skill for skill in known if known[skill].is_due(today)][:AT_A_TIME]
        if (due := [skill for skill in due if skill not in waiting]) and rng.random() < DUE_SHARE:
            return rng.choice(due), None
        unproven = [skill for skill in known if not known[skill].ready and skill not in waiting and skill not in weak]
        if not unproven or rng.random() < PLAIN_SHARE:
            return None, None
        # Only a trap can show whether a pitfall is held, so that is how each is met first.
        least = min(unproven, key=lambda skill: (len(known[skill].recent), rng.random()))
        return least, None if known[least].recent else True
