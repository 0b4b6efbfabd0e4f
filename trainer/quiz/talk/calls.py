"""Hands and cards as players speak of them."""

from trainer.engine.cards import ACE, RANK_NAMES, Card, Cards, plural
from trainer.engine.odds.drawing import GOOD_CARD
from trainer.engine.odds.ladder import number_one
from trainer.engine.rankings.badugi import SIZES, Badugi
from trainer.engine.rankings.poker import NO_PAIR, PAIR
from trainer.engine.rankings.ranking import Hand, Ranking
from trainer.phrases import NUMBERS, a_rank
from trainer.quiz.drills.own_hand import helps, is_unmade
from trainer.quiz.talk.hands import A_KIND, kind_of, run_avoided, titled, with_symbols


def called(ranking: Ranking, hand: Hand) -> str:
    """A hand as players call it, such as "an eight-six" or "a three-card seven"."""
    kind, top, *rest = map(abs, hand.value)
    if isinstance(ranking, Badugi):
        name = f"a {SIZES[kind]}-card {RANK_NAMES[top]}" if kind else f"{a_rank(top)}-{RANK_NAMES[rest[0]]} badugi"
    elif kind != NO_PAIR:
        return f"a pair of {plural(top)}" if kind == PAIR else A_KIND[kind]
    else:
        name = "ace high" if top == ACE else f"{a_rank(top)}-{RANK_NAMES[rest[0]]}"
        if is_unmade(ranking, hand.cards):
            name = f"{name} so far, with {NUMBERS[len(hand.cards)]} cards"
    return f"{name}, the best there is" if hand.value == number_one(ranking).value else name


def the_card(card: Card) -> str:
    return f"the {with_symbols((card,))}"


def what_it_does(ranking: Ranking, before: Cards, card: Card) -> str:
    """What a new card does to a hand under this ranking, as a clause that follows the card's name."""
    was = ranking.read(before)
    now = ranking.read((*before, card))
    if helps(ranking, before, card):
        if is_unmade(ranking, before):
            return "is one more low card"
        return f"improves {titled(ranking, was)} to {titled(ranking, now)}"
    if any(card.rank == other.rank for other in was.cards):
        return f"is a second {RANK_NAMES[card.rank]}"
    high = "is too high" + (", as the ace is high here" if ranking.ace.rank(card) == ACE else "")
    if isinstance(ranking, Badugi):
        rival = next((other for other in was.cards if other.suit == card.suit), None)
        return f"has the same suit as {the_card(rival)}, and is no lower" if rival else high
    if is_unmade(ranking, before):
        return high if ranking.ace.rank(card) > GOOD_CARD else f"makes {A_KIND[kind_of(ranking, now)]}"
    if (avoided := run_avoided(ranking, (*before, card), now)) and card.rank in (c.rank for c in avoided[0].cards):
        return f"would make {A_KIND[avoided[1]]}"
    return f"is a second {RANK_NAMES[card.rank]}" if card.rank in (other.rank for other in before) else high
