"""Am I ready, and what next?"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.formats.chat import in_a_line
from trainer.phrases import counted
from trainer.quiz.kinds import BASICS, DRILLS
from trainer.study.plan.guide import Guide
from trainer.study.progress.attempt import REVIEW
from trainer.study.progress.journal import Tally
from trainer.study.progress.mastery import Standing
from trainer.study.progress.profile import Profile
from trainer.study.progress.readiness import by_day, readiness
from trainer.study.progress.skills import SkillReport, skill_reports
from trainer.study.rounds.round import Listed
from trainer.ui.screens.progress.habits import beliefs_box
from trainer.ui.screens.progress.learners import LearnerBar
from trainer.ui.screens.progress.map import LEGEND, PitfallMap
from trainer.ui.screens.progress.plot import Plot
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets.boxes import Flow, Page, box, column, holding, meter, row
from trainer.ui.widgets.controls import Button, Combo, Label

METER_HEIGHT = 7
QUEUE_ROUND = 20
QUEUE_SHOWN = 4
MAP_HINT = "Click a cell to drill it. Solid is 9 of the last 10, then six in a row at the start of a later day."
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
        mix = self.preferences.settings.mix
        played = {tally.game for tally in tallies}
        games = [game for game in GAMES.values() if game in mix.games or game.id in played]
        skills = skill_reports(map(mix.rules, games), profile)
        guide = self.guide()
        self.page.fill(
            beliefs_box(self, profile.belief, sum(tally.answers for tally in tallies)),
            Flow(*(self._skill(report, games) for report in skills), spacing=12, tile=24),
            Label("Ready to play?", "heading"),
            Flow(*(self._readiness(game, profile, guide) for game in games), spacing=12, tile=17),
            self._queue(),
            Flow(*self._plots(tallies), spacing=12, tile=24),
            self._detail([mix.rules(game) for game in games], profile),
            keep_place=True,
        )

    def _skill(self, report: SkillReport, games: list[Game]) -> QWidget:
        mix = replace(self.preferences.settings.mix, games=tuple(games), pitfalls=report.pitfalls, seats=None)
        length = self.preferences.settings.length or None
        practise = Button(
            "Practise", lambda: self.play(lambda: self.coach.practice(mix, length, report.heading)), "quiet"
        )
        practise.setAccessibleName(f"Practise: {report.heading}")
        role = {Standing.SHAKY: "error", Standing.STARTED: "good", Standing.SOLID: "good"}.get(report.standing, "muted")
        foot = row(Label(report.standing.value, role), practise)
        foot.setStretch(0, 1)
        bar = meter(report.going_well, report.standings.total(), f"Pitfalls going well: {report.heading}", METER_HEIGHT)
        return box(Label(report.heading, "strong"), bar, foot, spacing=6)

    def _detail(self, games: list[Game], profile: Profile) -> QWidget:
        toggle = Button("Hide the detail" if self._asks else "Show every pitfall, game by game", role="quiet")
        toggle.clicked.connect(lambda: self._show_map(() if self._asks else BASICS))
        if not self._asks:
            return Flow(toggle)
        self.map = PitfallMap(games, self._asks, profile, self.preferences.theme)
        self.map.chosen.connect(self.drill)
        self.map.currentCellChanged.connect(self._follow_cell)
        shown = Combo("Pitfalls shown", self._show_map, MAPS.items(), self._asks)
        head = Flow(Label("Pitfalls", "heading", wrap=False), shown, toggle, spacing=14)
        return box(head, Label(MAP_HINT, "muted"), Label(LEGEND, "muted"), self.map)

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

    def _readiness(self, game: Game, profile: Profile, guide: Guide) -> QWidget:
        mix = self.preferences.settings.mix
        steps = len(guide.path.steps_left([game])) if guide.plan and game in guide.plan.games else 0
        standings, verdict, advice, pitfall = readiness(mix.rules(game), profile, self.coach.today(), steps)
        well = standings[Standing.STARTED] + standings[Standing.READY] + standings[Standing.SOLID]
        bar = meter(well, standings.total(), f"Pitfalls of {game.name} that are going well", METER_HEIGHT)
        if pitfall:
            step = Button("Drill it", partial(self.drill, game, pitfall), "primary")
        elif steps or standings[Standing.NEW] == standings.total():
            step = Button("Learn it", partial(self.wants_lesson.emit, f"start/{game.id}"), "primary")
        else:
            step = Button("Practise", partial(self._practise, game), "primary")
        check_up = Button("Check-up", partial(self.play, partial(self.coach.check_up, mix, game)))
        for button in (step, check_up):
            button.setAccessibleName(f"{button.text()}: {game.name}")
        tally = Label(f"{well} of {standings.total()} pitfalls going well, {standings[Standing.SOLID]} solid", "hint")
        return box(
            Label(game.name, "muted"),
            Label(verdict, "heading"),
            bar,
            tally,
            Label(advice),
            None,
            Flow(step, check_up),
            spacing=6,
        )

    def _practise(self, game: Game) -> None:
        mix = replace(self.preferences.settings.mix, games=(game,), asks=BASICS, pitfalls=(), seats=None)
        self.play(lambda: self.coach.practice(mix, self.preferences.settings.length or None, f"Practice: {game.name}"))

    def _plots(self, tallies: list[Tally]) -> Iterator[QWidget]:
        days = by_day(tallies)
        answers = counted(sum(day.answers for day in days), "answer")
        accuracy = [(each.day, each.accuracy) for each in days]
        paces = [(each.day, each.pace) for each in days if each.pace is not None]
        accuracy_hint = f"The share that you got right each day, of {answers}."
        speed_hint = "Your time against par, which is our own estimate. Under 1× is faster."
        yield self._trend("Accuracy", accuracy_hint, accuracy, top=1, form="{:.0%}")
        yield self._trend("Speed", speed_hint, paces, top=2, form="{:.1f}×")

    def _trend(self, name: str, hint: str, points: list[tuple[int, float]], top: float, form: str) -> QWidget:
        """One day makes a figure, and a line takes two."""
        shown: QWidget
        if not points:
            shown = Label("Nothing yet.", "muted")
        elif len(points) == 1:
            _, value = points[0]
            shown = Label(form.format(value), "figure")
        else:
            shown = Plot(self.preferences, f"{name} by day", points, top, form.format)
        return box(Label(name, "heading"), Label(hint, "hint"), shown, None, spacing=3)

    def _queue(self) -> QWidget:
        queue = self.coach.journal.queue(QUEUE_ROUND)
        if not queue:
            return box(Label("To go over", "heading"), Label("No missed or slow hands are waiting.", "muted"))
        lines = []
        for question, slow in queue[:QUEUE_SHOWN]:
            look = Button("Look", partial(self.wants_checker.emit, question), "quiet")
            look.setAccessibleName(f"Look at {in_a_line(question)}")
            why = "Slow" if slow else "Missed"
            line = row(look, Label(f"{why}: {in_a_line(question)}"))
            line.setStretch(1, 1)
            lines.append(line)
        questions = [queued.question for queued in queue]
        hands = counted(len(queue), "hand")
        words = f"Go over the latest {hands}" if len(queue) == QUEUE_ROUND else f"Go over {hands}"
        review = partial(Listed, "Missed and slow hands", questions, REVIEW)
        start = Button(words, partial(self.play, review), "primary")
        return box(Flow(Label("To go over", "heading", wrap=False), start, spacing=14), *lines, spacing=2)
