"""The table screen, where every round is played."""
