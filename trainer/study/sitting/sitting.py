"""One learner working through one round."""

from trainer.engine.game import Game
from trainer.quiz.grading.analysis import analyse, prepare
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import parts_of
from trainer.quiz.model.question import Answer, Kind, Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.model.search import Search
from trainer.quiz.wording.questions import narration
from trainer.study.belief.asking import follow_up
from trainer.study.belief.clues import SLIPPED
from trainer.study.belief.slips import overlooking
from trainer.study.coach import Coach, Heard
from trainer.study.rounds.round import Round, Telling
from trainer.study.rounds.turns import Pause, Turn
from trainer.study.sitting.feedback import Feedback
from trainer.study.sitting.follow_up import FollowUp, put
from trainer.study.sitting.moves import MakingMoves
from trainer.study.sitting.overlay import Overlay
from trainer.study.sitting.paying import PayingPots
from trainer.study.sitting.picking import MarkingCards, PickingCards, Throwing, ThrowingAtASeat
from trainer.study.sitting.replies import Answering, Choosing, NamingSeats, TypingAmount
from trainer.study.sitting.saying import SayingCard, SayingRanks
from trainer.study.sitting.splitting import SplittingStacks

HELPED = "You had already seen the answer, so this hand does not count towards your progress."
DENIED = "Understood. The trainer will not take this miss as a sign that you make that mistake."
NOTED = "Noted as a slip. Here is the rule that decided this hand."
PATIENCE = 3
"""Follow-ups that are skipped in a row before a round stops asking them."""
_ANSWERING: dict[Kind, type[Answering]] = {
    Kind.SEAT: NamingSeats,
    Kind.SEATS: NamingSeats,
    Kind.CARDS: PickingCards,
    Kind.SUBSET: MarkingCards,
    Kind.RANKS: SayingRanks,
    Kind.CARD: SayingCard,
    Kind.MOVES: MakingMoves,
    Kind.CHOICE: Choosing,
    Kind.AMOUNT: TypingAmount,
    Kind.CHIPS: PayingPots,
}


def _answering(turn: Turn, reads_chips: bool) -> Answering:
    question = turn.deal.question
    if question.ask == "payout" and reads_chips:
        return SplittingStacks(question, next((pot.label for pot in turn.pots if pot.lit), ""))
    if question.ask == "discard":
        return ThrowingAtASeat(question) if turn.table and turn.table.own_seat else Throwing(question)
    return _ANSWERING[parts_of(question)[0].kind](question)


