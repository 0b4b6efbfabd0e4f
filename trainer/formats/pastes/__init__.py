"""Hands as people paste them. Text becomes tokens, runs of cards, mentions and then players: see `reader.py`."""
