"""The course that makes a learner ready for their games: its steps, their questions, and where the learner stands."""
