"""What the dealer says aloud: the bring-in, the board that acts, and each hand at the showdown."""

from collections.abc import Sequence

from trainer.engine.cards import Card
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.play.table import due_to_act
from trainer.engine.rankings.ranking import Ranking
from trainer.engine.rules.showdown import Holdings
from trainer.phrases import capital
from trainer.quiz.drills.drill import Drill
from trainer.quiz.drills.order import WhoBringsIn, stud_form
from trainer.quiz.drills.own_hand import NameHand, ways_to_say
from trainer.quiz.drills.validity import BadSeat, check_mid_hand
from trainer.quiz.model.question import Kind, Part, Question

ANNOUNCING = "Announcing"
BOARD = "board"
PAIRS = "pairs"


def same_top_card(ranking: Ranking, table: Holdings, seat: int) -> list[int]:
    """The other seats whose hands are of the same kind as this one's, and have the same top card."""
    kind_and_top = ranking.value(table[seat])[:2]
    return [other for other, cards in table.items() if other != seat and ranking.value(cards)[:2] == kind_and_top]


def ways_to_call(ranking: Ranking, table: Holdings, seat: int) -> list[tuple[int, ...]]:
    """An unpaired low or a four-card badugi also goes by its top card alone, unless another hand has that too."""
    ways = ways_to_say(ranking, table[seat], is_final=True)
    hand = ranking.read(table[seat])
    is_best_kind = hand.value[0] == 0
    if is_best_kind and not same_top_card(ranking, table, seat):
        ways.append((hand.cards[0].rank,))
    return ways


def hands_shown(question: Question) -> Holdings:
    return {seat: cards for seat, cards in question.live.items() if cards}


class CallBringIn(Drill):
    number = 21
    id = "call-bring-in"
    name = "Call the bring-in"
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
    number = 22
    id = "call-board"
    name = "Call the low board"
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
        return ways_to_call(stud_form(rules).boards.ranking, question.live, due_to_act(rules, question.table))


def seat_called(question: Question, said: tuple[int, ...] | None) -> int | None:
    """The seat whose board goes by these ranks, or else the first that has them all."""
    if not said:
        return None
    ranking = stud_form(question.rules).boards.ranking
    for seat, board in question.live.items():
        if said in ways_to_call(ranking, {seat: board}, seat):
            return seat
    return next((seat for seat, board in question.live.items() if set(said) <= {card.rank for card in board}), None)


class CallHand(NameHand):
    number = 23
    id = "call-hand"
    name = "Call the hand"
    skill = ANNOUNCING
    keys = ("about",)
    answers_by_part = True

    def sizes(self, rules: Game) -> range:
        return range(rules.form.cards, rules.form.cards + 1)

    def check(self, question: Question) -> None:
        if question.common:
            raise Refused("this question is about one seat's own cards")
        if question.own_seat not in question.live:
            raise Refused('"about" must name the live seat whose hand is called')
        for seat, cards in question.live.items():
            if (cards or seat == question.own_seat) and len(cards) != question.rules.form.cards:
                needed = f"{question.rules.form.cards} cards in {question.rules.title}"
                raise BadSeat(f'"{self.id}" takes {needed}, not {len(cards)}', seat)

    def parts(self, question: Question) -> tuple[Part, ...]:
        rules = question.rules
        cards = question.own_hand
        return tuple(Part(half.id, capital(half.id), Kind.RANKS, rules, cards=cards) for half in rules.halves)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[tuple[int, ...]]:
        return ways_to_call(rules.half(part.id).ranking, hands_shown(question), question.own_seat)
