"""Quiz codes: a few spoken groups of letters and digits that deal everyone the same questions."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from trainer.engine.errors import Refused, quoted
from trainer.engine.game import DEALS
from trainer.engine.games import GAMES
from trainer.engine.house import HOUSE_RULES
from trainer.formats.questions import write_question
from trainer.quiz.dealing.mix import Mix, MixDealer, read_deals
from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.quiz.pitfalls import PITFALLS

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no I, L, O or U to be misread."""
MAX_COUNT = 50
MAX_LENGTH = 200
SEEDS = 1024
GAME_NUMBERS = 32
DRILL_NUMBERS = 64
PITFALL_NUMBERS = 256
HOUSE_NUMBERS = 32
DEAL_NUMBERS = 8
SEAT_COUNTS = 9
"""These six are the room that a code has for each kind of number. Changing one retires every code."""
FIRST_PITFALLS = 74
"""A code plants only the pitfalls numbered under this, and any that it names, so a new one changes no old code."""
AUDITION_EDITION = 4
"""Raised whenever a seed comes to deal another audition, which a test watches for."""
_CHECK = 1021
"""A prime under 32 x 32. Two check characters catch every wrong character and every swap of two."""
_PRINTS = 2**20
_OTHER_VERSION = (
    "this code was made by a version of the trainer that deals differently: use the same version on both computers"
)


class Numbered(Protocol):
    @property
    def number(self) -> int: ...


Chosen = TypeVar("Chosen", bound=Numbered)


class Quiz(NamedTuple):
    mix: Mix
    length: int
    seed: int


class AuditionPaper(NamedTuple):
    mix: Mix
    pass_mark: int
    """An even percentage."""
    seed: int


def deal_quiz(quiz: Quiz) -> Search[list[Question]]:
    among = {pitfall for pitfall in PITFALLS.values() if pitfall.number < FIRST_PITFALLS}
    dealer = MixDealer(quiz.mix, Random(quiz.seed), among)
    questions = []
    for _ in range(quiz.length):
        questions.append((yield from dealer.search()).question)
    return questions


def _fingerprint(questions: Sequence[Question]) -> int:
    """The code carries a digest of its own questions, so no change to the dealer can go unnoticed."""
    return int.from_bytes(sha256(json.dumps(list(map(write_question, questions))).encode()).digest()) % _PRINTS


class _Digits:
    """A number that is built and taken apart one field at a time, each in its own base."""

    def __init__(self, number: int = 0) -> None:
        self.number = number
        self._scale = 1

    def put(self, value: int, base: int) -> None:
        self.number += value * self._scale
        self._scale *= base

    def take(self, base: int) -> int:
        self.number, value = divmod(self.number, base)
        return value

    def put_some(self, chosen: Iterable[Numbered], base: int) -> None:
        for item in chosen:
            self.put(1, 2)
            self.put(item.number, base)
        self.put(0, 2)

    def take_one(self, among: Iterable[Chosen], base: int) -> Chosen:
        number = self.take(base)
        for item in among:
            if item.number == number:
                return item
        raise Refused(_OTHER_VERSION)

    def take_some(self, among: Collection[Chosen], base: int) -> tuple[Chosen, ...]:
        chosen = []
        while self.take(2):
            chosen.append(self.take_one(among, base))
        return tuple(chosen)


def make_code(quiz: Quiz) -> Search[tuple[str, list[Question]]]:
    questions = yield from deal_quiz(quiz)
    return _packed(quiz, _fingerprint(questions)), questions


def audition_code(paper: AuditionPaper) -> str:
    """A code in the shape of a quiz's, with the pass mark for a length and the edition for a fingerprint."""
    return _packed(Quiz(paper.mix, paper.pass_mark // 2, paper.seed), AUDITION_EDITION)


def _packed(quiz: Quiz, fingerprint: int) -> str:
    mix = quiz.mix
    digits = _Digits()
    digits.put(fingerprint, _PRINTS)
    digits.put(quiz.seed, SEEDS)
    digits.put(quiz.length - 1, MAX_COUNT)
    digits.put_some(mix.games, GAME_NUMBERS)
    digits.put_some([] if mix.asks == Mix.asks else [DRILLS[ask] for ask in mix.asks], DRILL_NUMBERS)
    digits.put_some(mix.pitfalls, PITFALL_NUMBERS)
    digits.put(mix.seats or 0, SEAT_COUNTS)
    digits.put_some([HOUSE_RULES[rule] for rule, _ in mix.house], HOUSE_NUMBERS)
    for game in mix.games:
        digits.put(DEALS[mix.deal_of(game)].number, DEAL_NUMBERS)
    characters = ""
    number = digits.number
    while number or len(characters) % 4 != 2:
        number, character = divmod(number, 32)
        characters += ALPHABET[character]
    characters += check_characters(characters)
    return tidy_code(characters)


def _value(characters: str) -> int:
    return sum(ALPHABET.index(character) * 32**place for place, character in enumerate(characters))


def check_characters(characters: str) -> str:
    first, second = divmod((_value(characters) + len(characters)) % _CHECK, 32)
    return ALPHABET[first] + ALPHABET[second]


def tidy_code(typed: str) -> str:
    """The code as it would be printed, whatever its case and spacing, and with look-alike letters put right."""
    characters = re.sub(r"[\s\-–—.,]", "", typed).upper().translate(str.maketrans("OIL", "011"))
    return "-".join(re.findall(".{1,4}", characters))


def open_code(code: str) -> Search[list[Question] | AuditionPaper]:
    quiz, fingerprint = _unpacked(code)
    questions = yield from deal_quiz(quiz)
    if _fingerprint(questions) == fingerprint:
        return questions
    if fingerprint == AUDITION_EDITION:
        return AuditionPaper(quiz.mix, quiz.length * 2, quiz.seed)
    raise Refused(_OTHER_VERSION)


def quiz_of(code: str) -> Quiz:
    return _unpacked(code)[0]


def _unpacked(code: str) -> tuple[Quiz, int]:
    characters = tidy_code(code).replace("-", "")
    if stray := next((character for character in characters if character not in ALPHABET), None):
        raise Refused(f"a code never has {quoted(stray)} in it")
    if len(characters) % 4 or not 8 <= len(characters) <= MAX_LENGTH:
        raise Refused(f"a code is made of groups of four, and this has {len(characters)} letters and digits")
    if check_characters(characters[:-2]) != characters[-2:]:
        raise Refused("this code has been mistyped: check each letter, and that no group is missing")
    digits = _Digits(_value(characters[:-2]))
    fingerprint = digits.take(_PRINTS)
    seed = digits.take(SEEDS)
    count = digits.take(MAX_COUNT) + 1
    games = digits.take_some(GAMES.values(), GAME_NUMBERS)
    asks = tuple(drill.id for drill in digits.take_some(DRILLS.values(), DRILL_NUMBERS)) or Mix.asks
    pitfalls = digits.take_some(PITFALLS.values(), PITFALL_NUMBERS)
    seats = digits.take(SEAT_COUNTS) or None
    house = tuple((rule.id, rule.other.id) for rule in digits.take_some(HOUSE_RULES.values(), HOUSE_NUMBERS))
    deals = read_deals({game.id: digits.take_one(DEALS.values(), DEAL_NUMBERS).id for game in games})
    mix = Mix(games, asks, seats, pitfalls, house, deals)
    if digits.number or mix.refusal():
        raise Refused(_OTHER_VERSION)
    return Quiz(mix, count, seed), fingerprint
