"""Practice that goes where the learner is wrong or slow, and otherwise where the coach knows least."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cached_property
from random import Random

from trainer.engine.errors import Refused
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Bag, Dealers, Mix
from trainer.quiz.dealing.request import Request, pitfalls_of
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.kinds import parts_of, right_reply
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Kind
from trainer.quiz.model.search import Search
from trainer.quiz.pitfalls import parts_of_idea, widest_idea
from trainer.study.belief.information import information
from trainer.study.progress.profile import Profile
from trainer.study.rounds.round import Round
from trainer.study.rounds.turns import Turn

RETURN_AFTER = 2
"""Other questions between a miss and its pitfall's return."""
AT_A_TIME = 3
SUSPECTED = 0.1
"""The chance of a habit from which it is tested again."""
SLOW = 1.3
"""The pace, in time over par, from which a pitfall is worked on for speed."""

# The chance of each kind of question, where there is one to ask. They are tried in this order.
SETTLE_SHARE = 0.6  # Testing a suspected habit.
WORK_SHARE = 0.4  # Working on a weakness.
DUE_SHARE = 0.6  # A review that is due.
PLAIN_SHARE = 0.12  # A deal with nothing planted.

SHOWDOWNS = 4
"""How many showdowns are dealt to one question of each other kind, since most pitfalls are in reading hands."""
CANDIDATES = 4
"""Traps that are dealt to keep the most telling."""
TIES = 0.1
"""The share of showdowns that have a tie."""


def has_tie(deal: Deal) -> bool:
    asked = deal.question
    return any(part.kind is Kind.SEATS and len(right_reply(asked, part)) > 1 for part in parts_of(asked))


