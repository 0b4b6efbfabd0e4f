"""How soon a simulated dealer has met every kind of mistake, and how many questions a hand asks of one who is right.

python -m tests.benchmarks.pace

The time is added up and not waited for: events at the window's own pace, and assumed times for the dealer.
"""

from random import Random
from statistics import fmean, median

from tests.journal import MemoryJournal
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.play.mistakes import mistakes_in
from trainer.quiz.play.tables import TABLE_KINDS
from trainer.study.coach import Coach
from trainer.study.rounds.turns import GO_ON
from trainer.study.sitting.sitting import Sitting
from trainer.ui.screens.play import view
from trainer.ui.widgets.table import LONGEST_DEAL_MS, MOTION_MS

MIX = Mix(tuple(GAMES[game] for game in ("razz", "2-7-triple-draw", "badeucey")))
KINDS = {kind for game in MIX.games for kind in mistakes_in(MIX.rules(game))}
DEALERS = 10
ROUNDS = 4
ANSWER = 5
PAGE = 3
"""The seconds assumed for an answer, and for any page that waits for a key."""


def seconds_at(pause):
    if not pause.event:
        return PAGE
    moving = LONGEST_DEAL_MS if pause.event.of_cards else MOTION_MS
    return (moving + (view.COUNTING_MS if pause.closes_the_round else view.EVENT_MS)) / 1000


def steps(coach, mix, rate):
    """One round, by a dealer who misses every mistake, sits through its replay, and answers rightly."""
    sitting = Sitting(coach, coach.whole_hands(mix, TABLE_KINDS["ordinary"], rate))
    while finish(sitting.advance()) or not sitting.over:
        if sitting.pause:
            yield sitting.round, seconds_at(sitting.pause)
            sitting.resume(GO_ON)
        else:
            sitting.give(right_answer(sitting.turn.deal.question))
            yield sitting.round, ANSWER + (PAGE if sitting.feedback else 0)


def minutes_to_every_kind(seed, rate):
    coach = Coach(MemoryJournal(), Random(seed))
    unseen = set(KINDS)
    seconds = 0
    while True:
        for current, spent in steps(coach, MIX, rate):
            seconds += spent
            if current.running.trouble:
                unseen.discard(type(current.running))
            if not unseen:
                return seconds / 60


def questions_a_hand(seed, mix):
    """In each of a new dealer's first rounds, with no mistakes."""
    coach = Coach(MemoryJournal(), Random(seed))
    rounds = [list(steps(coach, mix, 0))[-1][0] for _ in range(ROUNDS)]
    return [len(done.results) / len(mix.games) for done in rounds]


if __name__ == "__main__":
    for name, mix in (("Badeucey", Mix((GAMES["badeucey"],))), ("the three games", MIX)):
        counts = zip(*(questions_a_hand(seed, mix) for seed in range(DEALERS)), strict=True)
        print(f"Questions a hand in {name}, round by round:", ", ".join(f"{fmean(each):.1f}" for each in counts))
    for rate in (0.75, 0.5, 0.25):
        minutes = [minutes_to_every_kind(seed, rate) for seed in range(DEALERS)]
        print(f"At {rate:.0%}: all {len(KINDS)} kinds in {median(minutes):.1f} minutes, {max(minutes):.1f} at worst")
