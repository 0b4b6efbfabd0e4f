"""A regular who watches simulated hands with every card up, and counts the plays that nobody would make.

The judging is by plain counts of ranks, and shares nothing with the players' own way of deciding.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from trainer.engine.play.events import Acted, Discarded
from trainer.engine.rules.betting import Betting, Verb
from trainer.quiz import players
from trainer.quiz.dealing.dealer import Dealer
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.dealing.request import Request
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import finish
from trainer.quiz.play.mistakes import mistakes_in
from trainer.quiz.play.seat import OWN_SEAT, seated_hand
from trainer.quiz.play.tables import TABLE_KINDS, Recipe, run_hand

AGGRESSIVE = (Verb.BET, Verb.COMPLETE, Verb.RAISE)
BETTING_ASKS = ("to-call", "raise-to", "may-raise", "bet-size", "shows-first")


class Move(NamedTuple):
    seat: int
    verb: Verb
    round_number: int
    earlier: tuple
    """The actions of the round before this one."""
    boards: dict
    """The up cards of each live seat."""
    cards: tuple = ()
    """The seat's whole hand. A drill's question does not have it."""


class Draw(NamedTuple):
    seat: int
    cards: tuple
    thrown: tuple
    bets_in: float


def ranks(game, cards):
    ace = int(game.halves[-1].ranking.ace)
    return [ace if card.rank == 14 else card.rank for card in cards]


def bad_cards(game, board, worst_good):
    return len(board) - len({rank for rank in ranks(game, board) if rank <= worst_good})


def low_top(game, cards):
    """The top card of the lowest five different ranks, or 15. In 2-7, five in a row or of a suit count as 15."""
    five = sorted(set(ranks(game, cards)))[:5]
    is_spoiled = len(five) == 5 and (five[4] - five[0] == 4 or max(Counter(card.suit for card in cards).values()) > 4)
    return 15 if len(five) < 5 or (is_spoiled and game.half("low").ranking.straights) else five[4]


def faults_of(game, move):
    """Each kind of fault that this move had the chance to be, and whether it was."""
    if isinstance(move, Draw):
        if move.bets_in >= 6:
            yield "six bets, then draws three", len(move.thrown) >= 3
        return
    bettors = [action.seat for action in move.earlier if action.verb in AGGRESSIVE]
    is_last_round = move.round_number == game.form.rounds - 1
    is_for_low = [half.id for half in game.halves] == ["low"]
    if move.cards and is_for_low and is_last_round and move.verb is Verb.RAISE and len(bettors) >= 2:
        yield "a ten or worse reraises the river", low_top(game, move.cards) >= 10
    if not game.is_stud or not game.has_plain_hands:
        return
    board = move.boards[move.seat]
    rivals = [cards for seat, cards in move.boards.items() if seat != move.seat]
    if move.verb in (Verb.COMPLETE, Verb.RAISE):
        has_clean_rival = any(not bad_cards(game, cards, 10) for cards in rivals)
        yield "a bad board raises a clean one", has_clean_rival and bad_cards(game, board, 10) > 0
    if bettors and bad_cards(game, board, 9) >= 3 and not bad_cards(game, move.boards.get(bettors[-1], board), 8):
        yield "three bad cards call a low board", move.verb is not Verb.FOLD
    has_eight = move.cards and low_top(game, move.cards) <= 8
    if has_eight and not bettors and all(bad_cards(game, cards, 8) > bad_cards(game, board, 8) for cards in rivals):
        yield "a made eight checks to worse boards", move.verb is Verb.CHECK


def tally(game, moves):
    """Counts by (fault, whether it was made)."""
    return Counter(fault for move in moves for fault in faults_of(game, move))


def watch(hand):
    """A list that fills with the hand's moves and draws as it is played."""
    moves = []
    apply = hand.apply

    def noting(event):
        if isinstance(event, Acted):
            seat, verb, _ = event.action
            boards = {each: tuple(player.board) for each, player in hand.live.items()}
            cards = (*hand.players[seat].cards, *hand.common)
            moves.append(Move(seat, verb, hand.round_number, hand.actions, boards, cards))
        elif isinstance(event, Discarded) and not hand.game.is_stud:
            player = hand.players[event.seat]
            moves.append(Draw(event.seat, tuple(player.cards), event.cards, player.put_in / hand.stakes.small))
        apply(event)

    hand.apply = noting
    return moves


def seat_hand(game, seed, mix=None, is_wild=False):
    """A hand and the rivals' moves in it. The learner never folds, and bets four good cards or, if wild, anything."""
    played = seated_hand(Random(seed), mix or Mix(), game, seed % 5 + 1)
    moves = watch(played.hand)
    moments = played.moments()
    reply = None
    while True:
        try:
            moment = moments.send(reply)
        except StopIteration:
            return played, [move for move in moves if move.seat != OWN_SEAT]
        reply = None
        if isinstance(moment, Betting):
            good = {rank for rank in ranks(game, played.cards_of(OWN_SEAT)) if rank <= 8}
            attacks = moment.full_bets < 4 if is_wild else len(good) >= 4 and not moment.level
            reply = moment.raise_verb if attacks and moment.may_raise else moment.allowed[0]
        elif isinstance(moment, Question) and moment.ask == "discard":
            reply = {"thrown": _thrown(played.hand, played.cards_of(OWN_SEAT))}
        elif isinstance(moment, Question):
            reply = right_answer(moment)


def _thrown(hand, cards):
    if hand.game.is_stud:
        return players.spare_hole_cards(hand.game, cards)
    return players.discards(hand.game, cards, hand.round_number)


def dealers_hand(game, seed, mix=None):
    """Seeds take the kinds of table in turn, and every other round of them has the game's mistakes in turn."""
    mix = mix or Mix()
    kinds = list(TABLE_KINDS.values())
    recipe = Recipe(kinds[seed % len(kinds)])
    mistakes = mistakes_in(mix.rules(game))
    if mistakes and seed // len(kinds) % 2:
        recipe = Recipe(kinds[0], mistakes[(seed // 8 * 4 + seed % 4) % len(mistakes)], watched=True)
    running = finish(run_hand(Random(seed), mix, game, recipe))
    moves = watch(running.hand)
    list(running.stops())
    return running, moves


def drill_moves(game, seed, questions):
    rng = Random(seed)
    dealers = [Dealer(Request(game, ask), rng) for ask in BETTING_ASKS]
    for number in range(questions):
        question = dealers[number % len(dealers)].deal().question
        boards = dict(question.live)
        for place, (seat, verb, _) in enumerate(question.actions):
            yield Move(seat, verb, question.round_number, question.actions[:place], dict(boards))
            if verb is Verb.FOLD:
                del boards[seat]
