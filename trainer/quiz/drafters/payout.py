"""Showdowns with chips in front of the seats."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from trainer.engine.game import Draw, Game
from trainer.engine.rules.betting import Stakes
from trainer.quiz.drafters.betting import draft_table, pick_stakes
from trainer.quiz.drafters.drafter import Drafter, with_folds
from trainer.quiz.drafters.pack import Pack
from trainer.quiz.drafters.shapes import close, equal, natural, twin
from trainer.quiz.drills.betting import betting_now
from trainer.quiz.drills.payout import payout_is_graded
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Question


def _draft_put_in(rng: Random, table: Question, stakes: Stakes, short: Sequence[int]) -> tuple[int, ...]:
    """What limit betting could leave: whole bets, the forced bets of those who folded, and all-ins in whole chips."""
    level = stakes.ante + stakes.small * rng.randint(3, 9)
    form = table.rules.form
    seats = range(1, len(table.seats) + 1)
    if isinstance(form, Draw):
        small_blind, big_blind = form.blinds.posted_by(table.button_seat, len(seats))
        posted = {small_blind: stakes.small // 2, big_blind: stakes.small}
    else:
        posted = {rng.choice(seats): stakes.bring_in}

    def put_in(seat: int) -> int:
        if seat in short:
            return rng.randrange(stakes.ante + stakes.small, level, stakes.chip)
        if seat in table.live:
            return level
        return stakes.ante + rng.choice((posted.get(seat, 0), posted.get(seat, 0), stakes.small))

    return tuple(map(put_in, seats))


class PayoutDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(3, 6)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        bait = bait or rng.choice((Bait.SIDE_POT, Bait.SIDE_POT, Bait.TWINS, Bait.ODD_CHIP))
        live = min(seats, rng.choice((3, 3, 4) if bait is Bait.SIDE_POT else (2, 2, 3)))
        table = with_folds(rng, blank, seats, live)
        pack = Pack(rng, blank.rules)
        hands = [natural(pack)]
        rivals = (twin, twin, equal, close) if bait is Bait.TWINS else (natural, natural, natural, close, twin)
        rival = rng.choice(rivals)
        hands.append(rival(pack, hands[0]))
        hands += [natural(pack) for _ in range(live - 2)]
        rng.shuffle(hands)

        stakes = pick_stakes(rng, blank)
        short = rng.sample(list(table.live), rng.randint(1, max(live - 2, 1))) if bait is Bait.SIDE_POT else []
        dealt = tuple(hands.pop() if seat in table.live else () for seat in range(1, seats + 1))
        put_in = _draft_put_in(rng, table, stakes, short)
        question = replace(table, seats=dealt, put_in=put_in, chip=stakes.chip, all_in=frozenset(short), stakes=stakes)
        return question if payout_is_graded(question) else None


class SidePotDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(4, 7)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        table = draft_table(rng, blank, seats, rng.randint(4, 7), rng.choice((3, 3, 4)), None)
        bet = betting_now(table).bet
        bets = rng.randint(1, 3)
        short = rng.choice(list(table.live))
        put_in = [bet * (bets if seat in table.live else 0) for seat in range(1, seats + 1)]
        put_in[short - 1] = rng.randrange(table.chip, bet * bets, table.chip)
        if table.out and bets > 1 and rng.random() < 0.7:
            put_in[rng.choice(sorted(table.out)) - 1] = bet * (bets - 1)
        return replace(table, put_in=tuple(put_in), all_in=frozenset({short}))
