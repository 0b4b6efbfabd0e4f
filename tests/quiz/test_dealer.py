from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.support import dealer, tempted
from trainer.engine.cards import ACE, Card
from trainer.engine.errors import Refused
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.engine.house import HOUSE_RULES, RULEBOOKS
from trainer.formats.questions import read_question, write_question
from trainer.quiz.dealing.dealer import Dealer
from trainer.quiz.dealing.request import Request, pitfalls_of
from trainer.quiz.drills.betting import betting_now
from trainer.quiz.drills.payout import payout_is_graded
from trainer.quiz.drills.showdown import half_result
from trainer.quiz.grading.analysis import bitten_parts, traps
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import DRILLS, house_rules_in_play, right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.scenes import scene_of, views_of
from trainer.quiz.wording.questions import prompt
from trainer.quiz.wording.verdicts import explanation

ROOMS = [
    *((game, (), "standard") for game in GAMES),
    ("razzdeucey", (), "super"),
    ("razzdugi", (), "pineapple"),
    ("razz", RULEBOOKS["Robert's Rules"], "standard"),
    ("razzdugi", RULEBOOKS["TDA"], "standard"),
    ("badeucey", (("badeucey-ace", "low"), ("draw-odd-chip", "five-card")), "standard"),
    ("archie", RULEBOOKS["BARGE"], "standard"),
]


def is_sound(asked):
    assert read_question(write_question(asked)) == asked
    verdict = grade(asked, right_answer(asked))
    assert verdict.correct and explanation(verdict).endswith(".")
    assert prompt(asked) and scene_of(asked).describe() and views_of(asked, verdict.answer)
    for rule in HOUSE_RULES.values():
        if right_answer(replace(asked, house=rule.flipped(asked.house))) != verdict.answer:
            assert rule in house_rules_in_play(asked), "a house rule that decides is shown"
    return (asked.ask != "payout" or payout_is_graded(asked)) and (not asked.actions or betting_now(asked).graded)


@pytest.mark.parametrize("ask", DRILLS)
@pytest.mark.parametrize(("game", "house", "deal"), ROOMS)
def test_every_game_question_and_pitfall_deals_a_trap_and_a_control_at_any_table(game, house, deal, ask):
    rng = Random(f"{game} {ask}")
    for pitfall in (None, *PITFALLS.values()):
        request = Request(GAMES[game], ask, None, pitfall, house, deal)
        if request.refusal():
            with pytest.raises(Refused):
                Dealer(request, rng)
            continue
        counts = request.seat_counts()
        for seats in counts if pitfall is None else {counts[0], counts[-1]}:
            dealing = Dealer(replace(request, seats=seats), rng, candidates=1)
            asked = finish(dealing.search(trap=True)).question
            assert len(asked.seats) == seats and is_sound(asked)
            if pitfall:
                verdict = grade(asked, tempted(asked, pitfall)).blaming(pitfall)
                assert not verdict.correct and pitfall in verdict.pitfalls
                assert "{" not in explanation(verdict) and "None" not in explanation(verdict)
                views_of(asked, verdict.answer)
            if pitfall and pitfall.has_controls:
                control = finish(dealing.search(trap=False)).question
                assert pitfall not in traps(control) and is_sound(control)


def test_every_pitfall_is_dealt_somewhere():
    dealt = {p for game, house, deal in ROOMS for p in pitfalls_of(Request(GAMES[game], house=house, deal=deal).rules)}
    assert dealt == set(PITFALLS.values())


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        (("badeucey", "bring-in"), "draw game"),
        (("razz", "showdown", None, "ace-trap"), "it bites in ace-high badugis"),
        (("razz", "bring-in", None, "bottom-up"), "is dealt for showdown"),
        (("badeucey", "showdown", 7), "takes 2 to 6 seats, not 7"),
        (("badugi", "first-to-act", 3, "heads-up-button"), "takes 2 seats, not 3"),
        (("badugi", "first-to-act", 2, "blind-acts-first"), "takes 3 to 8 seats"),
        (("badeucey", "first-to-act", None, "wrong-game"), "cannot change the answer"),
        (("2-7-triple-draw", "pick"), "nothing to pick"),
    ],
)
def test_a_combination_that_cannot_exist_is_refused_with_the_reason(request_, reason):
    with pytest.raises(Refused, match=reason):
        dealer(*request_)


def deals(count, *request, **more):
    dealing = dealer(*request, **more)
    return [dealing.deal().question for _ in range(count)]


def test_a_seed_repeats_a_deal_and_another_does_not():
    assert deals(20, "razzdeucey", seed=5) == deals(20, "razzdeucey", seed=5) != deals(20, "razzdeucey", seed=6)


def test_eight_at_a_stud_showdown_hold_six_each_and_a_common_card():
    for asked in deals(20, "razzdeucey", "showdown", 8):
        assert asked.common and [len(cards) for cards in asked.seats] == [6] * 8


def realism(game, count):
    seen = Counter()
    for asked in deals(count, game):
        for half in asked.rules.halves:
            result = half_result(asked, asked.rules, half.id)
            seen["tie"] += len(result.winners) > 1
            seen["paired low" if half.id == "low" else "short badugi"] += any(h.value[0] for h in result.hands.values())
            seen["nine or better"] += half.id == "low" and result.hands[result.winners[0]].value < (0, 10)
    return seen


@pytest.mark.parametrize("game", CORE_GAMES, ids=lambda game: game.id)
def test_deals_look_like_real_ones(game):
    seen = realism(game.id, 300)
    assert seen["nine or better"] >= 0.7 * 300
    assert seen["tie"] >= 5 and seen["paired low"] >= 5
    assert seen["short badugi"] >= 5 or not game.is_split


def blind_scores(game, pitfall, count):
    """The share of traps, and the best share of any half that a blind rule gets right."""
    right, trapped = Counter(), 0
    for asked in deals(count, game, "showdown", 2, pitfall.id):
        trapped += bool(bitten_parts(asked, pitfall))
        aces = [sum(card.rank == ACE for card in cards) for cards in asked.seats]
        tempting = tempted(asked, pitfall) if bitten_parts(asked, pitfall) else right_answer(asked)
        for half, winners in right_answer(asked).items():
            right[half, "seat 1"] += winners == (1,)
            right[half, "seat 2"] += winners == (2,)
            right[half, "opposite"] += winners != tempting[half]
            right[half, "fewer aces"] += 0.5 if aces[0] == aces[1] else winners == (aces.index(min(aces)) + 1,)
    return trapped / count, max(right.values()) / count


DUELS = [
    (game.id, pitfall) for game in CORE_GAMES for pitfall in pitfalls_of(game, ("showdown",)) if pitfall.has_controls
]


@pytest.mark.parametrize(("game", "pitfall"), DUELS, ids=str)
def test_a_drill_is_half_traps_and_no_blind_rule_beats_it(game, pitfall):
    trapped, best = blind_scores(game, pitfall, 40)
    assert 0.42 <= trapped <= 0.58
    assert best <= 0.65


@pytest.mark.parametrize("game", ["razz", "razzdeucey", "badugi"])
def test_a_miscall_is_one_card_out_and_never_a_straight(game):
    dealing = dealer(game, "miscall")
    for asked in (dealing.deal().question for _ in range(30)):
        ranking, (seat, called) = asked.rules.halves[0].ranking, asked.called
        real = {card.rank for card in ranking.read(asked.holdings[seat]).cards}
        assert len(set(called) - real) == 1
        assert ranking.value(tuple(Card(rank, index % 4) for index, rank in enumerate(called)))[0] == 0
