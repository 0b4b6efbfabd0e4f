"""Dealing questions of any kind: plain ones, and a pitfall's traps and controls."""
