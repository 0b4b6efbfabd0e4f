"""A whole hand, stopped wherever the dealer or one seat has something to decide."""

from trainer.engine.game import Game
from trainer.quiz.drills.claim import Claim


def cannot_sit(rules: Game) -> str | None:
    """Why a game is not dealt to a seat, if it is not. A seat's hand ends by asking whether to show or muck."""
    return f"{rules.name} is not dealt to a seat: choose another game" if Claim().refusal(rules) else None
