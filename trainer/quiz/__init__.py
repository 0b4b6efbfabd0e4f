"""What to ask: drills, pitfalls, dealing, grading and the question format."""
