"""Settling a hand that somebody has typed in."""
