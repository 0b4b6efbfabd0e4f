"""Who wins how often, over the cards still to come. Start at `chances.py`."""
