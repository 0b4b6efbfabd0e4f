"""Settling a low from less than the whole hands: the five cards that play, or their ranks alone."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from trainer.engine.cards import Cards, parse_cards, parse_rank, unsuited
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.poker import Low
from trainer.engine.showdown import rule_half
from trainer.quiz.reasons import half_reason
from trainer.quiz.scene import Caption
from trainer.quiz.words import seat_words, sentence

_RANK = re.compile("10|[2-9tjqka]", re.I | re.A)


class LowAlone(NamedTuple):
    line: str
    reason: str
    captions: dict[int, Caption]


def ranks_in(text: str) -> list[int]:
    """Of a hand written with no suits, as 7-5-4-3-A or 7543A. Any other text has none."""
    return [] if _RANK.sub("", text).strip(" ,-–[]()") else [parse_rank(rank) for rank in _RANK.findall(text)]


def low_alone(rules: Game, texts: Mapping[int, str]) -> LowAlone | None:
    """None unless every seat gives a low, in a game whose low depends on nothing else."""
    low = next((h for h in rules.halves if isinstance(h.ranking, Low) and not (h.qualifier or h.key_card)), None)
    holdings = {seat: _cards(text) for seat, text in texts.items()}
    ranks = Counter(card.rank for cards in holdings.values() for card in cards)
    suited = Counter(card for seat, cards in holdings.items() if not ranks_in(texts[seat]) for card in cards)
    whole = all(5 <= len(cards) <= rules.form.cards for cards in holdings.values())
    if not (low and whole and len(holdings) > 1) or max(ranks.values()) > 4 or max(suited.values(), default=1) > 1:
        return None
    result = rule_half((low,), low, holdings)
    reason = half_reason(result, holdings)
    if isinstance(low.ranking, Low) and low.ranking.flushes and any(map(ranks_in, texts.values())):
        reason += " A hand given without suits is taken to be no flush."
    captions = {seat: Caption("Low", hand.name, seat in result.winners) for seat, hand in result.hands.items()}
    verb = "has the best low" if len(result.winners) == 1 else "tie for the low"
    return LowAlone(sentence(f"of the cards given, {seat_words(result.winners)} {verb}"), reason, captions)


def _cards(text: str) -> Cards:
    with suppress(Refused):
        return parse_cards(text)
    return unsuited(sorted(ranks_in(text)))
