"""The panel's page for a verdict: one line, the pitfall by name, why, and other ways to look."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.study.sitting.feedback import Feedback
from trainer.ui.theme import Theme
from trainer.ui.widgets.boxes import Flow, column
from trainer.ui.widgets.controls import Button, Label, RichLabel
from trainer.ui.widgets.explanation import link, verdict_html, with_terms
from trainer.ui.widgets.option import show_first
from trainer.ui.widgets.reader import Reader


class VerdictPage(QWidget):
    view_chosen = Signal(int)
    swap_wanted = Signal()
    more_wanted = Signal()
    denied = Signal()
    """The learner says that the cause which was named is not why they went wrong."""

    def __init__(self, on_link: Callable[[str], object]) -> None:
        super().__init__()
        self.reader = Reader("Explanation", on_link)
        self.roomy = True
        self.views: list[Button] = []
        self._view_row = Flow(Label("Show", "muted", wrap=False), spacing=4)
        self.other_game = Button("", self.swap_wanted.emit)
        self.more = Button("", self.more_wanted.emit, "quiet")
        self.deny = Button("That wasn't it (N)", self.denied.emit, "quiet")
        self._buttons = Flow(self.more, self.deny, spacing=0)
        wanted = {"more": self.more_wanted, "deny": self.denied, "swap": self.swap_wanted}
        self._links = RichLabel("", lambda target: wanted[target].emit())
        """The buttons as small links, where height is short."""
        layout = column(self.reader, self._buttons, self._links, self._view_row, Flow(self.other_game), spacing=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def tell(self, feedback: Feedback, theme: Theme) -> None:
        self.reader.setHtml(self._html(feedback, theme))
        self.more.set_words("Less (M)" if feedback.more else "More (M)")
        self.more.setVisible(feedback.has_more)
        self.deny.setVisible(feedback.blames)
        links = []
        if feedback.has_more:
            links.append(link("more", self.more.words, theme.accent))
        if feedback.blames:
            links.append(link("deny", self.deny.words, theme.accent))
        if feedback.other_game:
            links.append(link("swap", feedback.swap_words, theme.accent))
        self._links.setText(f"<small>{' &nbsp; '.join(links)}</small>")
        self._buttons.setVisible(self.roomy)
        self._links.setVisible(not self.roomy and bool(links))
        self.other_game.set_words(feedback.swap_words)
        self.other_game.setVisible(self.roomy and feedback.other_game is not None)
        self.show_views(feedback)

    def _html(self, feedback: Feedback, theme: Theme) -> str:
        verdict = feedback.verdict
        word = feedback.headline.word
        outcome = with_terms(f"{feedback.headline.outcome}.", theme, linked={"badugi"})
        colour = theme.text if feedback.swapped else theme.mark_for(verdict.correct)
        headline = f'<b><span style="color:{colour}">{escape(word)}:</span> {outcome}</b>'
        if self.roomy:
            headline = f"<big>{headline}</big>"
        html = f'<p style="margin:0 0 8px 0">{headline}</p>'
        if feedback.said:
            html += f'<p style="margin:0 0 8px 0; color:{theme.muted}">{escape(feedback.said)}</p>'
        if feedback.remark:
            html += f'<p style="margin:0 0 8px 0; color:{theme.caution}">{escape(feedback.remark)}</p>'
        html += verdict_html(verdict, theme, more=feedback.more)
        if note := verdict.question.note:
            cell = f'<td bgcolor="{theme.wash}" style="white-space:pre-wrap">{escape(note)}</td>'
            html += f'<table width=100% cellpadding=8 style="margin-top:10px"><tr>{cell}</tr></table>'
        return html

    def show_views(self, feedback: Feedback) -> None:
        for index in range(len(self.views), len(feedback.views)):
            button = Button("", partial(self.view_chosen.emit, index))
            button.setCheckable(True)
            self.views.append(button)
            self._view_row.add(button)
        self._view_row.setVisible(self.roomy and len(feedback.views) > 1)
        show_first(self.views, len(feedback.views))
        for index, view in enumerate(feedback.views):
            button = self.views[index]
            button.set_words(view.label)
            button.setAccessibleName(f"Show on the table: {view.label}")
            button.setChecked(index == feedback.view)
