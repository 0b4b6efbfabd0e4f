"""Why one hand beats another, in a dealer's words."""

from trainer.engine.cards import RANK_FACES, RANK_NAMES, Cards, plural
from trainer.engine.citations import Cite
from trainer.engine.rankings.badugi import SIZES, Badugi
from trainer.engine.rankings.poker import (
    FLUSH,
    KIND_NAMES,
    NO_PAIR,
    PAIR,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TWO_PAIR,
    High,
    Low,
)
from trainer.engine.rankings.ranking import Hand, Ranking
from trainer.engine.rules.showdown import HalfResult, Holdings
from trainer.phrases import seat_words, sentence
from trainer.quiz.drills.comparison import foil
from trainer.quiz.talk.reason import Reason

A_KIND = (
    *("an unpaired hand", "a pair", "two pair", "three of a kind", "a straight"),
    *("a flush", "a full house", "four of a kind", "a straight flush"),
)


def edge(ranking: Ranking, better: Hand, worse: Hand) -> str:
    """The first point at which two unequal hands differ."""
    ours = abs(better.value[0])
    theirs = abs(worse.value[0])
    if ours != theirs:
        if isinstance(ranking, Badugi):
            return f"a {SIZES[ours]}-card badugi always beats a {SIZES[theirs]}-card badugi"
        if isinstance(ranking, High):
            return f"{A_KIND[ours]} ranks above {A_KIND[theirs]}"
        if ours == NO_PAIR and len(better.cards) == 5 and isinstance(ranking, Low) and ranking.straights:
            # Not every unpaired hand is lower here, since it may be a straight or a flush.
            return f"{RANK_NAMES[better.value[1]]} high is a lower hand than {A_KIND[theirs]}"
        return f"{A_KIND[ours]} is always lower than {A_KIND[theirs]}"
    place = next(index for index in range(1, len(better.value)) if better.value[index] != worse.value[index])
    mine = better.value[place]
    other = worse.value[place]
    way = "higher" if isinstance(ranking, High) else "lower"
    if better.value[1:].count(mine) == 2:
        return f"a pair of {plural(abs(mine))} is {way} than a pair of {plural(abs(other))}"
    if better.value[1:].count(mine) > 2:
        return f"{plural(abs(mine))} are {way} than {plural(abs(other))}"
    verdict = f"the {RANK_NAMES[abs(mine)]} is {way} than the {RANK_NAMES[abs(other)]}"
    if place == 1:
        return f"the top cards decide, and {verdict}"
    if ours in (PAIR, TWO_PAIR) and not isinstance(ranking, Badugi):
        return f"the pairs match, and then {verdict}"
    if ours != NO_PAIR and not isinstance(ranking, Badugi):
        return f"all else being equal, {verdict}"
    shared = {
        2: "the top cards match",
        3: "the top two cards match",
        4: "the top three cards match",
        5: "the top four cards match",
    }
    return f"{shared[place]}, and then {verdict}"


def kind_of(ranking: Ranking, hand: Hand) -> int:
    """A badugi is never paired, whatever its size."""
    return NO_PAIR if isinstance(ranking, Badugi) else abs(hand.value[0])


def kind_name(kind: int) -> str:
    """The name of a kind of hand, as it reads after "the" or "no"."""
    return "pair" if kind == PAIR else KIND_NAMES[kind]


def titled(ranking: Ranking, hand: Hand) -> str:
    """The hand's name as it reads after "plays"."""
    kind = kind_of(ranking, hand)
    if kind == PAIR:
        return f"a {hand.name}"
    return f"the {hand.name}" if kind in (STRAIGHT, FLUSH, STRAIGHT_FLUSH) else hand.name


def run_avoided(ranking: Ranking, cards: Cards, hand: Hand) -> tuple[Hand, int] | None:
    """The five lowest cards and their kind, where they do not play because they make a straight or a flush."""
    if not isinstance(ranking, Low) or len(cards) <= 5:
        return None
    lowest = Low(ranking.ace, straights=False, flushes=False).read(cards)
    kind = ranking.value(lowest.cards)[0]
    return (lowest, kind) if lowest.value < hand.value and kind != hand.value[0] else None


def passed_over(ranking: Ranking, cards: Cards, hand: Hand) -> str:
    """An aside on the straight or flush that the five lowest cards would make, if they do not play."""
    avoided = run_avoided(ranking, cards, hand)
    return f" ({avoided[0].name} would be {A_KIND[avoided[1]]})" if avoided else ""


def one_beats_the_other(result: HalfResult, loser: int) -> str:
    """As in "seat 2's 7-6-5-2 beats seat 1's A-4-3-2"."""
    winner = result.winners[0]
    return f"seat {winner}'s {result.hands[winner].name} beats seat {loser}'s {result.hands[loser].name}"


def half_reason(result: HalfResult, holdings: Holdings, given: tuple[int, ...] | None = None) -> Reason:
    half = result.half
    winners = result.winners
    hands = result.hands
    if not winners:
        assert half.qualifier
        lacking = f"nobody has {half.qualifier.words}, so there is no {half.id}"
        if result.nobody_qualifies:
            return Reason(lacking)
        return Reason(f"{lacking}, and the other half takes the pot", Cite.ONE_QUALIFIER)
    best = hands[winners[0]]
    loser = foil(result, given)
    if len(winners) > 1 and loser is None:
        everyone = "both" if len(winners) == 2 else "all"
        return Reason(f"{seat_words(winners)} {everyone} have {titled(half.ranking, best)}, and so share the {half.id}")
    ours = f"seat {winners[0]}'s {best.name}" if len(winners) == 1 else f"the {best.name} of {seat_words(winners)}"
    our_aside = passed_over(half.ranking, holdings[winners[0]], best) if len(winners) == 1 else ""
    ours += our_aside
    if loser is None:
        return Reason(f"{ours} is the only hand left")
    aside = passed_over(half.ranking, holdings[loser], hands[loser])
    theirs = f"seat {loser}'s {hands[loser].name}" + (aside if aside != our_aside else "")
    beats = f"{seat_words(winners)} {'beats' if len(winners) == 1 else 'tie, and beat'} seat {loser}"
    if half.qualifier and not half.qualifies(holdings[winners[0]]):
        rule = f"nobody qualifies either way, so the best {half.id} hand takes the pot"
        return Reason(rule, working=sentence(f"{rule} ({Cite.NO_QUALIFIER_HIGH}): {ours} beats {theirs}"))
    if hands[loser].value <= best.value:
        assert half.key_card
        card = half.key_card.among(holdings[winners[0]])[0]
        lacking = f"which has no {half.key_card.words}"
        working = f"{ours} comes with the {card.name}, and so beats {theirs}, {lacking} ({Cite.FACE_CARD})"
        return Reason(f"{beats}, {lacking}", working=sentence(working))
    why = edge(half.ranking, best, hands[loser])
    return Reason(f"{beats}: {why}", working=sentence(f"{ours} beats {theirs}: {why}"))


def with_symbols(cards: Cards) -> str:
    return " ".join(RANK_FACES[card.rank] + "♣♦♥♠"[card.suit] for card in cards)
