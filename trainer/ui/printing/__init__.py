"""Worksheets, answer keys, cheat sheets and audition results, on paper or as PDF."""
