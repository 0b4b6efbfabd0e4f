"""What is true: cards, rankings, games, order of action, showdown, pots and betting."""
