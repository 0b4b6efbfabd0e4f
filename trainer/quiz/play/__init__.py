"""A whole hand, stopped wherever the dealer has something to decide."""
