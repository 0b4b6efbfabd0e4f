"""The one decision of a hand that cost the most, where arithmetic on what the learner could see settles it."""

from typing import NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.rules.betting import Verb
from trainer.phrases import capital, counted, draw_name, listed, sentence
from trainer.quiz.drills.discard import KeepMark, mark_of, nearest_best_keep, wasted_cards, without, worth
from trainer.quiz.model.search import Search
from trainer.quiz.play.review.estimates import cannot_win, estimate
from trainer.quiz.play.seat import Move, SeatedHand, Throw
from trainer.quiz.talk.calls import the_card
from trainer.quiz.talk.table import name_of_round, share_words

HARDLY_LOSES = 0.9
FAR_ABOVE = 2
"""A hand's share of the pot is far above the price of a call from this many times the call's share."""


class Blunder(NamedTuple):
    title: str
    words: str
    cost: float
    """About how many chips it lost, to choose among several."""
    is_priced: bool = False
    """Whether its words already give the price of a call."""


def costliest_blunder(played: SeatedHand) -> Search[Blunder | None]:
    found = [_bad_throw(throw, played.pot) for throw in played.throws]
    for move in played.moves:
        if move.verb is Verb.FOLD:
            found.append((yield from _bad_fold(move)))
        elif move.verb is not Verb.CHECK and move.betting.to_call:
            found.append((yield from _dead_call(move)))
    if played.mucked:
        words = f"At the showdown you threw away a hand that would have won {counted(played.mucked, 'chip')}."
        found.append(Blunder("You mucked a winner", f"{words} If you are in any doubt, turn it up.", played.mucked))
    return max(filter(None, found), key=lambda blunder: blunder.cost, default=None)


def _when(move: Move) -> str:
    name = name_of_round(move.view.game, move.view.round_number)
    return f"on {name}" if move.view.game.is_stud else name


def _pot(move: Move) -> int:
    return sum(seat.put_in for seat in move.view.seats.values())


def _against(move: Move) -> str:
    return "against good hole cards" if move.view.game.is_stud else "against players who kept good cards"


def _bad_fold(move: Move) -> Search[Blunder | None]:
    pot = _pot(move)
    price = move.betting.to_call
    worth_then = yield from estimate(move.view, move.thrown)
    if not price:
        words = f"{_when(move)} nobody had bet, so you could have stayed in a pot of {pot:,} for nothing"
        return Blunder("You folded when checking was free", sentence(words), max(worth_then.share * pot, 1))
    safe = [half for half, chance in worth_then.halves.items() if chance >= HARDLY_LOSES]
    if not safe or worth_then.share * (pot + price) <= price:
        return None
    prize = listed(f"the {half}" for half in safe) if move.view.game.is_split else "the pot"
    chance = _roughly(min(worth_then.halves[half] for half in safe))
    words = (
        f"{_when(move)} it cost {price:,} to stay in a pot of {pot:,}. Even {_against(move)}, "
        f"your hand wins {prize} {chance} of the time"
    )
    what = f"a {safe[0]}" if len(safe) < len(worth_then.halves) else "a hand"
    return Blunder(f"You folded {what} that could hardly lose", sentence(words), worth_then.share * pot, is_priced=True)


def _dead_call(move: Move) -> Search[Blunder | None]:
    if not (yield from cannot_win(move.view, move.thrown)):
        return None
    price = move.betting.to_call if move.verb is Verb.CALL else move.betting.raise_to
    beaten = "beat you for both halves" if move.view.game.is_split else "beat you"
    words = f"{_when(move)} you put in {price:,}, but the cards showing already {beaten}, whatever was under them"
    return Blunder("You paid with no way to win", sentence(words), price, is_priced=True)


def _bad_throw(throw: Throw, pot: int) -> Blunder | None:
    question = throw.question
    if mark_of(question, throw.thrown) is not KeepMark.MISTAKE:
        return None
    kept = without(question, throw.thrown)
    best = nearest_best_keep(question, kept)
    most = worth(question, best)
    share = worth(question, kept)
    when = "at the discard"
    if not question.game.is_stud:
        when = f"on {draw_name(question.draws + 1, question.game.form.rounds - 1)}"
    lost = tuple(card for card in best if card not in kept)
    useless = tuple(card for card in kept if card not in best)
    did = [f"{verb} {_cards(cards)}" for verb, cards in (("threw", lost), ("kept", useless)) if cards]
    figures = f"That wins about {share_words(share)} of the pot, and the best choice {share_words(most)}"
    if not lost and (wasted := wasted_cards(question, kept)):
        figures = f"{capital(_cards(wasted))} could do nothing for your hand"
    title = f"You threw {_some(lost, 'good')}" if lost else f"You kept {_some(useless, 'bad')}"
    return Blunder(title, sentence(f"{when} you {listed(did)}. {figures}"), max((most - share) * pot, 1))


def _some(cards: Cards, sort: str) -> str:
    return f"{sort} cards" if len(cards) > 1 else f"a {sort} card"


def _cards(cards: Cards) -> str:
    return listed(map(the_card, cards))


def price_beside_chance(played: SeatedHand) -> Search[str]:
    """The learner's last call or fold after the first round, with no verdict.

    It is empty where the price and the chance plainly point the way that they went.
    """
    moves = [move for move in played.moves if move.verb in (Verb.CALL, Verb.FOLD) and move.betting.to_call]
    if not moves or not moves[-1].view.round_number:
        return ""
    move = moves[-1]
    price = move.betting.to_call
    part = price / (_pot(move) + price)
    worth_then = yield from estimate(move.view, move.thrown)
    is_far_above = worth_then.share >= FAR_ABOVE * part
    if move.verb is Verb.CALL and not is_far_above:
        cost = f"Your call {_when(move)} put in {price:,}, which was {share_words(part)} of the pot."
    elif move.verb is Verb.FOLD and is_far_above:
        cost = f"You folded {_when(move)}, when a call of {price:,} would have been {share_words(part)} of the pot."
    else:
        return ""
    return f"{cost} {capital(_against(move))}, your hand wins {_roughly(worth_then.share)} of it."


def _roughly(chance: float) -> str:
    """An estimate never claims a certainty."""
    if chance > 0.99:
        return "over 99%"
    return "under 1%" if chance < 0.01 else f"about {share_words(chance)}"
