"""The kinds of table at which a whole hand can be run."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.engine.errors import Refused
from trainer.engine.game import Game, Stud
from trainer.engine.house import house_for
from trainer.engine.play.hand import HandInPlay
from trainer.engine.rules.stub import StudStub
from trainer.quiz.dealing.drafts.betting import pick_stakes
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.dealing.pack import Exhausted, Pack
from trainer.quiz.dealing.shapes import twin
from trainer.quiz.drills.payout import payout, payout_is_graded
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.quiz.play.players import StackedShoe
from trainer.quiz.play.running import RunningHand

TRIES = 2_000


class TableKind(NamedTuple):
    id: str
    name: str
    full: bool = False
    side_pots: int = 0
    tie: bool = False


TABLE_KINDS = {
    kind.id: kind
    for kind in (
        TableKind("ordinary", "An ordinary table"),
        TableKind("full", "A full table that runs the cards short", full=True),
        TableKind("side-pots", "Short stacks and two side pots", side_pots=2),
        TableKind("quartered", "Two side pots and a tied half", side_pots=2, tie=True),
    )
}


def run_hand(rng: Random, mix: Mix, game: Game, kind: TableKind) -> Search[RunningHand]:
    """A hand, not yet dealt, that will reach a showdown and be what its kind of table promises."""
    blank = Question(game, "showdown", house=house_for(game, mix.house), deal=mix.deal_of(game))
    for _ in range(TRIES):
        seed, last = rng.getrandbits(64), None
        with suppress(Exhausted):
            for stop in _set_up(Random(seed), blank, kind, mix.seats).stops():  # A trial of the seed.
                last = stop.question
                yield
        if last and _delivers(last, kind):
            return _set_up(Random(seed), blank, kind, mix.seats)
    raise Refused(f"no such hand was found in {TRIES:,} tries")


def _set_up(rng: Random, blank: Question, kind: TableKind, wanted_seats: int | None) -> RunningHand:
    rules, most = blank.rules, blank.rules.form.max_seats
    seats = most if kind.full else min(max(wanted_seats or rng.randint(4, 6), 2 + kind.side_pots), most)
    stakes = pick_stakes(rng, rules)
    chosen = rng.sample(range(1, seats + 1), seats)
    stacks = dict.fromkeys(sorted(chosen), 60 * stakes.big)
    short_stacks = kind.side_pots or (1 if rng.random() < 0.3 else 0)
    for seat in chosen[:short_stacks]:
        stacks[seat] = stakes.ante + stakes.small + rng.randrange(stakes.chip, 3 * stakes.small + 1, stakes.chip)
    wanted: dict[int, Cards] = {}
    if kind.tie:
        pack = Pack(rng, rules)
        wanted[chosen[2]] = pack.hand(pack.low_ranks(pack.width))
        wanted[chosen[3]] = twin(pack, wanted[chosen[2]])
    hand = HandInPlay(rules, list(stacks.values()), seats if rules.is_stud else rng.randint(1, seats), stakes)
    shoe = StackedShoe(hand, rng, {seat: _plan(rng, rules, cards) for seat, cards in wanted.items()})
    stubborn = chosen if kind.full else chosen[: kind.side_pots + 2 if kind.side_pots else rng.randint(0, 2)]
    return RunningHand(hand, shoe, replace(blank, stakes=stakes, chip=stakes.chip), rng, frozenset(stubborn), wanted)


def _plan(rng: Random, rules: Game, cards: Cards) -> list[Card | None]:
    """The order in which a planted hand arrives, among cards that will be thrown away."""
    if isinstance(rules.form, Stud):
        return [*cards[:2], *[None] * (rules.form.deal.hole_cards - 2), *cards[2:]]
    return [*cards[:-1], *[None] * rng.randint(1, 3), cards[-1]]


def _delivers(last: Question, kind: TableKind) -> bool:
    if last.ask != "payout" or not payout_is_graded(last):
        return False
    awards = payout(last, last.rules).awards
    halved = (award for award in awards if len(award.shares) == len(last.rules.halves))
    tied = any(len(share.paid) > 1 for award in halved for share in award.shares)
    common = last.common is not None or not isinstance(last.rules.form.stub, StudStub)
    # A side pot is worth building only if a short stack wins some of what it can.
    short_winner = any(
        seat not in awards[-1].pot.seats for award in awards for share in award.shares for seat in share.paid
    )
    return (
        len(awards) > kind.side_pots
        and (short_winner or not kind.side_pots)
        and (tied or not kind.tie)
        and (common or not kind.full)
    )
