"""The kinds of table at which a whole hand can be run."""

from random import Random
from typing import NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.engine.errors import Refused
from trainer.engine.game import Game, Stud
from trainer.engine.hand import HandInPlay
from trainer.engine.house import house_for
from trainer.engine.stub import StudStub
from trainer.quiz.drill import Search
from trainer.quiz.drills.payout import is_graded, payout
from trainer.quiz.drills.rounds import pick_stakes
from trainer.quiz.mix import Mix
from trainer.quiz.players import StackedShoe
from trainer.quiz.question import Question
from trainer.quiz.script import Script, Stop
from trainer.quiz.shapes import Exhausted, Pack, twin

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


def run_hand(rng: Random, mix: Mix, game: Game, kind: TableKind) -> Search[list[Stop]]:
    """The stops of a hand that reaches a showdown, and is what its kind of table promises."""
    rules = mix.rules(game)
    deal = rules.form.deal.id if isinstance(rules.form, Stud) else Question.deal
    blank = Question(game, "showdown", house=house_for(game, mix.house), deal=deal)
    for _ in range(TRIES):
        try:
            script = _set_up(rng, blank, kind, mix.seats)
        except Exhausted:
            continue
        stops = []
        for stop in script.stops():
            stops.append(stop)
            yield
        if _delivers(stops, kind):
            return stops
    raise Refused(f"no such hand was found in {TRIES:,} tries")


def _set_up(rng: Random, blank: Question, kind: TableKind, wanted_seats: int | None) -> Script:
    rules, most = blank.rules, blank.rules.form.max_seats
    seats = most if kind.full else min(max(wanted_seats or rng.randint(4, 6), 2 + kind.side_pots), most)
    stakes = pick_stakes(rng, rules)
    chosen = rng.sample(range(1, seats + 1), seats)
    stacks = dict.fromkeys(sorted(chosen), 60 * stakes.big)
    for seat in chosen[: kind.side_pots or rng.random() < 0.3]:
        stacks[seat] = stakes.ante + stakes.small + rng.randrange(stakes.chip, 3 * stakes.small + 1, stakes.chip)
    wanted: dict[int, Cards] = {}
    if kind.tie:
        pack = Pack(rng, rules)
        wanted[chosen[2]] = pack.hand(pack.low_ranks(pack.width))
        wanted[chosen[3]] = twin(pack, wanted[chosen[2]])
    shoe = StackedShoe(rng, {seat: _plan(rng, rules, cards) for seat, cards in wanted.items()})
    hand = HandInPlay(rules, stakes, list(stacks.values()), seats if rules.is_stud else rng.randint(1, seats), shoe)
    stubborn = chosen if kind.full else chosen[: kind.side_pots + 2 if kind.side_pots else rng.randint(0, 2)]
    return Script(hand, blank, rng, frozenset(stubborn), wanted)


def _plan(rng: Random, rules: Game, cards: Cards) -> list[Card | None]:
    """The order in which a planted hand arrives, among cards that will be thrown away."""
    if isinstance(rules.form, Stud):
        return [*cards[:2], *[None] * (rules.form.deal.hole_cards - 2), *cards[2:]]
    return [*cards[:-1], *[None] * rng.randint(1, 3), cards[-1]]


def _delivers(stops: list[Stop], kind: TableKind) -> bool:
    if not stops or (last := stops[-1].question).ask != "payout" or not is_graded(last):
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
