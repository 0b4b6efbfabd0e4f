"""An answer as a phone sends it: for each part the places of the options chosen, or the amounts typed.

So "1|0.2" is the second option of the first part, and the first and third of the second.
"""

from collections.abc import Sequence

from trainer.engine.errors import Refused
from trainer.quiz.kinds import parts_of
from trainer.quiz.model.question import Answer, Kind, Part, Question, Reply

TYPED = (Kind.AMOUNT, Kind.CHIPS)
SEVERAL = (Kind.SEATS, Kind.CARDS, Kind.SUBSET)
NONE = "none"
HELPED = "helped"
"""In place of a reply to homework: the answer was looked up."""
UNLISTED = "?"
"""In place of a reply to homework: a wrong one that no known pitfall gives."""
MOST_DIGITS = 13


def suits_a_phone(question: Question) -> bool:
    """A hand that is said aloud, or a dealer's moves, need the app's own pads."""
    return parts_of(question)[0].kind not in (Kind.RANKS, Kind.MOVES)


def options(question: Question, part: Part) -> Sequence[Reply]:
    """What can be chosen, or for chips the seats that can be paid."""
    if part.kind is Kind.CHOICE:
        return [choice.id for choice in part.choices]
    return part.cards or question.in_hand


def allows_none(part: Part) -> bool:
    if part.kind is Kind.SEATS:
        return any(half.qualifier for half in part.rules.halves)
    return part.kind is Kind.SUBSET and not part.needed


def write_reply(question: Question, part: Part, reply: Reply) -> str:
    offered = options(question, part)
    if part.kind in TYPED:
        return ".".join(map(str, [reply] if part.kind is Kind.AMOUNT else [reply[seat - 1] for seat in offered]))
    return ".".join(map(str, sorted(map(offered.index, reply if part.kind in SEVERAL else [reply])))) or NONE


def read_reply(question: Question, part: Part, text: str) -> Reply:
    if text == NONE and allows_none(part):
        return ()
    words = text.split(".")
    offered = options(question, part)
    if not all(word.isascii() and word.isdecimal() and len(word) <= MOST_DIGITS for word in words):
        raise Refused(f"there is no answer for “{part.label}”")
    numbers = list(map(int, words))
    needed = _numbers_needed(part, offered)
    if needed not in (None, len(numbers)):
        raise Refused(f"“{part.label}” takes {needed}, not {len(numbers)}")
    if part.kind is Kind.AMOUNT:
        return numbers[0]
    if part.kind is Kind.CHIPS:
        paid = dict(zip(offered, numbers, strict=True))
        return tuple(paid.get(seat, 0) for seat in range(1, len(question.seats) + 1))
    if max(numbers) >= len(offered) or len(set(numbers)) < len(numbers):
        raise Refused(f"that is not one of the answers for “{part.label}”")
    return tuple(sorted(offered[number] for number in numbers)) if part.kind in SEVERAL else offered[numbers[0]]


def _numbers_needed(part: Part, offered: Sequence[Reply]) -> int | None:
    """How many numbers a reply to this part has, or None if that is up to whoever answers."""
    if part.kind is Kind.CHIPS:
        return len(offered)
    return part.needed if part.kind in SEVERAL else 1


def write_ballot(question: Question, answer: Answer) -> str:
    return "|".join(write_reply(question, part, answer[part.id]) for part in parts_of(question))


def read_ballot(question: Question, ballot: str) -> Answer:
    parts = parts_of(question)
    replies = ballot.split("|")
    if not suits_a_phone(question) or len(replies) != len(parts):
        raise Refused("that is not an answer to this question")
    return {part.id: read_reply(question, part, reply) for part, reply in zip(parts, replies, strict=True)}


# A ballot is stored with each choice's id, since a later release may list the choices differently. The order of
# the seats and the cards is the question's own.


def reply_to_stored(part: Part, reply: str) -> str:
    if part.kind is Kind.CHOICE and reply not in (HELPED, UNLISTED):
        return part.choices[int(reply)].id
    return reply


def reply_from_stored(part: Part, stored: str) -> str:
    if part.kind is Kind.CHOICE and stored != HELPED:
        ids = [choice.id for choice in part.choices]
        return str(ids.index(stored)) if stored in ids else UNLISTED
    return stored


def to_stored(parts: Sequence[Part], ballot: str) -> str:
    return "|".join(map(reply_to_stored, parts, ballot.split("|")))


def from_stored(parts: Sequence[Part], stored: str) -> str:
    return "|".join(map(reply_from_stored, parts, stored.split("|")))
