"""Lowball Trainer."""

__version__ = "1.1.0"
PROGRAM = "lowball-trainer"
