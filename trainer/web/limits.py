"""How often a phone may ask for things."""

from time import monotonic

REMEMBERED = 1_000


class Allowance:
    """Allows each asker so many requests at once, and then so many a second."""

    def __init__(self, at_once: int, per_second: float) -> None:
        self._at_once = at_once
        self._per_second = per_second
        self._used: dict[str, tuple[float, float]] = {}

    def _owed(self, asker: str) -> float:
        used, at = self._used.get(asker, (0, 0))
        return max(used - (monotonic() - at) * self._per_second, 0)

    def is_spent(self, asker: str) -> bool:
        return self._owed(asker) + 1 > self._at_once

    def take(self, asker: str) -> bool:
        """Use one of the asker's allowance. Returns False if there is none left."""
        if self.is_spent(asker):
            return False
        owed = self._owed(asker) + 1
        self._used.pop(asker, None)
        self._used[asker] = owed, monotonic()
        if len(self._used) > REMEMBERED:
            del self._used[next(iter(self._used))]
        return True
