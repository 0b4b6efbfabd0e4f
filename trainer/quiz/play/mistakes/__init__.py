"""Hands in which one thing goes wrong, and nobody says so."""

from collections.abc import Callable

from trainer.engine.game import Game
from trainer.quiz.drills.procedure import settings
from trainer.quiz.drills.validity import procedure_refusal
from trainer.quiz.play.mistakes.betting import ExtraRaise, OutOfTurn, ShortCall, WrongBringIn, WrongSize
from trainer.quiz.play.mistakes.burns import DoubleBurn, MissedBurn
from trainer.quiz.play.mistakes.cards import DiscardKept, ExposedInDraw, ExposedInStud, MiscalledHand, MissedDiscard
from trainer.quiz.play.mistakes.mistaken import Mistaken

MISTAKES: dict[type[Mistaken], Callable[[Game], bool]] = {
    **dict.fromkeys((ShortCall, WrongSize, OutOfTurn, ExtraRaise), settings.anywhere),
    WrongBringIn: settings.in_stud,
    MissedBurn: settings.in_stud,
    DoubleBurn: settings.in_stud,
    ExposedInStud: settings.with_two_hole_cards,
    ExposedInDraw: settings.in_draw,
    MissedDiscard: settings.with_a_discard,
    DiscardKept: lambda rules: not rules.is_stud and rules.form.rounds > 2,
    MiscalledHand: settings.with_plain_hands,
}
"""Each kind of mistake, with a test of whether it can happen in a game."""


def mistakes_in(rules: Game) -> list[type[Mistaken]]:
    """The mistakes that can happen in this game. There are none where no book gives the procedure."""
    if procedure_refusal(rules):
        return []
    return [kind for kind, can_happen in MISTAKES.items() if can_happen(rules)]
