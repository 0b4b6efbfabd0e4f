"""Taking discards and dealing the cards that follow, and saying how many a player drew."""

from collections.abc import Sequence

from trainer.engine.errors import Refused
from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.rules.routine import BURN, Moves
from trainer.phrases import NUMBERS, capital
from trainer.quiz.drills.betting import check_round
from trainer.quiz.drills.drill import Drill
from trainer.quiz.drills.validity import check_contested, check_counts, procedure_refusal
from trainer.quiz.model.question import Choice, Kind, Part, Question

PAT = "pat"
CANNOT_SAY = "cannot-say"


def discards_of(question: Question) -> dict[int, int]:
    """How many cards each live seat discards. In stud everybody throws down to two hole cards."""
    form = question.rules.form
    if isinstance(form, Stud):
        return dict.fromkeys(question.live, form.deal.hole_cards - 2)
    return {seat: question.thrown[seat - 1] for seat in question.live}


def due_to(question: Question) -> dict[int, int]:
    """How many cards each live seat is dealt after the discards."""
    return dict.fromkeys(question.live, 1) if question.game.is_stud else discards_of(question)


def split_moves(question: Question, moves: Sequence[int]) -> tuple[Moves, Moves]:
    """The discards that were taken, and the rest. The first move at a seat with discards takes them."""
    waiting = {seat for seat, count in discards_of(question).items() if count}
    taken = list[int]()
    dealt = list[int]()
    for move in moves:
        if move in waiting and move not in taken:
            taken.append(move)
        else:
            dealt.append(move)
    return tuple(taken), tuple(dealt)


def tidied(question: Question, moves: Sequence[int]) -> Moves:
    """The moves with all the discards first. Taking them seat by seat, as each gets its cards, is as good."""
    taken, dealt = split_moves(question, moves)
    return (*taken, *dealt)


def spell_moves(moves: Moves) -> str:
    return " ".join("burn" if move == BURN else str(move) for move in moves)


def check_thrown(question: Question) -> None:
    most = question.game.form.cards
    if len(question.thrown) != len(question.seats) or max(question.thrown) > most:
        raise Refused(f'"thrown" needs a number from 0 to {most} for each of the {len(question.seats)} seats')


class TakeDiscards(Drill):
    """In stud each seat has its door card, and then the one that it is about to be dealt."""

    number = 19
    id = "take-discards"
    name = "Taking the discards"
    skill = "Procedure"
    keys = ("thrown",)

    def refusal(self, rules: Game) -> str | None:
        if isinstance(rules.form, Stud) and rules.form.deal is STANDARD:
            return f"nobody discards in the standard deal of {rules.name}"
        return procedure_refusal(rules)

    def check(self, question: Question) -> None:
        check_contested(question)
        if question.game.is_stud:
            check_counts(question, 2, "this question, with the card that is to come,")
            return
        check_thrown(question)
        if not any(discards_of(question).values()):
            raise Refused("everybody stands pat, so there is nothing to take")
        if question.draws >= (draws := question.game.form.rounds - 1):
            raise Refused(f'"draws", those that are done, is 0 to {draws - 1} here')

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("moves", "Moves", Kind.MOVES, question.rules),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[Moves]:
        return (
            rules.routine.moves(discards_of(question), due_to(question), question.button_seat, len(question.seats)),
        )

    def reads(self, rules: Game) -> object:
        """Stud has no button and deals one card each, so there only the burn can go wrong."""
        return rules.routine.burns() if rules.is_stud else rules.routine


class HowMany(Drill):
    number = 20
    id = "how-many"
    name = "How many did they take?"
    skill = "Procedure"
    keys = ("thrown", "about", "stakes", "chip", "actions")

    def refusal(self, rules: Game) -> str | None:
        return f"{rules.name} is a stud game: it has no draw" if rules.is_stud else None

    def check(self, question: Question) -> None:
        check_round(question)
        check_thrown(question)
        if question.about not in question.in_hand or not question.draws:
            raise Refused('this question needs "draws" of 1 or more, and the live seat that it is "about"')

    def parts(self, question: Question) -> tuple[Part, ...]:
        counts = (Choice(str(n), f"“{capital(NUMBERS[n])}”") for n in range(1, max(3, *question.thrown) + 1))
        choices = (*counts, Choice(PAT, "“None: they stood pat”"), Choice(CANNOT_SAY, "“I can't say now”"))
        return (Part("told", "Answer", Kind.CHOICE, question.rules, choices),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        count = discards_of(question)[question.about or 0]
        if not rules.routine.tells_draw(has_been_action=bool(question.actions)):
            return (CANNOT_SAY,)
        return (str(count) if count else PAT,)
