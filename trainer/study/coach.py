"""The coach sets rounds, grades answers, weighs what they show and keeps the log."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from trainer.engine.game import Game
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.grading.verdict import Verdict, grade
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Answer
from trainer.study.belief.belief import Belief, Causes
from trainer.study.belief.blame import blamed
from trainer.study.belief.clues import Account
from trainer.study.belief.families import family_of
from trainer.study.belief.findings import Held, held
from trainer.study.course.record import CourseRecord
from trainer.study.course.steps import CourseStep
from trainer.study.progress.attempt import REVIEW, Attempt, Result
from trainer.study.progress.days import dated
from trainer.study.progress.journal import STEP, Journal, Score
from trainer.study.progress.ledger import Answered, Ledger
from trainer.study.progress.profile import Profile
from trainer.study.rounds.drill import Cure
from trainer.study.rounds.practice import Practice
from trainer.study.rounds.round import Dealt, Round

if TYPE_CHECKING:
    from trainer.quiz.play.tables import TableKind
    from trainer.study.rounds.check_up import CheckUp

LATELY = 600
"""The answers in which a dealer's streaks are counted."""


def local_now() -> datetime:
    return datetime.now().astimezone()


class Heard(NamedTuple):
    """An answer, and what the coach makes of it."""

    attempt: Attempt
    before: Belief
    causes: list[Causes]
    """What may have given each part of a miss."""
    verdict: Verdict


class Coach:
    def __init__(self, journal: Journal, rng: Random, now: Callable[[], datetime] = local_now) -> None:
        self.journal = journal
        self.rng = rng
        self.now = now
        self.profile = Profile()
        self._held_at_first: list[Held] = []
        self._mistakes_dealt = Counter[object]()
        self._before: Belief | None = None
        """The belief as it was before the last answer, unless it has been read afresh since."""

    def today(self) -> int:
        """The day that an answer given now would count for."""
        return dated(self.now(), self.profile.last_answer).day

    def recall(self) -> Profile:
        """Read the profile afresh, since the learner or another copy of the app may have changed the log."""
        self.profile.masteries = self.journal.masteries()
        self.profile.belief = self.journal.belief()
        self.profile.last_answer = self.journal.last_answer()
        self._before = None
        return self.profile

    def begin(self) -> None:
        self._held_at_first = held(self.recall().belief)

    def cleared(self) -> list[Held]:
        """The habits that were named when the round began, and of whose family none is named now."""
        still = {family_of(each.key) for each in held(self.profile.belief)}
        return [each for each in self._held_at_first if family_of(each.key) not in still]

    def practice(self, mix: Mix, length: int | None, title: str = "") -> Round:
        """Adaptive, unless the learner has chosen the pitfalls."""
        if mix.pitfalls:
            return Dealt(title, mix, length, self.rng)
        return Practice(title, mix, length, self.profile, self.today, self.rng)

    def check_up(self, mix: Mix, game: Game) -> "CheckUp":
        from trainer.study.rounds.check_up import CheckUp

        return CheckUp(game, mix, self.profile, self.rng)

    def course(self, title: str, stops: Sequence[CourseStep], record: CourseRecord, mix: Mix) -> Round:
        from trainer.study.course.round import CourseRound

        return CourseRound(title, stops, record, mix, self.profile, self.rng, self.note_passed)

    def seat(self, mix: Mix) -> Round:
        from trainer.study.rounds.seat import SeatRound

        return SeatRound(mix, self.profile, self.rng)

    def whole_hands(self, mix: Mix, kind: "TableKind", rate: float = 0) -> Round:
        """With a `rate` of mistakes the hands are watched, if any of the games has mistakes to watch for."""
        from trainer.quiz.play.mistakes import mistakes_in
        from trainer.study.rounds.watching import Watching
        from trainer.study.rounds.whole_hands import WholeHands, streaks

        if rate and any(mistakes_in(mix.rules(game)) for game in mix.games):
            return Watching(mix, kind, rate, self._mistakes_dealt, self.rng)
        return WholeHands(mix, kind, self.profile, streaks(self.journal.latest(LATELY)), self.rng)

    def drill(self, mix: Mix, game: Game, pitfall: Pitfall) -> Round:
        """One pitfall's traps and controls, under the mix's house rules."""
        return Cure(mix.narrowed(game, pitfall), self.rng)

    def record(self, current: Round, deal: Deal, answer: Answer, seconds: float | None, helped: bool = False) -> Heard:
        """Grade an answer and log it. Feedback is shown only after this returns, so an answer that got any is kept."""
        result = Result(deal, grade(deal.question, answer), seconds if current.timed else None)
        attempt = Attempt.of(result, REVIEW if helped else current.mode, self.now())
        before = self.profile.belief
        after = self.profile.belief.after(attempt.clue)
        heard = _heard(attempt, before, after)
        attempt = attempt._replace(blamed=heard.verdict)
        self.journal.append(attempt)
        self._before = before
        self.profile.belief = after
        ledger = Ledger(self.profile.masteries, self.profile.last_answer)
        ledger.add(Answered.of(attempt))
        self.profile.last_answer = ledger.last_answer
        current.record(result._replace(verdict=heard.verdict, helped=helped))
        return heard

    def amend(self, current: Round, last: Heard, account: Account) -> Heard:
        """Weigh the last answer again, in the light of what the learner has said about it."""
        attempt = Attempt.of(last.attempt.result, last.attempt.mode, last.attempt.at, account)
        self.journal.amend(attempt)
        self.profile.belief = self._before.after(attempt.clue) if self._before else self.journal.belief()
        heard = _heard(attempt, last.before, self.profile.belief)
        current.results[-1] = current.results[-1]._replace(verdict=heard.verdict)
        return heard

    def note_passed(self, step_id: str) -> None:
        self.journal.append(Score(self.now(), STEP, step_id, 1))

    def finish(self, done: Round) -> None:
        if score := done.final_score():
            self.journal.append(Score(self.now(), done.mode, *score))


def _heard(attempt: Attempt, before: Belief, after: Belief) -> Heard:
    verdict = attempt.result.verdict
    causes = before.causes(attempt.clue) if attempt.clue.parts and not verdict.correct else []
    return Heard(attempt, before, causes, blamed(verdict, attempt.account, causes, after))
