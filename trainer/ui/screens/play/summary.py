"""The end of a round: the score, what was found, and where to go next."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.engine.games import GAMES
from trainer.phrases import counted, sentence
from trainer.quiz.model.pitfall import Pitfall
from trainer.study.progress.attempt import REVIEW, Result
from trainer.study.rounds.check_up import CheckUp
from trainer.study.rounds.dealers import Audition, Sprint, course, skill_table
from trainer.study.rounds.path import PASS, PathRound
from trainer.study.rounds.round import Listed, Round
from trainer.ui.screens.screen import Screen
from trainer.ui.screens.worked import worked_hand
from trainer.ui.widgets.boxes import Flow, Page, box, row
from trainer.ui.widgets.controls import Button, Label, announce

MISSES_SHOWN = 40
PITFALLS_SHOWN = 8


class Summary(Page):
    def __init__(self, screen: Screen, done: Round, to_practice: Button) -> None:
        super().__init__("Round summary", widest=58)
        self._screen, self._round = screen, done
        self.buttons = [*self._next_steps(), to_practice]
        self.buttons[0].setProperty("role", "primary")
        figure, words = self._score()
        score = row(Label(figure, "figure", wrap=False), Label(words, "heading"), spacing=18)
        score.setStretch(1, 1)
        head = box(Label(done.title or "Practice", "muted"), score, Flow(*self.buttons))
        self.spoken = f"The round is over. {figure}. {words}"
        if isinstance(done, CheckUp):
            self.fill(head, *self._findings(done))
        else:
            self.fill(head, *self._skills(), *self._pitfalls(), *self._misses())

    def greet(self) -> None:
        self.buttons[0].setFocus()
        announce(self, self.spoken)

    def _score(self) -> tuple[str, str]:
        done = self._round
        if isinstance(done, Sprint):
            scores = self._screen.coach.journal.scores(done.mode, course(done.mix))
            beaten = [score.points for score in scores if score.points >= done.points]
            best = "A personal best!" if len(beaten) <= 1 and done.points else f"Your best is {max(beaten, default=0)}."
            return counted(done.points, "point"), f"{done.score} right and {len(done.misses)} wrong. {best}"
        figure = f"{done.score} / {len(done.results)}"
        if isinstance(done, CheckUp):
            if done.guessed:
                return figure, "No one wrong rule explains these answers. The path teaches the game a step at a time."
            found = done.findings()
            if habits := [sentence(f.pitfall.finding(done.game)) for f in found if f.is_habit]:
                return figure, " ".join(habits)
            return (
                figure,
                "No habit shows in your answers."
                if done.misses
                else "You hold none of the wrong rules that were tried.",
            )
        slow = sum(result.slow for result in done.results)
        words = f"{counted(len(done.misses), 'hand')} to go over." if done.misses else "A clean round."
        return figure, words + (f" {slow} right but slow." if slow else "")

    def _next_steps(self) -> Iterator[Button]:
        done, screen = self._round, self._screen
        if isinstance(done, CheckUp):
            for finding in [finding for finding in done.findings() if finding.is_habit][:1]:
                yield Button(f"Drill “{finding.pitfall.name}”", partial(screen.drill, done.game, finding.pitfall))
            if done.guessed:
                yield Button("Take the path", partial(screen.wants_lesson.emit, f"start/{done.game.id}"))
        if isinstance(done, PathRound):
            yield from self._path_steps(done)
        if misses := [result.deal.question for result in done.misses]:
            yield Button(
                "Go over the misses", lambda: screen.play(lambda: Listed("Going over the misses", misses, REVIEW))
            )
        if again := done.again():
            yield Button("Another round", lambda: screen.play(lambda: again))
        if isinstance(done, Audition):
            yield Button("Save as PDF…", partial(self._save_audition, done))
        if misses:
            yield Button("Add the misses to a set", lambda: screen.wants_in_set.emit(misses))

    def _path_steps(self, done: PathRound) -> list[Button]:
        screen = self._screen
        following = done.following() or screen.coach.check_up(screen.preferences.settings.mix, done.game)
        name = following.step.title if isinstance(following, PathRound) else "the check-up"
        onward = Button(f"Next: {name}", partial(screen.wants_round.emit, following))
        retry = Button("This step again", partial(screen.play, done.afresh))
        return [onward, retry] if done.score >= PASS else [retry, onward]

    def _save_audition(self, done: Audition) -> None:
        from trainer.ui.printing.dialog import save_audition

        save_audition(self._screen, done)

    def _findings(self, done: CheckUp) -> Iterator[QWidget]:
        shown: list[Result] = []
        for pitfall, hands, is_habit in done.findings():
            if is_habit:
                lead = f"A habit, shown by {counted(len(hands), 'hand')}: {pitfall.name}"
                words = f"{sentence(pitfall.finding(done.game))} {sentence(pitfall.truth(done.game))}"
            else:
                lead, words = f"Only a hint: {pitfall.name}", "This fits too few of your answers to call it a habit."
            yield box(Label(lead, "heading"), Label(words), Flow(*self._pitfall_buttons(pitfall, hands[0])))
            yield from (worked_hand(self._screen, result.verdict.blaming(pitfall)) for result in hands)
            shown += hands
        if rest := [result for result in done.misses if result not in shown]:
            yield Label("Other misses" if shown else "The misses", "heading")
            yield from (worked_hand(self._screen, result.verdict) for result in rest)

    def _pitfall_buttons(self, pitfall: Pitfall, met_in: Result) -> tuple[Button, Button]:
        parts = met_in.verdict.parts
        game = GAMES[next((p.part.rules.id for p in parts if pitfall.games(p.part.rules)), parts[0].part.rules.id)]
        drill = Button("Drill this", partial(self._screen.drill, game, pitfall), "quiet")
        read = Button(
            "Read about it", partial(self._screen.wants_lesson.emit, f"pitfall/{pitfall.id}/{game.id}"), "quiet"
        )
        for button in (drill, read):
            button.setAccessibleName(f"{button.text()}: {pitfall.name}")
        return drill, read

    def _skills(self) -> Iterator[QWidget]:
        if isinstance(self._round, Audition):
            grid = QGridLayout()
            for line, cells in enumerate(skill_table(self._round.results)):
                for place, cell in enumerate(cells):
                    grid.addWidget(Label(cell, "muted" if not line else "" if place else "strong"), line, place)
            yield box(Label("By skill", "heading"), grid)

    def _pitfalls(self) -> Iterator[QWidget]:
        if met := self._round.pitfalls_met():
            caught = [each for each in met if each.caught]
            lines: list[QWidget] = []
            for each in caught[:PITFALLS_SHOWN]:
                words = Label(
                    f"{each.pitfall.name}: caught you {each.caught} of {counted(each.met, 'time')}",
                    "strong",
                    wrap=False,
                )
                lines.append(Flow(words, *self._pitfall_buttons(each.pitfall, each.example)))
            if avoided := [each.pitfall.name for each in met if not each.caught]:
                lines.append(Label(f"Avoided: {' · '.join(avoided)}", "muted"))
            yield box(Label("Pitfalls met", "heading"), *lines, spacing=4)

    def _misses(self) -> Iterator[QWidget]:
        if misses := self._round.misses:
            yield Label("The misses" if len(misses) <= MISSES_SHOWN else f"The last {MISSES_SHOWN} misses", "heading")
            yield from (worked_hand(self._screen, result.verdict) for result in misses[-MISSES_SHOWN:])
