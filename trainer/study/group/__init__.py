"""Several learners on the same questions."""
