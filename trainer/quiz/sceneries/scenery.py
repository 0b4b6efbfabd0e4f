"""How one kind of question lies on the table, and the ways of laying out seats that all of them use."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Draw, Game, Stud
from trainer.engine.rules.chips import Rack
from trainer.phrases import capital
from trainer.quiz.drills.drill import Drill
from trainer.quiz.model.marks import Marks
from trainer.quiz.model.question import Answer, Part, Question, Reply
from trainer.quiz.model.scene import BACK, YOU, Frame, Scene, Seat, Spot, View
from trainer.quiz.talk.table import form_words, round_name


class Scenery(ABC):
    replaces_the_table = False
    """Whether a hand in play shows this scene while it asks the question. Otherwise its own table stays in view."""
    lines_up_doors = False
    """Whether a miss on third street is shown by putting the door cards in order."""

    def __init__(self, drill: Drill) -> None:
        self.drill = drill

    @abstractmethod
    def scene(self, question: Question) -> Scene: ...

    def lead_in(self, question: Question) -> tuple[Frame, ...]:
        """What must be seen before the question, and is then gone. Its last frame holds all of it."""
        return ()

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        """The table once the answer is in, marked up for one part."""
        return self.scene(question)

    def parts_spoken_of(self, question: Question) -> list[str]:
        """The parts that the outcome names, where it does not name them all. A right answer shows the first."""
        return []

    def shown_as(self, question: Question, marks: Marks) -> tuple[Question, Marks]:
        """The question and the marks that an answer is shown as. They may be of another kind, which shows it better."""
        return question, marks

    def views(self, question: Question, answer: Answer) -> list[View]:
        """The ways to look at the table after this answer, which may be empty."""
        return [View(p.label, p.id, self.reveal(question, p, answer.get(p.id))) for p in self.drill.parts(question)]


def lay_out(question: Question, spots: Callable[[Cards], tuple[Spot, ...]], subtitle: str = "") -> Scene:
    """The seats of a question, each with its cards laid as `spots` says."""
    rules = question.rules
    seats = tuple(
        Seat(
            number,
            () if number in question.out else spots(cards),
            out=number in question.out,
            all_in=number in question.all_in,
            name=YOU if number == question.you else "",
        )
        for number, cards in enumerate(question.seats, 1)
    )
    button = None if isinstance(rules.form, Stud) or len(seats) < 2 else question.button_seat
    return Scene(rules.title, subtitle or form_words(rules), seats, button, question.common, rack=rack_of(question))


def rack_of(question: Question) -> Rack:
    """The chips of the question's table. Once the hand is over, a stack is a big bet."""
    stakes = question.stakes
    if not stakes:
        return Rack.for_amounts(max(question.put_in, default=0), question.chip)
    is_over = question.ask == "payout" or not question.live
    bet = stakes.big if is_over else question.rules.limit.bet(stakes, question.round_number, open_pair=False)
    return Rack.for_limit(stakes, bet, question.chip)


def shown_down(rules: Game, cards: Cards) -> tuple[Spot, ...]:
    """A whole hand, face up. In stud the first two cards and the seventh were dealt down."""
    return tuple(Spot(card, rules.is_stud and index not in (2, 3, 4, 5)) for index, card in enumerate(cards))


def in_play(question: Question, up_cards: Iterable[Card], street: int) -> tuple[Spot, ...]:
    """A hand as the dealer sees it during the betting."""
    form = question.rules.form
    if isinstance(form, Draw):
        return (Spot(None),) * form.cards
    hole = form.deal.hole_cards if street == 3 else 2
    spots = [BACK] * hole + [Spot(card) for card in up_cards]
    if street == 7 and not question.common:
        spots.append(BACK)
    return tuple(spots)


def mid_hand(question: Question) -> Scene:
    """The table as a betting round begins."""
    street = question.round_number + 3
    return lay_out(question, lambda cards: in_play(question, cards, street), capital(round_name(question)))


def with_blinds(scene: Scene, question: Question) -> Scene:
    form = question.rules.form
    if isinstance(form, Stud):
        return scene
    small, big = form.blinds.posted_by(question.button_seat, len(question.seats))
    return scene.with_seat(small, blind="small blind").with_seat(big, blind="big blind")


def tabled(question: Question) -> Scene:
    """Every live hand, face up."""
    return lay_out(question, lambda cards: shown_down(question.rules, cards))
