"""The draw as WSOP section X has it: in the shoe, in the drills, and in a running hand."""

from random import Random

import pytest

from tests.quiz.test_running import running
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.engine.play.events import Mucked
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.shoe import Shoe
from trainer.engine.rules.betting import Stakes
from trainer.engine.rules.floor import Ruling
from trainer.formats.questions import read_question
from trainer.formats.results import set_homework
from trainer.quiz.dealing.dealer import Deal, Dealer
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.dealing.request import Request
from trainer.quiz.grading.analysis import traps
from trainer.quiz.kinds import parts_of, right_reply
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.play.mistakes.cards import ExposedInDraw
from trainer.quiz.play.moments import Beat, Stop
from trainer.quiz.play.tables import TABLE_KINDS, Recipe, run_hand
from trainer.quiz.scenes import scene_of
from trainer.quiz.wording.questions import givens
from trainer.study.lessons.passages import full_rules
from trainer.study.rounds.turns import Turn

DRAW_GAMES = [game.id for game in GAMES.values() if not game.is_stud]


def draw(hand, shoe, *counts):
    """The first seats throw this many each, and the rest stand pat. Returns the cards thrown and those drawn."""
    wanted = dict(enumerate(counts, 1))
    held = {seat: list(player.cards) for seat, player in hand.live.items()}
    discards = {seat: tuple(cards[: wanted.get(seat, 0)]) for seat, cards in held.items()}
    hand.play(shoe.draw(discards))
    drawn = [card for seat, player in hand.live.items() for card in player.cards[5 - len(discards[seat]) :]]
    return [card for cards in discards.values() for card in cards], drawn


def dealt_in(game):
    hand = HandInPlay(GAMES[game], [500] * 6, 6, Stakes(20, 40))
    shoe = Shoe(hand, Random(1))
    hand.play(shoe.deal_in())
    return hand, shoe


@pytest.mark.parametrize("game", ["2-7-triple-draw", "archie"])
def test_the_shoe_deals_down_to_the_last_card_before_it_reshuffles(game):
    hand, shoe = dealt_in(game)
    earlier = draw(hand, shoe, 2, 2, 2, 1)[0] + draw(hand, shoe, 2, 2, 2, 1)[0]
    folded = list(hand.players[6].cards)
    hand.apply(Mucked(6))
    burn, *first_four, last = reversed(shoe.stub)
    burns = [*shoe.burns, burn]
    thrown, drawn = draw(hand, shoe, 3, 3, 2)
    assert drawn[:4] == first_four
    shuffled = {*drawn[4:], *shoe.stub}
    if game == "archie":
        assert shuffled == {*earlier, *folded, last} and shoe.burns == burns
    else:
        assert shuffled == {*earlier, *folded, *burns, last}
        assert len(shoe.burns) == 3 and set(shoe.burns) <= set(thrown)


def test_the_last_card_completes_the_last_draw_but_is_not_dealt_while_more_are_wanted():
    hand, shoe = dealt_in("badeucey")
    draw(hand, shoe, 2, 2, 2, 1)
    draw(hand, shoe, 2, 2, 2, 1)
    _, *rest = reversed(shoe.stub)
    assert draw(hand, shoe, 3, 2)[1] == rest and not shoe.stub


def short(**keys):
    return read_question({"game": "badeucey", "ask": "short-stub", "seats": [""] * 6, "draws": 2} | keys)


@pytest.mark.parametrize(
    ("stub", "drawing", "right", "caught"),
    [
        (8, 6, "deal", set()),
        (7, 6, "deal", {"last-card-kept"}),
        (6, 6, "refill", {"early-reshuffle", "fresh-discards-return"}),
        (1, 1, "deal", {"last-card-kept"}),
        (1, 2, "refill", {"fresh-discards-return"}),
    ],
)
def test_a_draw_of_six_before_its_burn_and_at_the_last_card(stub, drawing, right, caught):
    asked = short(stub=stub, drawing=drawing, thrown=[2, 0, 1, 1, 2, 0])
    assert right_reply(asked) == right
    assert {pitfall.id for pitfall in traps(asked)} == caught


def test_more_cards_cannot_be_wanted_than_were_thrown():
    with pytest.raises(Refused, match="cannot be more than"):
        short(stub=3, drawing=7, thrown=[1] * 6)


def test_a_question_without_thrown_keeps_its_choices_and_so_its_result_lines():
    asked = short(stub=3, drawing=7)
    assert [choice.id for choice in parts_of(asked)[0].choices] == ["deal", "refill", "refill-with-all-discards"]
    assert finish(set_homework("", [asked])).id == "WGHW"


