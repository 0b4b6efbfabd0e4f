"""Betting rounds, stopped part of the way or played to the end."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from trainer.engine.game import Game
from trainer.engine.odds.drawing import keepers
from trainer.engine.rules.betting import Action, Betting, Stakes, Verb
from trainer.quiz.drafters.drafter import Drafter, with_folds
from trainer.quiz.drafters.hidden import DraftedRound, Mood
from trainer.quiz.drafters.order import with_boards
from trainer.quiz.drills.betting import BettingDrill, replay
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Question

STAKES = (
    *(Stakes(10, 20, 3, 1), Stakes(20, 40, 5, 3), Stakes(30, 60, 10, 5), Stakes(40, 80, 10, 5)),
    *(Stakes(8, 16, 2, 1), Stakes(100, 200, 30, 20), Stakes(200, 400, 50, 25)),
)
WAR_STREETS = (3, 5, 6, 7)
"""Nobody holds enough on fourth street to raise to the cap."""
ALL_MISS = 0.4
"""The share of last rounds that are dealt so that everybody misses, since those are checked around."""
SHOVES = 0.5
"""Where a short all-in is wanted, the chance that a seat which would shove is the one that is short."""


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


def _short_raise(rng: Random, betting: Betting, chip: int) -> Action:
    """The next seat's bet or raise, where it has no more than that left."""
    tenths = rng.choice((2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 10))
    chips_more = max(betting.bet * tenths // 10 // chip, 1)
    return Action(betting.seat, Verb.ALL_IN, betting.full + chips_more * chip)


def _would_shove(played: DraftedRound, verb: Verb) -> bool:
    """Whether the next seat would put in its last few chips: it means to raise, or to call with a good board."""
    betting = played.betting
    board = played.question.seats[betting.seat - 1]
    has_good_board = len(keepers(played.hand.game, board)) == len(board)
    is_keen = verb is betting.raise_verb or (verb is Verb.CALL and has_good_board)
    return is_keen and betting.may_raise and betting.level == betting.full and len(betting.able) > 2


def _baited_round(rng: Random, blank: Question, seats: int, bait: Bait | None) -> DraftedRound:
    """A round, not yet played, in which this bait can come up."""
    is_war = bait is Bait.CAP or (bait is Bait.COMPLETION and rng.random() < 0.4)
    street = None
    if bait in (Bait.COMPLETION, Bait.SHORT_POST, Bait.OPTION):
        street = 3
    elif bait is Bait.PAIR:
        street = rng.choice((4, 4, 4, 5))
    elif is_war:
        street = rng.choice(WAR_STREETS)
    live = rng.choice((3, 4) if bait is Bait.SHORT_ALL_IN else (2, 3, 3, 4))
    boards = Bait.CAP if is_war or bait is Bait.SHORT_ALL_IN else None
    if bait is Bait.PAIR and rng.random() < 0.8:
        boards = Bait.PAIR
    table = draft_table(rng, blank, seats, street or rng.randint(3, 7), live, boards)
    if bait is Bait.SHORT_POST:
        table = with_short_post(rng, table)
    if is_war:
        return DraftedRound(rng, table, Mood.WAR)
    return DraftedRound(rng, table, Mood.QUIET if bait is Bait.OPTION else Mood.ORDINARY)


class BettingDrafter(Drafter):
    drill: BettingDrill
    baits: Sequence[Bait | None] = (None, None, Bait.COMPLETION, Bait.SHORT_ALL_IN, Bait.PAIR, Bait.SHORT_POST)
    """One of these is planted when no pitfall asks for a bait."""

    def usual_seats(self, rules: Game) -> range:
        return range(3, 7)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        """Play a round out, and stop it at one of the turns that are worth asking about."""
        bait = bait or rng.choice(self.baits)
        played = _baited_round(rng, blank, seats, bait)
        awaits_shove = bait is Bait.SHORT_ALL_IN
        stops = []
        while (betting := played.betting).waiting and len(played.question.actions) < 12:
            awaits_cap = bait is Bait.CAP and betting.full_bets < betting.limit.raises
            if not awaits_shove and not awaits_cap and self.drill.is_worth_asking(betting):
                stops.append(played.question)
            action = Action(betting.seat, played.verb)
            if awaits_shove and _would_shove(played, action.verb) and rng.random() < SHOVES:
                action = _short_raise(rng, betting, played.question.chip)
                awaits_shove = False
            played.act(action)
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
        played = DraftedRound(rng, question, Mood.QUIET if rng.random() < ALL_MISS else Mood.ORDINARY)
        while played.betting.waiting:
            played.act()
        return played.question if len(played.betting.able) > 1 else None
