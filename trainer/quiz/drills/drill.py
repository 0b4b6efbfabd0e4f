"""The rules of one kind of question: when it can be asked, what its parts are, and what is right."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.quiz.drills.comparison import Comparison
from trainer.quiz.drills.validity import check_table
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Answer, Part, Question, Reply, Slip
from trainer.quiz.model.search import Search, at_once


class Drill(ABC):
    number: int
    """Permanent, for quiz codes."""
    id: str
    """Permanent, for files. It is the `ask` of the question format."""
    name: str
    also_called: tuple[str, ...] = ()
    """What else people write for it in a spreadsheet."""
    skill: str
    """The heading that an audition scores the drill under."""
    keys: tuple[str, ...] = ()
    """The keys of the question format that the drill reads, beyond those that every question has."""
    also_diagnoses: tuple[str, ...] = ()
    """Drills whose pitfalls can explain a wrong answer here, though they are not dealt here."""
    has_cards_to_come = False
    """Whether the answer depends on cards that are not on the table yet."""
    answers_by_part = False
    """Whether the format writes the answer as an object with a key for each part."""

    def refusal(self, rules: Game) -> str | None:
        """Why this question cannot be asked in this game, if it cannot."""
        return None

    def seat_counts(self, rules: Game) -> range:
        return range(2, rules.form.max_seats + 1)

    @abstractmethod
    def check(self, question: Question) -> None:
        """Refuse a situation that cannot happen."""

    def check_fully(self, question: Question) -> None:
        """Refuse a question that cannot be, whether for its game, its table or its own situation."""
        if reason := self.refusal(question.rules):
            raise Refused(reason)
        check_table(question, min(self.seat_counts(question.rules)[0], 2))
        self.check(question)

    @abstractmethod
    def parts(self, question: Question) -> tuple[Part, ...]: ...

    @abstractmethod
    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[Reply]:
        """Every reply that is right under these rules, true or distorted. The first is the one written."""

    def also_right(self, question: Question, part: Part) -> Iterable[Reply]:
        """The other replies that the book supports, where it is silent or can be read two ways."""
        return ()

    def right_replies(self, question: Question, part: Part) -> Sequence[Reply]:
        """Every reply that is marked right. The first is the one written."""
        return list(dict.fromkeys([*self.solve(question, part, part.rules), *self.also_right(question, part)]))

    def right_reply(self, question: Question, part: Part | None = None) -> Reply:
        """The reply that is written as the answer to this part, or else to the first."""
        part = part or self.parts(question)[0]
        return self.solve(question, part, part.rules)[0]

    def compare(self, question: Question, marked: PartVerdict) -> Comparison | None:
        """The hands that this part turns on, if it turns on any. Sentences and the line-up are made from them."""
        return None

    def prepare(self, question: Question, rules: Game) -> Search[object]:
        """Do the slow part of `solve` beforehand, a step at a time, if it has a slow part."""
        return at_once(None)

    def can_change(self, question: Question, part: Part, games: Sequence[Game]) -> bool:
        """False if all these games are sure to give the true answer, which spares solving under them."""
        return True

    def is_consistent(self, slip: Slip, answer: Answer) -> bool:
        """Whether the belief behind one part's reply can go with the replies to the other parts."""
        return True

    def is_worked_rightly(self, question: Question, answer: Answer) -> bool:
        """Whether the steps that the answer records, if it records any, were the right ones."""
        return True

    def house_rules(self, question: Question) -> tuple[str, ...]:
        """The house rules that such a question can turn on."""
        return ()

    def reads(self, rules: Game) -> object:
        """The part of a game that the answer comes from."""
        return rules

    def is_bitten_by(self, pitfall: Pitfall, rules: Game) -> bool:
        return self.id in pitfall.asks and any(self.reads(g) != self.reads(rules) for g in pitfall.games(rules))


class HalvesDrill(Drill):
    """A drill whose answer comes from how the game's halves read hands."""

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return question.game.own_house_rules

    def reads(self, rules: Game) -> object:
        return rules.halves
