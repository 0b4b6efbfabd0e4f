"""How each kind of question is put into words. Start at `writer.py`."""
