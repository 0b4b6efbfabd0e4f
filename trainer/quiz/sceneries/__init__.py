"""How each kind of question lies on the table. Start at `scenery.py`."""
