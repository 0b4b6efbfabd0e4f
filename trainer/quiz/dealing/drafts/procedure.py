"""Short stubs and irregularities."""

from dataclasses import replace
from random import Random

from trainer.engine.game import Draw, Game
from trainer.engine.rules.floor import Incident, Mishap
from trainer.engine.rules.stub import Count, Remedy, StudStub
from trainer.quiz.dealing.drafts.drafter import Drafter, with_folds
from trainer.quiz.dealing.drafts.order import with_boards
from trainer.quiz.dealing.pack import Pack
from trainer.quiz.drills import right_reply
from trainer.quiz.drills.irregularity import SETTINGS, can_happen, due_to_bring_in
from trainer.quiz.drills.stub import COMMON_CARD_REMEDIES, ShortStub, cards_wanted, draw_stub, stub_is_graded, stud_stub
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Question


class StubDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return ShortStub().seat_counts(rules)[-2:]

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        form = blank.rules.form
        live = rng.randint(2, seats) if rng.random() < 0.6 else rng.randint(seats - 1, seats)
        table = with_folds(rng, blank, seats, live)
        if isinstance(form, Draw):
            drawing = rng.randint(live, live * 2)
            # Each earlier draw took at least as many cards as this one.
            fewest, most = draw_stub(form, seats, seats * form.cards), draw_stub(form, seats, drawing)
            stubs = range(max(fewest, 1), min(most, drawing + 6) + 1)
            stub = rng.choice(stubs) if stubs else 0
            question = replace(table, draws=form.draws - 1, drawing=drawing, stub=stub)
        else:
            street = 6 if isinstance(form.stub, StudStub) else rng.choice((5, 6, 6))
            streets = [street] * live + [rng.randint(3, street) for _ in table.out]
            if street == 6:  # A stub that was short before sixth street was remade then.
                before = Count(streets.count(6), stud_stub(form, [min(each, 5) for each in streets]), last=False)
                if form.stub.remedy(before) is not Remedy.DEAL:
                    return None
            stub = stud_stub(form, streets)
            question = replace(with_boards(rng, table, street), stub=stub)
        if not stub_is_graded(question) or not 1 <= stub <= cards_wanted(question) + 6:
            return None
        if right_reply(question) in COMMON_CARD_REMEDIES:
            pack = Pack(rng, blank.rules, (card for cards in question.seats for card in cards))
            return replace(question, common=pack.rest()[0])
        return question


class IrregularityDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(4, 7)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        mishap = rng.choice([m for m, s in SETTINGS.items() if bait in (None, s.family) and can_happen(m, blank.deal)])
        setting = SETTINGS[mishap]
        table = with_folds(rng, blank, seats, seats if setting.street == 3 else min(seats, rng.randint(2, 3)))
        first = mishap is Mishap.EARLY_CARD
        unlucky = min(table.live) if first else rng.choice(list(table.live))
        pack = Pack(rng, blank.rules)
        ranks = pack.ladder[: 13 if setting.street == 3 else 11]
        dealt = tuple(
            tuple(pack.take(ranks) for _ in range(setting.face_up(seat == unlucky))) if seat in table.live else ()
            for seat in range(1, seats + 1)
        )
        acted = rng.choice((0, 0, 1, 2, 2, 3)) if setting.has_deadline else 0
        question = replace(table, seats=dealt, incident=Incident(mishap, unlucky, min(acted, seats - 1)))
        return None if mishap is Mishap.WRONG_BRING_IN and due_to_bring_in(question) == unlucky else question