@pytest.mark.parametrize("pitfall", ["early-reshuffle", "fresh-discards-return", "last-card-kept"])
@pytest.mark.parametrize("game", DRAW_GAMES)
def test_each_pitfall_of_the_reshuffle_is_dealt_in_every_draw_game_with_the_whole_deck_in_view(game, pitfall):
    request = Request(GAMES[game], "short-stub", pitfall=PITFALLS[pitfall])
    for seats in request.seat_counts():
        dealer = Dealer(Request(GAMES[game], "short-stub", seats, PITFALLS[pitfall]), Random(seats))
        for trap in (True, False):
            asked = finish(dealer.search(trap)).question
            assert (PITFALLS[pitfall] in traps(asked)) == trap
            scene = scene_of(asked)
            assert sum(pile.amount for pile in scene.stacks) + sum(len(seat.spots) for seat in scene.seats) == 52


@pytest.mark.parametrize("game", DRAW_GAMES)
def test_only_archies_lesson_leaves_the_burns_out(game):
    text = dict(full_rules(GAMES[game]))["Running out of cards"]
    assert ("the burns" in text) == (game != "archie")


def piles(scene):
    return {pile.label: pile.amount for pile in scene.stacks}


@pytest.mark.parametrize("game", DRAW_GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_a_full_table_is_asked_at_the_last_card_in_mid_draw_and_then_sees_the_reshuffle(game, seed):
    moments = list(running(game, "full", seed).moments())
    at = next(n for n, each in enumerate(moments) if isinstance(each, Stop) and each.question.ask == "short-stub")
    before, stop, after = moments[at - 1 : at + 2]
    assert " gets " in before.frame.told and piles(before.frame.scene)["Stub"] == 1
    assert stop.needed and piles(stop.table) == {"Stub": 1, "Burns": stop.question.draws + 1}
    assert right_reply(stop.question) == "refill"
    assert piles(after.frame.scene)["New stub"] > 1 and piles(after.frame.scene)["Burns"] == stop.question.draws + 1


@pytest.mark.parametrize("kind", ["ordinary", "full"])
def test_players_draw_one_at_a_time_and_the_burns_tell_the_round(kind):
    hand = running("2-7-triple-draw", kind)
    declared = []
    for beat in (each for each in hand.moments() if isinstance(each, Beat)):
        scene = beat.frame.scene
        assert "draw" not in scene.subtitle.lower()
        if "you say" in beat.frame.told:
            declared.append(int(beat.frame.told.split()[1]))
            assert declared == hand.in_turn[: len(declared)]
            assert {seat.number for seat in scene.seats if seat.says} == set(declared)
        elif any(seat.has_just_acted for seat in scene.seats):
            declared = []
            assert piles(scene).get("Burns", 0) == hand.hand.round_number
    assert hand.hand.round_number == 3


@pytest.mark.parametrize("words", ["you say", "You burn", " gets "])
def test_an_exposed_card_can_be_replaced_at_any_moment_of_the_next_draw_and_nobody_is_dealt_it(words):
    ruled = 0
    for seed in range(12):
        recipe = Recipe(TABLE_KINDS["ordinary"], ExposedInDraw)
        hand = finish(run_hand(Random(seed), Mix(), GAMES["2-7-triple-draw"], recipe))
        moments = hand.moments()
        beats = (each for each in moments if isinstance(each, Beat) and each.trouble)
        if beat := next((each for each in beats if words in each.frame.told), None):
            exposed = next(cards[0] for cards in beat.trouble.question.seats if cards)
            moments.send(Ruling.REPLACE_LAST)
            next(each for each in moments if isinstance(each, Beat) and "complete" in each.frame.told)
            held = [card for player in hand.hand.live.values() for card in player.cards]
            assert exposed not in held and len(set(held)) == 5 * len(hand.hand.live)
            ruled += 1
    assert ruled


def how_many_turns():
    dealer = Dealer(Request(GAMES["badeucey"], "how-many"), Random(1))
    yield from (Turn(dealer.deal()) for _ in range(6))
    for seed in range(6):
        frames = []
        for moment in running("badeucey", "ordinary", seed).moments():
            if isinstance(moment, Beat):
                frames.append(moment.frame)
            elif moment.question.ask == "how-many":
                yield Turn(Deal(moment.question), tuple(frames), table=moment.table)


def test_how_many_shows_the_draw_and_then_asks_with_it_gone_but_paper_tells_it():
    turns = list(how_many_turns())
    assert any(turn.table for turn in turns)
    for turn in turns:
        asked = turn.deal.question
        count = asked.thrown[asked.about - 1]
        word = ("pat", "one", "two", "three", "four")[count]
        in_view = " ".join([*(seat.says + seat.drew for seat in turn.scene.seats), *turn.givens(), turn.story]).lower()
        assert not any(each in in_view for each in ("drew", "draws", "pat", "you say", "gets"))
        for motion in (True, False):
            assert any(word in frame.scene.seats[asked.about - 1].says for frame in turn.frames(motion))
        told = f"seat {asked.about} {'drew' if count else 'stood'} {word}"
        assert told in " ".join(givens(asked)).lower() and told in turn.spoken.lower()
