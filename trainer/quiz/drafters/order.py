"""Tables in the middle of a hand, and the up cards on them."""

from dataclasses import replace
from random import Random

from trainer.engine.cards import ACE, SUITS, Cards
from trainer.engine.game import Game
from trainer.engine.play.table import due_to_act
from trainer.quiz.drafters.drafter import Drafter, with_folds
from trainer.quiz.drafters.pack import Pack
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Question


def with_boards(rng: Random, table: Question, street: int, bait: Bait | None = None) -> Question:
    """The table with a board for each live seat on this street. A draw game moves to the matching round."""
    if not table.game.is_stud:
        return replace(table, draws=min(street - 3, table.game.form.rounds - 1))
    pack = Pack(rng, table.rules)
    size = min(street - 2, 4)
    if bait is Bait.CAP:  # Nobody raises to the cap, or calls that much, with a bad board.
        boards = [tuple(pack.take([rank]) for rank in rng.sample(pack.ladder[:6], size)) for _ in list(table.live)[:3]]
    else:
        boards = _baited(pack, size, bait) if bait else []
    low_doors = bait is Bait.CAP and rng.random() < 0.5
    while len(boards) < len(table.live):
        # Players stay in with a low door card, and then catch what they catch.
        first = pack.take(pack.ladder[: 8 if size > 1 or low_doors else 13])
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
        start = rng.randrange(5)
        ranks = pack.ladder[start : start + size]
    elif bait is Bait.RUN:
        suits = suit
    copies = 2 if bait is Bait.TWINS and (size > 1 or rng.random() < 0.7) else 1
    return [tuple(pack.take([rank], suits) for rank in rng.sample(ranks, size)) for _ in range(copies)]


class FirstToActDrafter(Drafter):
    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        street = rng.choice((4, 4, 5, 5, 6, 6, 7, 3) if blank.game.is_stud else (3, 3, 3, 4, 5, 6))
        if street == 3 and bait and blank.game.is_stud:
            return None
        live = seats if street == 3 else rng.randint(max(2, (seats + 1) // 2), seats)
        bait = bait or rng.choice((None, None, Bait.ACE, Bait.PAIR, Bait.TWINS))
        question = with_boards(rng, with_folds(rng, blank, seats, live), street, bait)
        if street == 7 and seats == 8 and live >= 7:
            dealt = (card for cards in question.seats for card in cards)
            question = replace(question, common=Pack(rng, blank.rules, dealt).rest()[0], street=None)
        if live > 2 and rng.random() < (0.8 if street == 3 and blank.game.is_stud else 0.15):
            due = due_to_act(question.rules, question.table)
            short = due if due in question.live and rng.random() < 0.7 else rng.choice(list(question.live))
            question = replace(question, all_in=frozenset({short}))
        return question


class BringInDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(3, rules.form.max_seats + 1)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        bait = bait or rng.choice((None, Bait.ACE, Bait.TWINS))
        return with_boards(rng, with_folds(rng, blank, seats, seats), 3, bait)


class CallBoardDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(3, 7)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        table = with_folds(rng, blank, seats, rng.randint(2, min(seats, 4)))
        baited = rng.choice((bait, bait, None) if bait else (None, Bait.ACE, Bait.PAIR, Bait.RUN))
        return with_boards(rng, table, rng.randint(4, 6), baited)
