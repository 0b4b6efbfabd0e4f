"""What a visit needs from whatever shows it: the window, or a stand-in for one."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Protocol

from trainer.quiz.dealing.mix import Mix
from trainer.quiz.model.search import Search


class TablePage(Enum):
    """Which page of the table screen is showing."""

    HOME = auto()
    PLANNING = auto()
    TABLE = auto()
    SUMMARY = auto()


class Change(Enum):
    """What has just changed on the page, so that no more than that need be drawn again."""

    ROUND = auto()  # A round is on the table and is about to be dealt, or the table has been cleared.
    DEALT = auto()  # The next question or pause is known. Its lead-in comes first.
    FRAME = auto()  # The next moment of the lead-in.
    STEP = auto()  # The question or pause itself.
    ANSWER_SO_FAR = auto()
    NUDGE = auto()
    ANSWERED = auto()  # An answer has gone into the log.
    RIGHT = auto()  # That answer was right, and the round goes straight on.
    FOLLOW_UP = auto()
    VERDICT = auto()
    VIEW = auto()  # Another way of looking at the verdict on the table.
    WORKING = auto()  # More or less of the explanation.
    CHEAT_SHEET = auto()
    OVER = auto()


class Chosen(Protocol):
    """The settings that bear on a round."""

    @property
    def mix(self) -> Mix: ...

    @property
    def length(self) -> int: ...

    @property
    def pass_mark(self) -> int: ...

    @property
    def motion(self) -> bool: ...

    @property
    def timing(self) -> bool: ...


class Front(Protocol):
    @property
    def settings(self) -> Chosen: ...

    def choose(self, values: dict[str, Any]) -> None:
        """Change these settings."""

    def show_page(self, page: TablePage) -> None: ...

    def show_change(self, change: Change) -> None: ...

    def work(self, search: Search[None], then: Callable[[], object]) -> None:
        """Run the search, at once or in slices, and then go on. It is dropped if the round ends first."""

    def confirm(self, title: str, question: str, yes: str) -> bool: ...

    def refuse(self, cause: str) -> None: ...

    def open_lesson(self, address: str) -> None:
        """Go to this page of the Learn screen."""
