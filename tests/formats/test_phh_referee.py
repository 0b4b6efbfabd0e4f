"""Seeded hands that pokerkit plays and writes down, cut short at every action."""

import os
from collections import Counter
from random import Random

import pytest
from pokerkit import (
    Automation,
    FixedLimitBadugi,
    FixedLimitDeuceToSevenLowballTripleDraw,
    FixedLimitRazz,
    HandHistory,
    Mode,
)

from tests.support import read_history
from trainer.engine.play.table import first_to_act
from trainer.quiz.kinds import right_answer

pytestmark = pytest.mark.filterwarnings("ignore:Returning reserved")  # A full table runs through the deck.
HANDS = int(os.environ.get("PHH_HANDS", 25))
AUTOMATIONS = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.RUNOUT_COUNT_SELECTION,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)


def seat_a_table(rng, variant):
    seats = rng.choice((2, 2, 3, 4, 5, 6, 7, 8))
    stacks = [rng.choice((1, 2, 3, 5, 9, 14, 30, 200, 200, 200, 200)) for _ in range(seats)]
    if variant == "FR":
        game = FixedLimitRazz(AUTOMATIONS, True, 1, 2, 4, 8, mode=Mode.CASH_GAME)
    else:
        blinds = [2, 4, *(rng.choice((0, 0, 0, -4)) for _ in range(seats - 2))]
        for big_blind in (0, 1) if seats == 2 else (1,):  # pokerkit moves the action for a short big blind.
            stacks[big_blind] = max(stacks[big_blind], 5)
        if blinds[2:3] == [-4]:  # And it skips a late poster whose raise nobody could call.
            stacks[0] = 200
        kind = FixedLimitBadugi if variant == "FB" else FixedLimitDeuceToSevenLowballTripleDraw
        game = kind(AUTOMATIONS, True, rng.choice((0, 0, 1)), blinds, 4, 8, mode=Mode.CASH_GAME)
    state = game(stacks, seats)
    deck = sorted(state.deck_cards, key=repr)
    rng.shuffle(deck)
    state.deck_cards.clear()
    state.deck_cards.extend(deck)
    return game, state


def play(rng, variant):
    """The history, who opened each betting round, and who had the best hand among those shown."""
    game, state = seat_a_table(rng, variant)
    openers, folds = {}, rng.choice((0, 0.1, 0.4))
    while state.status:
        dealable = sorted(state.get_dealable_cards(1), key=repr)
        if state.can_burn_card():
            state.burn_card([rng.choice(dealable)])
        elif state.can_deal_hole():
            state.deal_hole([rng.choice(dealable)])
        elif state.can_deal_board():
            state.deal_board([rng.choice(dealable)])
        elif state.can_stand_pat_or_discard():
            state.stand_pat_or_discard(
                rng.sample(state.hole_cards[state.stand_patter_or_discarder_index], rng.randint(0, 2))
            )
        elif state.actor_index is not None:
            openers.setdefault(state.street_index, state.actor_index + 1)
            if state.can_post_bring_in() and (rng.random() < 0.8 or not state.can_complete_bet_or_raise_to()):
                state.post_bring_in()
            elif state.checking_or_calling_amount and rng.random() < folds:
                state.fold()
            elif state.can_complete_bet_or_raise_to() and (rng.random() < 0.25 or not state.can_check_or_call()):
                state.complete_bet_or_raise_to()
            else:
                state.check_or_call()
        else:
            state.show_or_muck_hole_cards(True)
    winners = None if state.folded_status else best_hands(state)
    return HandHistory.from_game_state(game, state, rng.random() < 0.8), list(openers.values()), winners


def best_hands(state):
    hands = {index + 1: state.get_hand(index, 0, 0) for index in state.player_indices if state.statuses[index]}
    return tuple(seat for seat, hand in hands.items() if hand == max(hands.values()))


def cut(history, actions):
    return history.dumps().replace(repr(history.actions), repr(actions))


def openers_in(questions):
    return [first_to_act(asked.rules, asked.table) for asked in questions if asked.ask != "showdown"]


def is_bet(action):
    return action.split()[1] in ("pb", "cc", "cbr", "f")


@pytest.mark.parametrize("variant", ["FR", "F2L3D", "FB"])
def test_every_answer_is_what_pokerkit_did_wherever_the_history_stops(variant):
    seen = Counter()
    for seed in range(HANDS):
        history, openers, winners = play(Random(seed), variant)
        questions, actions = read_history(history.dumps()), history.actions
        assert openers_in(questions) == openers, seed
        showdowns = [reply for q in questions if q.ask == "showdown" for reply in right_answer(q).values()]
        assert showdowns == ([winners] if winners else []), seed
        starts = [n for n, action in enumerate(actions) if is_bet(action) and not is_bet(actions[n - 1])]
        for end in range(len(actions)) if seed % 5 == 0 or HANDS > 100 else starts:
            so_far = read_history(cut(history, actions[:end]))
            assert openers_in(so_far) == openers[: sum(start <= end for start in starts)], (seed, end)
            assert so_far == questions[: len(so_far)], (seed, end)
        seen.update(showdowns=len(showdowns), all_in=any(asked.all_in for asked in questions))
    assert min(seen["showdowns"], seen["all_in"]) >= 5


@pytest.mark.parametrize("variant", ["FR", "F2L3D", "FB"])
def test_hiding_cards_takes_questions_away_and_changes_none(variant):
    lost = 0
    for seed in range(HANDS):
        rng = Random(seed)
        history = play(rng, variant)[0]
        share, hidden = rng.choice((0.02, 0.2, 1)), []
        for action in history.actions:
            *words, last = action.split()
            if words[1:2] in (["dh"], ["db"], ["sd"]) or (words[1:2] == ["sm"] and seed % 2):
                last = "".join("??" if rng.random() < share else last[n : n + 2] for n in range(0, len(last), 2))
            hidden.append(" ".join([*words, last]))
        known, left = (read_history(cut(history, actions)) for actions in (history.actions, hidden))
        assert {facts(asked) for asked in left} <= {facts(asked) for asked in known}, seed
        last_shows = {action.split()[0]: action for action in hidden if " sm " in action}
        if any("??" in action for action in last_shows.values()):
            assert "showdown" not in [asked.ask for asked in left], seed
        lost += len(known) - len(left)
    assert lost


def facts(asked):
    """Cards that are first seen at the showdown may lie in another order."""
    return asked.ask, tuple(map(frozenset, asked.seats)), asked.out, asked.all_in, asked.round_number, asked.common
