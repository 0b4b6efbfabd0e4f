"""How each kind of question is made up, and the hands that it is made from. Start at `drafter.py`."""
