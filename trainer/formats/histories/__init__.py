"""PHH hand histories, as questions."""
