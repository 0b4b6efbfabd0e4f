"""Teaching: what to ask next, the loop that asks it, and what is known of the learner."""
