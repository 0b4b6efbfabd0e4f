"""The coach against simulated learners.

python -m tests.benchmarks.learners [independent] [ideas] [course] [kinds] [cures]
"""

import runpy
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import partial
from importlib import import_module
from random import Random
from statistics import fmean

from tests.harness import follow, sit
from tests.journal import MemoryJournal
from tests.simulated import Simulated, guesser, play
from tests.support import SHARED
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.kinds import BASICS
from trainer.quiz.pitfalls import PITFALLS, are_rivals, parts_of_idea
from trainer.study.coach import Coach
from trainer.study.progress.mastery import Standing

CURE = 0.25
"""The chance that a wrong rule is dropped each time that an explanation teaches it."""
KINDS = {
    "One habit, 70% of the time": (1, {}),
    "One habit, half of the time": (1, {"applies": 0.5}),
    "One habit, always, and careful": (1, {"applies": 1, "overlooks": 0.03, "fumbles": 0.01}),
    "One habit, and careless": (1, {"overlooks": 0.3, "fumbles": 0.1}),
    "Two habits": (2, {}),
    "No habit, and careless": (0, {"overlooks": 0.3, "fumbles": 0.1}),
    "Guessing": (0, {"fumbles": 1}),
}
OTHER_RATES = {
    "The simulator's rates": {},
    "Applied 70% of the time": {"applies": 0.7},
    "Careless": {"overlooks": 0.3, "fumbles": 0.1},
}
UNLISTED = {
    "Only the last five cards play": (("razz", "razzdeucey"), {"sees": lambda cards: cards[-5:]}),
    "The second card decides": (("razz", "badeucey"), {"order": lambda kind, ranks: (kind, ranks[1:])}),
    "The closest ranks win": (
        ("razzdugi", "razzdeucey"),
        {"order": lambda kind, ranks: (kind, [max(ranks) - min(ranks)])},
    ),
}
"""Ideas that are in no list, each with its games and its way of reading a hand."""


def true_of(habits):
    """The narrower pitfalls that an idea implies are true of its holder too."""
    return {*habits, *(part.id for habit in habits for part in parts_of_idea(PITFALLS[habit]))}


def measure(count, rates, games=CORE_GAMES, rounds=1):
    """One learner for each pitfall of each game. With two habits, the second is any that can go with the first."""
    tally = Counter()
    for game in games:
        pitfalls = [pitfall for pitfall in pitfalls_of(game, BASICS) if not pitfall.is_idea]
        for number, first in enumerate(pitfalls * rounds):
            seed = f"{game.id} {number}"
            second = Random(seed).choice([p for p in pitfalls if p is not first and not are_rivals(p, first)])
            habits = [first.id, second.id][:count]
            for mode in ("practice", "check-up"):
                sitting = sit(Simulated(seed, habits, **rates), game.id, mode, seed)
                tally[mode, "named"] += len(set(habits) & set(sitting["habits"]))
                tally[mode, "wronged"] += bool(set(sitting["habits"]) - true_of(habits))
                tally.update(told=len(sitting["told"]), true=sum(p in true_of(habits) for p in sitting["told"]))
            tally.update(learners=1, habits=count)
    return tally


def kinds():
    print("Statements true; habits named in practice and by the check-up; learners given a false one in each")
    for name, (count, rates) in KINDS.items():
        tally = measure(count, rates)
        shares = [(tally["true"], tally["told"])]
        shares += [(tally[mode, "named"], tally["habits"]) for mode in ("practice", "check-up")]
        shares += [(tally[mode, "wronged"], tally["learners"]) for mode in ("practice", "check-up")]
        print(name, *(f"{part / whole:.0%}" if whole else "" for part, whole in shares), sep=" | ", flush=True)
    print(tally["learners"], "learners of each kind")


def independent():
    if (source := SHARED / "learners.py").exists():
        for name, figure in runpy.run_path(str(source))["report"](sit).items():
            print(f"{name}: {figure:.3f}")


def ideas():
    """Learners with one idea: at the simulator's rates, at others, and with ideas that the coach was not tuned on."""
    if not (SHARED / "thinkers.py").exists():
        return
    sys.path.append(str(SHARED))
    thinkers = import_module("thinkers")
    for name, rates in OTHER_RATES.items():
        for mode, figures in thinkers.report(sit, **rates).items():
            print(name, mode, *(f"{words}: {figure:.2f}" for words, figure in figures.items()), sep=" | ", flush=True)
    for words, (games, way) in UNLISTED.items():
        for mode in ("practice", "check-up", "starter"):
            seats = [(f"{words} {game} {mode} {number}", game) for game in games for number in range(8)]
            idea = thinkers.Idea(games, **way)
            found = [sit(thinkers.Thinker(seed, idea), game, mode, seed)["habits"] for seed, game in seats]
            given = Counter(habit for habits in found for habit in habits)
            print(words, mode, f"{sum(map(bool, found))} of {len(found)} given a habit", dict(given), sep=" | ")


def course():
    """How long the course for Razz, Super Razzdeucey and Badeucey takes, and who is called ready."""
    if not (SHARED / "thinkers.py").exists():
        return
    sys.path.append(str(SHARED))
    figures = import_module("thinkers").courses(partial(follow, deals=(("razzdeucey", "super"),)), each=20)
    for name, figure in figures.items():
        print(f"{name}: {figure:.2f}")


def still_held(game_id, seed, adaptive, questions=60):
    """Of three wrong rules, how many survive this much practice."""
    game, rng = GAMES[game_id], Random(f"{game_id} {seed}")
    pitfalls, coach = pitfalls_of(game, BASICS), Coach(MemoryJournal(), rng)
    learner = Simulated(seed, [pitfall.id for pitfall in rng.sample(pitfalls, 3)])
    current = coach.practice(Mix((game,), pitfalls=() if adaptive else tuple(pitfalls)), questions)
    for result in play(coach, current, learner):
        for pitfall in [cause.id for cause in result.verdict.causes]:
            if pitfall in learner.habits and rng.random() < CURE:
                learner.habits.remove(pitfall)
    return len(learner.habits)


def practice(game_id, learners):
    return [fmean(still_held(game_id, seed, adaptive) for seed in range(learners)) for adaptive in (True, False)]


def guessed_standings(game_id):
    """Ten guesses at each pitfall's drill on each of ten days. Returns the standings that they end at."""
    game, coach, start = GAMES[game_id], Coach(MemoryJournal(), Random(game_id)), datetime(2026, 1, 1, tzinfo=UTC)
    rounds = [coach.drill(Mix(), game, pitfall) for pitfall in pitfalls_of(game, BASICS)]
    for day in range(10):
        coach.now = lambda day=day: start + timedelta(day)
        for drill in rounds:
            list(play(coach, drill.again(), guesser(day)))
    return Counter(coach.profile.standing(game, pitfall) for pitfall in pitfalls_of(game, BASICS))


def cures():
    for game in CORE_GAMES:
        adaptive, uniform = practice(game.id, 30)
        standings = guessed_standings(game.id)
        print(f"{game.name}: of 3 habits, left after 60 questions: adaptive {adaptive:.2f}, uniform {uniform:.2f}")
        print(f"  a guesser is solid on {standings[Standing.SOLID]} of {standings.total()} pitfalls", flush=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or ("independent", "ideas", "course", "kinds", "cures"):
        {"independent": independent, "ideas": ideas, "course": course, "kinds": kinds, "cures": cures}[name]()
