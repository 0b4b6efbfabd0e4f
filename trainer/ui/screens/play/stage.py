"""Putting a question or its verdict on the table and the panel.

Either can be rehearsed: laid out and drawn unseen while the learner thinks, so that Enter has little left to do.
"""

from functools import cache

from trainer.quiz.drills import DRILLS
from trainer.quiz.question import Kind
from trainer.quiz.scene import Frame, with_pot
from trainer.quiz.sharing import givens
from trainer.study.rounds import Turn
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.feedback import Feedback
from trainer.ui.screens.play.pads import Pad
from trainer.ui.screens.play.panel import PADS, Panel
from trainer.ui.widgets.table import TableView


class Stage:
    def __init__(self, preferences: Preferences, table: TableView, panel: Panel) -> None:
        self._preferences, self._table, self._panel = preferences, table, panel
        self.pad: Pad
        """Of the question that was laid out last, which during a verdict may be the next one."""
        self._spare_pad = cache(lambda kind: PADS[kind]())
        self._turn: Turn | None = None
        self._feedback: Feedback | None = None

    def show_frame(self, frame: Frame) -> None:
        self._panel.show_pause(frame.told)
        self._table.show_scene(frame.scene, travel=True)

    def rehearse_question(self, turn: Turn) -> None:
        self._lay_out_question(turn)
        self._table.draw_ahead(*self.pad.dress(self._scene))
        self._panel.lay_out_unseen()

    def rehearse_table(self, turn: Turn) -> None:
        """For a question that will follow the one showing with no verdict between, while the panel is in use."""
        question = turn.deal.question
        parts = (drill := DRILLS[question.ask]).parts(question)
        pad = self._spare_pad(parts[0].kind)
        pad.start(question, parts)
        self._table.draw_ahead(*pad.dress(with_pot(drill.scene(question), turn.pot)))

    def show_question(self, turn: Turn) -> str:
        """Returns all of it in words."""
        self._lay_out_question(turn)
        self._panel.show_question()
        self._table.show_scene(*self.pad.dress(self._scene), travel=bool(turn.lead_in))
        return self._spoken

    def show_answer_so_far(self) -> None:
        self._panel.nudge.say("")
        self._table.show_scene(*self.pad.dress(self._scene), travel=self.pad.parts[0].kind is Kind.CHIPS)

    def rehearse_verdict(self, feedback: Feedback) -> None:
        self._lay_out_verdict(feedback)
        self._table.draw_ahead(feedback.scene, feedback.overlay(), lift=True, travel=True)
        self._panel.lay_out_unseen()

    def show_verdict(self, feedback: Feedback) -> None:
        self._lay_out_verdict(feedback)
        self._panel.show_verdict()
        self.show_view(feedback)

    def show_view(self, feedback: Feedback) -> None:
        self._panel.verdict.show_views(feedback)
        self._table.show_scene(feedback.scene, feedback.overlay(), lift=True, travel=True)

    def retell(self) -> None:
        """The verdict's words have changed, or their look has."""
        if self._feedback:
            self._panel.verdict.tell(self._feedback, self._preferences.theme)

    def _lay_out_verdict(self, feedback: Feedback) -> None:
        if feedback is not self._feedback:
            self._feedback = feedback
            self.retell()

    def _lay_out_question(self, turn: Turn) -> None:
        if turn is not self._turn:
            self._turn, question = turn, turn.deal.question
            drill = DRILLS[question.ask]
            parts, prompt, details = drill.parts(question), drill.prompt(question), givens(question)
            self.pad = self._panel.pad(parts[0].kind)
            self.pad.start(question, parts)
            self._scene = with_pot(drill.scene(question), turn.pot)
            self._panel.set_question(prompt, details, turn.tip, turn.story)
            choices = [f"{number}: {choice.words}." for number, choice in enumerate(parts[0].choices, 1)]
            self._spoken = " ".join([turn.story, self._scene.describe(), *details, prompt, *choices])
