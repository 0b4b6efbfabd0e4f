"""Short stubs and draws."""

from dataclasses import replace
from random import Random

from trainer.engine.game import Draw, Game
from trainer.engine.rules.stub import Count, Remedy, StudStub
from trainer.quiz.drafters.betting import draft_table
from trainer.quiz.drafters.drafter import Drafter, with_folds
from trainer.quiz.drafters.hidden import DraftedRound
from trainer.quiz.drafters.order import with_boards
from trainer.quiz.drafters.pack import Pack
from trainer.quiz.drills.procedure.stub import (
    COMMON_CARD_REMEDIES,
    cards_wanted,
    draw_stub,
    stub_is_graded,
    stud_stub,
)
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Question

AT_THE_LAST_CARD = 0.35
"""How often a draw that will reach the stub's last card is asked about at that card, and not before its burn."""


class StubDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return self.drill.seat_counts(rules)[-2:]

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        form = blank.rules.form
        live = rng.randint(2, seats) if rng.random() < 0.6 else rng.randint(seats - 1, seats)
        table = with_folds(rng, blank, seats, live)
        if isinstance(form, Draw):
            question = _last_draw(rng, table, form)
        else:
            street = 6 if isinstance(form.stub, StudStub) else rng.choice((5, 6, 6))
            streets = [street] * live + [rng.randint(3, street) for _ in table.out]
            if street == 6:  # A stub that was short before sixth street was remade then.
                before = Count(streets.count(6), stud_stub(form, [min(each, 5) for each in streets]), last=False)
                if form.stub.remedy(before) is not Remedy.DEAL:
                    return None
            question = replace(with_boards(rng, table, street), stub=stud_stub(form, streets))
        if not question or not stub_is_graded(question):
            return None
        if not 1 <= (question.stub or 0) <= cards_wanted(question) + 6:
            return None
        if self.drill.right_reply(question) in COMMON_CARD_REMEDIES:
            pack = Pack(rng, blank.rules, (card for cards in question.seats for card in cards))
            return replace(question, common=pack.rest()[0])
        return question


class TakeDiscardsDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(4, 7)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        table = with_folds(rng, blank, seats, min(rng.choice((2, 3, 3, 4)), seats))
        if blank.game.is_stud:
            return with_boards(rng, table, 4)
        question = replace(table, draws=rng.randrange(blank.game.form.rounds - 1), thrown=_thrown(rng, table))
        return question if any(question.thrown) else None


class HowManyDrafter(TakeDiscardsDrafter):
    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        table = draft_table(rng, blank, seats, rng.randint(4, 6), rng.choice((2, 3, 3, 4)), None)
        played = DraftedRound(rng, table)
        if rng.random() < 0.5:
            played.act()
        return replace(played.question, thrown=played.thrown, about=rng.choice(list(table.live)))


def _last_draw(rng: Random, table: Question, form: Draw) -> Question | None:
    seats = len(table.seats)
    thrown = _thrown(rng, table)
    drawing = sum(thrown)
    # Each earlier draw took at least as many cards as this one.
    fewest = draw_stub(form, seats, seats * form.cards)
    most = draw_stub(form, seats, drawing)
    stubs = range(max(fewest, 3), min(most, drawing + 4) + 1)
    if not stubs or drawing < form.draws:  # There must be a discard to stand in for each burn.
        return None
    stub = rng.choice(stubs)
    question = replace(table, draws=form.draws - 1, thrown=thrown, drawing=drawing, stub=stub)
    served = stub - 2  # All but the burn and the last card.
    if served < drawing and rng.random() < AT_THE_LAST_CARD:
        return replace(question, drawing=drawing - served, stub=1)
    return question


def _thrown(rng: Random, table: Question) -> tuple[int, ...]:
    return tuple(0 if seat in table.out else rng.choice((0, 1, 1, 2, 2, 3)) for seat in range(1, len(table.seats) + 1))
