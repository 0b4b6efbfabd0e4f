"""Betting rounds, stopped part of the way or played to the end."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from trainer.engine.game import Game
from trainer.engine.rules.betting import Action, Betting, Stakes, Verb
from trainer.quiz.drafters.drafter import Drafter, with_folds
from trainer.quiz.drafters.order import with_boards
from trainer.quiz.drills.betting import BettingDrill, betting_now, replay
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Question

STAKES = (
    *(Stakes(10, 20, 3, 1), Stakes(20, 40, 5, 3), Stakes(30, 60, 10, 5), Stakes(40, 80, 10, 5)),
    *(Stakes(8, 16, 2, 1), Stakes(100, 200, 30, 20), Stakes(200, 400, 50, 25)),
)


def pick_stakes(rng: Random, blank: Question) -> Stakes:
    """The stakes that were asked for, or else some at random."""
    stakes = blank.stakes or rng.choice(STAKES)
    return stakes if blank.game.is_stud else Stakes(stakes.small, stakes.big)


def draft_table(rng: Random, blank: Question, seats: int, street: int, live: int, bait: Bait | None) -> Question:
    table = with_folds(rng, blank, seats, seats if street == 3 else min(live, seats))
    table = with_boards(rng, table, street, bait)
    stakes = pick_stakes(rng, blank)
    return replace(table, stakes=stakes, chip=stakes.chip)


def with_short_post(rng: Random, question: Question) -> Question:
    """The first round, where the bring-in or the big blind is all in for less, if the chips allow that."""
    betting = replay(question, question.rules)
    seat = betting.seat if betting.bring_in else betting.waiting[-1]
    due = betting.bring_in or betting.forced
    amounts = range(question.chip, due, question.chip)
    return replace(question, actions=(Action(seat, Verb.ALL_IN, rng.choice(amounts)),)) if amounts else question


def draft_action(
    rng: Random, betting: Betting, chip: int, raising: float, folding: float, shoving: float = 0
) -> Action:
    """An action for the next seat. `raising`, `folding` and `shoving` are the chances of each."""
    seat = betting.seat
    luck = rng.random()
    if betting.bring_in:
        return Action(seat, Verb.BRING_IN if luck < 0.9 else Verb.COMPLETE)
    if betting.may_raise and betting.level == betting.full and rng.random() < shoving:
        tenths = rng.choice((2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 10))
        chips_more = max(betting.bet * tenths // 10 // chip, 1)
        return Action(seat, Verb.ALL_IN, betting.full + chips_more * chip)
    if betting.may_raise and luck < raising:
        return Action(seat, betting.raise_verb)
    if not betting.to_call:
        return Action(seat, Verb.CHECK)
    return Action(seat, Verb.FOLD if luck > 1 - folding and len(betting.able) > 2 else Verb.CALL)


def _baited_table(rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question:
    """A table at the start of a round in which this bait can come up."""
    street = None
    if bait in (Bait.COMPLETION, Bait.SHORT_POST, Bait.OPTION):
        street = 3
    elif bait is Bait.PAIR:
        street = rng.choice((4, 4, 4, 5))
    live = rng.choice((3, 4) if bait is Bait.SHORT_ALL_IN else (2, 3, 3, 4))
    pair = Bait.PAIR if bait is Bait.PAIR and rng.random() < 0.8 else None
    table = draft_table(rng, blank, seats, street or rng.randint(3, 7), live, pair)
    return with_short_post(rng, table) if bait is Bait.SHORT_POST else table


def _chance_of_a_raise(rng: Random, bait: Bait | None) -> float:
    if bait is Bait.CAP or (bait is Bait.COMPLETION and rng.random() < 0.4):
        return 0.85
    return 0.1 if bait is Bait.OPTION else 0.4


class BettingDrafter(Drafter):
    drill: BettingDrill
    baits: Sequence[Bait | None] = (None, None, Bait.COMPLETION, Bait.SHORT_ALL_IN, Bait.PAIR, Bait.SHORT_POST)
    """One of these is planted when no pitfall asks for a bait."""

    def usual_seats(self, rules: Game) -> range:
        return range(3, 7)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        """Play a round out, and stop it at one of the turns that are worth asking about."""
        bait = bait or rng.choice(self.baits)
        question = _baited_table(rng, blank, seats, bait)
        betting = betting_now(question)
        raising = _chance_of_a_raise(rng, bait)
        folding = 0.4 if seats > 4 else 0.15
        stops = []
        while betting.waiting and len(question.actions) < 12 and betting.full_bets < 7:
            has_shoved = any(action.verb is Verb.ALL_IN for action in question.actions)
            awaits_shove = bait is Bait.SHORT_ALL_IN and not has_shoved
            awaits_cap = bait is Bait.CAP and betting.full_bets < betting.limit.raises
            if not awaits_shove and not awaits_cap and self.drill.is_worth_asking(betting):
                stops.append(question)
            if bait is Bait.SHORT_ALL_IN and has_shoved:
                raising = 0
            shoving = 0.4 if awaits_shove and len(betting.able) > 2 else 0
            action = draft_action(rng, betting, question.chip, raising, folding, shoving)
            question = replace(question, actions=(*question.actions, action))
            betting = betting.after(action)
        return rng.choice(stops) if stops else None


class BetSizeDrafter(BettingDrafter):
    baits = (None, None, Bait.PAIR)


class MayRaiseDrafter(BettingDrafter):
    baits = (*(Bait.CAP, Bait.SHORT_ALL_IN) * 4, Bait.OPTION)


class ShowsFirstDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(3, 6)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        question = draft_table(rng, blank, seats, 7, rng.choice((2, 3, 3, 4)), None)
        if len(question.live) > 2 and (bait is Bait.SIDE_POT or rng.random() < 0.15):
            question = replace(question, all_in=frozenset({rng.choice(list(question.live))}))
        betting = replay(question, question.rules)
        while betting.waiting:
            action = draft_action(rng, betting, question.chip, 0.35 if betting.full_bets < 3 else 0, 0.15)
            question = replace(question, actions=(*question.actions, action))
            betting = betting.after(action)
        return question
