"""What is said of a start, and of the decision that mattered. Each expected verdict is worked out by hand."""

from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from pokerkit import RegularLowHand

from tests.support import graded, question
from trainer.engine.cards import parse_cards
from trainer.engine.games import GAMES
from trainer.engine.house import as_played
from trainer.engine.play.view import HandView, SeatView
from trainer.engine.rules.betting import Verb
from trainer.quiz.dealing.dealer import Dealer
from trainer.quiz.dealing.request import Request
from trainer.quiz.drafters.starts import BetterStartDrafter
from trainer.quiz.kinds import right_reply
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.play.review.decisions import costliest_blunder, price_beside_chance
from trainer.quiz.play.review.start import start_line
from trainer.quiz.play.seat import OWN_SEAT, Move, Throw
from trainer.quiz.wording.verdicts import explanation


def move(game_id, own, rival, verb, to_call=40, drew=()):
    """The learner's move in a pot of 300. In stud `rival` is a board, and the own cards give the street."""
    rules = GAMES[game_id]
    cards = parse_cards(own)
    board = parse_cards(rival)
    hidden = (None,) * (len(cards) - len(board))
    seats = {
        1: SeatView((*hidden, *board), board, 1_000, 150, to_call, True, drew),
        OWN_SEAT: SeatView(cards, cards[2:6] if rules.is_stud else (), 1_000, 150, 0, True),
    }
    view = HandView(rules, seats, (), len(cards) - 3 if rules.is_stud else len(drew), 5, ())
    return Move(view, SimpleNamespace(to_call=to_call, raise_to=2 * to_call), verb, ())


def hand(*moves, throws=(), mucked=0):
    return SimpleNamespace(moves=moves, throws=throws, mucked=mucked, pot=300)


def title(*moves, **more):
    blunder = finish(costliest_blunder(hand(*moves, **more)))
    return blunder and blunder.title


SIX = "6c 4d 3h 2s Ac Kd Qh"
TWO_PAIR_AT_BEST = "Kc Kd Kh Qs Qc Qd Jh"


@pytest.mark.parametrize(
    ("made", "told"),
    [
        (move("razz", TWO_PAIR_AT_BEST, "2h 3d 4c 5s", Verb.FOLD, to_call=0), "You folded when checking was free"),
        (move("razz", SIX, "8h 9d Jc 7s", Verb.FOLD), "You folded a hand that could hardly lose"),
        (
            move("razzdugi", "4c 3d 2h As Kc Kd Ks", "6h 7h 8h 5h", Verb.FOLD),
            "You folded a badugi that could hardly lose",
        ),
        (move("badeucey", "7c 5d 4h 3s 2c", "", Verb.FOLD, drew=(2, 1, 1)), "You folded a hand that could hardly lose"),
        (move("razz", TWO_PAIR_AT_BEST, "2h 3d 4c 5s", Verb.CALL), "You paid with no way to win"),
        (move("razz", "9c 8d 7h 2s Ac Kd Qh", "2h 3d 4c 5s", Verb.FOLD), None),
        (move("razz", "Kc Qd Jh 9s 8c 8d 9h", "2h 3d 4c 5s", Verb.CALL), None),  # The board may hide three pairs.
        (move("razzdugi", "Kc Kd Kh Ks Qc Qd Jh", "2h 3h 4h 5h", Verb.CALL), None),  # The badugi is not settled.
        (move("badeucey", "Kc Kd 9h 9s 2c", "", Verb.CALL, drew=(1, 0, 0)), None),
    ],
)
def test_a_move_is_called_a_blunder_only_where_what_could_be_seen_settles_it(made, told):
    assert title(made) == told


def test_a_good_card_thrown_is_named_with_what_it_cost():
    throw = Throw(question("badeucey", "discard", "2c 3d 4h 7s Kd"), parse_cards("2c Kd"))
    blunder = finish(costliest_blunder(hand(throws=[throw])))
    assert blunder.title == "You threw a good card" and "On the first draw you threw the 2♣." in blunder.words
    assert title(throws=[throw._replace(thrown=parse_cards("Kd"))]) is None


def test_a_keep_is_blamed_only_for_the_cards_that_part_it_from_the_nearest_best_one():
    throw = Throw(question("badeucey", "discard", "2c 4h 8s Qd 2d", draws=1), parse_cards("2d"))
    assert "On the second draw you kept the Q♦." in finish(costliest_blunder(hand(throws=[throw]))).words


def test_of_several_mistakes_the_one_that_cost_most_is_named():
    dead_call = move("razz", TWO_PAIR_AT_BEST, "2h 3d 4c 5s", Verb.CALL)
    assert title(dead_call, mucked=150) == "You mucked a winner"


