"""Pasted text. What is nothing but hands is read at once, and anything else is laid out for a person to confirm."""
