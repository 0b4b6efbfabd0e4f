"""The Table screen between rounds: the welcome, the plan, Continue and the lessons of the path."""
