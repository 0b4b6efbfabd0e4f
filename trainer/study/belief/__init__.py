"""What the coach believes about a learner: the clue in each answer, the belief that they add up to, and its uses."""
