"""Several learners on the same question at once, each graded, recorded and answered on their own."""

from collections import Counter

from trainer.engine.errors import Refused
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.model.question import Answer, Part, Question, Reply
from trainer.study.coach import Coach
from trainer.study.rounds.round import Listed, Turn
from trainer.study.sitting.sitting import Sitting


class Together:
    """Answers can be changed until the reveal, and nobody is told anything before it."""

    def __init__(self, title: str) -> None:
        self._title = title
        self.sittings: dict[str, Sitting] = {}
        self.answers: dict[str, Answer] = {}
        self._turn: Turn | None = None

    def join(self, name: str, coach: Coach) -> None:
        """A late arrival gets the question that is open. Whoever comes back under a name is the same learner."""
        if name not in self.sittings:
            self.sittings[name] = Sitting(coach, Listed(self._title, ()))
            if self._turn:
                self.sittings[name].ask(self._turn)

    def ask(self, question: Question) -> None:
        self._turn, self.answers = Turn(Deal(question)), {}
        for sitting in self.sittings.values():
            sitting.ask(self._turn)

    def answer(self, name: str, answer: Answer) -> None:
        if name not in self.sittings or not self._turn:
            raise Refused("there is no question open to that learner")
        self.answers[name] = answer

    def split(self, part: Part) -> Counter[Reply]:
        """How many gave each reply, and not who."""
        return Counter(answer[part.id] for answer in self.answers.values())

    def reveal(self) -> None:
        """Each sitting that answered then has its own `feedback`, or a `follow_up` that leads to it."""
        if self._turn:
            self._turn = None
            for name, answer in self.answers.items():
                self.sittings[name].give(answer)
