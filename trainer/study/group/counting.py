"""Typing in a show of hands, one answer after another."""

from trainer.study.group.evening import Evening


class Counting:
    """The leader's place in the list of answers, while hands are counted."""

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self.cursor = 0
        self.is_typing = False

    @property
    def _hands(self) -> int:
        slide = self._evening.slide
        return slide.counts[slide.stage][self.cursor]

    def move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % len(self._evening.slide.votes)
        self.is_typing = False

    def digit(self, digit: int) -> None:
        """The first digit replaces the count, and the next goes after it."""
        self._set(self._hands * 10 + digit if self.is_typing else digit, typing=True)

    def add(self, hands: int) -> None:
        self._set(self._hands + hands)

    def erase(self) -> None:
        self._set(self._hands // 10)

    def _set(self, hands: int, typing: bool = False) -> None:
        self._evening.count(self.cursor, hands)
        self.is_typing = typing
