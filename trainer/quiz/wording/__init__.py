"""Hands, questions and verdicts in words. Start at `questions.py` and `verdicts.py`."""
