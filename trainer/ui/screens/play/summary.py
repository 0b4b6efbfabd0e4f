"""The end of a round: the score, the daily goal and two buttons. The misses are behind one more."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.phrases import counted, sentence
from trainer.study.plan.ending import ending
from trainer.study.plan.guide import Guide, Task
from trainer.study.progress.attempt import CODE, REVIEW, Result
from trainer.study.rounds.audition import Audition, skill_table
from trainer.study.rounds.check_up import CheckUp
from trainer.study.rounds.path import PathRound
from trainer.study.rounds.round import Listed, Round
from trainer.ui.screens.play.cheer import Cheer
from trainer.ui.screens.play.today.home import goal_bar
from trainer.ui.screens.screen import Screen
from trainer.ui.screens.worked import evidence_hand, worked_hand
from trainer.ui.widgets.boxes import Flow, Page, box, column, holding
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.speech import announce

MISSES_SHOWN = 40
COACH_LINES = 2
HANDS = 3
"""Shown for each finding."""


class Summary(Page):
    def __init__(
        self, screen: Screen, done: Round, continued: bool, start: Callable[[Task], object], leave: Callable[[], object]
    ) -> None:
        """`continued` is whether Continue started the round."""
        super().__init__("Round summary", widest=58)
        self._screen, self._round, self._start = screen, done, start
        guide = screen.guide()
        end, goal = ending(done, guide, screen.coach.journal), guide.goal()
        self.cheer = Cheer(screen.preferences, done.title or "Practice", end.figure, end.words, end.cheers)
        lines = [*end.details, *([] if isinstance(done, CheckUp) else screen.coach.remarks(done)[:COACH_LINES])]
        self.main = self._onward(guide, continued)
        self.main.setProperty("role", "primary")
        buttons = Flow(self.main, Button("Done for now", leave), spacing=10, tile=18)
        sending = [Flow(Button("Copy my result for the group…", self._send, "quiet"))] if done.mode == CODE else []
        self._shown: list[Result] = []
        findings = list(self._findings(done)) if isinstance(done, CheckUp) else []
        self._more, self._details = Button("", self._toggle, "quiet"), column(spacing=14)
        self._drawer = holding(self._details)
        more = [Flow(self._more), self._drawer] if self._misses or isinstance(done, Audition) else []
        words = (Label(line, "reading") for line in lines)
        self.fill(self.cheer, *words, goal_bar(goal), buttons, *sending, *findings, *more)
        self.is_open = False
        self.spoken = " ".join([f"The round is over. {end.figure}. {end.words}", *lines, f"{goal.words}."])

    def greet(self) -> None:
        self.main.setFocus()
        announce(self, self.spoken)

    def _onward(self, guide: Guide, continued: bool) -> Button:
        done, screen = self._round, self._screen
        if isinstance(done, PathRound):
            task = guide.after(done)
            if task.step and task.game == done.game:
                words = "Try this step again" if task.step == done.step else f"Next: {task.step.title}"
                return Button(words, partial(self._start, task))
            return self._on_to(task)
        if isinstance(done, CheckUp):
            if habit := next((finding.pitfall for finding in done.findings() if finding.is_habit), None):
                return Button(f"Drill “{habit.name}”", partial(screen.drill, done.game, habit))
            if done.guessed:
                return Button("Take the path", partial(screen.wants_lesson.emit, f"start/{done.game.id}"))
        if not continued and (again := done.again()):
            return Button("Another round", partial(screen.play, lambda: again))
        if not continued and isinstance(done, Listed) and done.misses:
            return self._go_over()
        return self._on_to(guide.task())

    def _on_to(self, task: Task) -> Button:
        return Button(f"On to {task.title}" if task.step else f"Next: {task.title}", partial(self._start, task))

    def _go_over(self) -> Button:
        missed = [result.deal.question for result in self._round.misses]
        return Button(
            "Go over the misses", partial(self._screen.play, partial(Listed, "Going over the misses", missed, REVIEW))
        )

    def _send(self) -> None:
        from trainer.ui.screens.group.classroom.homework import copy_result

        copy_result(self._screen, self._round)

    def _findings(self, done: CheckUp) -> Iterator[QWidget]:
        screen = self._screen
        for finding in done.findings():
            pitfall, hands = finding.pitfall, finding.hands
            if finding.is_habit:
                shown_by = counted(len(hands), "hand") if len(hands) > 1 else "your earlier answers"
                lead = f"A habit, shown by {shown_by}: {pitfall.name}"
                words = sentence(pitfall.truth(done.game))
            else:
                lead, words = f"Only a hint: {pitfall.name}", "This fits too few of your answers to call it a habit."
            address = f"pitfall/{pitfall.id}/{done.game.id}"
            read = Button("Read about it", partial(screen.wants_lesson.emit, address), "quiet")
            read.setAccessibleName(f"Read about it: {pitfall.name}")
            yield box(Label(lead, "heading"), Label(words), Flow(read))
            yield from (evidence_hand(screen, result.verdict, pitfall) for result in hands[-HANDS:])
            self._shown += hands[-HANDS:]

    # Behind the disclosure

    @property
    def _misses(self) -> list[Result]:
        """Those that no finding has shown."""
        return [result for result in self._round.misses if result not in self._shown]

    def disclose(self, is_open: bool) -> None:
        if is_open and not self._details.count():
            for widget in self._in_detail():
                self._details.addWidget(widget)
        self.is_open = is_open
        if self._drawer.parent():
            self._drawer.setVisible(is_open)
        hands = counted(len(self._misses), "other missed question" if self._shown else "missed question")
        subject = "the results by skill" if isinstance(self._round, Audition) else hands
        self._more.set_words(f"{'Hide' if is_open else 'Show'} {subject}")

    def _toggle(self) -> None:
        self.disclose(not self.is_open)

    def _in_detail(self) -> Iterator[QWidget]:
        done, screen, misses = self._round, self._screen, self._misses
        if isinstance(done, Audition):
            grid = QGridLayout()
            for line, cells in enumerate(skill_table(done.results)):
                for place, cell in enumerate(cells):
                    grid.addWidget(Label(cell, "muted" if not line else "" if place else "strong"), line, place)
            yield box(Label("By skill", "heading"), grid, Flow(Button("Save as PDF…", partial(self._save, done))))
        if misses:
            missed = [result.deal.question for result in done.misses]
            yield Label("The misses" if len(misses) <= MISSES_SHOWN else f"The last {MISSES_SHOWN} misses", "heading")
            yield Flow(self._go_over(), Button("Add the misses to a set", partial(screen.wants_in_set.emit, missed)))
            yield from (worked_hand(screen, result.verdict) for result in misses[-MISSES_SHOWN:])

    def _save(self, done: Audition) -> None:
        from trainer.ui.printing.dialog import save_audition

        save_audition(self._screen, done)
