import re
from datetime import UTC, datetime
from random import Random

import pytest
from trainer.study.rounds.path import LENGTH, PathRecord, steps

from tests.journal import MemoryJournal
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.engine.house import HOUSE_RULES, read_house
from trainer.formats.questions import write_question
from trainer.quiz.dealing.mix import Mix, read_deals
from trainer.quiz.grading.analysis import traps
from trainer.quiz.kinds import parts_of, right_answer
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Kind
from trainer.quiz.model.search import finish
from trainer.quiz.wording.questions import givens, prompt
from trainer.study.coach import Coach
from trainer.study.lessons.glossary import glossary
from trainer.study.lessons.passages import texts
from trainer.study.lessons.teaching import lesson
from trainer.study.progress.journal import Tally

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
RAZZ, SUPER = GAMES["razz"], Mix(deals=read_deals(dict.fromkeys(GAMES, "super")))
LOW = steps(RAZZ)[0]


def turns(game, step, mix=SUPER):
    walk = PathRecord([], mix).round(game, step, Random(1))
    return list(iter(lambda: finish(walk.search()), None))


def presses_one(rng, asked):
    """A pick or an amount needs more than one key, so there it is the first cards, and one chip."""
    replies = {Kind.SEAT: 1, Kind.SEATS: (1,), Kind.AMOUNT: 1, Kind.CARDS: tuple(sorted(asked.seats[0][:5]))}
    first = parts_of(asked)[0]
    replies |= {Kind.RANKS: (14,), Kind.SUBSET: tuple(sorted(first.cards[: first.needed or 1]))}
    return {part.id: part.choices[0].id if part.choices else replies[part.kind] for part in parts_of(asked)}


def guesses(rng, asked):
    def guess(part):
        seat = rng.choice(list(asked.live))
        if part.kind is Kind.CARDS:
            return tuple(sorted(rng.sample(asked.seats[0], 4 if part.id == "badugi" else 5)))
        if part.kind in (Kind.SUBSET, Kind.RANKS):
            cards = sorted(rng.sample(part.cards, part.needed or 2))
            return tuple(cards if part.kind is Kind.SUBSET else (card.rank for card in reversed(cards)))
        if part.kind is Kind.AMOUNT:
            return rng.choice(asked.stakes[:2]) * rng.randint(1, 2)
        return rng.choice(part.choices).id if part.choices else seat if part.kind is Kind.SEAT else (seat,)

    return {part.id: guess(part) for part in parts_of(asked)}


def careful(rng, asked):
    return guesses(rng, asked) if rng.random() < 0.1 else right_answer(asked)


def passes(game, step, learner, seed):
    """Whether a simulated learner's first try passes, by the log."""
    coach = Coach(MemoryJournal(), rng := Random(seed), lambda: datetime(2026, 5, 4, tzinfo=UTC))
    walk = PathRecord([], Mix()).round(game, step, rng)
    while len(walk.misses) < 2 and (turn := finish(walk.search())):
        coach.record(walk, turn.deal, learner(rng, turn.deal.question), None)
    return PathRecord(coach.journal.tallies(), Mix()).is_passed(step)


@pytest.mark.parametrize(
    ("learner", "tries", "least", "most"), [(presses_one, 10, 0, 0.01), (guesses, 10, 0, 0.01), (careful, 2, 0.75, 1)]
)
def test_a_guesser_almost_never_passes_a_step_and_a_careful_learner_mostly_does(learner, tries, least, most):
    every_step = [(game, step) for game in (GAMES["razzdeucey"], GAMES["badeucey"]) for step in steps(game)]
    passed = [passes(game, step, learner, f"{step.id} {n}") for game, step in every_step for n in range(tries)]
    assert least <= sum(passed) / len(passed) <= most


def record(*tries, mix=SUPER):
    return PathRecord([Tally(1, "razz", mode, answers, right, 0, 0) for mode, answers, right in tries], mix)


@pytest.mark.parametrize(
    ("tries", "passed"),
    [
        ([("path/razz/low/1", 8, 7)], True),
        ([("path/razz/low/1", 7, 7)], False),
        ([(f"path/razz/low/{number}", 8, 6) for number in range(1, 30)], False),
        ([("path/razz/low/1", 3, 2), ("path/razz/low/1", 5, 5), ("path/razz/low/2", 8, 0)], True),
        ([("path/razz/low", 6, 5)], True),
        ([("path/razz/low", 12, 8)], True),
        ([("path/razz/low", 12, 6)], False),
        ([("path/razz/low", 4, 4)], False),
    ],
)
def test_a_step_takes_seven_of_eight_in_one_try_or_version_1s_five_if_they_were_no_guesses(tries, passed):
    assert record(*tries, mix=Mix()).is_passed(LOW) is passed


