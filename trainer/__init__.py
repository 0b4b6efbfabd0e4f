"""Lowball Trainer."""

__version__ = "1.2.0"
PROGRAM = "lowball-trainer"