class Sitting:
    """`advance` puts a question, and `give` takes its answer. After a miss there may be a `follow_up`, which `explain`
    ends. `feedback` is then what to show, if anything is. In a whole hand `advance` may come to a `pause` instead.

    Dealing is a search, so that a window can run it in slices. `think` is the work that can be done meanwhile.
    """

    def __init__(self, coach: Coach, current: Round) -> None:
        self._coach = coach
        self.round = current
        self.turn: Turn | None = None
        self.pause: Pause | None = None
        self.answering: Answering | None = None
        self.feedback: Feedback | None = None
        self.over = False
        self._ready: list[Turn | None] = []
        self._dealing: Search[Turn | None] | None = None
        self._helped = self._untimed = False
        self._heard: Heard | None = None
        self._skipped = 0
        coach.begin()

    # Asking

    @property
    def coming(self) -> Turn | None:
        """The next turn, if it has been dealt ahead or can be foreseen."""
        return self._ready[0] if self._ready else self.round.likely_next

    def advance(self) -> Search[None]:
        """Go on to the next question or pause, or to the end of the round."""
        self.turn = self.answering = self.feedback = self.pause = None
        self.pause = yield from self.round.next_pause()
        if self.pause:
            return
        yield from self._deal()
        if turn := self._ready.pop():
            self.ask(turn)
        else:
            self.finish()

    def resume(self, way: int = 0) -> None:
        """End the pause, so that the round can `advance`."""
        assert self.pause
        self.round.resume(way)

    def ask(self, turn: Turn) -> None:
        self.turn = turn
        self.feedback = None
        self.answering = _answering(turn, self.round.reads_chips)
        self._helped = self._untimed = False

    def think(self) -> Search[None]:
        """Work ahead while the learner thinks. This search may be dropped at any point, and nothing is lost."""
        if self.turn:
            yield from prepare(self.turn.deal.question)
            for analysis in analyse(self.turn.deal.question):
                yield
                overlooking(self.turn.deal.question, analysis.part)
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
                self._dealing = None
                self._ready = [done.value]

    def table(self) -> tuple[Scene, Overlay]:
        """The table as it is to be drawn just now."""
        if self.pause:
            return self.pause.scene, Overlay(seats_live=bool(self.pause.seats))
        if self.feedback:
            return self.feedback.scene, self.feedback.overlay()
        assert self.turn and self.answering
        return self.answering.on(self.turn.scene)

    @property
    def reads_chips(self) -> bool:
        """Whether the bets are to be read from the table just now, unless words are wanted."""
        if self.pause:
            return bool(self.pause.event) or self.pause.hides_amounts
        if not self.turn or self.feedback:
            return False
        return self.round.reads_chips or (bool(narration(self.turn.deal.question)) and not self.turn.has_figures)

    # Looking things up

    @property
    def open_book(self) -> bool:
        return self.round.telling is not Telling.AT_END and not self.round.against_the_clock

    @property
    def rules(self) -> Game | None:
        """The rules of the game on the table, if they may be looked up."""
        if self.pause:
            return self.pause.rules
        return self.question.rules if self.question else None

    @property
    def question(self) -> Question | None:
        """The question on the table, where it may be taken elsewhere."""
        if self.feedback:
            return self.feedback.verdict.question
        return self.turn.deal.question if self.turn and self.open_book and not self.follow_up else None

    def read_the_rules(self) -> None:
        """Time spent on the cheat sheet says nothing about speed."""
        self._untimed = True

    def give_away(self) -> Question | None:
        """The question, for a place that shows its answer. It is then marked as helped, and earns no credit."""
        if self.feedback:
            return self.question
        if not self.question:
            return None
        self._helped = self._untimed = True
        return self.question

    # Answering

    def give(self, answer: Answer, seconds: float | None = None, timing: bool = True) -> None:
        """Grade the answer and log it. With no `follow_up` and no `feedback` afterwards, the round goes straight on.

        `timing` is the learner's setting, which a race against the clock overrides.
        """
        assert self.turn and self.answering and not self.follow_up
        self.round.last_answer = answer
        if not self.turn.is_a_test and grade(self.turn.deal.question, answer).correct:
            self.answering = None
            return
        timed = (timing or self.round.against_the_clock) and not self._untimed
        deal = self.turn.deal
        seconds = seconds if timed else None
        heard = self._coach.record(self.round, deal, answer, seconds, self._helped)
        self._heard = heard
        may_ask = heard.causes and self.round.takes_follow_ups and self._skipped < PATIENCE
        if may_ask and (asked := follow_up(heard.verdict, heard.causes)):
            self.answering = put(deal.question, asked)
        else:
            self._tell(HELPED if self._helped else "")

    @property
    def follow_up(self) -> FollowUp | None:
        """The open follow-up. It is `answering` too, so keys and clicks go to it as to any answer."""
        return self.answering if isinstance(self.answering, FollowUp) else None

    def explain(self, skip: bool = False) -> None:
        """End the follow-up. One that has not been answered is skipped."""
        assert self.follow_up and self._heard
        account = None if skip else self.follow_up.account()
        if account:
            self._heard = self._coach.amend(self.round, self._heard, account)
        self._skipped = 0 if account else self._skipped + 1
        remark = NOTED if account and account.cause == SLIPPED else ""
        self._tell(HELPED if self._helped else remark)

    def deny(self) -> None:
        """The learner says that the explanation's cause was not theirs."""
        assert self.feedback and self._heard
        self._heard = self._coach.amend(self.round, self._heard, self._heard.attempt.account._replace(denied=True))
        self._tell(DENIED)

    def _tell(self, remark: str) -> None:
        assert self.turn and self._heard
        self.answering = None
        if self._heard.verdict.correct:
            remark = remark or self.turn.moral
        if self.round.explains(self._heard.verdict):
            self.feedback = Feedback(self._heard.verdict, self.turn.placed, remark)

    def finish(self) -> None:
        """End the round, after its last question or when time runs out."""
        self.turn = self.answering = self.feedback = None
        self.over = True
        self._coach.finish(self.round)
