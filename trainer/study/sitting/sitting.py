"""One learner working through one round."""

from trainer.quiz.drills import parts_of
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.model.question import Answer, Kind, Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.model.search import Search
from trainer.study.coach import Coach
from trainer.study.rounds.round import Round, Telling, Turn
from trainer.study.sitting.feedback import Feedback
from trainer.study.sitting.overlay import Overlay
from trainer.study.sitting.paying import PayingPots
from trainer.study.sitting.replies import Answering, Choosing, NamingSeats, PickingCards, TypingAmount

HELPED = "You had seen the ruling, so this hand earns no credit in Progress."
_ANSWERING: dict[Kind, type[Answering]] = {
    Kind.SEAT: NamingSeats,
    Kind.SEATS: NamingSeats,
    Kind.CARDS: PickingCards,
    Kind.CHOICE: Choosing,
    Kind.AMOUNT: TypingAmount,
    Kind.CHIPS: PayingPots,
}


class Sitting:
    """`advance` puts a question, `give` takes its answer, and `feedback` is then what to show, if anything is.

    Dealing is a search, so that a window can run it in slices. `think` is the work that can be done meanwhile.
    """

    def __init__(self, coach: Coach, current: Round) -> None:
        self._coach, self.round = coach, current
        self.turn: Turn | None = None
        self.answering: Answering | None = None
        self.feedback: Feedback | None = None
        self.over = False
        self._ready: list[Turn | None] = []
        self._dealing: Search[Turn | None] | None = None
        self._helped = self._untimed = False

    # Asking

    @property
    def coming(self) -> Turn | None:
        """The next turn, if it has been dealt ahead."""
        return self._ready[0] if self._ready else None

    def advance(self) -> Search[None]:
        """To the next question, or to the end of the round."""
        self.turn = self.answering = self.feedback = None
        yield from self._deal()
        if turn := self._ready.pop():
            self.ask(turn)
        else:
            self.finish()

    def ask(self, turn: Turn) -> None:
        question = turn.deal.question
        self.turn, self.feedback = turn, None
        self.answering = _ANSWERING[parts_of(question)[0].kind](question)
        self._helped = self._untimed = False

    def think(self) -> Search[None]:
        """It may be dropped at any point, and nothing is lost."""
        if self.turn:
            analyse(self.turn.deal.question)
            yield
            yield from self.round.stock_up()
            if self.round.deals_ahead:
                yield from self._deal()

    def _deal(self) -> Search[None]:
        """The round's own search is stepped and not delegated to, so that it outlives a caller that is dropped."""
        while not self._ready:
            self._dealing = self._dealing or self.round.search()
            try:
                next(self._dealing)
                yield
            except StopIteration as done:
                self._dealing, self._ready = None, [done.value]

    def table(self) -> tuple[Scene, Overlay]:
        """As it is to be drawn just now."""
        if self.feedback:
            return self.feedback.scene, self.feedback.overlay()
        assert self.turn and self.answering
        return self.answering.on(self.turn.scene)

    # Looking things up

    @property
    def open_book(self) -> bool:
        return self.round.telling is Telling.ALWAYS

    @property
    def question(self) -> Question | None:
        """The question on the table, where it may be taken elsewhere."""
        if self.feedback:
            return self.feedback.verdict.question
        return self.turn.deal.question if self.turn and self.open_book else None

    def read_the_rules(self) -> None:
        """Time spent on the cheat sheet says nothing about speed."""
        self._untimed = True

    def give_away(self) -> Question | None:
        """The question, for a place that shows its answer. It then earns no credit, and a race allows none."""
        if self.feedback:
            return self.question
        if self.round.is_race or not self.question:
            return None
        self._helped = self._untimed = True
        return self.question

    # Answering

    def give(self, answer: Answer, seconds: float | None = None) -> None:
        """Grade it and log it. With no `feedback` afterwards, the round goes straight on."""
        assert self.turn and self.answering
        verdict = self._coach.grade(self.round, self.turn.deal, answer)
        self._coach.record(self.round, self.turn.deal, verdict, None if self._untimed else seconds, self._helped)
        self.answering = None
        if self.round.explains(verdict):
            self.feedback = Feedback(verdict, self.turn.pot, HELPED if self._helped else "")

    def finish(self) -> None:
        """At the last question, or when time runs out."""
        self.turn = self.answering = self.feedback = None
        self.over = True
        self._coach.finish(self.round)
