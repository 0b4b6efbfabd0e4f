"""Lowball Trainer."""

__version__ = "1.4.0"
PROGRAM = "lowball-trainer"
NAME = "Lowball Trainer"
