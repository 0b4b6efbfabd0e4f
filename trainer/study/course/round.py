"""One sitting of the course: for each step a short lesson, and then questions until the coach is sure."""

from collections.abc import Callable, Generator, Sequence
from random import Random

from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.grading.analysis import bitten_parts
from trainer.quiz.model.pitfall import Pitfall
from trainer.study.belief.findings import held
from trainer.study.course.guided import new_plaque, opening_pages
from trainer.study.course.questions import StepDealer, doubts_at, pitfalls_at
from trainer.study.course.record import FIRST_OWED, MOST_OWED, CourseRecord, mode_of
from trainer.study.course.steps import CourseStep
from trainer.study.lessons.teaching import teaching
from trainer.study.progress.attempt import Result
from trainer.study.progress.profile import Profile
from trainer.study.rounds.scripted import Script, Scripted
from trainer.study.rounds.turns import BACK, Pause, Turn

LONGEST = 30
"""After this many questions the round ends, so that somebody who is struggling can stop or be told why."""
MISSES_RUNNING = 2
"""After this many misses in a row, the step's lesson is shown again."""


class CourseRound(Scripted):
    timed = False

    def __init__(
        self,
        title: str,
        stops: Sequence[CourseStep],
        record: CourseRecord,
        mix: Mix,
        profile: Profile,
        rng: Random,
        note_passed: Callable[[str], object],
    ) -> None:
        """`stops` are all those of one part of the course. The ones passed are skipped, unless all of them are."""
        super().__init__(title, None)
        self.stops = stops
        self._is_again = all(map(record.is_passed, stops))
        self.left = [stop for stop in stops if self._is_again or not record.is_passed(stop)]
        self._record = record
        self._mix = mix
        self._profile = profile
        self._rng = rng
        self._note_passed = note_passed
        self._dealer = StepDealer(mix, rng)
        self._at = self.left[0]
        self._owed = 0
        """The right answers that the step still wants."""

    @property
    def _to_come(self) -> int:
        """The questions that the step has left, if all of them are answered rightly."""
        return max(self._owed, len(doubts_at(self._at, self._profile.belief)))

    @property
    def horizon(self) -> int:
        return self.answered + self._to_come

    def record(self, result: Result) -> None:
        super().record(result)
        if result.verdict.correct and not result.helped:
            self._owed -= 1
        else:
            self._owed = min(max(self._owed, 1) + 1, MOST_OWED)

    def place(self, index: int) -> str:
        return f"Step {self.stops.index(self._at) + 1} of {len(self.stops)} · {self._at.step.title}"

    def script(self) -> Script:
        while self.left and self.answered < LONGEST:
            stop = self.left[0]
            self._at = stop
            self.mode = mode_of(stop)
            if stop.step.is_guided:
                pages = yield from opening_pages(self._rng, self._mix, stop, self._record.for_a_dealer)
                yield from self._show(pages)
            else:
                is_sure = yield from self._teach_and_ask(stop)
                if not is_sure:
                    return
            if not self._record.is_passed(stop):
                self._note_passed(stop.step.id)
            self.left.pop(0)

    def _show(self, pages: Sequence[Pause]) -> Script:
        """The pages of a lesson, which can be turned back. What leads up to a page is played only once."""
        place = 0
        furthest = -1
        while place < len(pages):
            page = pages[place]._replace(can_go_back=place > 0)
            yield page if place > furthest else page._replace(lead_in=())
            furthest = max(furthest, place)
            place += -1 if self.way == BACK else 1

    def _lesson(self, stop: CourseStep) -> list[Pause]:
        if stop.step.is_switch:
            return [new_plaque(stop)]
        cards = (teaching(self._mix, GAMES[stop.rules.id], key, stop.step.half) for key in stop.step.cards)
        return [Pause.lesson(stop.rules, card.scene, card.title, card.text) for card in cards]

    def _teach_and_ask(self, stop: CourseStep) -> Generator[Turn | Pause | None, None, bool]:
        """Returns whether the coach is sure of the step, and False if the round has to end first."""
        is_resumed = self._record.has_begun(stop) and not self._is_again and not stop.step.is_switch
        seems_known = self._seems_known(stop)
        self._owed = self._record.first_owed(stop) if self._is_again else self._record.owed(stop)
        if seems_known:
            self._owed = 1
        elif not is_resumed:
            yield from self._show(self._lesson(stop))
        patience = 1 if seems_known else MISSES_RUNNING
        habits = {each.key for each in held(self._profile.belief)}
        asked: list[Pitfall | None] = []
        running = 0
        while self._to_come:
            has_found_a_habit = any(each.key not in habits for each in held(self._profile.belief))
            if has_found_a_habit or self.answered >= LONGEST:
                return False
            if running == patience:
                yield from self._show(self._lesson(stop))
            yield from self._ask(stop, asked, with_reminder=running > 0 or not asked)
            running = 0 if self.results[-1].verdict.correct else running + 1
        return True

    def _ask(self, stop: CourseStep, asked: list[Pitfall | None], with_reminder: bool) -> Script:
        """Ask about the pitfall in doubt that has been `asked` least. Later hands may be controls."""
        doubts = doubts_at(stop, self._profile.belief)
        others = pitfalls_at(stop)
        self._rng.shuffle(others)
        pitfall = min(doubts or others, key=asked.count, default=None)
        is_trap = bool(doubts) or asked.count(pitfall) < FIRST_OWED or self._rng.random() < 0.5
        asked.append(pitfall)
        deal = yield from self._dealer.search(stop, pitfall, is_trap, self.left[1:])
        tip = stop.step.reminder if with_reminder else ""
        moral = pitfall.teaching(stop.rules) if pitfall and bitten_parts(deal.question, pitfall) else ""
        yield Turn(deal, tip=tip, moral=moral, names_house_rules=False, for_a_beginner=not stop.step.is_procedure)

    def _seems_known(self, stop: CourseStep) -> bool:
        """Whether to ask before teaching: of a dealer, or where practice has ruled out the step's pitfalls."""
        if self._is_again or stop.step.is_switch or not stop.step.pitfalls or self._record.has_begun(stop):
            return False
        if self._record.asks_first(stop):
            return True
        return self._record.has_practised(stop) and not doubts_at(stop, self._profile.belief)
