"""The checker's rulings as rich text."""

from html import escape
from typing import NamedTuple

from trainer.phrases import sentence
from trainer.quiz.checker.entry import Settlement
from trainer.quiz.checker.lows import LowAlone
from trainer.quiz.checker.naming import Names, low_reasons, named_headline, named_reasons
from trainer.quiz.grading.analysis import traps
from trainer.quiz.grading.verdict import ruled, temptations
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.question import Question
from trainer.quiz.scenes import views_of
from trainer.quiz.wording.questions import details, givens
from trainer.quiz.wording.verdicts import temptation_words
from trainer.ui.theme import Theme
from trainer.ui.widgets.explanation import link, unbroken, verdict_html, with_terms

TEMPTATIONS_SHOWN = 3


class OnTable(NamedTuple):
    """The index of the ruling that the table shows, and of the view of it."""

    ruling: int = 0
    view: int = 0


def _paragraph(html: str, colour: str) -> str:
    return f'<p style="margin:4px 0 0 0; color:{colour}">{html}</p>'


def ruling_html(ruling: Settlement, names: Names, index: int, showing: OnTable, was: str | None, theme: Theme) -> str:
    """One ruling as HTML. `was` is its headline before the last change."""
    title, question, fault = ruling
    if question is None:
        return f'<p><b>{title}.</b> <span style="color:{theme.wrong}">{escape(sentence(str(fault)))}</span></p>'
    line = named_headline(question, names)
    views = views_of(question, right_answer(question))
    heads = [title]
    for number, view in enumerate(views):
        words = view.label if len(views) > 1 else "Show"
        heads.append(
            f"<b>{words}</b>" if showing == (index, number) else link(f"view/{index}/{number}", words, theme.accent)
        )
    html = f'<p style="margin:14px 0 2px 0; color:{theme.muted}">{" · ".join(heads)}</p>'
    html += f'<p style="margin:0 0 3px 0"><big><b>{escape(line)}</b></big></p>'
    if was not in (None, line):
        html += f'<p style="margin:0; background:{theme.caution_wash}"><b>Changed.</b> It was: {escape(was or "")}</p>'
    if details(question):
        html += _paragraph(escape(" ".join(givens(question, answered=True))), theme.muted)
    if names.any and (reasons := named_reasons(question, names)):
        html += with_terms("\n".join(reasons), theme, set())
    else:
        html += verdict_html(ruled(question), theme, marks=False, more=True)
    return html + _catches_html(question, theme)


def key_html(names: Names, theme: Theme) -> str:
    return _paragraph(escape(names.key), theme.muted) if names.any else ""


def _catches_html(question: Question, theme: Theme) -> str:
    links = {p: link(f"pitfall/{p.id}/{question.game.id}", p.name, theme.caution) for p in traps(question)}
    told = [(v.pitfalls[0], temptation_words(v)) for v in temptations(question) if v.pitfalls[0] in links]
    told = [pair for at, pair in enumerate(told) if pair[0] not in dict(told[:at])][:TEMPTATIONS_SHOWN]
    html = "".join(_paragraph(f"{links[pitfall]}: {unbroken(words)}", theme.caution) for pitfall, words in told)
    if rest := [name for pitfall, name in links.items() if pitfall not in dict(told)]:
        html += _paragraph(f"<small>It would {'also ' if told else ''}catch: {', '.join(rest)}</small>", theme.muted)
    return html


def low_alone_html(low: LowAlone, names: Names, theme: Theme) -> str:
    needs = "For any other ruling, give the whole hands with their suits, as in 7s or Td."
    return _paragraph(unbroken(" ".join(low_reasons(low, names))), theme.text) + _paragraph(escape(needs), theme.muted)
