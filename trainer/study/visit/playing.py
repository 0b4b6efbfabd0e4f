"""A round on the table: what each key and click does at each moment of it."""

from collections import deque
from collections.abc import Callable

from trainer.engine.game import Game
from trainer.quiz.model.question import Answer
from trainer.quiz.model.scene import Frame, Scene
from trainer.study.rounds.round import Telling
from trainer.study.rounds.turns import BACK, GO_ON, STOP, Pause, Way
from trainer.study.sitting.feedback import Feedback
from trainer.study.sitting.overlay import Overlay
from trainer.study.sitting.replies import Answering, Press
from trainer.study.sitting.sitting import Sitting
from trainer.study.visit.clock import Clock
from trainer.study.visit.front import Change, Front

RANK_LETTERS = tuple("tjqka")
TOO_SOON = 0.6
"""In seconds."""
FROM_HABIT = 2.0
"""The seconds after a right answer in which an Enter is taken to be meant for a verdict, though none has come."""
CHOOSE_A_WAY = "Click one of the buttons under your cards, or press its number."


class Playing:
    """A round in play. Each command changes its state, and tells the front what changed."""

    def __init__(self, sitting: Sitting, front: Front, now: Callable[[], float], on_end: Callable[[], object]) -> None:
        self.sitting = sitting
        self.clock = Clock(now, sitting.round.time_limit)
        self.frame: Frame | None = None
        """The frame of a lead-in that is on the table. The question or the pause is hidden until the lead-in ends."""
        self.sheet: Game | None = None
        """The game whose cheat sheet is open."""
        self.nudge = ""
        """Why the last command could not be carried out."""
        self._now = now
        self._came_to_rest: float | None = None
        """When the lead-in ended, if it ran to its end by itself."""
        self._went_on_at: float | None = None
        """When a right answer went straight on, if the learner has done nothing since."""
        self._front = front
        self._on_end = on_end
        self._frames: deque[Frame] = deque()

    # What is showing

    @property
    def answering(self) -> Answering | None:
        """The answer that keys and clicks go to."""
        return None if self.frame else self.sitting.answering

    @property
    def pause(self) -> Pause | None:
        return None if self.frame else self.sitting.pause

    @property
    def ways(self) -> tuple[Way, ...]:
        """The moves that are offered at the learner's seat."""
        if self.pause:
            return self.pause.ways
        return self.answering.ways if self.answering else ()

    @property
    def feedback(self) -> Feedback | None:
        return self.sitting.feedback

    @property
    def has_lead_in(self) -> bool:
        """Whether some of a lead-in has still to be shown."""
        return bool(self._frames)

    def table(self) -> tuple[Scene, Overlay]:
        if self.frame:
            return self.frame.scene, Overlay()
        return self.sitting.table()

    @property
    def reads_chips(self) -> bool:
        """Whether the learner has to read the bets from the chips. The setting for words can overrule this."""
        return self.sitting.round.reads_chips if self.frame else self.sitting.reads_chips

    # Keys and clicks. Those that return a bool give False where they mean nothing.

    def enter(self) -> None:
        if self.takes_enter_for_habit:
            self._went_on_at = None
        elif self.frame:
            self.skip_lead_in()
        elif self.sheet:
            self.toggle_sheet()
        elif self.feedback:
            self.advance()
        elif self.pause and self.pause.ways:
            self._refuse(CHOOSE_A_WAY)
        elif self.pause:
            if not self._has_only_just_appeared(self.pause):
                self.resume(GO_ON)
        elif self.answering:
            self._hand_in(self.answering)

    @property
    def takes_enter_for_habit(self) -> bool:
        return self._went_on_at is not None and self._now() - self._went_on_at < FROM_HABIT

    def _has_only_just_appeared(self, pause: Pause) -> bool:
        """An Enter that comes as the motion ends was meant to skip the motion, and not a page that is to be read."""
        is_to_be_read = pause.is_lesson or bool(pause.review)
        return is_to_be_read and self._came_to_rest is not None and self._now() - self._came_to_rest < TOO_SOON

    def escape(self) -> bool:
        if self.sheet:
            self.toggle_sheet()
        elif self.sitting.follow_up:
            self.sitting.explain(skip=True)
            self._respond()
        else:
            return False
        return True

    def digit(self, number: int) -> None:
        """A question may be answered during its lead-in. A move may not, since it cannot be taken back."""
        pause = self.pause
        self.skip_lead_in()
        if pause and pause.ways:
            self.move(number)
        elif pause and number == 0:
            self.stop_the_game()
        elif pause:
            self._point_at(number)
        elif self.answering:
            self.answering.number(number)
            self.answer_changed()

    def move(self, place: int) -> None:
        """One of the `ways` is chosen. A place that has none is passed over."""
        way = next((way for way in self.ways if way.place == place), None)
        if not way:
            return
        if self.answering:
            if not self.answering.answer():
                self.digit(0)
            self._hand_in(self.answering)
        elif way.caution and self.nudge != way.caution:
            self._refuse(way.caution)
        else:
            self.resume(place)

    def press(self, key: Press, step: int = 1) -> bool:
        """`step` is 1 for an arrow that points onward, and -1 for one that points back."""
        self.skip_lead_in()
        if self.feedback and key in (Press.ARROW, Press.SLASH):
            self.look_at(self.feedback.view + step)
        elif self.pause and self.pause.can_go_back and key is Press.BACK:
            self.resume(BACK)
        elif self.answering and self.answering.press(key):
            self.answer_changed()
        else:
            return False
        return True

    def letter(self, letter: str) -> bool:
        """The answer that is being given has the first call on a letter."""
        commands = {
            "c": self.toggle_sheet,
            "n": self.deny,
            "g": self.swap_game,
            "m": self.toggle_working,
            " ": self.stop_the_game,
        }
        if letter in RANK_LETTERS:
            self.skip_lead_in()
        if letter.isdecimal():
            self.digit(int(letter))
        elif self.answering and self.answering.letter(letter):
            self.answer_changed()
        elif letter in commands:
            commands[letter]()
        else:
            return False
        return True

    def click_seat(self, seat: int, part: int | None = None) -> None:
        if self.frame:
            self.skip_lead_in()
        elif self.pause and self.pause.event:
            self.stop_the_game()
        elif self.pause:
            self._point_at(seat)
        elif self.feedback:
            self.look_at(self.feedback.view + 1)
        elif self.answering and self.table()[1].seats_live:
            self.answering.number(seat, part)
            self.answer_changed()

    def click_card(self, index: int) -> None:
        if self.answering:
            self.answering.card(index)
            self.answer_changed()

    def answer_changed(self) -> None:
        """Show the answer so far. A front calls this too, when its own controls have changed `answering`."""
        self.nudge = ""
        self._went_on_at = None
        self._front.show_change(Change.ANSWER_SO_FAR)

    # Time passing

    def next_frame(self) -> None:
        if self._frames:
            self.frame = self._frames.popleft()
            self._front.show_change(Change.FRAME)
            return
        self._came_to_rest = self._now() if self.frame else None
        self.frame = None
        if self.sitting.turn:
            self.clock.begin_question()
        self._front.show_change(Change.STEP)

    def skip_lead_in(self) -> None:
        if self.frame:
            self._frames.clear()
            self.frame = None
            self.next_frame()

    def next_event(self) -> None:
        """A hand that is being watched goes on by itself, unless the learner steps through it or is reading."""
        if self.pause and self.pause.event and self._front.settings.motion and not self.sheet:
            self.resume(GO_ON)

    def check_the_time(self) -> None:
        if self.clock.has_run_out and not self.sitting.over:
            self.sitting.finish()
            self._on_end()

    # Moving on

    def advance(self) -> None:
        self.nudge = ""
        self.sheet = None
        self._front.work(self.sitting.advance(), self._advanced)

    def _advanced(self) -> None:
        step = self.sitting.turn or self.sitting.pause
        if not step:
            self._on_end()
            return
        self._frames = deque(step.frames(self._front.settings.motion))
        self._front.show_change(Change.DEALT)
        self.next_frame()

    def resume(self, way: int) -> None:
        if self.pause:
            self.sitting.resume(way)
            self.advance()

    def stop_the_game(self) -> None:
        if self.pause and self.pause.can_stop:
            self.resume(STOP)

    def _point_at(self, seat: int) -> None:
        if self.pause and seat in self.pause.seats:
            self.resume(seat)

    def _refuse(self, words: str) -> None:
        self.nudge = words
        self._front.show_change(Change.NUDGE)

    # Answering

    def _hand_in(self, answering: Answering) -> None:
        if follow_up := self.sitting.follow_up:
            if follow_up.begun and not follow_up.account():
                self._refuse(follow_up.lacking())
            else:
                self.sitting.explain()
                self._respond()
        elif answering.has_next_step:
            answering.move_on()
            self.answer_changed()
        elif (answer := answering.answer()) is None:
            self._refuse(answering.lacking())
        else:
            self.give(answer)

    def give(self, answer: Answer) -> None:
        self.sitting.give(answer, self.clock.on_question, self._front.settings.timing)
        self._went_on_at = None
        self._front.show_change(Change.ANSWERED)
        if self.sitting.round.telling is Telling.WHEN_WRONG and not self.feedback:
            self._went_on_at = self._now()
            self._front.show_change(Change.RIGHT)
        self._respond()

    def _respond(self) -> None:
        self.nudge = ""
        self.sheet = None
        if self.sitting.follow_up:
            self._front.show_change(Change.FOLLOW_UP)
        elif self.feedback:
            self._front.show_change(Change.VERDICT)
        else:
            self.advance()

    # Looking at a verdict, and at the rules

    def deny(self) -> None:
        """The learner says that the pitfall which the verdict blames was not the cause."""
        if self.feedback and self.feedback.blames:
            self.sitting.deny()
            self._respond()

    def swap_game(self) -> None:
        if self.feedback and self.feedback.other_game:
            self.feedback.swap()
            self._respond()

    def look_at(self, view: int) -> None:
        if self.feedback:
            self.feedback.look_at(view)
            self._front.show_change(Change.VIEW)

    def toggle_working(self) -> None:
        if self.feedback and self.feedback.has_more:
            self.feedback.more = not self.feedback.more
            self.sheet = None
            self._front.show_change(Change.WORKING)

    def toggle_sheet(self) -> None:
        if self.sheet:
            self.sheet = None
        elif self.sitting.rules and not self.frame:
            self.sitting.read_the_rules()
            self.sheet = self.sitting.rules
        else:
            return
        self._front.show_change(Change.CHEAT_SHEET)
