"""The Table screen between rounds: the map of the games, the three doors, and choosing the games."""
