"""The simulator's arrays, against the plain rankings and the plain drawing rule, which are the authority."""

import subprocess
import sys
from collections import Counter
from itertools import permutations
from random import Random

import numpy as np
import pytest

from tests.support import ROOT, hands
from trainer.engine.cards import DECK, parse_cards
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.engine.odds.arrays.bits import cards_in, each_card, hand_of
from trainer.engine.odds.arrays.dealing import Decks, shuffled
from trainer.engine.odds.arrays.opponent import Opposition, chances_of
from trainer.engine.odds.arrays.playing import many_keepers
from trainer.engine.odds.arrays.reading import read
from trainer.engine.odds.chances import standing, work_out
from trainer.engine.odds.drawing import keepers, to_keep
from trainer.engine.odds.position import Position
from trainer.engine.rules.showdown import outcomes
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS

MISTAKEN = [wrong for game in GAMES.values() for pitfall in PITFALLS.values() for wrong in pitfall.games(game)]
HALVES = dict.fromkeys((half, game.form.cards) for game in (*GAMES.values(), *MISTAKEN) for half in game.halves)
DRAW_GAMES = [game for game in GAMES.values() if not game.is_stud and not game.has_qualifier]


def some_hands(size, count):
    """From the whole deck, and from decks that are rich in flushes, in pairs and straights, and in wheels."""
    rng = Random(size)
    decks = (DECK, [card for card in DECK if card.suit < 2], DECK[:24], DECK[:16] + DECK[-4:])
    return [tuple(sorted(rng.sample(deck, size))) for deck in decks for _ in range(count)]


def as_array(held):
    return np.array(list(map(hand_of, held)))


def test_every_true_and_mistaken_half_puts_hands_in_the_order_of_its_plain_ranking():
    for half, size in sorted(HALVES, key=repr):
        is_tabled = half.ranking.goes_by_ranks or type(half.ranking).__name__ == "Badugi"
        held = some_hands(size, 150 if is_tabled else 10)
        plain = [standing(half, cards) for cards in held]
        places = {value: place for place, value in enumerate(sorted(set(plain)))}
        _, found = np.unique(finish(read(half, as_array(held), size)), return_inverse=True)
        assert found.tolist() == [places[value] for value in plain], half


@pytest.mark.parametrize("rules", DRAW_GAMES, ids=lambda game: game.id)
def test_many_hands_keep_what_each_would_keep_alone(rules):
    held = some_hands(rules.form.cards, 300)
    for top in (8, 9, 13):
        found = finish(many_keepers(rules, as_array(held), top))
        assert [set(cards_in(hand)) for hand in found.tolist()] == [set(keepers(rules, cards, top)) for cards in held]


def test_a_shuffle_gives_every_order_equally_often():
    orders = Counter(map(tuple, shuffled(Random(1), 5, 3, 60_000).T.tolist()))
    assert set(orders) == set(permutations(range(5), 3))
    assert all(880 < count < 1_120 for count in orders.values())


def test_a_deck_that_runs_out_never_deals_a_card_that_is_held():
    decks = Decks(each_card(DECK[:11]), shuffled(Random(1), 11, 11, 500))
    seats = [np.zeros(500, np.uint64)] * 2
    for _ in range(4):
        first, second = decks.fill([hand & hand_of(DECK[:4]) for hand in seats], 5)
        assert set(np.bitwise_count(first)) == {5} and set(np.bitwise_count(first | second)) == {10}
        seats = [first, second]


@pytest.mark.parametrize(
    ("game", "seats", "draws"),
    [
        ("badeucey", ("2c 3d 7h", "2d 4d 5s 8c"), 3),
        ("badugi", ("Ac 2d", "Js 8h 7d 6c", "3c 4h 5s"), 2),
        ("2-7-triple-draw", ("2c 3d 4h 7s", "Tc 8d 6h 5s 2d"), 3),
    ],
)
def test_later_draws_agree_with_plain_play(game, seats, draws):
    rules, rng, won = GAMES[game], Random(3), Counter()
    position = Position(rules, hands(*seats), draws_left=draws)
    for _ in range(3_000):
        deck, shown = rng.sample(position.unseen, 30), dict(position.hands)
        for left in range(draws, 0, -1):
            for seat in (seat for seat in shown if position.to_come[seat]):
                kept = shown[seat] if left == draws else to_keep(rules, shown[seat], left)
                shown[seat] = (*kept, *(deck.pop() for _ in range(rules.form.cards - len(kept))))
        for half in rules.halves:
            (winners,) = outcomes(rules.halves, half, shown)
            won.update(dict.fromkeys(winners, 1 / len(winners) / len(rules.halves) / 3_000))
    found = finish(work_out(position, Random(1)))
    assert not found.exact
    assert {seat: own.share for seat, own in found.seats.items()} == pytest.approx(dict(won), abs=0.025)


def test_a_one_card_badugi_draw_with_three_tries_comes_in_as_often_as_the_arithmetic_says():
    # Of 45 unseen cards, nine spades beat K-Q-J-T. The jack and queen are thrown away if they come on the first draw.
    def in_two_tries(outs):
        return 1 - (44 - outs) / 44 * (43 - outs) / 43

    expected = (7 + 2 * in_two_tries(8) + 36 * in_two_tries(9)) / 45
    position = Position(GAMES["badugi"], hands("Ac 2d 3h", "Ks Qh Jd Tc"), draws_left=3)
    assert finish(work_out(position, Random(1))).seats[1].share == pytest.approx(expected, abs=0.005)


def test_a_full_table_can_draw_more_cards_than_the_deck_has():
    position = Position(GAMES["badeucey"], hands("Kc", "Kd", "Kh", "Ks", "", ""), DECK[:20], draws_left=3)
    shares = [own.share for own in finish(work_out(position, Random(1), samples=2_000)).seats.values()]
    assert sum(shares) == pytest.approx(1) and min(shares) > 0.1


def test_archie_has_odds_only_for_its_last_draw():
    with pytest.raises(Refused, match="only for the last draw"):
        Position(GAMES["archie"], {1: parse_cards("9c 9d"), 2: parse_cards("Ac 2d 3h 4s")}, draws_left=2)


def test_numpy_is_not_imported_until_odds_are_wanted():
    script = (
        "import sys, trainer.commands, trainer.ui.app, trainer.ui.screens.checker.screen, trainer.study.rounds.seat;"
        "import trainer.study.lessons.ladder; print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "False"


def test_work_that_is_dropped_or_interleaved_changes_no_figure():
    asked = (GAMES["badacey"], parse_cards("Ac 2d 6h"), 2)
    alone = finish(chances_of(Opposition(asked[0], 3_000, False), *asked[:2], (), 2, 500))
    shared = Opposition(asked[0], 3_000, False)
    dropped, slow, quick = (chances_of(shared, *asked[:2], (), 2, 500) for _ in range(3))
    for search in (dropped, slow) * 3:
        next(search)
    dropped.close()
    assert finish(quick) == alone and finish(slow) == alone
