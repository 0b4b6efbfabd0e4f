"""What to do when the stub runs short."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from trainer.engine.errors import Refused
from trainer.engine.game import Draw, Game, Stud
from trainer.engine.stub import BURNS, Remedy, Stub
from trainer.quiz.checks import check_contested, check_counts
from trainer.quiz.drill import Drill, Slip, with_folds
from trainer.quiz.drills.boards import with_boards
from trainer.quiz.pitfall import Bait
from trainer.quiz.question import Choice, Kind, Part, Question, Reply
from trainer.quiz.scene import Pile, Scene, in_play, lay_out
from trainer.quiz.shapes import Pack
from trainer.quiz.words import counted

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


def is_clear_cut(question: Question) -> bool:
    """Only the standard stud deal has a stated count, so the others stay clear of the margin."""
    rule, wanted = question.rules.form.stub, _wanted(question)
    return isinstance(rule, Stub) or (wanted > 0 and not wanted <= (question.stub or 0) < rule.needed(wanted))


def _stud_stub(form: Stud, last_streets: Sequence[int]) -> int:
    """Cards left before seventh street, when each seat was dealt in up to its last street."""
    return 52 - BURNS - sum(form.deal.hole_cards + street - 2 for street in last_streets)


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
            if left < form.stub.needed(wanted):
                return range(seats, form.max_seats + 1)
        return range(form.max_seats, form.max_seats + 1)

    def usual_seats(self, rules: Game) -> range:
        return self.seat_counts(rules)[-2:]

    def check(self, question: Question) -> None:
        check_contested(question)
        form = question.rules.form
        if isinstance(form, Stud):
            check_counts(question, 4, "a board before seventh street")
        elif not 1 <= _wanted(question) <= form.cards * len(question.live) or not 0 <= question.draws <= 2:
            raise Refused('this question needs "drawing", the cards wanted on this draw, and "draws" from 0 to 2')
        most = 52 - len(question.seats) * (form.cards if isinstance(form, Draw) else 3)
        if question.stub is None or question.stub > most:
            raise Refused(f'this question needs "stub", the number of cards left, which is {most} at most')

    def parts(self, question: Question) -> tuple[Part, ...]:
        if isinstance(question.rules.form.stub, Stub):
            remedies = list(Remedy)[:5]
        elif question.game.is_stud:
            remedies = [Remedy.DEAL, Remedy.COMMON_CARD, Remedy.REFILL]
        else:
            remedies = [Remedy.DEAL, Remedy.REFILL, Remedy.REFILL_WITH_ALL_DISCARDS]
        choices = tuple(Choice(remedy.value, _WORDS[remedy]) for remedy in remedies)
        return (Part("remedy", "Remedy", Kind.CHOICE, question.rules, choices),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        return (rules.form.stub.remedy(_wanted(question), question.stub or 0).value,)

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
            stub = _stud_stub(form, [6] * live + [rng.randint(3, 6) for _ in table.out])
            question = replace(with_boards(rng, table, 6) if stub > 0 else table, stub=stub)
        if not is_clear_cut(question) or not 1 <= stub <= _wanted(question) + 6:
            return None
        if self.right(question) in COMMON:
            pack = Pack(rng, blank.rules, (card for cards in question.seats for card in cards))
            return replace(question, common=pack.rest()[0])
        return question

    def prompt(self, question: Question) -> str:
        return "Seventh street is next. What do you do?" if question.game.is_stud else "What do you do for this draw?"

    def details(self, question: Question) -> list[str]:
        if question.game.is_stud:
            need = f"{counted(len(question.live), 'player')} are in the hand"
        else:
            need = f"The players are drawing {counted(_wanted(question), 'card')} in all"
        earlier = " Earlier discards are in the muck." * (not question.game.is_stud and question.draws > 0)
        return [f"{need}, and the stub has {counted(question.stub or 0, 'card')}.{earlier}"]

    def scene(self, question: Question) -> Scene:
        stud = question.game.is_stud
        scene = lay_out(question, lambda cards: in_play(question, cards, 6), "Sixth street" if stud else "Drawing")
        stacks = [Pile("Stub", question.stub or 0), Pile("Burns", BURNS if stud else question.draws)]
        elsewhere = sum(stack.amount for stack in stacks) + sum(len(seat.spots) for seat in scene.seats)
        stacks += [Pile("Muck", 52 - elsewhere)] * (elsewhere < 52)
        return replace(scene, common=None, stacks=tuple(stacks))

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        if not question.game.is_stud:
            return self.scene(question)
        if self.right(question) in COMMON:
            return replace(self.scene(question), subtitle="Seventh street", common=question.common, stacks=())
        dealt = replace(question, common=None)
        return lay_out(dealt, lambda cards: in_play(dealt, cards, 7), "Seventh street")

    def outcome(self, question: Question) -> str:
        return _WORDS[Remedy(self.right(question))].lower()

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        wanted, stub, remedy = _wanted(question), question.stub or 0, Remedy(self.right(question))
        if not isinstance(question.rules.form.stub, Stub):
            if remedy is Remedy.DEAL:
                return f"A stub of {stub} is enough for a burn and {counted(wanted, 'card')}."
            how = (
                "the burns and the muck (WSOP 250-253)"
                if question.game.is_stud
                else "the burns, the muck and earlier discards"
            )
            return f"A stub of {stub} cannot give a burn and {counted(wanted, 'card')}, so it is remade from {how}."
        need = f"You need {wanted + 2} cards: {wanted} to deal, a burn and a last card that is never dealt"
        if remedy is Remedy.DEAL:
            found = f"The stub's {stub} are enough"
        elif remedy is Remedy.SCRAMBLE_AND_DEAL:
            found = f"The stub has only {stub}, but the three burns make it {stub + BURNS}"
        else:
            alone = "The stub alone is" if remedy is Remedy.COMMON_CARD else "Only the two together are"
            found = f"Stub and burns make just {stub + BURNS}. {alone} enough for a burn, a common card and one over"
        return f"{need}. {found} (WSOP 232, TDA RP-10-H)."

    def facts(self, slip: Slip) -> Mapping[str, object]:
        return {"stub": counted(slip.question.stub or 0, "card")}
