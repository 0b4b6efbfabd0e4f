"""Where the learner stands in each of their games, in the home page's own words."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from trainer.study.plan.guide import Guide
from trainer.study.plan.standing import PartStanding
from trainer.study.progress.journal import Tally
from trainer.ui.widgets.boxes import Flow, box, column, holding
from trainer.ui.widgets.controls import Label


def standings_box(guide: Guide, tallies: Sequence[Tally]) -> QWidget:
    tiles = [_tile(part, [tally for tally in tallies if tally.game == part.rules.id]) for part in guide.games]
    tiles += [_tile(part, []) for part in (guide.switching, guide.dealing) if part]
    return box(Label("Where you stand", "heading"), Flow(*tiles, spacing=14, tile=19))


def _tile(part: PartStanding, tallies: Sequence[Tally]) -> QWidget:
    role = "good" if part.is_ready else "strong"
    words = part.words
    if part.habit and part.has_begun:  # The habit is told once, below, however many games it spoils.
        role = "error"
        words = "It is set out below."
    if answers := sum(tally.answers for tally in tallies):
        words += f" So far you have {sum(tally.right for tally in tallies):,} of {answers:,} right."
    return holding(column(Label(f"{part.title}: {part.verdict}", role), Label(words), None, spacing=2))