class Practice(Round):
    deals_afresh = True

    def __init__(
        self, title: str, mix: Mix, length: int | None, profile: Profile, today: Callable[[], int], rng: Random
    ) -> None:
        """`profile` is read afresh for every question."""
        if reason := mix.refusal():
            raise Refused(reason)
        super().__init__(title, length)
        self.mix = mix
        self._profile = profile
        self._today = today
        self._rng = rng
        self._drillers = Dealers(rng)
        self._scouts = Dealers(rng, candidates=1)
        self._kinds = Bag([r for r in mix.requests for _ in range(SHOWDOWNS if r.ask == "showdown" else 1)], rng)
        self._latest: deque[Pitfall | None] = deque(maxlen=RETURN_AFTER)
        """What the last few questions were dealt for, so that no one pitfall takes over the round."""
        self._ties_owed = 0.7
        """Each showdown adds `TIES`, and each tie takes one away. A tie may be dealt while this is above zero."""

    @cached_property
    def _targets(self) -> list[Request]:
        """Each pitfall in each game and kind of question that the mix can deal at its table size."""
        return [
            self.mix.request(request.game, request.ask, pitfall)
            for request in self.mix.requests
            for pitfall in pitfalls_of(request.rules, (request.ask,))
            if request.seats is None or request.seats in pitfall.seats
        ]

    def again(self) -> Round:
        return Practice(self.title, self.mix, self.length, self._profile, self._today, self._rng)

    def next_turn(self, index: int) -> Search[Turn | None]:
        if not index:  # A round warms up on a plain showdown.
            showdowns = [request for request in self.mix.requests if request.ask == "showdown"]
            deal = yield from self._plain(self._rng.choice(showdowns or self.mix.requests))
        elif doubts := self._missed(index - 1 - RETURN_AFTER) or self._unsettled():
            deal = yield from self._most_telling(self._with_their_parts(doubts))
        elif target := self._weakness() or self._review():
            deal = yield from self._drillers.search(target)
        else:
            deal = yield from self._explore(self._kinds.draw())
        if parts_of(deal.question)[0].kind is Kind.SEATS:
            self._ties_owed += TIES
            if has_tie(deal):
                self._ties_owed -= 1
        self._latest.append(deal.pitfall)
        return Turn(deal)

    # What to deal

    def _missed(self, index: int) -> list[Request]:
        """The pitfalls that may have caused a miss of this question, unless its cause is known."""
        back = self.answered - index
        parts = self.results[-back].verdict.parts if 0 < back <= len(self.results) else ()
        open_parts = [part for part in parts if not part.overlooked and not part.sure]
        blamed = set()
        for part in open_parts:
            for pitfall in part.pitfalls[:2]:
                blamed |= {(part.part.rules.id, each) for each in (pitfall, widest_idea(pitfall))}
        return [t for t in self._targets if (t.game.id, t.pitfall) in blamed and t.pitfall not in self._latest]

    def _with_their_parts(self, doubts: list[Request]) -> list[Request]:
        """Candidates for settling these doubts. What tells an idea from its neighbours is a trap for one part alone."""
        parts = {(doubt.game, part) for doubt in doubts if doubt.pitfall for part in parts_of_idea(doubt.pitfall)}
        others = [t for t in self._targets if (t.game, t.pitfall) in parts and t.pitfall not in self._latest]
        self._rng.shuffle(others)
        return [doubts[0], *others, *(doubts[1:] + doubts * CANDIDATES)][:CANDIDATES]

    def _unsettled(self) -> list[Request]:
        """A habit that some answers point to, and that one more hand may name or clear."""
        habits = {t: self._profile.habit(t.rules, t.pitfall) for t in self._targets if t.pitfall}
        doubts = [t for t, habit in habits.items() if habit.chance >= SUSPECTED and not habit.named]
        target = self._one_of(sorted(doubts, key=lambda target: -habits[target].chance))
        return [target] if target and self._rng.random() < SETTLE_SHARE else []

    def _weakness(self) -> Request | None:
        def need(target: Request) -> float:
            assert target.pitfall
            habit = self._profile.habit(target.rules, target.pitfall)
            pace = self._profile.mastery(target.rules, target.pitfall).pace
            if habit.named:
                return habit.chance
            return SUSPECTED if pace > SLOW else 0

        if self._rng.random() >= WORK_SHARE:
            return None
        return self._one_of(sorted((t for t in self._targets if need(t)), key=need, reverse=True))

    def _review(self) -> Request | None:
        if self._rng.random() >= DUE_SHARE:
            return None
        today = self._today()
        known = self._profile.mastery
        return self._one_of([t for t in self._targets if t.pitfall and known(t.rules, t.pitfall).is_due(today)])

    def _one_of(self, targets: list[Request]) -> Request | None:
        """A target for one of the first few pitfalls in the list, but not for a pitfall that was just dealt."""
        few = list(dict.fromkeys(target.pitfall for target in targets))[:AT_A_TIME]
        fresh = [t for t in targets if t.pitfall in few and t.pitfall not in self._latest]
        return self._rng.choice(fresh) if fresh else None

    def _explore(self, kind: Request) -> Search[Deal]:
        """Only a trap can show whether a pitfall is held, so those that were met least are dealt as traps."""
        met = {
            target: self._profile.mastery(target.rules, target.pitfall)
            for target in self._targets
            if target.pitfall and (target.game, target.ask) == (kind.game, kind.ask)
        }
        unproven = sorted((t for t in met if not met[t].ready), key=lambda t: (len(met[t].recent), self._rng.random()))
        if unproven and self._rng.random() >= PLAIN_SHARE:
            return (yield from self._most_telling(unproven))
        return (yield from self._plain(kind))

    # Dealing it

    def _plain(self, request: Request) -> Search[Deal]:
        while True:
            deal = yield from self._scouts.search(request, plain=True)
            if self._ties_owed > 0 or not has_tie(deal):
                return deal

    def _most_telling(self, targets: Iterable[Request]) -> Search[Deal]:
        """A tie that is not owed is dealt only where there is nothing else, as for a pitfall in ties."""
        worth: dict[Deal, tuple[bool, float]] = {}
        for target in targets:
            deal = yield from self._scouts.search(target, trap=True)
            may_be_dealt = self._ties_owed > 0 or not has_tie(deal)
            worth[deal] = may_be_dealt, information(analyse(deal.question), self._profile.belief)
            if sum(allowed for allowed, _ in worth.values()) == CANDIDATES:
                break
        return max(worth, key=worth.__getitem__)
