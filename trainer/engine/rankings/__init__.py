"""How hands compare: lows, the high hand and badugis."""
