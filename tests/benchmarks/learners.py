"""Simulated learners, for the check-up and for practice.

python -m tests.benchmarks.learners
"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random
from statistics import fmean

from trainer.engine.games import CORE_GAMES, GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.drills import BASICS
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.model.question import Kind
from trainer.quiz.model.search import finish
from trainer.study.coach import Coach
from trainer.study.progress.mastery import Standing
from trainer.study.rounds.check_up import LENGTH, CheckUp, findings
from trainer.study.rounds.round import Dealt

SLIPS = 0.05
CURE = 0.25
"""The chance that a wrong rule is dropped each time that an explanation names it."""


class NoJournal:
    def append(self, entry):
        pass

    def masteries(self):
        return {}


def any_seat(question, part):
    return [(seat,) if part.kind is Kind.SEATS else seat for seat in question.live]


def answer(rng, question, held):
    """By the wrong rules held, choosing at random where one leaves a choice. A slip gets one part wrong."""
    replies = {}
    for analysis in analyse(question):
        biting = [pitfall for pitfall in held if pitfall in analysis.predicted]
        replies[analysis.part.id] = rng.choice(
            list(analysis.predicted[rng.choice(biting)] if biting else analysis.right)
        )
    if rng.random() < SLIPS:
        part = rng.choice(analyse(question)).part
        replies[part.id] = rng.choice([reply for reply in any_seat(question, part) if reply != replies[part.id]])
    return replies


def play(coach, current, give):
    while turn := finish(current.search()):
        finish(current.stock_up())
        yield coach.record(current, turn.deal, coach.grade(current, turn.deal, give(turn.deal.question)), None)


def check_up(game, pitfall, seed, adaptive=True):
    """The habits that are named, and the number of questions asked."""
    rng, mix = Random(f"{game.id} {pitfall} {seed}"), Mix((game,))
    current = CheckUp(game, mix, rng) if adaptive else Dealt("", mix, LENGTH, rng)
    results = list(
        play(Coach(NoJournal(), rng), current, lambda question: answer(rng, question, [pitfall] * bool(pitfall)))
    )
    return [f.pitfall for f in findings(pitfalls_of(game, BASICS), results) if f.is_habit], len(results)


def check_ups(game_id, each, clean, adaptive=True):
    """The share of holders named, of holders given another's habit too, of others accused, and the mean length."""
    game = GAMES[game_id]
    runs = [(p, *check_up(game, p, seed, adaptive)) for p in pitfalls_of(game, BASICS) for seed in range(each)]
    accused = [bool(check_up(game, None, seed, adaptive)[0]) for seed in range(clean)]
    named, misnamed = fmean(p in found for p, found, _ in runs), fmean(bool(set(found) - {p}) for p, found, _ in runs)
    return named, misnamed, fmean(accused), fmean(length for *_, length in runs)


def guess(rng, question):
    return {a.part.id: rng.choice(any_seat(question, a.part)) for a in analyse(question)}


def hard_cases(game_id, each):
    """The share of guessers who are given a habit, and of holders of two and of three who are called guessers."""
    game, rng = GAMES[game_id], Random(game_id)

    def after(give):
        current = CheckUp(game, Mix((game,)), rng)
        list(play(Coach(NoJournal(), rng), current, give))
        return current

    def holder(count):
        held = rng.sample(pitfalls_of(game, BASICS), count)
        return after(lambda question: answer(rng, question, held))

    accused = fmean(any(f.is_habit for f in after(partial(guess, rng)).findings()) for _ in range(each))
    return accused, *(fmean(holder(count).guessed for _ in range(each)) for count in (2, 3))


def still_held(game_id, seed, adaptive, questions=60):
    """Of three wrong rules, how many survive this much practice."""
    game, rng = GAMES[game_id], Random(f"{game_id} {seed}")
    pitfalls, coach = pitfalls_of(game, BASICS), Coach(NoJournal(), rng)
    held = rng.sample(pitfalls, 3)
    current = coach.practice(Mix((game,), pitfalls=() if adaptive else tuple(pitfalls)), questions)
    for result in play(coach, current, lambda question: answer(rng, question, held)):
        for pitfall in [part.pitfalls[0] for part in result.verdict.parts if part.pitfalls]:
            if pitfall in held and rng.random() < CURE:
                held.remove(pitfall)
    return len(held)


def practice(game_id, learners):
    return [fmean(still_held(game_id, seed, adaptive) for seed in range(learners)) for adaptive in (True, False)]


def guesser(game_id, seed=0):
    """Ten guesses at each pitfall's drill on each of ten days. Returns the stages that they end at."""
    game, rng = GAMES[game_id], Random(f"{game_id} {seed}")
    coach, start = Coach(NoJournal(), rng), datetime(2026, 1, 1, tzinfo=UTC)
    masteries = coach.masteries()
    for day in range(10):
        coach.now = lambda day=day: start + timedelta(day)
        for pitfall in pitfalls_of(game, BASICS):
            drill = coach.drill(Mix(), game, pitfall)
            list(play(coach, drill, partial(guess, rng)))
    return Counter(mastery.standing for mastery in masteries.values())


def report(game_id):
    lines = [game_id]
    for adaptive in (True, False):
        named, misnamed, accused, length = check_ups(game_id, 10, 200, adaptive)
        how = "check-up" if adaptive else "random dealing"
        lines.append(
            f"  {how}: named {named:.1%}, misnamed {misnamed:.1%}, accused {accused:.1%}, {length:.1f} questions"
        )
    lines.append(
        "  of 3 wrong rules, left after 60 questions: adaptive {:.2f}, uniform {:.2f}".format(*practice(game_id, 60))
    )
    lines.append(
        "  guessers given a habit {:.0%}; called guessers: with two {:.0%}, with three {:.0%}".format(
            *hard_cases(game_id, 100)
        )
    )
    stages = guesser(game_id) + guesser(game_id, 1)
    return "\n".join([*lines, f"  guessers: solid on {stages[Standing.SOLID]} of {stages.total()} pitfalls"])


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        print("\n".join(pool.map(report, [game.id for game in CORE_GAMES])))
