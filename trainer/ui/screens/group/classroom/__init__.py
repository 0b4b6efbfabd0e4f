"""Sending homework out, and the class that its results come back to."""
