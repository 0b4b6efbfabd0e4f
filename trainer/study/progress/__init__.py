"""What a learner has answered, and what follows from it."""
