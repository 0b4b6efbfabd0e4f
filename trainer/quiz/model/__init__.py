"""The plain data that the rest of the quiz speaks in: questions, pitfalls and scenes."""
