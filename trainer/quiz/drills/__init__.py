"""What is right for each kind of question. Start at `drill.py`."""
