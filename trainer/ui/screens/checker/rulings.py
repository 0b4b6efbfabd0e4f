"""The checker's rulings as rich text."""

from html import escape

from trainer.engine.errors import Refused
from trainer.quiz.analysis import traps
from trainer.quiz.checker import Ruling
from trainer.quiz.drills import DRILLS
from trainer.quiz.grading import right_answer, ruled, ruling_line
from trainer.quiz.lows import LowAlone
from trainer.quiz.question import Question
from trainer.quiz.sharing import givens, temptations
from trainer.quiz.words import sentence
from trainer.ui.theme import Theme
from trainer.ui.widgets.explanation import link, unbroken, verdict_html

TEMPTATIONS_SHOWN = 3


def _paragraph(html: str, colour: str) -> str:
    return f'<p style="margin:4px 0 0 0; color:{colour}">{html}</p>'


def ruling_html(ruling: Ruling, index: int, showing: tuple[int, int], was: str | None, theme: Theme) -> str:
    """`showing` is the ruling and the view on the table, and `was` this one's line before the last change."""
    title, question, fault = ruling
    if question is None:
        return f'<p><b>{title}.</b> <span style="color:{theme.wrong}">{escape(sentence(str(fault)))}</span></p>'
    line, views = ruling_line(question), DRILLS[question.ask].views(question, right_answer(question))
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
    if DRILLS[question.ask].details(question):
        html += _paragraph(escape(" ".join(givens(question))), theme.muted)
    return html + verdict_html(ruled(question), theme, marks=False) + _catches_html(question, theme)


def _catches_html(question: Question, theme: Theme) -> str:
    links = {p: link(f"pitfall/{p.id}/{question.game.id}", p.name, theme.caution) for p in traps(question)}
    told = [(pitfall, words) for pitfall, words in temptations(question) if pitfall in links][:TEMPTATIONS_SHOWN]
    html = "".join(_paragraph(f"{links[pitfall]}: {unbroken(words)}", theme.caution) for pitfall, words in told)
    if rest := [name for pitfall, name in links.items() if pitfall not in dict(told)]:
        html += _paragraph(f"<small>It would {'also ' * bool(told)}catch: {', '.join(rest)}</small>", theme.muted)
    return html


def low_alone_html(low: LowAlone, fault: Refused, theme: Theme) -> str:
    needs = f"Any other ruling needs the whole hands. {sentence(str(fault))}"
    return _paragraph(unbroken(low.reason), theme.text) + _paragraph(escape(needs), theme.muted)
