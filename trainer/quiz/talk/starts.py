"""What is good and bad about a starting hand, in a few words."""

from trainer.engine.cards import ACE, RANK_NAMES, Ace, Cards, spell
from trainer.engine.game import Game
from trainer.engine.odds.drawing import GOOD_CARD, keepers
from trainer.engine.rankings.badugi import Badugi
from trainer.phrases import NUMBERS, a_rank


def start_words(rules: Game, cards: Cards) -> str:
    """Such as "three low cards (6-4-2), but all of one suit, so they help only the low"."""
    ace = rules.halves[0].ranking.ace
    good = tuple(sorted(keepers(rules, cards), key=ace.order, reverse=True))
    if not good:
        return f"no low card{_spoiler(rules, cards, good)}"
    count = f"{NUMBERS[len(good)]} low {'cards' if good[1:] else 'card'} ({spell(card.rank for card in good)})"
    if len(good) < 3:
        return f"only {count}{_spoiler(rules, cards, good)}"
    has_a_bad_ace = ace is Ace.HIGH and any(card.rank == ACE for card in cards)
    the_ace = "an ace, which is high here, and " if has_a_bad_ace else ""
    return f"{the_ace}{count}{_suits(rules, good)}"


def _spoiler(rules: Game, cards: Cards, good: Cards) -> str:
    """Why a card that looks low is not among the good ones."""
    ace = rules.halves[0].ranking.ace
    others = [card for card in cards if card not in good]
    if ace is Ace.HIGH and any(card.rank == ACE for card in others):
        return ", since the ace is high here"
    for card in (card for card in others if ace.rank(card) <= GOOD_CARD):
        if any(card.rank == kept.rank for kept in good):
            return f", since the second {RANK_NAMES[card.rank]} is a pair"
        return f", since the {RANK_NAMES[card.rank]} repeats a suit"
    return f" and {a_rank(others[0].rank)}" if len(others) == 1 else ""


def _suits(rules: Game, good: Cards) -> str:
    if not rules.is_split or not isinstance(rules.halves[-1].ranking, Badugi):
        return ""
    suits = len({card.suit for card in good})
    if suits == 1:
        return ", but all of one suit, so they help only the low"
    if suits == 2:
        return ", but in only two suits, so the badugi needs help"
    return f", in {NUMBERS[suits]} suits, so they help both halves"
