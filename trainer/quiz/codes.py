"""Quiz codes: a few spoken groups of letters and digits that deal everyone the same questions."""

import json
import re
from collections.abc import Sequence
from hashlib import sha256
from random import Random
from typing import NamedTuple

from trainer.engine.errors import Refused, quoted
from trainer.engine.game import DEALS, Game
from trainer.engine.games import GAMES
from trainer.engine.house import HOUSE_RULES, House
from trainer.quiz.drill import Search
from trainer.quiz.drills import DRILLS
from trainer.quiz.format import write_question
from trainer.quiz.mix import Mix, MixDealer
from trainer.quiz.pitfall import Pitfall
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.question import Question

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no I, L, O or U to be misread."""
MAX_COUNT = 50
MAX_SIGNS = 200
SEEDS = 1024
_CHECK = 1021
"""A prime under 32 x 32. Two check signs catch every wrong sign and every swap of two."""
_PRINTS = 2**20
_OTHER_VERSION = (
    "this code was made by a version of the trainer that deals differently: use the same version on both computers"
)


class Quiz(NamedTuple):
    mix: Mix
    length: int
    seed: int


def deal_quiz(quiz: Quiz) -> Search[list[Question]]:
    dealer = MixDealer(quiz.mix, Random(quiz.seed))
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
        self.number, self._scale = number, 1

    def put(self, value: int, base: int) -> None:
        self.number += value * self._scale
        self._scale *= base

    def take(self, base: int) -> int:
        self.number, value = divmod(self.number, base)
        return value

    def put_some(self, chosen: Sequence[str], among: Sequence[str]) -> None:
        for item in chosen:
            self.put(1, 2)
            self.put(among.index(item), len(among))
        self.put(0, 2)

    def take_some(self, among: Sequence[str]) -> list[str]:
        chosen = []
        while self.take(2):
            chosen.append(among[self.take(len(among))])
        return chosen


def make_code(quiz: Quiz) -> Search[tuple[str, list[Question]]]:
    mix, digits = quiz.mix, _Digits()
    questions = yield from deal_quiz(quiz)
    digits.put(_fingerprint(questions), _PRINTS)
    digits.put(quiz.seed, SEEDS)
    digits.put(quiz.length - 1, MAX_COUNT)
    digits.put_some([game.id for game in mix.games], list(GAMES))
    digits.put_some([] if mix.asks == Mix.asks else mix.asks, list(DRILLS))
    digits.put_some([pitfall.id for pitfall in mix.pitfalls], list(PITFALLS))
    digits.put(mix.seats or 0, 9)
    digits.put_some([rule for rule, _ in mix.house], list(HOUSE_RULES))
    digits.put(list(DEALS).index(mix.deal), len(DEALS))
    signs, number = "", digits.number
    while number or len(signs) % 4 != 2:
        number, sign = divmod(number, 32)
        signs += ALPHABET[sign]
    signs += _check_signs(signs)
    return tidy_code(signs), questions


def _value(signs: str) -> int:
    return sum(ALPHABET.index(sign) * 32**place for place, sign in enumerate(signs))


def _check_signs(signs: str) -> str:
    first, second = divmod((_value(signs) + len(signs)) % _CHECK, 32)
    return ALPHABET[first] + ALPHABET[second]


def tidy_code(typed: str) -> str:
    """As it would be printed, whatever its case and spacing, and with look-alike letters put right."""
    signs = re.sub(r"[\s\-–—.,]", "", typed).upper().translate(str.maketrans("OIL", "011"))
    return "-".join(re.findall(".{1,4}", signs))


def open_code(code: str) -> Search[list[Question]]:
    signs = tidy_code(code).replace("-", "")
    if stray := next((sign for sign in signs if sign not in ALPHABET), None):
        raise Refused(f"a code never has {quoted(stray)} in it")
    if len(signs) % 4 or not 8 <= len(signs) <= MAX_SIGNS:
        raise Refused(f"a code is made of groups of four, and this has {len(signs)} letters and digits")
    if _check_signs(signs[:-2]) != signs[-2:]:
        raise Refused("this code has been mistyped: check each letter, and that no group is missing")
    digits = _Digits(_value(signs[:-2]))
    fingerprint, seed, count = digits.take(_PRINTS), digits.take(SEEDS), digits.take(MAX_COUNT) + 1
    games: tuple[Game, ...] = tuple(GAMES[game] for game in digits.take_some(list(GAMES)))
    asks = tuple(digits.take_some(list(DRILLS))) or Mix.asks
    pitfalls: tuple[Pitfall, ...] = tuple(PITFALLS[pitfall] for pitfall in digits.take_some(list(PITFALLS)))
    seats = digits.take(9) or None
    house: House = tuple((rule, HOUSE_RULES[rule].other.id) for rule in digits.take_some(list(HOUSE_RULES)))
    mix = Mix(games, asks, seats, pitfalls, house, list(DEALS)[digits.take(len(DEALS))])
    if digits.number or mix.refusal():
        raise Refused(_OTHER_VERSION)
    questions = yield from deal_quiz(Quiz(mix, count, seed))
    if _fingerprint(questions) != fingerprint:
        raise Refused(_OTHER_VERSION)
    return questions
