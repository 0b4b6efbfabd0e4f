"""What the dealer says aloud: the bring-in, the board that acts, and each hand at the showdown."""

from collections.abc import Sequence

from trainer.engine.cards import Card
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.play.table import due_to_act
from trainer.phrases import capital
from trainer.quiz.drills.drill import Drill
from trainer.quiz.drills.order import WhoBringsIn, stud_form
from trainer.quiz.drills.own_hand import NameHand, ways_to_say
from trainer.quiz.drills.validity import check_mid_hand
from trainer.quiz.model.question import Kind, Part, Question

ANNOUNCING = "Announcing"
BOARD, PAIRS = "board", "pairs"


class CallBringIn(Drill):
    number, id, name = 21, "call-bring-in", "Call the bring-in"
    skill = ANNOUNCING
    also_diagnoses = ("bring-in",)

    def refusal(self, rules: Game) -> str | None:
        return WhoBringsIn().refusal(rules)

    def check(self, question: Question) -> None:
        WhoBringsIn().check(question)

    def parts(self, question: Question) -> tuple[Part, ...]:
        doors = tuple(cards[0] for cards in question.live.values())
        return (Part("card", "Bring-in", Kind.CARD, question.rules, cards=doors),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[Card]:
        return question.live[due_to_act(rules, question.table)]


class CallBoard(Drill):
    number, id, name = 22, "call-board", "Call the low board"
    skill = ANNOUNCING
    also_diagnoses = ("first-to-act",)
    answers_by_part = True

    def refusal(self, rules: Game) -> str | None:
        return None if rules.is_stud else f"{rules.name} is a draw game: it has no boards"

    def check(self, question: Question) -> None:
        check_mid_hand(question)
        if not question.round_number or question.common:
            raise Refused("boards are called from fourth street to sixth")

    def parts(self, question: Question) -> tuple[Part, ...]:
        cards = tuple(card for board in question.live.values() for card in board)
        return (
            Part(BOARD, "Low board", Kind.RANKS, question.rules, cards=cards),
            Part(PAIRS, "Pairs", Kind.RANK_SET, question.rules, cards=cards),
        )

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[tuple[int, ...]]:
        if part.id == PAIRS:
            return (rules.routine.pairs(question.live),)
        low = question.live[due_to_act(rules, question.table)]
        return ways_to_say(stud_form(rules).boards.ranking, low, is_final=True)


def seat_called(question: Question, said: tuple[int, ...] | None) -> int | None:
    """The first seat whose board has these ranks."""
    return next((s for s, board in question.live.items() if said and set(said) <= {card.rank for card in board}), None)


class CallHand(NameHand):
    number, id, name = 23, "call-hand", "Call the hand"
    skill = ANNOUNCING
    keys = ("about",)
    answers_by_part = True

    def sizes(self, rules: Game) -> range:
        return range(rules.form.cards, rules.form.cards + 1)

    def parts(self, question: Question) -> tuple[Part, ...]:
        rules, cards = question.rules, question.seats[0]
        return tuple(Part(half.id, capital(half.id), Kind.RANKS, rules, cards=cards) for half in rules.halves)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[tuple[int, ...]]:
        return ways_to_say(rules.half(part.id).ranking, question.seats[0], is_final=True)
