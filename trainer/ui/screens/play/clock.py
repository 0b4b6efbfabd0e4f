"""Time that counts only while the learner can be looking."""

from time import monotonic


class Stopwatch:
    def __init__(self) -> None:
        self._counted = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._counted + (0 if self._since is None else monotonic() - self._since)

    def run(self, running: bool) -> None:
        self._counted, self._since = self.seconds, monotonic() if running else None


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(max(round(seconds), 0), 60))
