"""Settling a low from less than the whole hands: the five cards that play, or their ranks alone."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from trainer.engine.cards import RANK_NAMES, Card, Cards, parse_cards, parse_rank, unsuited
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.rankings.poker import Low
from trainer.engine.rules.showdown import Half, HalfResult, Holdings, rule_half
from trainer.phrases import counted
from trainer.quiz.drills.validity import BadSeat, ShortHand
from trainer.quiz.model.scene import Caption

_RANK = re.compile("10|[2-9tjqka]", re.I | re.A)


class LowAlone(NamedTuple):
    result: HalfResult
    holdings: Holdings
    assumes_no_flush: bool

    @property
    def captions(self) -> dict[int, Caption]:
        return {
            seat: Caption("Low", hand.name, seat in self.result.winners) for seat, hand in self.result.hands.items()
        }


def ranks_in(text: str) -> list[int]:
    """The ranks of a hand written with no suits, as 7-5-4-3-A or 7543A. Any other text has none."""
    return [] if _RANK.sub("", text).strip(" ,-–[]()") else [parse_rank(rank) for rank in _RANK.findall(text)]


def low_alone(rules: Game, texts: Mapping[int, str]) -> LowAlone | None:
    """The ruling on the low, or None unless every seat gives a low and the game's low depends on nothing else."""
    low = _plain_low(rules)
    if not low or len(texts) < 2 or low_fault(rules, texts, str):
        return None
    holdings = {seat: _cards(text) for seat, text in texts.items()}
    assumes = isinstance(low.ranking, Low) and low.ranking.flushes and any(map(ranks_in, texts.values()))
    return LowAlone(rule_half((low,), low, holdings), holdings, assumes)


def low_fault(rules: Game, texts: Mapping[int, str], name_of: Callable[[int], str]) -> BadSeat | None:
    """What keeps these hands from being compared as lows, in a game where they could be."""
    if not _plain_low(rules):
        return None
    holdings = {seat: _cards(text) for seat, text in texts.items()}
    is_uneven = len(set(map(len, holdings.values()))) > 1
    ranks = Counter[int]()
    suited = Counter[Card]()
    for seat, cards in holdings.items():
        has = f"{name_of(seat)} has {counted(len(cards), 'card')}"
        if len(cards) > rules.form.cards:
            return BadSeat(f"{has}, and a hand has only {rules.form.cards}", seat)
        if len(cards) < 5 or (len(cards) == 6 and is_uneven):
            return ShortHand(f"{has}: give the five that play, or the whole hand", seat)
        ranks.update(card.rank for card in cards)
        if not ranks_in(texts[seat]):
            suited.update(cards)
        for card in cards:
            if ranks[card.rank] > 4 or suited[card] > 1:
                return BadSeat(f"{name_of(seat)} has one {RANK_NAMES[card.rank]} more than the deck can give", seat)
    return None


def _plain_low(rules: Game) -> Half | None:
    return next((h for h in rules.halves if isinstance(h.ranking, Low) and not (h.qualifier or h.key_card)), None)


def _cards(text: str) -> Cards:
    with suppress(Refused):
        return parse_cards(text)
    return unsuited(sorted(ranks_in(text)))
