"""Where the learner stands in each game, what they keep getting wrong, and how it is going."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.formats.chat import in_a_line
from trainer.phrases import counted
from trainer.quiz.kinds import BASICS, DRILLS
from trainer.quiz.model.pitfall import Pitfall
from trainer.study.plan.guide import MISSES_LOOKED_AT
from trainer.study.progress.journal import Tally
from trainer.study.progress.profile import Profile
from trainer.study.progress.trend import accuracy_words, by_day, paces, speed_words
from trainer.ui.screens.progress.habits import beliefs_box
from trainer.ui.screens.progress.learners import LearnerBar
from trainer.ui.screens.progress.map import LEGEND, PitfallMap
from trainer.ui.screens.progress.plot import Plot
from trainer.ui.screens.progress.standings import standings_box
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets.boxes import Flow, Page, box, column, holding, row
from trainer.ui.widgets.controls import Button, Combo, Label

METER_HEIGHT = 7
QUEUE_SHOWN = 4
MAP_HINT = (
    "Each row is a common mistake. 3/4 means that you were right in 3 of the last 4 hands that invited it. "
    "Click a square to read about it."
)
ACCURACY_HINT = "How much you got right each day."
SPEED_HINT = "Lower is faster. At 1× you take just the time that we think a table would give you."
MAPS = {"What every player needs": BASICS, "What a dealer needs as well": tuple(DRILLS)}


class ProgressScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.bar = LearnerBar(self)
        self.bar.switched.connect(self.learner_changed)
        self.bar.switched.connect(self.refresh)
        self.page = Page("Progress", widest=84, margin=16)
        self._asks: tuple[str, ...] = ()
        """The kinds of question whose pitfalls the map shows. With none it is put away."""
        head = holding(row(Label("Progress", "title", wrap=False), self.bar, spacing=20))
        head.setContentsMargins(18, 12, 16, 6)
        self.setLayout(column(head, self.page, spacing=0))

    def refresh(self) -> None:
        self.bar.refresh()
        profile = self.coach.recall()
        tallies = self.coach.journal.tallies()
        guide = self.guide()
        mix = guide.mix
        played = {tally.game for tally in tallies}
        others = [game for game in GAMES.values() if game.id in played and game not in mix.games]
        self.page.fill(
            standings_box(guide, tallies),
            beliefs_box(self, profile.belief, sum(tally.answers for tally in tallies)),
            self._queue(),
            Flow(*self._plots(tallies), spacing=12, tile=24),
            self._detail([mix.rules(game) for game in (*mix.games, *others)], profile),
            keep_place=True,
        )

    def _detail(self, games: list[Game], profile: Profile) -> QWidget:
        toggle = Button("Hide the detail" if self._asks else "Show every pitfall, game by game", role="quiet")
        toggle.clicked.connect(lambda: self._show_map(() if self._asks else BASICS))
        if not self._asks:
            return Flow(toggle)
        self.map = PitfallMap(games, self._asks, profile, self.preferences.theme)
        self.map.chosen.connect(self._read_about)
        self.map.currentCellChanged.connect(self._follow_cell)
        shown = Combo("Pitfalls shown", self._show_map, MAPS.items(), self._asks)
        head = Flow(Label("Pitfalls", "heading", wrap=False), shown, toggle, spacing=14)
        legend = Flow(*(Label(entry, "muted", wrap=False) for entry in LEGEND), spacing=14)
        return box(head, Label(MAP_HINT, "muted"), legend, self.map)

    def _show_map(self, asks: tuple[str, ...]) -> None:
        self._asks = asks
        self.refresh()
        if asks:
            self.map.setFocus()
            QTimer.singleShot(0, self.map, lambda: self._follow_cell(0))

    def _follow_cell(self, line: int) -> None:
        """Keep in view the row of the map that the keys have reached."""
        body = self.page.widget()
        if body and self.map.hasFocus() and line >= 0 and not QApplication.mouseButtons():
            top = self.map.viewport().mapTo(body, QPoint(0, self.map.rowViewportPosition(line)))
            self.page.ensureVisible(0, int(top.y()), 0, 90)

    def _read_about(self, game: Game, pitfall: Pitfall) -> None:
        self.wants_lesson.emit(f"pitfall/{pitfall.id}/{game.id}")

    def _plots(self, tallies: list[Tally]) -> Iterator[QWidget]:
        days = by_day(tallies)
        today = self.coach.today()
        accuracy = [(each.day, each.accuracy) for each in days]
        yield self._trend("Accuracy", accuracy_words(days, today), accuracy, 1, "{:.0%}", ACCURACY_HINT)
        yield self._trend("Speed", speed_words(days, today), paces(days), 2, "{:.1f}×", SPEED_HINT)

    def _trend(
        self, name: str, words: str, points: list[tuple[int, float]], top: float, form: str, hint: str
    ) -> QWidget:
        """It takes two days to draw a line."""
        shown: list[QWidget] = [Label(name, "heading"), Label(words)]
        if len(points) > 1:
            shown += [Plot(self.preferences, f"{name} by day", points, top, form.format), Label(hint, "hint")]
        return box(*shown, None, spacing=6)

    def _queue(self) -> QWidget:
        queue = self.coach.journal.queue(MISSES_LOOKED_AT)
        missed = [question for question, slow in queue if not slow]
        heading = Label("Hands to go over", "heading")
        if not missed:
            return box(heading, Label("No recent misses are waiting."))
        lines = []
        for question in missed[:QUEUE_SHOWN]:
            look = Button("Look", partial(self.wants_checker.emit, question), "quiet")
            look.setAccessibleName(f"Look at {in_a_line(question)}")
            line = row(look, Label(in_a_line(question)))
            line.setStretch(1, 1)
            lines.append(line)
        at_least = "at least " if len(queue) == MISSES_LOOKED_AT else ""
        waiting = Label(f"You have {at_least}{counted(len(missed), 'missed hand')} waiting for another try.")
        games = dict.fromkeys([*self.preferences.settings.games, *(question.game.id for question in missed)])
        start = Button("Quiz me on them", partial(self.quiz, "misses", games=list(games)))
        return box(heading, waiting, column(*lines, spacing=2), Flow(start))
