"""Lowball Trainer."""

__version__ = "1.0.0"
PROGRAM = "lowball-trainer"
