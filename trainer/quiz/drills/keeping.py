"""What can be told about a keep by looking at it: whether a card in it is useless, and whether it is tempting."""

from trainer.engine.cards import ACE, JACK, Card, Cards
from trainer.engine.game import Game
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import NO_PAIR
from trainer.engine.rankings.ranking import Ranking
from trainer.engine.rules.showdown import Half

WORST_TO_DRAW_TO = Card(10, 0)
"""Nobody draws to a low that is worse than a ten."""
LOOKS_SMALL = 9
NEVER_TOO_HIGH = 7
"""The highest rank that could pass for a low card, and the highest that nobody throws away for its rank alone."""


def useless_cards(rules: Game, kept: Cards, door_card: Card | None = None) -> Cards:
    """The kept cards that can help neither half, the highest first. Of a pair, only one is useless."""
    useless = []
    rest = kept
    room = rules.form.cards - len(kept)
    for card in sorted(kept, key=rules.halves[0].ranking.ace.order, reverse=True):
        others = tuple(other for other in rest if other != card)
        if card != door_card and not any(_can_help(half, others, card, room) for half in rules.halves):
            useless.append(card)
            rest = others
    return tuple(useless)


def _can_help(half: Half, others: Cards, card: Card, room: int) -> bool:
    """Whether the card can help this half, beside the other kept cards and with `room` more to come."""
    if isinstance(half.ranking, Badugi):
        return _can_help_badugi(half.ranking, others, card, room)
    is_the_key_card = half.lacks_key_card(others) and not half.lacks_key_card((card,))
    return is_the_key_card or _can_help_low(half.ranking, others, card)


def _can_help_low(ranking: Ranking, others: Cards, card: Card) -> bool:
    """A card that pairs is no help. A high card helps only where it completes a made hand."""
    if any(ranking.value((card, other))[0] > NO_PAIR for other in others):
        return False
    return ranking.value((card,)) <= ranking.value((WORST_TO_DRAW_TO,)) or is_made(ranking, (*others, card))


def _can_help_badugi(ranking: Badugi, others: Cards, card: Card, room: int) -> bool:
    """A card helps if it plays. So does either card of a pair, if there is room to draw to the suit that it frees."""
    cards = (*others, card)
    value = ranking.value(cards)
    if not others or value < ranking.value(others):
        return True
    lacking = value[0]
    return 0 < lacking <= room and any(card in hand.cards for hand in ranking.readings(cards))


def is_made(ranking: Ranking, cards: Cards) -> bool:
    """Whether these cards are a four-card badugi, or five that make a low with nothing against it."""
    size = 4 if isinstance(ranking, Badugi) else 5
    return len(cards) >= size and ranking.value(cards)[0] == NO_PAIR


def looks_sensible(rules: Game, kept: Cards, thrown: Cards, door_card: Card | None = None) -> bool:
    """Whether a learner might be tempted. An ace looks small in every game, since that is the commonest mistake."""
    chosen = tuple(card for card in kept if card != door_card)
    big = tuple(card for card in chosen if LOOKS_SMALL < card.rank < ACE)
    if rules.is_stud:
        key_card = rules.halves[0].key_card
        return not big or bool(key_card and len(big) == 1 and key_card.among(kept) == big)
    ranking = rules.halves[0].ranking
    if not thrown and is_made(ranking, kept):
        return isinstance(ranking, Badugi) or all(card.rank <= JACK or card.rank == ACE for card in kept)
    return not big and all(_has_a_fault(rules, kept, card) for card in thrown)


def _has_a_fault(rules: Game, kept: Cards, card: Card) -> bool:
    """Whether there is a plain reason to throw this card: it pairs, it is the highest, or its suit is taken."""
    if any(other.rank == card.rank for other in kept):
        return True
    ace = rules.halves[-1].ranking.ace
    lower = [other for other in kept if other.rank == ACE or ace.rank(other) < ace.rank(card)]
    if card.rank > NEVER_TOO_HIGH and (card.rank == ACE or len(lower) == len(kept)):
        return True
    has_badugi = any(isinstance(half.ranking, Badugi) for half in rules.halves)
    return has_badugi and any(other.suit == card.suit for other in lower)
