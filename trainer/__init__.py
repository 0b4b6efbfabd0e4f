"""Lowball Trainer."""

__version__ = "1.3.0"
PROGRAM = "lowball-trainer"
NAME = "Lowball Trainer"
