"""What is said of a seat's hand: how good its start is and, once it is over, the decision that mattered."""
