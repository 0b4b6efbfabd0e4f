"""What sets one game apart from another: a table of short facts, read off the rules of each as it is played."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from trainer.engine.cards import DECK
from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.odds.ladder import number_one
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import Low
from trainer.phrases import NUMBERS, capital, draw_rounds, listed


class Aspect(StrEnum):
    """What a fact is about, the most important first."""

    DEAL = "The deal"
    CARDS = "Your cards"
    DISCARDS = "Extra cards"
    POT = "The pot"
    BADUGI = "A badugi is"
    ACE = "The ace is"
    STRAIGHTS = "Straights and flushes"
    QUALIFIER = "To qualify"
    NO_QUALIFIER = "If nobody qualifies"
    KEY_CARD = "Face card"
    BEST_LOW = "Best low"
    BEST_BADUGI = "Best badugi"
    FORCED_BET = "Who starts"
    LATER_ROUNDS = "First in later rounds"
    BETS = "The bet doubles"


READING = (
    Aspect.POT,
    Aspect.BADUGI,
    Aspect.ACE,
    Aspect.STRAIGHTS,
    Aspect.QUALIFIER,
    Aspect.NO_QUALIFIER,
    Aspect.KEY_CARD,
)
"""The rows that decide a showdown."""
MAIN = (
    Aspect.DEAL,
    Aspect.DISCARDS,
    Aspect.POT,
    Aspect.ACE,
    Aspect.STRAIGHTS,
    Aspect.QUALIFIER,
    Aspect.KEY_CARD,
    Aspect.FORCED_BET,
)
AS_BEFORE = "The hands are read just as before."


class ShortFact(NamedTuple):
    row: Aspect
    brief: str
    """A few words for a table. Two games agree on a row when these are the same."""
    sentence: str = ""
    """Empty where the fact follows from the others."""
    gone: str = ""
    """What to say on moving to a game that has nothing in this row."""


def facts(game: Game) -> dict[Aspect, ShortFact]:
    """A row that does not apply to the game is left out."""
    found = {fact.row: fact for fact in (*_dealing(game), _pot(game), _ace(game), *_hands(game), *_conditions(game))}
    return {row: found[row] for row in Aspect if row in found}


def main_facts(game: Game) -> list[str]:
    return [fact.sentence for fact in facts(game).values() if fact.row in MAIN]


def what_changes(before: Game, after: Game) -> list[str]:
    """What a player must do differently, the most important first. It is empty when the games are the same."""
    old = facts(before)
    new = facts(after)
    changes = {}
    for row in Aspect:
        if row in new:
            if row not in old or old[row].brief != new[row].brief:
                changes[row] = new[row].sentence
        elif row in old:
            changes[row] = old[row].gone
    sentences = [sentence for sentence in changes.values() if sentence]
    if sentences and changes.keys().isdisjoint(READING):
        sentences.append(AS_BEFORE)
    return sentences


def _dealing(game: Game) -> Iterator[ShortFact]:
    form = game.form
    cards = NUMBERS[form.cards]
    if not isinstance(form, Stud):
        draws = "one draw" if form.draws == 1 else f"{NUMBERS[form.draws]} draws"
        yield ShortFact(Aspect.DEAL, f"Draw, with {draws}", f"This is a draw game, with {draws} to swap cards.")
        yield ShortFact(Aspect.CARDS, f"{capital(cards)}, all face down", f"You hold {cards} cards, all face down.")
        yield ShortFact(
            Aspect.FORCED_BET, "Two blinds, left of the button", "Two blinds start the betting, with no bring-in."
        )
        yield ShortFact(Aspect.LATER_ROUNDS, "Left of the button")
        yield ShortFact(Aspect.BETS, capital(draw_rounds(form.draws)[game.limit.small_rounds]))
        return
    yield ShortFact(Aspect.DEAL, "Stud, with no draws", "This is a stud game, with no draws.")
    yield ShortFact(
        Aspect.CARDS, f"{capital(cards)}, four of them face up", f"You end with {cards} cards, four of them face up."
    )
    if extra := form.deal.hole_cards - STANDARD.hole_cards:
        down = NUMBERS[form.deal.hole_cards]
        yield ShortFact(
            Aspect.DISCARDS,
            f"Start with {down} down, then discard {NUMBERS[extra]}",
            f"You start with {down} cards down, and discard {NUMBERS[extra]} of them after the first betting round.",
            "You no longer start with extra cards to discard.",
        )
    worst = max(DECK, key=form.bring_in.weight).name
    yield ShortFact(
        Aspect.FORCED_BET,
        f"Highest up card brings in ({worst} is highest)",
        f"The highest up card brings in, and the {worst} is the highest of all.",
    )
    yield ShortFact(Aspect.LATER_ROUNDS, "The lowest board")
    yield ShortFact(Aspect.BETS, "On fifth street")


def _pot(game: Game) -> ShortFact:
    halves = [half.id for half in game.halves]
    if not game.is_split:
        return ShortFact(Aspect.POT, f"All to the best {halves[0]}", f"The best {halves[0]} takes the whole pot.")
    best = listed(f"the best {half}" for half in halves)
    return ShortFact(Aspect.POT, f"Split: {listed(halves)}", f"The pot is split between {best}.")


def _ace(game: Game) -> ShortFact:
    aces = {half.id: half.ranking.ace.word for half in game.halves}
    ways = set(aces.values())
    if len(ways) > 1:
        each = listed(f"{way} for the {half} half" for half, way in aces.items())
        return ShortFact(Aspect.ACE, capital(each), f"The ace is {each}.")
    way = ways.pop()
    where = f", in the {listed(aces, 'and in the')}" if game.is_split else ""
    worth = "best" if way == "low" else "worst"
    return ShortFact(
        Aspect.ACE, f"{capital(way)}: the {worth} card", f"The ace is {way}{where}, so it is the {worth} card."
    )


def _hands(game: Game) -> Iterator[ShortFact]:
    for half in game.halves:
        ranking = half.ranking
        if isinstance(ranking, Badugi):
            yield ShortFact(
                Aspect.BADUGI,
                "Up to four cards, no suit or rank twice",
                "A badugi is up to four cards with no suit or rank twice, and more cards beat fewer.",
            )
            yield ShortFact(Aspect.BEST_BADUGI, f"{number_one(ranking).name} in four suits")
        elif isinstance(ranking, Low):
            kinds = {"straights": ranking.straights, "flushes": ranking.flushes}
            if any(kinds.values()):
                counted = listed(kind for kind in kinds if kinds[kind])
                brief = "Count against your low" if all(kinds.values()) else f"Only {counted} count against your low"
                yield ShortFact(Aspect.STRAIGHTS, brief, f"{capital(counted)} count against your low.")
            else:
                yield ShortFact(Aspect.STRAIGHTS, "Do not hurt your low", "Straights and flushes do not hurt your low.")
            suits = ", not all one suit" if ranking.flushes else ""
            key_card = f", holding a {half.key_card.words}" if half.key_card else ""
            yield ShortFact(Aspect.BEST_LOW, f"{number_one(ranking).name}{suits}{key_card}")


def _conditions(game: Game) -> Iterator[ShortFact]:
    needs = {half.id: half.qualifier.words for half in game.halves if half.qualifier}
    if needs:
        yield ShortFact(
            Aspect.QUALIFIER,
            " ".join(f"{capital(half)}: {words}." for half, words in needs.items()),
            f"The {listed((f'{half} needs {words}' for half, words in needs.items()), 'and the')}.",
            "No hand has to qualify any more.",
        )
        takers = [f"the best {half.id} takes" for half in game.halves if half.wins_unqualified]
        result = f"{takers[0] if takers else 'those still in share'} the pot"
        yield ShortFact(Aspect.NO_QUALIFIER, capital(result), f"If nobody qualifies, {result}.")
    for half in game.halves:
        if half.key_card:
            card = half.key_card.words
            yield ShortFact(
                Aspect.KEY_CARD,
                f"A {half.id} with one beats any {half.id} without",
                f"A {half.id} with a {card} anywhere among your cards beats any {half.id} without one.",
                f"You no longer need a {card}.",
            )
