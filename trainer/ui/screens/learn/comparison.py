"""Two games' cheat sheets side by side, with the words that differ picked out."""

from difflib import SequenceMatcher
from html import escape

from trainer.engine.game import Game
from trainer.study.lessons.passages import cheat_sheet
from trainer.ui.theme import Theme


def comparison_html(game: Game, other: Game, theme: Theme) -> str:
    left = dict(cheat_sheet(game))
    right = dict(cheat_sheet(other))
    rows = [f"<td></td><th align=left width=42%>{game.name}</th><th align=left width=42%>{other.name}</th>"]
    for topic in left | right:
        ours = left.get(topic, "None.")
        theirs = right.get(topic, "None.")
        if ours == theirs:
            cells = f'<td colspan=2 style="color:{theme.muted}">Both: {escape(ours)}</td>'
        else:
            cells = f"<td>{_marked(ours, theirs, theme)}</td><td>{_marked(theirs, ours, theme)}</td>"
        rows.append(f"<th align=left>{topic}</th>{cells}")
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f"<table cellpadding=6 cellspacing=3 width=100%>{body}</table>"


def _marked(text: str, other: str, theme: Theme) -> str:
    words = escape(text).split()
    matcher = SequenceMatcher(None, words, escape(other).split())
    if matcher.ratio() < 0.6:  # Wholly different rules read better unmarked.
        return escape(text)
    runs = []
    for kind, start, stop, _, _ in matcher.get_opcodes():
        run = " ".join(words[start:stop])
        if kind == "equal":
            runs.append(run)
        elif run:
            runs.append(f'<b style="background:{theme.caution_wash}">{run}</b>')
    return " ".join(runs)
