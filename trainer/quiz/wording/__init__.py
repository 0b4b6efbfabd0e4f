"""Questions and verdicts of any kind, in words. Start at `questions.py` and `verdicts.py`."""
