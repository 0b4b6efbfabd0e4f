"""One wrong idea is found as one, said once with the true rule first, and cured by one drill."""

from datetime import date
from random import Random

import pytest

from tests.journal import MemoryJournal
from tests.simulated import Simulated, guesser, play
from tests.study.test_belief import fall_for, named, seated
from tests.support import graded, question, tempted, trap
from trainer.engine.games import GAMES
from trainer.formats.ballots import write_ballot
from trainer.formats.results import set_homework
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.grading.analysis import bitten_parts, traps
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.scenes import verdict_views
from trainer.resources import ASSETS
from trainer.storage.files import read_set
from trainer.study.belief.belief import Belief, Habit
from trainer.study.belief.findings import Held, short_of_a_finding
from trainer.study.coach import Coach
from trainer.study.group.register import Register, Sheet
from trainer.study.plan.guide import Guide
from trainer.study.progress.mastery import Standing
from trainer.study.visit.summary import Summary

GAME = GAMES["razzdeucey"]


def steady(*habits):
    return Simulated(1, habits, applies=1, overlooks=0, fumbles=0)


def summary_of(coach, current, learner):
    coach.begin()
    list(play(coach, current, learner))
    return Summary(current, coach, Guide(coach, None, Mix((GAME,))), followed_the_plan=False)


def checked(learner):
    coach = Coach(MemoryJournal(), Random(3))
    return coach, summary_of(coach, coach.check_up(Mix(), GAME), learner)


@pytest.mark.parametrize(
    ("idea", "words"),
    [
        ("ace-low", "In Razzdeucey the ace is high, everywhere. You have been playing it low."),
        (
            "wrong-game",
            "In Razzdeucey the ace is high, and straights and flushes count against the low. "
            "You have been playing it as Razzdugi.",
        ),
        (
            "high-hand-wins",
            "In Razzdeucey the lowest hand is best, and pairs, straights and flushes count against it. "
            "You have been choosing the best ordinary poker hand.",
        ),
    ],
)
def test_an_idea_is_told_as_one_thing_within_about_ten_hands_and_one_drill_clears_it(idea, words):
    coach, summary = checked(steady(idea))
    assert named(coach) == [idea] and len(summary.round.results) <= 12
    assert summary.finding.habit.words == words and not summary.ending.cheers and not summary.lines
    assert PITFALLS[idea] in summary.finding.hand.verdict.pitfalls and summary.onward.words == "Drill it"
    after = summary_of(coach, summary.onward.start(), steady())
    assert not named(coach) and not after.finding
    assert after.ending.words == "That habit is cleared!" and after.ending.cheers
    assert after.lines == [f"{summary.finding.habit.rule} Your latest answers follow that rule."]
    assert after.onward.words == "Practise Razzdeucey"


def test_a_drill_that_is_played_with_the_same_idea_clears_nothing():
    coach, summary = checked(steady("ace-low"))
    after = summary_of(coach, summary.onward.start(), steady("ace-low"))
    assert after.finding.habit.pitfall.id == "ace-low" and after.onward.words == "Drill it again"
    assert not coach.cleared()


def test_a_part_is_named_only_where_the_answers_rule_the_idea_out():
    _, coach = fall_for("ace-trap", [trap("razzdeucey", "showdown", 3, "ace-trap", seed=n) for n in range(2)])
    doors = [trap("razzdeucey", "bring-in", 6, "ace-door", seed=seed) for seed in range(4)]
    fall_for("ace-door", doors, coach)
    assert "ace-door" not in named(coach) and "ace-trap" not in named(coach)
    assert named(checked(steady("ace-door"))[0]) == ["ace-door"]


def test_an_ideas_drill_begins_with_a_trap_in_every_place_where_it_bites():
    coach = Coach(MemoryJournal(), Random(1))
    results = list(play(coach, coach.drill(Mix(), GAME, PITFALLS["wrong-game"]), steady()))
    asked = [result.deal.question for result in results[:7]]
    bitten = {(each.ask, part.id) for each in asked for part in bitten_parts(each, PITFALLS["wrong-game"])}
    assert bitten == {("showdown", "low"), ("showdown", "badugi"), ("bring-in", "seat"), ("first-to-act", "seat")}
    assert {"straight-ignored", "flush-ignored"} <= {pitfall.id for each in asked for pitfall in traps(each)}


def test_misses_that_no_rule_explains_are_counted_and_lead_to_the_lesson():
    _, summary = checked(guesser(2))
    marks = [marked for result in summary.round.results for marked in result.verdict.parts]
    counts = {
        f"You missed {sum(not each.correct for each in own)} of {len(own)} {half}s, and no one rule explains them."
        for half in ("low", "badugi")
        for own in [[marked for marked in marks if marked.part.id == half]]
    }
    (line,) = summary.lines
    assert line in counts and not summary.finding and summary.onward.lesson == "game/razzdeucey"


@pytest.mark.parametrize(("misses", "chance", "is_hint"), [(1, 0.5, True), (1, 0.3, False), (0, 0.5, False)])
def test_a_habit_is_hinted_at_only_if_a_miss_fits_it_and_it_is_40_percent_likely(misses, chance, is_hint):
    belief = Belief(habits={"low-card-brings-in": Habit((), (0, chance, 0), hands=2, game="razz")})
    missed = [graded(question("razz", "bring-in", "Kd", "3c", "9h"), 2)] * misses
    assert short_of_a_finding(belief, missed).endswith("too few to be sure.") is is_hint


def test_everywhere_is_not_said_where_the_house_plays_the_badugis_ace_low():
    habit = Held("ace-low", PITFALLS["ace-low"], GAME, (("razzdeucey-ace", "low"),))
    assert habit.rule == "In Razzdeucey's low the ace is high."


