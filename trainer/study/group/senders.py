"""Whether the sender of a nameless result line can be taken for its author, given who is in the class."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from trainer.formats.results import ResultLine
from trainer.formats.sets import Problem
from trainer.study.group.register import Register


def with_sure_names(items: Sequence[ResultLine | Problem], register: Register) -> list[ResultLine | Problem]:
    """The same items, where a nameless line has its sender's name only if the leader need not be asked."""
    items = spelled_alike(items, register)
    members = {name.casefold() for name in register.names}
    members_words = [set(member.split()) for member in members]

    @cache
    def may_be_a_member(stranger: str) -> bool:
        """Sam Jones may be the class's Sam, or somebody new."""
        words = set(stranger.split())
        return any(words <= others or others <= words for others in members_words)

    def sender_of(result: ResultLine) -> str:
        if result.source and result.source.label.casefold() in members:
            return result.source.label
        return result.name

    sent: dict[tuple[str, str], set[tuple[str, ...]]] = defaultdict(set)
    for item in items:
        if isinstance(item, ResultLine):
            sent[sender_of(item).casefold(), item.homework.id].add(tuple(item.ballots))

    def sure_name(result: ResultLine) -> str:
        name = sender_of(result)
        key = name.casefold()
        if kept := register.result_of(name, result.homework):
            return name if kept == result.ballots else ""
        if result.source and result.source.is_remarked_on and register.sent_the_same(result):
            return ""
        if key not in members and any(_is_a_form_of(key, other) for other in register.sent_the_same(result)):
            return ""
        if len(sent[key, result.homework.id]) > 1:  # Two people may share a phone.
            return ""
        return name if key in members or not may_be_a_member(key) else ""

    return [
        item._replace(name=sure_name(item)) if isinstance(item, ResultLine) and item.source else item for item in items
    ]


def _is_a_form_of(name: str, other: str) -> bool:
    """Beatrice Wong, who has sent the very answers that the class has from Bea, may well be Bea."""
    return name.startswith(other.casefold()) or other.casefold().startswith(name)


def spelled_alike(items: Sequence[ResultLine | Problem], register: Register) -> list[ResultLine | Problem]:
    """A phone may curl the apostrophe in O'Neil, and that does not make another person."""
    spellings = {name.casefold(): name for name in register.names}
    for name in register.names:
        spellings.setdefault(name.replace("’", "'").casefold(), name)

    def respelled(result: ResultLine) -> ResultLine:
        plain = result.name.replace("’", "'").casefold()
        return result._replace(name=spellings.get(result.name.casefold()) or spellings.setdefault(plain, result.name))

    return [respelled(item) if isinstance(item, ResultLine) else item for item in items]
