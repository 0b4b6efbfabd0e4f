"""The small rules that a game is made of, each as the rulebook has it."""