def test_every_finding_leads_with_the_true_rule_in_whole_sentences():
    for pitfall in PITFALLS.values():
        for game in (game for game in GAMES.values() if pitfall.games(game)):
            habit = Held(pitfall.key(game), pitfall, game)
            assert habit.mistake.startswith(("You have been ", "Where you go wrong: you ")), pitfall
            assert "{" not in habit.words and habit.rule[0].isupper() and habit.rule.endswith(".")


def test_a_board_that_was_chosen_for_its_ace_is_answered_with_the_ace_and_not_with_stud_high():
    # With the ace high, 9-7 is lower than A-8. Seat 1 is both the ace-low answer and the stud-high one.
    sitting, _ = fall_for("board-ace", [question("razzdeucey", "first-to-act", "8c Ad", "9h 7s")])
    assert "an ace on the board is high" in sitting.feedback.spoken and "ordinary stud" not in sitting.feedback.spoken


def test_the_cause_that_is_ticked_is_the_one_that_is_taught_first():
    # With the ace low, seat 1 has the wheel and 4-3-2-A, and would win both halves.
    asked = question("razzdeucey", "showdown", "As 2h 3d 4c 5s Kh Qd", "2c 3h 4d 6s 8c Js Jh")
    sitting, coach = seated(asked)
    heard = coach.record(sitting.round, sitting.turn.deal, {"low": (1,), "badugi": (1,)}, None)
    verdict = coach.amend(
        sitting.round, heard, heard.attempt.account._replace(part="low", cause="a5-confusion")
    ).verdict
    assert verdict.focus == "low" and verdict.parts[0].cause.id == "a5-confusion"


def test_nobody_is_asked_to_choose_between_an_idea_and_a_part_of_it():
    sitting, _ = seated(question("razzdeucey", "bring-in", "Ad", "Kc", "9h"))
    sitting.give({"seat": 2})
    assert [choice.id for choice in sitting.follow_up.parts[0].choices] == ["ace-door", "slipped"]


def test_a_held_idea_is_taught_by_the_part_that_decides_the_hand_and_marks_each_part_as_needing_work():
    coach, _ = checked(steady("wrong-game"))
    sitting, _ = fall_for("wrong-game", [question("razzdeucey", "bring-in", "Ad", "Kc", "9h")], coach)
    assert (
        "as Razzdugi" in sitting.feedback.spoken
        and "the ace counts as high for the bring-in" in sitting.feedback.spoken
    )
    assert "straights" not in sitting.feedback.spoken
    assert coach.profile.standing(GAME, PITFALLS["ace-door"]) is Standing.SHAKY
    assert coach.profile.standing(GAMES["razz"], PITFALLS["ace-door"]) is not Standing.SHAKY


def test_one_miss_is_not_put_down_to_playing_for_the_best_poker_hand():
    sitting, _ = seated(question("razz", "showdown", "Kc Qd Jh 9s 8c Kd Qh", "2c 3d 4h 6s 7c Ts Td"))
    sitting.give({"low": (1,)})
    if sitting.follow_up:
        sitting.explain()
    assert not sitting.feedback.verdict.causes and PITFALLS["high-hand-wins"] in sitting.feedback.verdict.pitfalls


def rows_of(verdict):
    return [row for view in verdict_views(verdict) if view.scene.line_up for row in view.scene.line_up.rows]


def test_a_reading_that_the_learner_never_showed_is_not_put_in_their_mouth():
    sitting, _ = fall_for("pair-ignored", [trap("razz", "showdown", 3, "pair-ignored", seed=n) for n in range(6)])
    verdict = sitting.feedback.verdict
    assert verdict.parts[0].sure and not [row for row in rows_of(verdict) if row.label.startswith("You")]


def test_no_label_says_that_straights_do_not_count_in_a_game_where_they_do():
    asked = question("2-7-triple-draw", "showdown", "As 2h 3d 4c 5s", "2c 2d 4d 6s 8c")
    notes = [row.note for row in rows_of(grade(asked, tempted(asked, "wheel-as-straight")))]
    assert "this is no straight" in notes and "no straight counts here" not in notes


@pytest.mark.parametrize("kind", ["check-up", "practice", "drill"])
def test_no_round_has_the_same_catch_three_times_running(kind):
    coach = Coach(MemoryJournal(), Random(4))
    current = {
        "check-up": lambda: coach.check_up(Mix(), GAME),
        "practice": lambda: coach.practice(Mix((GAME,)), 20),
        "drill": lambda: coach.drill(Mix(), GAME, PITFALLS["wheel-as-straight"]),
    }[kind]()
    results = play(coach, current, Simulated(1, ["wheel-as-straight"], applies=0.6))
    runs = "".join("x" if traps(r.deal.question)[:1] == [PITFALLS["wheel-as-straight"]] else "." for r in results)
    assert "x" in runs and "xxx" not in runs


def test_the_starter_set_tells_the_class_of_an_ace_played_low_and_of_a_perfect_score_apart():
    work = finish(set_homework("Starter", finish(read_set([ASSETS / "sets" / "razzdeucey.jsonl"])).questions))
    ballots = {
        "Sam": [write_ballot(asked, tempted(asked, "ace-low")) for asked in work.questions],
        "Kim": [write_ballot(asked, right_answer(asked)) for asked in work.questions],
    }
    register = Register()
    register.add(Sheet(work, date(2026, 1, 1), ballots))
    findings = {name: finish(register.findings_of(name)) for name in ballots}
    assert [row[:2] for row in register.over_time(findings)[1:]] == [
        ["Kim", "You have missed nothing at the first try."],
        ["Sam", "In Razzdeucey the ace is high, everywhere. You have been playing it low."],
    ]
