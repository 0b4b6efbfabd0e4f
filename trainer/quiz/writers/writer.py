"""How one kind of question is put into words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from trainer.phrases import sentence
from trainer.quiz.drills.drill import Drill
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Answer, Kind, Part, Question, Reply, Slip
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.table import look_alike_name


class Writer(ABC):
    def __init__(self, drill: Drill) -> None:
        self.drill = drill

    @abstractmethod
    def prompt(self, question: Question) -> str: ...

    def details(self, question: Question) -> list[str]:
        """What the learner must know that the table does not show."""
        return []

    def recollection(self, question: Question) -> list[str]:
        """What the learner is to remember from the question's lead-in. It is told only where that cannot be shown."""
        return []

    def narration(self, question: Question) -> list[str]:
        """What the chips and the cards show, for whoever wants it in words."""
        return []

    @abstractmethod
    def outcome(self, question: Question) -> str:
        """The answer as a short clause."""

    def right_outcome(self, question: Question, answer: Answer) -> str:
        """The outcome as it is put to somebody who gave this answer, where several are right."""
        return self.outcome(question)

    @abstractmethod
    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        """Why the answer is right, set against the given reply if there is one."""

    def objections(self, question: Question, part: Part, given: Reply) -> list[Reason]:
        """Why a wrong reply loses, with a word on everything that it chose."""
        reason = self.reason(question, part, given)
        if part.kind is not Kind.AMOUNT:
            return [reason]
        excess = given - self.drill.right_reply(question)
        return [Reason(f"that is {abs(excess):,} too {'much' if excess > 0 else 'little'}"), reason]

    def facts(self, slip: Slip) -> Mapping[str, object]:
        """What a pitfall's `slip` sentence can name."""
        return {"given": slip.given}

    def slip_clause(self, slip: Slip, pitfall: Pitfall) -> str:
        own = pitfall.slip.format(**self.facts(slip), look_alike=look_alike_name(slip.part.rules))
        return own or pitfall.finding(slip.part.rules)

    def mistake(self, slip: Slip, pitfall: Pitfall) -> str:
        """A sentence that tells a holder of the pitfall how they went wrong here, without giving the answer."""
        return sentence(self.slip_clause(slip, pitfall))

    def elsewhere(self, question: Question, given: Reply) -> str | None:
        """A sentence naming a room in which the given reply is right, where no house rule covers that."""
        return None

    def working(self, question: Question, answer: Answer) -> str:
        """What was wrong with the steps that the answer records, as a clause."""
        return ""
