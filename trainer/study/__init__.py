"""What to ask next: rounds, attempts, mastery and the schedule."""
