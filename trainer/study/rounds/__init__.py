"""Where questions come from: practice, the check-up, the path, and the rounds of a dealer."""