def test_a_thin_call_gets_its_price_and_its_chance_with_no_verdict_and_a_sound_one_gets_nothing():
    thin = finish(price_beside_chance(hand(move("razz", "Kc Qd Jh 9s 8c 8d 9h", "2h 3d 4c 5s", Verb.CALL))))
    assert "put in 40, which was 12% of the pot" in thin  # That is 40 of 340.
    assert not finish(price_beside_chance(hand(move("razz", SIX, "8h 9d Jc 7s", Verb.CALL))))


def test_a_fold_at_a_good_price_gets_its_price_and_its_chance_and_a_fold_of_nothing_gets_no_word():
    nine = move("razz", "9c 7d 5h 2s Ac Kd", "8h Jd 4c Ts", Verb.FOLD)
    assert "a call of 40 would have been 12% of the pot" in finish(price_beside_chance(hand(nine)))
    assert not finish(price_beside_chance(hand(move("razz", TWO_PAIR_AT_BEST, "2h 3d 4c 5s", Verb.FOLD))))


@pytest.mark.parametrize(
    ("game", "cards", "line"),
    [
        ("razz", "2c 3d Ah", "A strong start: three low cards (3-2-A)."),
        ("razzdeucey", "2c 3d Ah", "start: only two low cards (3-2), since the ace is high here."),
        ("razzdugi", "6c 4c 7c", "start: three low cards (7-6-4), but all of one suit, so they help only the low."),
        ("razz", "Kc Kd Qh", "A poor start: no low card."),
        ("razz", "4c 4d 2h", "only two low cards (4-2), since the second four is a pair."),
        ("badeucey", "2c 3d 4h 7s Kd", "A strong start: four low cards (7-4-3-2), in four suits"),
    ],
)
def test_a_start_is_graded_in_a_line_with_the_reason(game, cards, line):
    assert line in finish(start_line(GAMES[game], parse_cards(cards)))


@pytest.mark.parametrize(
    ("cards", "words"),
    [("8s 2h 2d 7h 3h", "four low cards (8-7-3-2)"), ("2c 3d 4h Qs Ks", "only two low cards (3-2) and a king")],
)
def test_a_super_start_names_every_low_card_that_could_be_kept(cards, words):
    rules = as_played(GAMES["razzdeucey"], (), "super")
    assert words in finish(start_line(rules, parse_cards(cards)))


@pytest.mark.parametrize(
    ("game", "seats", "pitfall"),
    [
        ("razzdeucey", ("2c 3d Ah", "8s 6h 5d"), "ace-low"),
        ("razzdugi", ("2c 3c 4c", "6s 5h 3d"), "suits-ignored"),
        ("razzdeucey", ("2s 5s 7s", "6c 8d 7h"), "one-winner"),
    ],
)
def test_the_costly_errors_in_choosing_a_start_are_keyed_to_their_pitfalls(game, seats, pitfall):
    verdict = graded(question(game, "better-start", *seats), 1)
    assert not verdict.correct and pitfall in [each.id for each in verdict.pitfalls]
    assert "Seat 2 " in explanation(verdict)


def test_two_starts_with_little_between_them_are_both_right():
    assert all(graded(question("razz", "better-start", "2c 3d 4h", "2d 3h 4s"), seat).correct for seat in (1, 2))


def test_the_better_start_of_a_dealt_question_wins_clearly_by_the_referee():
    rng = Random(1)
    asked = Dealer(Request(GAMES["razz"], "better-start"), rng).deal().question
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    starts = [[str(card) for card in cards] for cards in asked.seats]
    unseen = [card for card in deck if card not in starts[0] + starts[1]]
    better = right_reply(asked) - 1
    wins = 0
    for _ in range(300):
        cards = rng.sample(unseen, 8)
        lows = [RegularLowHand.from_game("".join(start + cards[at::2])) for at, start in enumerate(starts)]
        wins += lows[better] > lows[1 - better]
    assert wins > 160


@pytest.mark.parametrize("game", ["razz", "razzdugi"])
@pytest.mark.parametrize("trap", [True, False])
def test_a_start_with_a_low_ace_is_found_in_few_tries(game, trap):
    dealer = Dealer(Request(GAMES[game], "better-start", None, PITFALLS["ace-high"]), Random(1), candidates=1)
    with patch.object(BetterStartDrafter, "draft", autospec=True, side_effect=BetterStartDrafter.draft) as draft:
        for _ in range(5):
            finish(dealer.search(trap))
    assert draft.call_count < 100
