"""The end of a round: the score and two buttons. The misses are behind one more."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.phrases import counted
from trainer.study.belief.findings import Held
from trainer.study.progress.attempt import CODE
from trainer.study.rounds.audition import Audition, skill_table
from trainer.study.visit.summary import Summary
from trainer.study.visit.visit import Visit
from trainer.ui.screens.play.cheer import Cheer
from trainer.ui.screens.screen import Screen
from trainer.ui.screens.worked import evidence_hand, worked_hand
from trainer.ui.widgets.boxes import Flow, Page, box, column, holding
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.speech import announce

MISSES_SHOWN = 40


class SummaryPage(Page):
    def __init__(self, screen: Screen, visit: Visit, summary: Summary, leave: Callable[[], object]) -> None:
        super().__init__("Round summary", widest=58)
        self._screen = screen
        self._visit = visit
        self._summary = summary
        self.is_open = False
        self.spoken = summary.spoken
        done = summary.round
        end = summary.ending
        self.cheer = Cheer(screen.preferences, done.title or "Practice", end.figure, end.words, end.cheers)
        self.main = Button(summary.onward.words, visit.enter, "primary")
        self._more = Button("", self._toggle, "quiet")
        self._details = column(spacing=14)
        self._drawer = holding(self._details)

        ways_on = Flow(self.main, Button("Done for now", leave), spacing=10, tile=18)
        blocks: list[QWidget] = [self.cheer]
        if summary.finding:  # The score gives way, so that the rule and the hand share one screen.
            self.cheer.hide()
            blocks.append(Label(f"{done.title or 'Practice'} · {end.figure} · {end.words}", "muted"))
        blocks += [Label(line, "reading") for line in summary.lines]
        if finding := summary.finding:
            blocks += [self._finding(finding.habit), ways_on]
            blocks.append(evidence_hand(screen, finding.hand.verdict, finding.habit.pitfall))
        else:
            blocks.append(ways_on)
        if done.mode == CODE:
            blocks.append(Flow(Button("Copy my result for the group…", self._send, "quiet")))
        if done.misses or isinstance(done, Audition):
            blocks += [Flow(self._more), self._drawer]
        self.fill(*blocks)

    def greet(self) -> None:
        self.main.setFocus()
        announce(self, self.spoken)

    def _send(self) -> None:
        from trainer.ui.screens.group.classroom.homework import copy_result

        copy_result(self._screen, self._summary.round)

    def _finding(self, habit: Held) -> QWidget:
        mistake = f"{habit.mistake} {self._summary.also}".strip()
        return holding(column(Label(habit.rule, "title"), Label(mistake, "reading"), spacing=4))

    # Behind the disclosure

    def disclose(self, is_open: bool) -> None:
        if is_open and not self._details.count():
            for widget in self._in_detail():
                self._details.addWidget(widget)
        self.is_open = is_open
        if self._drawer.parent():
            self._drawer.setVisible(is_open)
        self._more.set_words(f"{'Hide' if is_open else 'Show'} {self._hidden_words()}")

    def _hidden_words(self) -> str:
        summary = self._summary
        if isinstance(summary.round, Audition):
            return "the results by skill"
        return counted(len(summary.round.misses), "missed question")

    def _toggle(self) -> None:
        self.disclose(not self.is_open)

    def _in_detail(self) -> Iterator[QWidget]:
        done = self._summary.round
        if isinstance(done, Audition):
            saving = Flow(Button("Save as PDF…", partial(self._save, done)))
            yield box(Label("By skill", "heading"), _by_skill(done), saving)
        if misses := done.misses:
            going_over = self._summary.going_over
            missed = [result.deal.question for result in done.misses]
            yield Label("The misses" if len(misses) <= MISSES_SHOWN else f"The last {MISSES_SHOWN} misses", "heading")
            yield Flow(
                Button(going_over.words, partial(self._visit.go_on, going_over)),
                Button("Add the misses to a set", partial(self._screen.wants_in_set.emit, missed)),
            )
            for result in misses[-MISSES_SHOWN:]:
                yield worked_hand(self._screen, result.verdict)

    def _save(self, done: Audition) -> None:
        from trainer.ui.printing.dialog import save_audition

        save_audition(self._screen, done)


def _by_skill(done: Audition) -> QGridLayout:
    grid = QGridLayout()
    headings, *skills = skill_table(done.results)
    for place, heading in enumerate(headings):
        grid.addWidget(Label(heading, "muted"), 0, place)
    for line, cells in enumerate(skills, 1):
        for place, cell in enumerate(cells):
            grid.addWidget(Label(cell, "" if place else "strong"), line, place)
    return grid
