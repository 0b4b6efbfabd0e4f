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
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drafters.betting import pick_stakes
from trainer.quiz.drafters.pack import Exhausted, Pack
from trainer.quiz.drafters.shapes import twin
from trainer.quiz.drills.betting import stakes_of
from trainer.quiz.drills.payout import payout, payout_is_graded
from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.quiz.play.mistakes.betting import Capped
from trainer.quiz.play.mistakes.cards import CardsTooMany, MiscalledHand
from trainer.quiz.play.mistakes.mistaken import Mistaken
from trainer.quiz.play.running import RunningHand
from trainer.quiz.play.stacking import Favour, StackedShoe

TRIES = 2_000
TRIES_AT_A_MISTAKE = 80
LUCK = 0.35
"""How often the seats that are to reach the showdown are picked a good card, beyond what the deck gives them."""
HEADS_UP = 0.6
"""The share of showdowns at which two players are wanted. The rest may have three."""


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


class Recipe(NamedTuple):
    """What one hand is to be like."""

    kind: TableKind
    running: type[RunningHand] = RunningHand
    watched: bool = False
    """Whether the dealer is looking out for mistakes. The players then sometimes call their own hands."""


def blank_of(mix: Mix, game: Game) -> Question:
    return Question(game, "showdown", house=house_for(game, mix.house), deal=mix.deal_of(game), stakes=mix.stakes)


def run_hand(rng: Random, mix: Mix, game: Game, recipe: Recipe) -> Search[RunningHand]:
    """A hand, not yet dealt, that will reach a showdown and be what its recipe promises."""
    blank = blank_of(mix, game)
    is_heads_up = rng.random() < HEADS_UP and not issubclass(recipe.running, Capped | CardsTooMany)
    for tries in range(TRIES):
        if tries == TRIES_AT_A_MISTAKE:  # This table has no room for that mistake.
            recipe = recipe._replace(running=RunningHand)
        seed = rng.getrandbits(64)
        with suppress(Exhausted):
            trial = set_up(Random(seed), blank, recipe, mix.seats)
            trial.is_a_trial = True
            for _ in trial.moments():
                yield
            if _delivers(trial, recipe.kind, 2 if is_heads_up and tries < TRIES_AT_A_MISTAKE / 2 else 3):
                return set_up(Random(seed), blank, recipe, mix.seats)
    raise Refused(f"no such hand was found in {TRIES:,} tries")


def _fewest_seats(recipe: Recipe) -> int:
    for_the_pots = 2 + recipe.kind.side_pots
    if issubclass(recipe.running, CardsTooMany):
        return max(for_the_pots, 4)
    if issubclass(recipe.running, Capped):
        return max(for_the_pots, 3)
    return for_the_pots


def set_up(
    rng: Random, blank: Question, recipe: Recipe, wanted_seats: int | None, is_clean: bool = False
) -> RunningHand:
    """A hand, not yet dealt. One that `is_clean` has the recipe's seats and cards, and not its mistake."""
    rules = blank.rules
    most = blank.rules.form.max_seats
    kind = recipe.kind
    if kind.full:
        seats = most
    else:
        seats = wanted_seats or rng.randint(5, 7)
        seats = min(max(seats, _fewest_seats(recipe)), most)
    stakes = pick_stakes(rng, blank)
    chosen = rng.sample(range(1, seats + 1), seats)
    stacks = dict.fromkeys(sorted(chosen), 60 * stakes.big)
    short_stacks = kind.side_pots or (1 if rng.random() < 0.3 and seats > 2 else 0)
    for seat in chosen[:short_stacks]:
        stacks[seat] = stakes.ante + stakes.small + rng.randrange(stakes.chip, 3 * stakes.small + 1, stakes.chip)
    wanted: dict[int, Cards] = {}
    if kind.tie:
        pack = Pack(rng, rules)
        wanted[chosen[2]] = pack.hand(pack.low_ranks(pack.width, top=rng.choice((7, 8))))
        wanted[chosen[3]] = twin(pack, wanted[chosen[2]])
    hand = HandInPlay(rules, list(stacks.values()), seats if rules.is_stud else rng.randint(1, seats), stakes)
    plans = {seat: _plan(rng, rules, cards) for seat, cards in wanted.items()}
    shoe = StackedShoe(hand, rng, _favour(rules, recipe, chosen, short_stacks), plans)
    hand_class = RunningHand if is_clean else recipe.running
    running = hand_class(hand, shoe, replace(blank, stakes=stakes, chip=stakes.chip), rng, planted=frozenset(plans))
    needs_calls = issubclass(recipe.running, MiscalledHand | CardsTooMany)
    running.players_call = recipe.watched and (rng.random() < 0.5 or needs_calls)
    if issubclass(recipe.running, Mistaken):
        from_round = rng.randrange(rules.form.rounds - 1)  # Drawn for a clean hand too, so that the two stay alike.
        if isinstance(running, Mistaken):
            running.from_round = from_round
    return running


def _favour(rules: Game, recipe: Recipe, seats: list[int], short_stacks: int) -> Favour:
    """Who is dealt the cards to stay in with. The short stacks are the first of `seats`."""
    if issubclass(recipe.running, Capped):
        return Favour(frozenset(seats[: short_stacks + 3]), luck=1, ranks=6)
    if recipe.kind.full:
        return Favour(frozenset(seats), luck=1 if rules.is_stud else 0, ranks=8, is_even=True)
    if issubclass(recipe.running, CardsTooMany):
        return Favour(frozenset(seats[: max(short_stacks + 2, 3)]), LUCK)
    return Favour(frozenset(seats[: short_stacks + 2]), LUCK)


def _plan(rng: Random, rules: Game, cards: Cards) -> list[Card | None]:
    """The order in which a planted hand arrives, among cards that will be thrown away."""
    if isinstance(rules.form, Stud):
        return [*cards[:2], *[None] * (rules.form.deal.hole_cards - 2), *cards[2:]]
    return [*cards[:-1], *[None] * rng.randint(1, 2), cards[-1]]


def _delivers(trial: RunningHand, kind: TableKind, most: int) -> bool:
    """Whether a hand that was played out on trial is what its table promises, with `most` hands shown at most."""
    last = trial.showdown
    rules = trial.blank.rules
    if not trial.kept_its_promise:
        return False
    if last is None or not payout_is_graded(last):
        return last is None and isinstance(trial, MiscalledHand)  # Its believer may have been the only other player.
    if trial.was_remade_unasked and not DRILLS["short-stub"].refusal(rules):
        return False
    if kind.full and not isinstance(trial, Capped):  # A raising war thins the field, so the cards last.
        is_short = last.common if isinstance(rules.form.stub, StudStub) else trial.has_run_short
        return bool(is_short or DRILLS["short-stub"].refusal(rules))
    awards = payout(last, rules).awards
    halved = (award for award in awards if len(award.shares) == len(rules.halves))
    tied = any(len(share.paid) > 1 for award in halved for share in award.shares)
    # A side pot is worth building only if a short stack wins some of what it can.
    short_winner = any(
        seat not in awards[-1].pot.seats for award in awards for share in award.shares for seat in share.paid
    )
    stakes = stakes_of(trial.blank)
    has_action = max(last.put_in) >= stakes.ante + 2 * stakes.small + stakes.big
    return (
        has_action
        and len(last.live) <= max(most, kind.side_pots + 2)
        and len(awards) > kind.side_pots
        and (short_winner or not kind.side_pots)
        and (tied or not kind.tie)
    )
