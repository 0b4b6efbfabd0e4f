"""Each irregularity as it is told, and why it is ruled as it is."""

from trainer.quiz.writers.stories import betting, draw, stud

STORIES = stud.STORIES | draw.STORIES | betting.STORIES
