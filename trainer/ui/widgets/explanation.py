"""A verdict in words: the cause by name and then why, with terms that lead to the glossary."""

import re
from html import escape

from trainer.engine.game import Game
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.wording.verdicts import blamed, cause_name, elsewhere, part_explanation, short_explanation
from trainer.study.lessons.glossary import glossary
from trainer.study.lessons.passages import cheat_sheet
from trainer.ui.theme import Theme


def link(target: str, text: str, colour: str, underline: bool = True) -> str:
    decoration = "underline" if underline else "none"
    return f'<a href="{escape(target)}" style="color:{colour}; text-decoration:{decoration}">{escape(text)}</a>'


def unbroken(text: str) -> str:
    """As HTML in which the name of a hand is never split over two lines."""
    return re.sub(r"\b\w(?:-\w)+\b", lambda name: name[0].replace("-", "-\N{WORD JOINER}"), escape(text))


def with_terms(text: str, theme: Theme, linked: set[str]) -> str:
    """The text as HTML. Each glossary term is a link the first time that it is used."""
    html = []
    end = 0
    for term, start, stop in glossary().find_terms(text):
        if term.name not in linked:
            linked.add(term.name)
            html += [unbroken(text[end:start]), link(f"glossary/{term.name}", text[start:stop], theme.accent)]
            end = stop
    return "".join([*html, unbroken(text[end:])]).replace("\n", '</p><p style="margin:6px 0 0 0">')


def verdict_html(verdict: Verdict, theme: Theme, marks: bool = True, more: bool = False) -> str:
    """Wrong parts come first. Without `marks` it is a ruling that nobody was asked for.

    With `more` it has the whole working, the rule numbers and the other pitfalls that fit.
    """
    linked: set[str] = set()
    parts = sorted(verdict.parts, key=lambda part: part.correct)
    blocks = [_part_html(verdict, part, marks, more, theme, linked) for part in parts]
    return "".join(
        f'<div style="margin-top:{12 if index else 0}px">{block}</div>' for index, block in enumerate(blocks)
    )


def _part_html(verdict: Verdict, part: PartVerdict, marks: bool, more: bool, theme: Theme, linked: set[str]) -> str:
    labelled = len(verdict.parts) > 1
    other_room = elsewhere(verdict, part)
    pitfall = blamed(part)
    colour = theme.text if not marks else theme.right if part.correct else theme.wrong
    heads = [escape(part.part.label)] if labelled else []
    if pitfall:
        heads = [f"{escape(part.part.label)} pitfall" if labelled else "Pitfall"]  # Or a name could pass for the rule.
        heads.append(link(f"pitfall/{pitfall.id}/{part.part.rules.id}", pitfall.name, colour))
    elif part.overlooked or other_room:
        heads.append(cause_name(part) or "Right in another room")
    elif marks and labelled:
        heads.append("right" if part.correct else "wrong")
    lines = [f'<b style="color:{colour}">{": ".join(heads)}</b>'] if heads else []
    if more or verdict.correct or not part.correct:
        lines.append(with_terms((part_explanation if more else short_explanation)(verdict, part), theme, linked))
    html = "<br>".join(lines)
    if other_room:
        words = escape(other_room.full if more else other_room.short)
        html += f'<p style="margin:6px 0 0 0; color:{theme.caution}">{words}</p>'
    if more and (others := [other for other in part.pitfalls if other is not pitfall][:3]):
        names = ", ".join(link(f"pitfall/{p.id}/{part.part.rules.id}", p.name, theme.muted) for p in others)
        html += f'<p style="margin:4px 0 0 0; color:{theme.muted}"><small>Also fits: {names}</small></p>'
    return html


def sheet_html(rules: Game, theme: Theme, titled: bool = True) -> str:
    """The game's cheat sheet."""
    linked: set[str] = set()
    facts = (
        f'<p style="margin:0 0 8px 0"><b>{escape(topic)}.</b> {with_terms(text, theme, linked)}</p>'
        for topic, text in cheat_sheet(rules)
    )
    return (f"<h3>{escape(rules.title)} in 30 seconds</h3>" if titled else "") + "".join(facts)
