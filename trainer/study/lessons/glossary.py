"""The glossary, and finding its terms in a piece of text."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from trainer.study.lessons.passages import texts


class Term(NamedTuple):
    name: str
    text: str
    also: tuple[str, ...]
    linked: bool


class Glossary:
    def __init__(self, terms: list[Term]) -> None:
        self.terms = sorted(terms, key=lambda term: term.name.casefold())
        self._forms = {form.casefold(): term for term in terms if term.linked for form in (term.name, *term.also)}
        longest_first = "|".join(map(re.escape, sorted(self._forms, key=len, reverse=True)))
        # The hyphens keep "A-5" from being found inside the name of a hand.
        self._pattern = re.compile(rf"(?<![\w-])(?:{longest_first})(?![\w-])", re.IGNORECASE | re.ASCII)

    def find_terms(self, text: str) -> Iterator[tuple[Term, int, int]]:
        return ((self._forms[found[0].casefold()], *found.span()) for found in self._pattern.finditer(text))


@cache
def glossary() -> Glossary:
    entries = texts("glossary").items()
    return Glossary([Term(name, e["text"], tuple(e.get("also", ())), e.get("linked", True)) for name, e in entries])
