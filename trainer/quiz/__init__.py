"""What to ask: kinds of question, pitfalls, grading, wording, scenes and dealing."""
