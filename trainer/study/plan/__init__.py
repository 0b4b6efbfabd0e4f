"""What a learner is preparing for, and what that makes the best thing to do today."""
