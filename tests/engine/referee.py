"""Playing one random hand here and in pokerkit, action by action.

`python -m tests.engine.referee` prints how often the two agree, and where the books part from pokerkit.
"""

from collections import Counter
from random import Random

import pokerkit

from trainer.engine.games import GAMES
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.shoe import Shoe
from trainer.engine.rules.betting import Stakes, Verb

HANDS = 1_000
AGREED = "agreed to the last chip"
Auto = pokerkit.Automation
AUTOMATIONS = (
    *(Auto.ANTE_POSTING, Auto.BET_COLLECTION, Auto.BLIND_OR_STRADDLE_POSTING, Auto.HOLE_CARDS_SHOWING_OR_MUCKING),
    *(Auto.HAND_KILLING, Auto.CHIPS_PUSHING, Auto.CHIPS_PULLING, Auto.RUNOUT_COUNT_SELECTION),
)
REFEREES = {
    "razz": pokerkit.FixedLimitRazz,
    "badugi": pokerkit.FixedLimitBadugi,
    "2-7-triple-draw": pokerkit.FixedLimitDeuceToSevenLowballTripleDraw,
}


def text(cards):
    return "".join(map(str, cards))


def compare(game_id, seed):
    """Fails on any difference but the known ones, and returns those that it met."""
    rng, game = Random(f"{game_id} {seed}"), GAMES[game_id]
    seats = rng.randint(2, 6)
    stakes = Stakes(20, 40, 5, 2) if game.is_stud else Stakes(20, 40)
    stacks = [rng.randint(25, 200) if rng.random() < 0.15 else 5_000 for _ in range(seats)]
    hand = HandInPlay(game, stacks, seats, stakes)
    shoe = Shoe(hand, rng)
    hand.play(shoe.deal_in())
    forced = stakes.bring_in if game.is_stud else (10, 20)
    state = REFEREES[game_id].create_state(AUTOMATIONS, True, stakes.ante, forced, 20, 40, stacks, seats)
    met = set()
    for player in hand.players.values():
        state.deal_hole(text(player.cards))
    for number in range(game.form.rounds):
        if number:
            _deal(rng, hand, shoe, state)
        met.update(_bet(rng, hand, state))
        if len(hand.live) == 1:
            break
    return met | {_pay(hand, state, stacks)}


def _deal(rng, hand, shoe, state):
    if hand.game.is_stud:
        hand.play(shoe.street())
        fresh = [player.cards[-1:] for player in hand.live.values()]
    else:
        discards = {seat: tuple(player.cards[:1]) if rng.random() < 0.6 else () for seat, player in hand.live.items()}
        for cards in discards.values():
            state.stand_pat_or_discard(text(cards))
        hand.play(shoe.draw(discards))
        fresh = [hand.players[seat].cards[-1:] for seat, cards in discards.items() if cards]
    state.burn_card("??")
    for cards in fresh:
        state.deal_hole(text(cards))


def _bet(rng, hand, state):
    while (betting := hand.betting).waiting:
        player, mine = hand.players[betting.seat], betting.chips[betting.seat - 1]
        assert state.actor_index == betting.seat - 1, hand.actions
        if betting.bring_in:
            hand.act(Verb.BRING_IN)
            state.post_bring_in()
            continue
        assert state.checking_or_calling_amount == min(betting.to_call, player.stack)
        luck = rng.random()
        if luck < 0.25 and player.stack > betting.to_call:
            total = min(betting.raise_to, mine + player.stack) if betting.may_raise else None
            theirs = state.min_completion_betting_or_raising_to_amount
            if total != theirs:
                yield _known_difference(betting, state, total, theirs)  # The player calls instead.
            elif total:
                hand.act(betting.raise_verb)
                state.complete_bet_or_raise_to(total)
                continue
        folds = luck > 0.85 and betting.to_call
        hand.act(Verb.FOLD if folds else Verb.CALL if betting.to_call else Verb.CHECK)
        state.fold() if folds else state.check_or_call()
    assert state.actor_index is None


def _known_difference(betting, state, total, theirs):
    if theirs is None and state.completion_betting_or_raising_count >= 4:
        return "pokerkit caps at four bets, heads-up too"
    assert betting.level % betting.bet, "only a short all-in makes any other difference"
    if total and theirs:
        assert betting.faces_short_all_in
        return "pokerkit raises on top of a short all-in"
    return "pokerkit does not reopen the betting by the half-bet rule"


def _pay(hand, state, stacks):
    assert not state.status
    put_in = [player.put_in for player in hand.players.values()]
    holdings = {seat: tuple(player.cards) for seat, player in hand.live.items()}
    payout = hand.game.pots.pay(hand.game.halves, holdings, put_in, hand.button)
    ours = [stack - spent + won for stack, spent, won in zip(stacks, put_in, payout.totals(len(stacks)), strict=True)]
    if ours == state.stacks:
        return AGREED
    assert any(share.odd_chips for award in payout.awards for share in award.shares)
    return "pokerkit gives odd chips to the first seat"


def tally(game_id):
    return Counter(outcome for seed in range(HANDS) for outcome in compare(game_id, seed))


if __name__ == "__main__":
    for outcome, count in sum(map(tally, REFEREES), Counter()).most_common():
        print(f"{count:5} {outcome}")
