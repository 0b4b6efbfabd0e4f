"""A simple way to draw, by which simulated hands are played out. It is a yardstick, and no advice."""

from trainer.engine.cards import ACE, KING, Card, Cards
from trainer.engine.game import Game
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import NO_PAIR

GOOD_CARD = 8
"""The highest rank that counts as a low card."""
LOW_TOPS = (GOOD_CARD, 9)
BADUGI_TOPS = (10, KING)
"""The highest card kept before the last draw and on it, in a game with a low and in one with a badugi alone."""


def keepers(rules: Game, cards: Cards, top: int = GOOD_CARD) -> Cards:
    """Different ranks up to `top`, in different suits where there is a choice. A straight or a flush is broken."""
    ranking = rules.halves[0].ranking
    ace = rules.halves[-1].ranking.ace
    low_first = sorted([(ace if card.rank == ACE else card.rank, card) for card in cards])
    kept: dict[int, Card] = {}
    suits = set()
    for rank, card in low_first:
        if rank <= top and rank not in kept and card.suit not in suits:
            kept[rank] = card
            suits.add(card.suit)
    if isinstance(ranking, Badugi):
        return tuple(kept.values())
    for rank, card in low_first:
        if rank <= top:
            kept.setdefault(rank, card)
    best = tuple([kept[rank] for rank in sorted(kept)[:5]])
    return best[:4] if len(best) == 5 and rules.half("low").ranking.value(best)[0] != NO_PAIR else best


def top_kept(rules: Game, draws_left: int) -> int:
    early, last = BADUGI_TOPS if isinstance(rules.halves[0].ranking, Badugi) else LOW_TOPS
    return last if draws_left == 1 else early


def to_keep(rules: Game, cards: Cards, draws_left: int) -> Cards:
    return keepers(rules, cards, top_kept(rules, draws_left))


def has_simple_draws(rules: Game) -> bool:
    """Whether the simple way fits this game. It draws only to lows and badugis, and never to a high hand."""
    return all(half.id != "high" for half in rules.halves)
