"""A betting round under way: replaying one, making one up, and showing one."""

from dataclasses import replace
from functools import reduce
from random import Random

from trainer.engine.betting import Action, Betting, Stakes, Verb
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.table import open_betting
from trainer.quiz.checks import check_amounts, check_mid_hand
from trainer.quiz.drill import with_folds
from trainer.quiz.drills.boards import with_boards
from trainer.quiz.pitfall import Bait
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene, mid_hand, with_blinds
from trainer.quiz.words import capital, listed, sentence

STAKES = (
    *(Stakes(10, 20, 3, 1), Stakes(20, 40, 5, 3), Stakes(30, 60, 10, 5), Stakes(40, 80, 10, 5)),
    *(Stakes(8, 16, 2, 1), Stakes(100, 200, 30, 20), Stakes(200, 400, 50, 25)),
)
_VERBS = {Verb.BRING_IN: "brings in", Verb.ALL_IN: "all in for {total:,}"}


def action_words(action: Action) -> str:
    return _VERBS.get(action.verb, f"{action.verb}s").format(total=action.total)


def stakes_of(question: Question) -> Stakes:
    assert question.stakes
    return question.stakes


def stakes_words(rules: Game, stakes: Stakes) -> str:
    forced = f"bring-in {stakes.bring_in:,}" if rules.is_stud else f"blinds {stakes.small // 2:,} and {stakes.small:,}"
    return f"Limit {stakes.small:,}/{stakes.big:,}, {forced}."


def chip_words(question: Question) -> list[str]:
    return [f"The smallest chip in play is {question.chip:,}."] if question.chip > 1 else []


def pick_stakes(rng: Random, rules: Game) -> Stakes:
    stakes = rng.choice(STAKES)
    return stakes if rules.is_stud else Stakes(stakes.small, stakes.big)


def replay(question: Question, rules: Game) -> Betting:
    """The round after the question's actions. A wrong rule changes the amounts, but not whose turn it is."""
    betting = reduce(Betting.after, question.actions, open_betting(rules, question.table, stakes_of(question)))
    return betting if rules is question.rules else replace(betting, waiting=replay(question, question.rules).waiting)


def check_round(question: Question) -> Betting:
    check_mid_hand(question)
    stakes = question.stakes
    if not stakes or not 0 < stakes.small < stakes.big:
        raise Refused('this question needs "stakes", with a "small" bet and a larger "big" one')
    if question.game.is_stud and not 0 < stakes.bring_in < stakes.small:
        raise Refused('the "stakes" of a stud game need a "bring_in" that is less than the small bet')
    if not question.game.is_stud and stakes.small % 2:
        raise Refused("the small bet must be even, since the small blind is half of it")
    if question.out and not question.round_number:
        raise Refused('nobody is "out" before the first round: list its folds in "actions"')
    small_blind = 0 if question.game.is_stud else stakes.small // 2
    check_amounts(question, (*stakes, small_blind, *(action.total for action in question.actions)))
    betting = open_betting(question.rules, question.table, stakes)
    for action in question.actions:
        betting.check(action)
        betting = betting.after(action)
    return betting


def draft_table(rng: Random, blank: Question, seats: int, street: int, live: int, bait: Bait | None) -> Question:
    table = with_folds(rng, blank, seats, seats if street == 3 else min(live, seats))
    table, stakes = with_boards(rng, table, street, bait), pick_stakes(rng, blank.rules)
    return replace(table, stakes=stakes, chip=stakes.chip)


def with_short_post(rng: Random, question: Question) -> Question:
    """The first round, where the bring-in or the big blind is all in for less, if the chips allow that."""
    betting = replay(question, question.rules)
    seat, due = (betting.seat, betting.bring_in) if betting.bring_in else (betting.waiting[-1], betting.forced)
    amounts = range(question.chip, due, question.chip)
    return replace(question, actions=(Action(seat, Verb.ALL_IN, rng.choice(amounts)),)) if amounts else question


def draft_action(
    rng: Random, betting: Betting, chip: int, raising: float, folding: float, shoving: float = 0
) -> Action:
    seat, luck = betting.seat, rng.random()
    if betting.bring_in:
        return Action(seat, Verb.BRING_IN if luck < 0.9 else Verb.COMPLETE)
    if betting.may_raise and betting.level == betting.full and rng.random() < shoving:
        tenths = rng.choice((2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 10))
        return Action(seat, Verb.ALL_IN, betting.full + max(betting.bet * tenths // 10 // chip, 1) * chip)
    if betting.may_raise and luck < raising:
        return Action(seat, betting.raise_verb)
    if not betting.to_call:
        return Action(seat, Verb.CHECK)
    return Action(seat, Verb.FOLD if luck > 1 - folding and len(betting.able) > 2 else Verb.CALL)


def round_scene(question: Question) -> Scene:
    """The table with each seat's actions in words. The amounts are for the dealer to know."""
    scene = with_blinds(mid_hand(question), question)
    for seat in dict.fromkeys(action.seat for action in question.actions):
        own = [action for action in question.actions if action.seat == seat]
        scene = scene.with_seat(seat, says=capital(", ".join(map(action_words, own))))
        if own[-1].verb is Verb.FOLD:
            scene = scene.with_seat(seat, out=True, spots=(), says="")
    return scene


def round_story(question: Question) -> list[str]:
    if len(question.actions) == len(question.able) > 2 and {a.verb for a in question.actions} == {Verb.CHECK}:
        return ["Everyone checks."]
    told = [
        f"seat {action.seat} {'is ' * (action.verb is Verb.ALL_IN)}{action_words(action)}"
        for action in question.actions
    ]
    return [sentence(listed(told))] if told else []
