"""A hand with its ruling written under it, as lessons and summaries show one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.scenes import telling_view, verdict_views
from trainer.quiz.wording.questions import details, givens, prompt, ruling_line
from trainer.quiz.wording.verdicts import has_more, wrong_words
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets.boxes import Flow, box
from trainer.ui.widgets.controls import Button, Label, RichLabel
from trainer.ui.widgets.explanation import verdict_html
from trainer.ui.widgets.strip import HandStrip


def evidence_hand(screen: Screen, verdict: Verdict, pitfall: Pitfall) -> QWidget:
    """A miss, opened at the part that the pitfall fits."""
    part = next((marked.part.id for marked in verdict.parts if pitfall in marked.pitfalls), "")
    return worked_hand(screen, verdict.blaming(pitfall), lifts=part)


def worked_hand(
    screen: Screen, verdict: Verdict, title: str = "", text: str = "", lifts: str = "", own: bool = True
) -> QWidget:
    """Without `own` a wrong answer is one that tempts, and not the reader's."""
    question = verdict.question
    views = verdict_views(verdict, own)
    has_wrong_part = any(not part.correct for part in verdict.parts)
    strip = HandStrip(screen.preferences, views[0].scene)

    def show(chosen: int) -> None:
        strip.show_scene(views[chosen].scene)
        for index, button in enumerate(buttons):
            button.setCheckable(True)
            button.setChecked(index == chosen)

    def tell() -> None:
        words.setText(verdict_html(verdict, screen.preferences.theme, marks=has_wrong_part, more=more.isChecked()))

    words = RichLabel("", screen.wants_lesson.emit)
    more = Button("More", tell, "quiet")
    more.setCheckable(True)
    tell()
    buttons = [Button(view.label, partial(show, index)) for index, view in enumerate(views)]
    show(telling_view(verdict, views, lifts))
    checker = Button("Open in the checker", lambda: screen.wants_checker.emit(question), "quiet")

    blocks: list[QWidget] = [Label(title, "heading") if title else Label(prompt(question), "strong")]
    facts = givens(question) if details(question) or question.house else []
    if told := " ".join([text, *facts]).strip():
        blocks.append(Label(told))
    blocks += [strip, Label(ruling_line(question), "strong")]
    if has_wrong_part and not verdict.by_luck:
        answerer = "You said:" if own else "The tempting answer:"
        blocks.append(Label(f"{answerer} {wrong_words(verdict)}.", "muted"))
    view_buttons = buttons if len(views) > 1 else []
    more_button = [more] if has_more(verdict) else []
    return box(*blocks, words, Flow(*view_buttons, *more_button, checker))
