"""What changes between games, held to a table that is copied from the rulebooks and not from the engine."""

from itertools import product

import pytest

from tests.study.test_seat import play
from trainer.engine.games import GAMES
from trainer.engine.house import as_played, read_house
from trainer.quiz.dealing.mix import Mix
from trainer.study.lessons.differences import AS_BEFORE, Aspect, facts, main_facts, what_changes
from trainer.study.rounds.turns import Pause

# Each game's form, cards, halves, ace, whether straights and flushes count, and condition.
BOOK = {
    "razz": ("stud", 7, "low", "low", False, ""),
    "razzdugi": ("stud", 7, "low badugi", "low", False, ""),
    "razzdeucey": ("stud", 7, "low badugi", "high", True, ""),
    "badeucey": ("draw", 5, "low badugi", "high", True, ""),
    "badacey": ("draw", 5, "low badugi", "low", False, ""),
    "badugi": ("draw", 4, "badugi", "low", None, ""),
    "2-7-triple-draw": ("draw", 5, "low", "high", True, ""),
    "a-5-triple-draw": ("draw", 5, "low", "low", False, ""),
    "2-7-razz": ("stud", 7, "low", "high", True, ""),
    "action-razz": ("stud", 7, "low", "low", False, "face"),
    "action-razzdugi": ("stud", 7, "low badugi", "low", False, "face"),
    "archie": ("draw", 5, "high low", "both", False, "qualifier"),
}
PLAYED = [
    (game, deal) for game in BOOK for deal in ("standard", "super", "pineapple")[: 3 if BOOK[game][0] == "stud" else 1]
]
POTS = {
    "low": "best low takes the whole pot",
    "badugi": "best badugi takes the whole pot",
    "low badugi": "split between the best low and the best badugi",
    "high low": "split between the best high and the best low",
}
ACES = {"low": "ace is low", "high": "ace is high,", "both": "high for the high half and low for the low half"}
DISCARDS = {"super": "four cards down, and discard two", "pineapple": "three cards down, and discard one"}
GONE = {
    "discards": "no longer start with extra cards to discard",
    "qualifier": "No hand has to qualify",
    "face": "no longer need a face card",
}
SHOWDOWN = ("pot", "badugi", "ace", "straights", "qualifier", "nobody", "face")


def truths(game, deal):
    """The words that are true of a game, by subject, in the order that they are to be said."""
    form, cards, halves, ace, straights, condition = BOOK[game]
    return {
        "deal": "stud game, with no draws" if form == "stud" else "draw game, with three draws",
        "cards": {7: "seven cards, four of them face up", 5: "five cards, all face down", 4: "hold four cards"}[cards],
        "discards": DISCARDS.get(deal),
        "pot": POTS[halves],
        "badugi": "no suit or rank twice" if "badugi" in halves else None,
        "ace": ACES[ace],
        "straights": {True: "and flushes count against", False: "and flushes do not hurt", None: None}[straights],
        "qualifier": "nines or better and the low needs five different ranks, eight" * (condition == "qualifier"),
        "nobody": "share the pot" * (condition == "qualifier"),
        "face": "face card anywhere" * (condition == "face"),
        "start": "Two blinds" if form == "draw" else {"low": "king of spades", "high": "ace of spades"}[ace],
    }


def played(game, deal="standard", house=None):
    return as_played(GAMES[game], read_house(house or {}), deal)


def test_the_book_has_every_game():
    assert set(BOOK) == set(GAMES)


def test_every_change_is_said_truly_and_in_order_and_nothing_else_is():
    for before, after in product(PLAYED, repeat=2):
        old = truths(*before)
        new = truths(*after)
        changed = [subject for subject in new if new[subject] != old[subject]]
        wanted = list(filter(None, (new[subject] or GONE.get(subject) for subject in changed)))
        if changed and not set(changed) & set(SHOWDOWN):
            wanted.append("read just as before")
        said = what_changes(played(*before), played(*after))
        assert len(said) == len(wanted), (before, after, said)
        assert all(words in sentence for words, sentence in zip(wanted, said, strict=True)), (before, after, said)
        assert said or before == after


@pytest.mark.parametrize(("game", "deal"), PLAYED)
def test_the_main_facts_are_true(game, deal):
    true = truths(game, deal)
    wanted = [true[subject] for subject in true if true[subject] and subject not in ("cards", "badugi", "nobody")]
    said = main_facts(played(game, deal))
    assert all(words in sentence for words, sentence in zip(wanted, said, strict=True))


def test_a_house_with_a_low_badugi_ace_does_not_read_the_hands_as_before():
    house = {"badeucey-ace": "low"}
    said = what_changes(played("razzdeucey", house=house), played("badeucey", house=house))
    assert "The ace is high for the low half and low for the badugi half." in said
    assert AS_BEFORE not in said
    assert facts(played("badeucey", house=house))[Aspect.BEST_BADUGI].brief.startswith("4-3-2-A")


def test_archie_follows_the_house():
    said = what_changes(played("archie"), played("archie", house={"archie-high": "sixes"}))
    assert len(said) == 1 and "sixes" in said[0]
    said = what_changes(played("archie"), played("archie", house={"archie-no-qualifier": "best-high"}))
    assert said == ["If nobody qualifies, the best high takes the pot."]


@pytest.mark.parametrize("game", BOOK)
def test_the_best_hands(game):
    _, _, halves, ace, _, _ = BOOK[game]
    found = facts(played(game))
    low, badugi = ("7-5-4-3-2, not all one suit", "5-4-3-2 ") if ace == "high" else ("5-4-3-2-A", "4-3-2-A ")
    for half, row, best in (("low", Aspect.BEST_LOW, low), ("badugi", Aspect.BEST_BADUGI, badugi)):
        assert (row in found) == (half in halves)
        assert row not in found or found[row].brief.startswith(best)


def test_a_seat_is_told_the_first_game_and_then_only_what_changes():
    mix = Mix((GAMES["razzdeucey"], GAMES["badeucey"]), deals=(("razzdeucey", "super"),))
    _, steps = play(mix, 1)
    first, second = (step.details for step in steps if isinstance(step, Pause) and step.onward == "Deal")
    assert all(words in first for words in ("stud game", "discard two", "split", "ace is high", "ace of spades"))
    assert all(words in second for words in ("three draws", "blinds", "no longer start with extra cards", AS_BEFORE))
    assert "split" not in second and "The ace" not in second
