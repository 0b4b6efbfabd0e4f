"""Long work that can be done a little at a time."""

from collections.abc import Generator
from typing import TypeVar

Found = TypeVar("Found")
Search = Generator[None, None, Found]
"""Work that yields between tries, so that a window can do it in slices and stay alive."""


def finish(search: Search[Found]) -> Found:
    while True:
        try:
            next(search)
        except StopIteration as done:
            found: Found = done.value
            return found


def at_once(found: Found) -> Search[Found]:
    yield from ()
    return found
