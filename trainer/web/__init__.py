"""Phones: one small page, served in a room or saved as homework. It holds no rule of its own."""
