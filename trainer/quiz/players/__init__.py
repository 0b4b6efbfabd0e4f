"""Simulated players, for the seat, the dealer's hands and the drills' tables. No experts, but no fools.

A player decides from what its seat can see, and with no luck, so the same cards always play the same way.
"""

from trainer.quiz.players.cards import discards, spare_hole_cards, starts_well
from trainer.quiz.players.deciding import choose

__all__ = ["choose", "discards", "spare_hole_cards", "starts_well"]
