"""Which question a step asks next, and when the coach is sure enough to ask no more."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from random import Random

from trainer.engine.cards import ACE
from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.engine.rules.betting import Verb
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Dealers, Mix
from trainer.quiz.dealing.request import Request, ask_for, pitfalls_of
from trainer.quiz.grading.analysis import bitten_parts, prepare, traps
from trainer.quiz.model.pitfall import Bait, Pitfall
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.quiz.pitfalls import PITFALLS, ideas_over
from trainer.study.belief.belief import Belief
from trainer.study.belief.families import prior_of
from trainer.study.course.steps import CourseStep, Step
from trainer.study.rounds.practice import has_tie

CLEARED = 0.6
"""A wrong rule is ruled out once its chance is under this share of what it is for a stranger."""
TIE = "suit-breaks-tie"
LEFT_TO_PRACTICE = ("two-pair-order", "wheel-as-straight", "greedy-badugi", "dead-card-kicker", "board-tie")
"""Catches that are too rare for the course to teach."""
TRIES = 60
"""After this many deals, one is used even though it turns on a rule that is still to come."""
SEATS = {"showdown": (2,), "bring-in": (4, 5), "first-to-act": (4, 5, 6), "bet-size": (3,), "discard": (1,)}
"""Any other kind of question has its usual seats."""


def pitfalls_at(stop: CourseStep) -> list[Pitfall]:
    """The step's pitfalls, in its own order, less any that this game or room does not have."""
    dealt = {pitfall.id: pitfall for pitfall in pitfalls_of(stop.rules)}
    return [dealt[each] for each in stop.step.pitfalls if each in dealt]


def doubts_at(stop: CourseStep, belief: Belief) -> list[Pitfall]:
    """The step's pitfalls that have not been ruled out, alone or as part of a wider idea."""
    return [pitfall for pitfall in pitfalls_at(stop) if _is_in_doubt(pitfall, stop.rules, belief)]


def _is_in_doubt(pitfall: Pitfall, rules: Game, belief: Belief) -> bool:
    keys = [each.key(rules) for each in (pitfall, *ideas_over(pitfall)) if each.games(rules)]
    return any(belief.of(key).chance > CLEARED * sum(prior_of(key)) for key in keys)


class StepDealer:
    def __init__(self, mix: Mix, rng: Random) -> None:
        self._mix = mix
        self._rng = rng
        self._dealers = Dealers(rng, candidates=1)
        self._last: Question | None = None

    def search(
        self, stop: CourseStep, pitfall: Pitfall | None, is_trap: bool, later: Sequence[CourseStep]
    ) -> Search[Deal]:
        """A trap or a control for the pitfall, or else a plain question. It turns on nothing taught `later`."""
        request = self._request(stop, pitfall)
        if request.ask == "first-to-act" and self._has_just_asked_before_the_draw():
            is_trap = False  # Its only trap is on the first round, and the later rounds need asking about too.
        is_trap = is_trap or bool(pitfall and not pitfall.has_controls)
        untaught = [each.step for each in later if not each.step.is_switch]
        shunned = {*LEFT_TO_PRACTICE, *(pitfall for step in untaught for pitfall in step.pitfalls)}
        shuns_aces = any(_comes_to_the_ace(stop.step, step) for step in untaught)
        for tries in count():
            deal = yield from self._dealers.search(request, is_trap, plain=True)
            question = deal.question
            if request.ask == "showdown" and stop.rules.is_split:
                question = replace(question, half=stop.step.half)
            is_fair = stop.step.is_procedure or _is_fair(question)
            if not is_fair or (pitfall and is_trap and not bitten_parts(question, pitfall)):
                continue
            if shuns_aces and tries < TRIES and any(card.rank == ACE for cards in question.seats for card in cards):
                continue
            deal = deal._replace(question=question)
            yield from prepare(question)
            catches = {each.id for each in traps(question)}
            is_an_odd_tie = has_tie(deal) and not (pitfall and pitfall.id == TIE)
            if tries >= TRIES or (shunned.isdisjoint(catches) and not is_an_odd_tie and not self._repeats(question)):
                break
        self._last = deal.question
        return deal

    def _has_just_asked_before_the_draw(self) -> bool:
        last = self._last
        return bool(last and last.ask == "first-to-act" and not last.game.is_stud and not last.round_number)

    def _repeats(self, question: Question) -> bool:
        """With no cards showing, two questions on the same round of a draw game are as good as the same."""
        last = self._last
        if not last or question.game.is_stud or question.ask not in ("bet-size", "first-to-act"):
            return False
        return (last.ask, last.round_number) == (question.ask, question.round_number)

    def _request(self, stop: CourseStep, pitfall: Pitfall | None) -> Request:
        ask = ask_for(pitfall, stop.rules) if pitfall else stop.step.ask
        mix = replace(self._mix, seats=self._rng.choice(SEATS[ask]) if ask in SEATS else None)
        return mix.request(GAMES[stop.rules.id], ask, pitfall)


def _comes_to_the_ace(step: Step, later: Step) -> bool:
    """Whether the later step is the one that says how the ace ranks in this step's questions."""
    is_alike = (step.ask, step.half) == (later.ask, later.half)
    return is_alike and any(PITFALLS[pitfall].bait is Bait.ACE for pitfall in later.pitfalls)


def _is_fair(question: Question) -> bool:
    """Whether a beginner has been taught all that the table shows, and cannot read the answer off it."""
    if question.all_in or question.common:
        return False
    if question.ask == "bet-size":  # Any chips in front of a seat would say what the bet is.
        return question.round_number > 0 and all(action.verb is Verb.CHECK for action in question.actions)
    is_third_street = question.game.is_stud and question.ask == "first-to-act" and not question.round_number
    return not is_third_street
