"""Settling a low from less than the whole hands: the five cards that play, or their ranks alone."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from trainer.engine.cards import Cards, parse_cards, parse_rank, unsuited
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.rankings.poker import Low
from trainer.engine.rules.showdown import HalfResult, Holdings, rule_half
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
    low = next((h for h in rules.halves if isinstance(h.ranking, Low) and not (h.qualifier or h.key_card)), None)
    holdings = {seat: _cards(text) for seat, text in texts.items()}
    ranks = Counter(card.rank for cards in holdings.values() for card in cards)
    suited = Counter(card for seat, cards in holdings.items() if not ranks_in(texts[seat]) for card in cards)
    whole = all(5 <= len(cards) <= rules.form.cards for cards in holdings.values())
    if not (low and whole and len(holdings) > 1) or max(ranks.values()) > 4 or max(suited.values(), default=1) > 1:
        return None
    sizes = set(map(len, holdings.values()))
    if 6 in sizes and len(sizes) > 1:  # Neither the five that play nor a whole hand, so a card is missing or extra.
        return None
    assumes = isinstance(low.ranking, Low) and low.ranking.flushes and any(map(ranks_in, texts.values()))
    return LowAlone(rule_half((low,), low, holdings), holdings, assumes)


def _cards(text: str) -> Cards:
    with suppress(Refused):
        return parse_cards(text)
    return unsuited(sorted(ranks_in(text)))
