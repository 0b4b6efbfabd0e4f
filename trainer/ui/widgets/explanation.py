"""A verdict in words: the cause by name and then why, with terms that lead to the glossary."""

import re
from html import escape

from trainer.engine.game import Game
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.wording.verdicts import (
    cause_name,
    elsewhere,
    is_explained_at_once,
    other_pitfalls,
    part_explanation,
    short_explanation,
)
from trainer.study.lessons.glossary import glossary
from trainer.study.lessons.passages import cheat_sheet
from trainer.ui.theme import Theme

OTHER_PITFALLS_NAMED = 3


def link(target: str, text: str, colour: str, underline: bool = True) -> str:
    decoration = "underline" if underline else "none"
    return f'<a href="{escape(target)}" style="color:{colour}; text-decoration:{decoration}">{escape(text)}</a>'


def unbroken(text: str) -> str:
    """The text as HTML, in which the name of a hand is never split over two lines."""
    return re.sub(r"\b(?:10|\w)(?:-(?:10|\w))+\b", lambda name: name[0].replace("-", "-\N{WORD JOINER}"), escape(text))


def with_terms(text: str, theme: Theme, linked: set[str]) -> str:
    """The text as HTML. Each glossary term is a link the first time that it is used."""
    html = []
    end = 0
    for term, start, stop in glossary().find_terms(text):
        if term.name not in linked:
            linked.add(term.name)
            html += [unbroken(text[end:start]), link(f"glossary/{term.name}", text[start:stop], theme.accent)]
            end = stop
    html.append(unbroken(text[end:]))
    return "".join(html).replace("\n", '</p><p style="margin:6px 0 0 0">')


def verdict_html(verdict: Verdict, theme: Theme, marks: bool = True, more: bool = False) -> str:
    """The verdict as HTML, wrong parts first. Without `marks` it is a ruling that nobody was asked for.

    With `more` it has the whole working, the rule numbers and the other pitfalls that fit.
    """
    linked: set[str] = set()
    parts = sorted(verdict.parts, key=lambda part: (part.correct, part.part.id != verdict.focus))
    blocks = [_part_html(verdict, part, marks, more, theme, linked) for part in parts]
    return "".join(
        f'<div style="margin-top:{12 if index else 0}px">{block}</div>' for index, block in enumerate(blocks)
    )


def _part_html(verdict: Verdict, part: PartVerdict, marks: bool, more: bool, theme: Theme, linked: set[str]) -> str:
    colour = theme.mark_for(part.correct) if marks else theme.text
    lines = []
    if heading := _heading(verdict, part, marks, colour):
        lines.append(f'<b style="color:{colour}">{heading}</b>')
    if more:
        lines.append(with_terms(part_explanation(verdict, part), theme, linked))
    elif is_explained_at_once(verdict, part):
        lines.append(with_terms(short_explanation(verdict, part), theme, linked))
    html = "<br>".join(lines)
    if other_room := elsewhere(verdict, part):
        words = escape(other_room.full if more else other_room.short)
        html += f'<p style="margin:6px 0 0 0; color:{theme.caution}">{words}</p>'
    others = other_pitfalls(part)
    if more and others:
        names = ", ".join(_pitfall_link(pitfall, part, theme.muted) for pitfall in others[:OTHER_PITFALLS_NAMED])
        html += f'<p style="margin:4px 0 0 0; color:{theme.muted}"><small>Or it could be: {names}</small></p>'
    return html


def _heading(verdict: Verdict, part: PartVerdict, marks: bool, colour: str) -> str:
    """The part's label, where there are several parts, and then its cause or its mark."""
    label = escape(part.part.label)
    is_one_of_several = len(verdict.parts) > 1
    if pitfall := part.cause:  # Without the word "pitfall", its name could pass for the rule.
        lead = f"{label} pitfall" if is_one_of_several else "Pitfall"
        return f"{lead}: {_pitfall_link(pitfall, part, colour)}"
    if part.overlooked or elsewhere(verdict, part):
        cause = cause_name(part) or "Right under another house rule"
        return f"{label}: {cause}" if is_one_of_several else cause
    if not is_one_of_several:
        return ""
    if not marks:
        return label
    return f"{label}: right" if part.correct else f"{label}: wrong"


def _pitfall_link(pitfall: Pitfall, part: PartVerdict, colour: str) -> str:
    return link(f"pitfall/{pitfall.id}/{part.part.rules.id}", pitfall.name, colour)


def sheet_html(rules: Game, theme: Theme, titled: bool = True) -> str:
    """The game's cheat sheet."""
    linked: set[str] = set()
    facts = (
        f'<p style="margin:0 0 8px 0"><b>{escape(topic)}.</b> {with_terms(text, theme, linked)}</p>'
        for topic, text in cheat_sheet(rules)
    )
    title = f"<h3>{escape(rules.title)} in 30 seconds</h3>" if titled else ""
    return title + "".join(facts)
