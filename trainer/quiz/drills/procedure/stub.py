"""What to do when the stub runs short."""

from collections.abc import Sequence

from trainer.engine.cards import DECK
from trainer.engine.errors import Refused
from trainer.engine.game import Draw, Game, Stud
from trainer.engine.rules.stub import Count, Remedy, StudStub
from trainer.quiz.drills.drill import Drill
from trainer.quiz.drills.procedure.draws import check_thrown, discards_of
from trainer.quiz.drills.validity import check_contested, check_counts, procedure_refusal
from trainer.quiz.model.question import Choice, Kind, Part, Question

STUD_WORDS = {
    Remedy.DEAL: "Burn, and deal as usual",
    Remedy.SCRAMBLE_AND_DEAL: "Scramble in the burns, burn, and deal as usual",
    Remedy.COMMON_CARD: "Burn, and deal one common card",
    Remedy.SCRAMBLE_AND_COMMON_CARD: "Scramble in the burns, burn, and deal one common card",
    Remedy.REFILL: "Remake the stub with the burns and the muck",
}
COMMON_CARD_REMEDIES = (Remedy.COMMON_CARD, Remedy.SCRAMBLE_AND_COMMON_CARD)


def cards_wanted(question: Question) -> int:
    return len(question.live) if question.game.is_stud else question.drawing or 0


def street_dealt(question: Question) -> int:
    """The stud street that has been dealt and bet."""
    return len(next(iter(question.live.values()))) + 2


def cards_served(question: Question) -> int:
    """How many cards of this draw have been dealt already."""
    if question.game.is_stud or not question.thrown:
        return 0
    return sum(discards_of(question).values()) - cards_wanted(question)


def stub_count(question: Question) -> Count:
    last = street_dealt(question) == 6 if question.game.is_stud else question.draws + 2 == question.game.form.rounds
    return Count(cards_wanted(question), question.stub or 0, last, has_burned=cards_served(question) > 0)


def stub_is_graded(question: Question) -> bool:
    return cards_wanted(question) > 0 and question.rules.form.stub.is_graded(stub_count(question))


def stud_stub(form: Stud, last_streets: Sequence[int]) -> int:
    """Cards left when each seat was dealt in up to its last street, if the stub has not been remade."""
    burns = max(last_streets) - 3
    return 52 - burns - sum(form.deal.hole_cards + street - 2 for street in last_streets)


def draw_stub(form: Draw, seats: int, drawn: int) -> int:
    """Cards left before the last draw, when each earlier one took a burn and this many cards."""
    return len(DECK) - seats * form.cards - (form.draws - 1) * (drawn + 1)


def _draw_words(question: Question) -> dict[Remedy, str]:
    """The remedies on offer in a draw. None says where an undealt last card goes, since the book does not."""
    count = stub_count(question)
    reshuffle = "Reshuffle at the last card" if count.stub > 1 else "Reshuffle now"
    words = {
        Remedy.DEAL: "Deal with no reshuffle",
        Remedy.REFILL: f"{reshuffle}, without this round's discards",
        Remedy.REFILL_WITH_ALL_DISCARDS: f"{reshuffle}, with this round's discards",
    }
    if count.stub == 1 and count.has_burned:
        words[Remedy.DEAL] = "Deal the last card" if count.wanted == 1 else "Deal the last card, and then reshuffle"
    # Result lines know their set by its choices, so a question that lacks "thrown" must keep to three.
    if count.stub > 1 and question.thrown:
        words[Remedy.REFILL_EARLY] = "Reshuffle now, without this round's discards"
    return words


def remedy_words(question: Question) -> dict[Remedy, str]:
    """The remedies on offer, in their order."""
    if not question.game.is_stud:
        return _draw_words(question)
    if isinstance(question.rules.form.stub, StudStub):
        return STUD_WORDS
    return {remedy: words for remedy, words in STUD_WORDS.items() if remedy is not Remedy.SCRAMBLE_AND_COMMON_CARD}


class ShortStub(Drill):
    number = 11
    id = "short-stub"
    name = "Running out of cards"
    skill = "Procedure"
    keys = ("stub", "drawing", "thrown")

    def refusal(self, rules: Game) -> str | None:
        form = rules.form
        if isinstance(form, Draw) and draw_stub(form, form.max_seats, 2 * form.max_seats) > 2 * form.max_seats:
            return f"the stub hardly ever runs short in {rules.name}"
        return procedure_refusal(rules)

    def seat_counts(self, rules: Game) -> range:
        """The tables at which the cards can run short."""
        form = rules.form
        for seats in range(2, form.max_seats):
            if isinstance(form, Draw):
                wanted = seats * form.cards
                left = draw_stub(form, seats, seats * form.cards)
            else:
                wanted = seats
                left = stud_stub(form, [6] * seats)
            if form.stub.remedy(Count(wanted, left, last=True)) is not Remedy.DEAL:
                return range(seats, form.max_seats + 1)
        return range(form.max_seats, form.max_seats + 1)

    def check(self, question: Question) -> None:
        check_contested(question)
        form = question.rules.form
        if isinstance(form, Stud):
            if street_dealt(question) == 5 and not isinstance(form.stub, StudStub):
                check_counts(question, 3, "a board before sixth street")
            else:
                check_counts(question, 4, "a board before seventh street")
        elif not 1 <= cards_wanted(question) <= form.cards * len(question.live) or question.draws >= form.draws:
            raise Refused(f'this question needs "drawing", the cards wanted, and "draws" from 0 to {form.draws - 1}')
        elif question.thrown:
            check_thrown(question)
            if cards_served(question) < 0:
                raise Refused('"drawing", the cards still wanted, cannot be more than the live seats have "thrown"')
        most = 52 - len(question.seats) * (form.cards if isinstance(form, Draw) else 3)
        if question.stub is None or question.stub > most:
            raise Refused(f'this question needs "stub", the number of cards left, which is {most} at most')

    def parts(self, question: Question) -> tuple[Part, ...]:
        choices = tuple(Choice(remedy.value, words) for remedy, words in remedy_words(question).items())
        return (Part("remedy", "Remedy", Kind.CHOICE, question.rules, choices),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        remedy = rules.form.stub.remedy(stub_count(question))
        if remedy is Remedy.REFILL_EARLY and remedy not in remedy_words(question):
            remedy = Remedy.REFILL
        return (remedy.value,)

    def also_right(self, question: Question, part: Part) -> Sequence[str]:
        """The stub's last card may be read as completing any draw."""
        return () if stub_is_graded(question) else (Remedy.DEAL.value,)