def test_a_try_is_picked_up_only_while_it_can_still_pass_and_the_lesson_is_not_given_twice():
    def next_round(*tries):
        walk = record(*tries).round(RAZZ, LOW, Random(1))
        return walk.mode, walk.length, walk.teaches

    assert next_round() == ("path/razz/low/1", 8, True)
    assert next_round(("path/razz/low/1", 3, 2)) == ("path/razz/low/1", 5, False)
    assert next_round(("path/razz/low/1", 3, 1)) == ("path/razz/low/2", 8, False)


def test_a_step_passed_in_one_game_is_passed_where_the_rules_are_the_same():
    tries = [(f"path/razz/{step}/1", 8, 8) for step in ("low", "order", "betting")]
    left = record(*tries, mix=Mix()).steps_left([GAMES["razzdugi"], GAMES["2-7-razz"]])
    assert [f"{game.id} {step.id}" for game, step in left] == [
        *("razzdugi badugi", "razzdugi both", "razzdugi own", "razzdugi switch"),
        *("2-7-razz low", "2-7-razz order", "2-7-razz own", "2-7-razz switch"),
    ]


@each_game
def test_the_path_takes_one_half_at_a_time_and_teaches_each_term_before_it_is_used(game):
    def terms(text):
        return {term.name for term, _, _ in glossary().find_terms(text)}

    taught = set()
    for step in steps(SUPER.rules(game)):
        for card in lesson(SUPER, game, step.id):
            taught |= terms(f"{card.title} {card.text}")
        dealt = turns(game, step)
        asked = [turn.deal.question for turn in dealt]
        for turn, each in zip(dealt, asked, strict=True):
            words = [prompt(each), *givens(each), turn.tip, turn.scene.subtitle]
            assert terms(" ".join(words)) <= taught, (step.id, words)
        parts = {len(parts_of(each)) for each in asked}
        assert len(asked) == LENGTH and (parts == {1} if step.half else step.id != "both" or parts == {2})
        assert len({each.game for each in asked}) == (2 if step.id == "switch" else 1)
        assert {each.deal for each in asked} == {"super" if game.is_stud else "standard"}


@pytest.mark.parametrize("game", CORE_GAMES, ids=lambda game: game.id)
def test_each_half_of_the_path_soon_turns_on_the_ace(game):
    for step in filter(lambda step: step.half, steps(game)):
        asked = [turn.deal.question for turn in turns(game, step, Mix())]
        assert all(any(pitfall.bait is Bait.ACE for pitfall in traps(asked[index])) for index in (1, 3))


@pytest.mark.parametrize(
    "mix",
    [
        Mix(),
        SUPER,
        Mix(
            house=read_house({rule.id: rule.other.id for rule in HOUSE_RULES.values()}),
            deals=read_deals(dict.fromkeys(GAMES, "pineapple")),
        ),
    ],
    ids=["standard", "super", "another room"],
)
@each_game
def test_the_engine_agrees_with_every_teaching_card(game, mix):
    for card in (card for step in steps(mix.rules(game)) for card in lesson(mix, game, step.id)):
        if "answer" in (entry := texts("teaching")[card.key]):
            answer = write_question(card.question)["answer"]
            assert (answer[card.question.half] if card.question.half else answer) == entry["answer"], card.key
            named = set(re.findall(r"\b\w(?:-\w){2,}\b", card.text))
            assert named <= set(re.findall(r"\b\w(?:-\w)+\b", card.scene.describe())), card.key


def test_the_look_alike_is_taught_where_it_differs_and_the_deal_where_it_is_not_standard():
    def keys(game, step, mix):
        return [card.key for card in lesson(mix, GAMES[game], step)]

    assert keys("razzdugi", "switch", Mix()) == ["plaque", "27-ace", "27-straight", "27-flush", "badugi-high"]
    assert keys("action-razz", "switch", Mix()) == ["plaque", "no-key-card"]
    assert "super" in keys("razz", "order", SUPER) and "super" not in keys("razz", "order", Mix())


def test_somebody_who_lets_straights_and_flushes_pass_cannot_pass_the_low():
    game = GAMES["badeucey"]
    caught = {pitfall.id for turn in turns(game, steps(game)[0]) for pitfall in traps(turn.deal.question)}
    assert {"straight-ignored", "flush-ignored"} <= caught
