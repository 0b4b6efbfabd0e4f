"""Marking answers, and finding the wrong rules that fit them. It yields data, and `wording` finds the words."""
