"""Where questions come from: practice, the check-up, a seat, and the rounds of a dealer."""
