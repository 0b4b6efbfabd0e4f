"""Up cards for questions that are asked in the middle of a stud hand."""

from dataclasses import replace
from random import Random

from trainer.engine.cards import ACE, SUITS, Cards
from trainer.quiz.pitfall import Bait
from trainer.quiz.question import Question
from trainer.quiz.shapes import Pack


def with_boards(rng: Random, table: Question, street: int, bait: Bait | None = None) -> Question:
    """The table with a board for each live seat, on this street. A draw game takes it as a round."""
    if not table.game.is_stud:
        return replace(table, draws=min(street - 3, 3))
    pack, size = Pack(rng, table.rules), min(street - 2, 4)
    boards = _baited(pack, size, bait) if bait else []
    while len(boards) < len(table.live):
        # Players stay in with a low door card, and then catch what they catch.
        first = pack.take(pack.ladder[: 8 if size > 1 else 13])
        boards.append((first, *(pack.take(pack.ladder[: rng.choice((9, 13, 13))]) for _ in range(size - 1))))
    rng.shuffle(boards)
    seats = tuple(() if seat in table.out else boards.pop() for seat in range(1, len(table.seats) + 1))
    return replace(table, seats=seats, street=street if street == 7 else None)


def _baited(pack: Pack, size: int, bait: Bait) -> list[Cards]:
    rng = pack.rng
    ranks = rng.sample(pack.ladder[: rng.choice((6, 7, 8, 12))], size)
    suit = [rng.choice(SUITS)]
    suits = suit if bait is Bait.SUITED else SUITS
    if bait is Bait.ACE and ACE not in ranks and (size > 1 or rng.random() < 0.5):
        ranks[0] = ACE
    elif bait is Bait.PAIR:
        ranks[0] = ranks[-1]
    elif bait is Bait.RUN and rng.random() < 0.5:
        ranks = pack.ladder[(start := rng.randrange(5)) : start + size]
    elif bait is Bait.RUN:
        suits = suit
    copies = 2 if bait is Bait.TWINS and (size > 1 or rng.random() < 0.7) else 1
    return [tuple(pack.take([rank], suits) for rank in rng.sample(ranks, size)) for _ in range(copies)]
