"""What to do when the stub runs short."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from trainer.engine.citations import Cite
from trainer.engine.errors import Refused
from trainer.engine.game import Draw, Game, Stud
from trainer.engine.stub import BURNS, Count, Remedy, Stub, StudStub
from trainer.quiz.checks import check_contested, check_counts
from trainer.quiz.drill import Drill, Slip, with_folds
from trainer.quiz.drills.boards import with_boards
from trainer.quiz.pitfall import Bait
from trainer.quiz.question import Choice, Kind, Part, Question, Reply
from trainer.quiz.scene import Pile, Scene, in_play, lay_out
from trainer.quiz.shapes import Pack
from trainer.quiz.words import STREETS, counted

_WORDS = {
    Remedy.DEAL: "Burn, and deal as usual",
    Remedy.SCRAMBLE_AND_DEAL: "Scramble in the burns, burn, and deal as usual",
    Remedy.COMMON_CARD: "Burn, and deal one common card",
    Remedy.SCRAMBLE_AND_COMMON_CARD: "Scramble in the burns, burn, and deal one common card",
    Remedy.REFILL: "Remake the stub with the burns and the muck",
    Remedy.REFILL_WITH_ALL_DISCARDS: "Remake it with the burns, the muck and this round's discards",
}
COMMON = (Remedy.COMMON_CARD, Remedy.SCRAMBLE_AND_COMMON_CARD)


def _wanted(question: Question) -> int:
    return len(question.live) if question.game.is_stud else question.drawing or 0


def _street(question: Question) -> int:
    """The stud street that has been dealt and bet."""
    return len(next(iter(question.live.values()))) + 2


def _count(question: Question) -> Count:
    last = _street(question) == 6 if question.game.is_stud else question.draws + 2 == question.game.form.rounds
    return Count(_wanted(question), question.stub or 0, last)


def is_graded(question: Question) -> bool:
    return _wanted(question) > 0 and question.rules.form.stub.is_graded(_count(question))


def _stud_stub(form: Stud, last_streets: Sequence[int]) -> int:
    """Cards left when each seat was dealt in up to its last street, if the stub has not been remade."""
    burns = max(last_streets) - 3
    return 52 - burns - sum(form.deal.hole_cards + street - 2 for street in last_streets)


def _stud_reason(stub: Stub, count: Count) -> str:
    remedy, needed = stub.remedy(count), stub.needed(count)
    need = f"You need {needed} cards: {count.wanted} to deal, a burn and a last card that is never dealt"
    source = Cite.STUD_STUB if isinstance(stub, StudStub) else Cite.SUPER_STUB
    if remedy is Remedy.DEAL:
        found = f"The stub's {count.stub} are enough"
    elif remedy is Remedy.SCRAMBLE_AND_DEAL:
        found = f"The stub has only {count.stub}, but the three burns make it {count.stub + BURNS}"
        source = Cite.STUD_STUB if isinstance(stub, StudStub) else Cite.SUPER_BURNS
    elif remedy is Remedy.REFILL and count.last:
        found = f"Stub and burns make just {count.stub + BURNS}, so the muck is shuffled in too"
    elif remedy is Remedy.REFILL:
        found = f"The stub has only {count.stub}, and before sixth street it is remade with the burns and the muck"
    else:
        alone = "The stub alone is" if remedy is Remedy.COMMON_CARD else "Only the two together are"
        found = f"Stub and burns make just {count.stub + BURNS}. {alone} enough for a burn, a common card and one over"
    return f"{need}. {found} ({source})."


def _draw_reason(stub: Stub, count: Count) -> str:
    cards = f"a burn and {counted(count.wanted, 'card')}"
    remade = f"it is remade from the burns, the muck and earlier discards ({Cite.DRAW_STUB})"
    if count.stub <= count.wanted:
        return f"A stub of {count.stub} cannot give {cards}, so {remade}."
    if count.stub > count.wanted + 1:
        return f"A stub of {count.stub} is enough for {cards}."
    just = f"A stub of {count.stub} is just enough for {cards}"
    if count.last:
        return f"{just}, and its last card is dealt when that completes the last draw ({Cite.DRAW_STUB})."
    return f"{just}, but this is not the last draw, so {remade}. The book can be read either way here."


class ShortStub(Drill):
    id = "short-stub"
    name = "Running out of cards"
    skill = "Procedure"
    keys = ("stub", "drawing")

    def refusal(self, rules: Game) -> str | None:
        if isinstance(rules.form, Stud) and not rules.form.deal.graded:
            return f"no rulebook gives the procedure of the {rules.form.deal.name} deal"
        return None

    def seat_counts(self, rules: Game) -> range:
        """The tables at which the cards can run short."""
        form = rules.form
        for seats in range(2, form.max_seats):
            if isinstance(form, Draw):
                wanted, left = seats * form.cards, 50 - 3 * seats * form.cards
            else:
                wanted, left = seats, _stud_stub(form, [6] * seats)
            if form.stub.remedy(Count(wanted, left, last=True)) is not Remedy.DEAL:
                return range(seats, form.max_seats + 1)
        return range(form.max_seats, form.max_seats + 1)

    def usual_seats(self, rules: Game) -> range:
        return self.seat_counts(rules)[-2:]

    def check(self, question: Question) -> None:
        check_contested(question)
        form = question.rules.form
        if isinstance(form, Stud):
            early = _street(question) == 5 and not isinstance(form.stub, StudStub)
            check_counts(question, 3 if early else 4, f"a board before {'sixth' if early else 'seventh'} street")
        elif not 1 <= _wanted(question) <= form.cards * len(question.live) or not 0 <= question.draws <= 2:
            raise Refused('this question needs "drawing", the cards wanted on this draw, and "draws" from 0 to 2')
        most = 52 - len(question.seats) * (form.cards if isinstance(form, Draw) else 3)
        if question.stub is None or question.stub > most:
            raise Refused(f'this question needs "stub", the number of cards left, which is {most} at most')

    def parts(self, question: Question) -> tuple[Part, ...]:
        if isinstance(question.rules.form.stub, StudStub):
            remedies = list(Remedy)[:5]
        elif question.game.is_stud:
            remedies = [Remedy.DEAL, Remedy.SCRAMBLE_AND_DEAL, Remedy.COMMON_CARD, Remedy.REFILL]
        else:
            remedies = [Remedy.DEAL, Remedy.REFILL, Remedy.REFILL_WITH_ALL_DISCARDS]
        choices = tuple(Choice(remedy.value, _WORDS[remedy]) for remedy in remedies)
        return (Part("remedy", "Remedy", Kind.CHOICE, question.rules, choices),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        return (rules.form.stub.remedy(_count(question)).value,)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        form = blank.rules.form
        live = rng.randint(2, seats) if rng.random() < 0.6 else rng.randint(seats - 1, seats)
        table = with_folds(rng, blank, seats, live)
        if isinstance(form, Draw):
            drawing = rng.randint(live, live * 2)
            # Each of the two earlier draws took a burn, and at least as many cards as this one.
            left = 50 - seats * form.cards
            stubs = range(max(left - 2 * seats * form.cards, 1), min(left - 2 * drawing, drawing + 6) + 1)
            stub = rng.choice(stubs) if stubs else 0
            question = replace(table, draws=2, drawing=drawing, stub=stub)
        else:
            street = 6 if isinstance(form.stub, StudStub) else rng.choice((5, 6, 6))
            streets = [street] * live + [rng.randint(3, street) for _ in table.out]
            if street == 6:  # A stub that was short before sixth street was remade then.
                before = Count(streets.count(6), _stud_stub(form, [min(each, 5) for each in streets]), last=False)
                if form.stub.remedy(before) is not Remedy.DEAL:
                    return None
            stub = _stud_stub(form, streets)
            question = replace(with_boards(rng, table, street), stub=stub)
        if not is_graded(question) or not 1 <= stub <= _wanted(question) + 6:
            return None
        if self.right(question) in COMMON:
            pack = Pack(rng, blank.rules, (card for cards in question.seats for card in cards))
            return replace(question, common=pack.rest()[0])
        return question

    def prompt(self, question: Question) -> str:
        if question.game.is_stud:
            return f"{STREETS[_street(question) + 1].capitalize()} street is next. What do you do?"
        return f"What do you do for the {('first', 'second', 'last')[question.draws]} draw?"

    def details(self, question: Question) -> list[str]:
        if question.game.is_stud:
            need = f"{counted(len(question.live), 'player')} are in the hand"
        else:
            need = f"The players are drawing {counted(_wanted(question), 'card')} in all"
        earlier = " Earlier discards are in the muck." * (not question.game.is_stud and question.draws > 0)
        return [f"{need}, and the stub has {counted(question.stub or 0, 'card')}.{earlier}"]

    def scene(self, question: Question) -> Scene:
        stud = question.game.is_stud
        street = _street(question)
        moment = f"{STREETS[street].capitalize()} street" if stud else "Drawing"
        scene = lay_out(question, lambda cards: in_play(question, cards, street), moment)
        stacks = [Pile("Stub", question.stub or 0), Pile("Burns", street - 3 if stud else question.draws)]
        elsewhere = sum(stack.amount for stack in stacks) + sum(len(seat.spots) for seat in scene.seats)
        stacks += [Pile("Muck", 52 - elsewhere)] * (elsewhere < 52)
        return replace(scene, common=None, stacks=tuple(stacks))

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        if not question.game.is_stud or not _count(question).last:
            return self.scene(question)
        if self.right(question) in COMMON:
            return replace(self.scene(question), subtitle="Seventh street", common=question.common, stacks=())
        dealt = replace(question, common=None)
        return lay_out(dealt, lambda cards: in_play(dealt, cards, 7), "Seventh street")

    def outcome(self, question: Question) -> str:
        return _WORDS[Remedy(self.right(question))].lower()

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        reason = _stud_reason if question.game.is_stud else _draw_reason
        return reason(question.rules.form.stub, _count(question))

    def facts(self, slip: Slip) -> Mapping[str, object]:
        return {"stub": counted(slip.question.stub or 0, "card")}
