"""What the table and the panel show once an answer is in."""

from collections.abc import Callable
from dataclasses import replace

from trainer.engine.game import Game
from trainer.phrases import aloud
from trainer.quiz.grading.verdict import Verdict, grade, other_game
from trainer.quiz.kinds import right_reply
from trainer.quiz.model.question import Kind
from trainer.quiz.model.scene import Scene
from trainer.quiz.scenes import telling_view, verdict_views
from trainer.quiz.wording.questions import outcome
from trainer.quiz.wording.verdicts import Headline, cause_name, explanation, has_more, headline, wrong_words
from trainer.study.sitting.overlay import Marker, Overlay, Placed, marker_label


class Feedback:
    """A verdict, which view of it is showing, and whether the cards are under the other game."""

    def __init__(
        self, verdict: Verdict, placed: Callable[[Scene], Scene] = lambda scene: scene, remark: str = ""
    ) -> None:
        """`placed` puts a scene on the round's table. A `remark` has no bearing on whether the answer is right."""
        self._own = verdict
        self._placed = placed
        self.remark = remark
        self.other_game: Game | None = None if verdict.correct else other_game(verdict)
        self._wants_more = False
        self._show(verdict)
        self.view = telling_view(verdict, self.views)

    @property
    def swapped(self) -> bool:
        return self.verdict is not self._own

    @property
    def has_more(self) -> bool:
        return has_more(self.verdict)

    @property
    def more(self) -> bool:
        """Whether the whole working is showing. It cannot be turned on where it would add nothing."""
        return self._wants_more and self.has_more

    @more.setter
    def more(self, wanted: bool) -> None:
        self._wants_more = wanted and self.has_more

    @property
    def scene(self) -> Scene:
        return self._placed(self.views[self.view].scene)

    @property
    def headline(self) -> Headline:
        question = self.verdict.question
        return Headline(f"In {question.game.name}", outcome(question)) if self.swapped else headline(self.verdict)

    @property
    def blames(self) -> bool:
        """Whether the learner's own verdict names a cause, which they may deny."""
        return any(cause_name(part) for part in self._own.parts if not part.correct)

    @property
    def spoken(self) -> str:
        causes = "".join(f" {name}." for part in self.verdict.parts if (name := cause_name(part)))
        told = explanation(self.verdict, self.more)
        return aloud(f"{self.headline}{causes} {self.remark} {told} {self.verdict.question.note}")

    @property
    def said(self) -> str:
        """A wrong answer in words, where no marker on the table shows it."""
        first = self.verdict.parts[0]
        marked = first.part.kind in (Kind.SEAT, Kind.SEATS, Kind.CARDS)
        return "" if first.correct or marked or self.verdict.by_luck else f"You said: {wrong_words(self.verdict)}."

    @property
    def swap_words(self) -> str:
        if self.swapped or not self.other_game:
            return f"Back to {self._own.question.game.name} (G)"
        return f"See it in {self.other_game.name} (G)"

    def swap(self) -> None:
        if self.swapped:
            self._show(self._own)
        elif self.other_game:
            self._show(grade(replace(self._own.question, game=self.other_game), self._own.answer))

    def look_at(self, view: int) -> None:
        self.view = view % len(self.views)

    def overlay(self) -> Overlay:
        """The learner's own markers, and the winners that they left out."""
        question = self.verdict.question
        markers = dict[int, tuple[Marker, ...]]()
        for index, (part, given, correct, *_) in enumerate(self.verdict.parts):
            if part.kind is Kind.CARDS:
                return Overlay(picked=frozenset(given))
            seats = {Kind.SEAT: (given,), Kind.SEATS: given}.get(part.kind, ())
            winners = right_reply(question, part) if part.kind is Kind.SEATS else ()
            for seat in dict.fromkeys((*seats, *winners)):
                if seat not in seats:
                    state = Placed.MISSED
                elif correct:
                    state = Placed.RIGHT
                elif seat not in winners:
                    state = Placed.WRONG
                elif len(winners) > 1:
                    state = Placed.TIED
                else:
                    state = Placed.ALONE
                markers[seat] = (*markers.get(seat, ()), Marker(index, marker_label(question, part), state))
        return Overlay(markers)

    def _show(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self.views = verdict_views(verdict)
