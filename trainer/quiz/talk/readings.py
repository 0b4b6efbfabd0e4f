"""Cards that were played, or that tempt, set against the hand that they should have been."""

from trainer.engine.cards import SUIT_NAMES, Cards, plural, spell
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import NO_PAIR
from trainer.engine.rankings.ranking import Hand, Ranking
from trainer.phrases import NUMBERS, card_count, listed
from trainer.quiz.drills.pick import is_a_hand
from trainer.quiz.talk.calls import the_card
from trainer.quiz.talk.hands import kind_name, kind_of


def spelled(cards: Cards) -> str:
    return spell(card.rank for card in cards)


def repeated(cards: Cards) -> Cards:
    """The cards of the first rank, or else the first suit, that comes more than once."""
    groups = [tuple(other for other in cards if other.rank == card.rank) for card in cards]
    groups += [tuple(other for other in cards if other.suit == card.suit) for card in cards]
    return next((group for group in groups if len(group) > 1), ())


def flaw(ranking: Ranking, cards: Cards) -> str:
    """What makes these cards no hand at all, such as "two clubs". Empty if they are one."""
    if is_a_hand(ranking, cards):
        return ""
    if isinstance(ranking, Badugi) and (same := repeated(cards)):
        what = plural(same[0].rank) if same[0].rank == same[1].rank else SUIT_NAMES[same[0].suit]
        return f"{NUMBERS[len(same)]} {what}"
    return card_count(len(cards))


def no_hand(ranking: Ranking, cards: Cards, lead: str) -> str:
    if not cards:
        return f"{lead} no cards"
    if not isinstance(ranking, Badugi):
        return f"{lead} {flaw(ranking, cards)}, but a low is always five cards"
    return f"{lead} {flaw(ranking, cards)}, but only one of them can play"


def _named(cards: Cards) -> str:
    return listed(map(the_card, cards))


def how_to_find(ranking: Ranking, played: Cards, best: Hand) -> str:
    """The change that turns the cards played into the best hand, and what it gains."""
    added = tuple(card for card in best.cards if card not in played)
    dropped = tuple(card for card in played if card not in best.cards)
    if not added:
        return f"leave out {_named(dropped)}" if dropped else f"the same cards read {best.name}"
    if isinstance(ranking, Badugi):
        for blocker in dropped:
            twins = [card for card in added if card.rank == blocker.rank]
            freed = [card for card in added if card.suit == blocker.suit]
            if twins and freed:
                return f"use {the_card(twins[0])}, so that {the_card(freed[0])} can play"
    if not dropped:
        free = ", as its suit is not yet used" if isinstance(ranking, Badugi) and len(added) == 1 else ""
        return f"{_named(added)} can play too{free}"
    swap = f"play {_named(added)} in place of {_named(dropped)}"
    if not is_a_hand(ranking, played):
        return swap
    if len(added) > len(dropped):
        return f"{swap}, so that {NUMBERS[len(best.cards)]} cards can play"
    was = kind_of(ranking, ranking.read(played))
    now = kind_of(ranking, best)
    if was != NO_PAIR and now == NO_PAIR:
        return f"{swap}, so that there is no {kind_name(was)}"
    return f"{swap}, for a lower hand"
