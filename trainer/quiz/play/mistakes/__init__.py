"""Hands in which one thing goes wrong, and nobody says so."""

from collections.abc import Callable

from trainer.engine.game import Game
from trainer.quiz.drills.procedure import settings
from trainer.quiz.kinds import DRILLS
from trainer.quiz.play.mistakes.betting import ExtraRaise, OutOfTurn, ShortCall, WrongBringIn, WrongSize
from trainer.quiz.play.mistakes.cards import DiscardKept, ExposedInDraw, ExposedInStud, MiscalledHand, MissedDiscard
from trainer.quiz.play.mistakes.mistaken import Mistaken

MISTAKES: dict[type[Mistaken], Callable[[Game], bool]] = {
    **dict.fromkeys((ShortCall, WrongSize, OutOfTurn, ExtraRaise), settings.anywhere),
    WrongBringIn: settings.in_stud,
    ExposedInStud: settings.with_two_hole_cards,
    ExposedInDraw: settings.in_draw,
    MissedDiscard: settings.with_a_discard,
    DiscardKept: lambda rules: not rules.is_stud and rules.form.rounds > 2,
    MiscalledHand: settings.with_plain_hands,
}
"""Each with the games in which it can happen."""


def mistakes_in(rules: Game) -> list[type[Mistaken]]:
    """None where no book gives the procedure."""
    return [] if DRILLS["irregularity"].refusal(rules) else [kind for kind, suits in MISTAKES.items() if suits(rules)]
