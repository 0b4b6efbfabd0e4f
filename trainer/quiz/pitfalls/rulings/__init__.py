"""Pitfalls in ruling on irregularities."""

from trainer.quiz.pitfalls.rulings import draw, general, stud

PITFALLS = (*stud.PITFALLS, *draw.PITFALLS, *general.PITFALLS)
