"""What the coach says of a learner, and when. The hands are worked out in the comments."""

from random import Random

import pytest

from tests.journal import MemoryJournal
from tests.support import question, tempted, trap
from trainer.engine.cards import parse_cards
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.belief.assumptions import CARE_PRIOR, CARES, HABIT_PRIOR, LAPSE, RATES
from trainer.study.belief.belief import Belief, Clue, Habit, Observation
from trainer.study.belief.findings import held
from trainer.study.coach import Coach
from trainer.study.progress.mastery import Standing
from trainer.study.rounds.round import Listed
from trainer.study.rounds.sprint import Sprint
from trainer.study.sitting.follow_up import GivingCause, ShowingCards
from trainer.study.sitting.sitting import PATIENCE, Sitting

# Seat 1's badugi is 9-4-3-2 at best with the ace high, and 4-3-2-A with it low. Seat 2 has 7-6-5-2.
ACE_TRAP = question("razzdeucey", "showdown", "2c Ah 3d 9h Kd 4s Jc", "6c 2h 5d Qc 9d 7s 7d", half="badugi")
# Seat 1 has 6-4-3-2 with the 3c and the 6h. Without the 3c, its club is the ten, and 9-7-5-2 wins.
TANGLE = question("razzdugi", "showdown", "2s 4d 3c 6h Tc Kh Kd", "2d 5c 7h 9s Qs Qd Jh", half="badugi")
# The chances of one wrong answer at each level of care, under the true rules and with a habit at work.
SLIPPED = (0.02, 0.1, 0.2, 0.5, 0.3, 0.3)
APPLIED = (0.9, 0.8, 0.7, 0.5, 0.3, 0.3)


def ace_traps(game, count):
    return [trap(game, "showdown", 2, "ace-trap", seed=seed) for seed in range(count)]


def seated(*questions, coach=None):
    coach = coach or Coach(MemoryJournal(), Random(1))
    finish((sitting := Sitting(coach, Listed("Test", questions))).advance())
    return sitting, coach


def show(sitting, cards):
    for card in parse_cards(cards):
        sitting.answering.number(sitting.follow_up.cards.index(card) + 1)
    sitting.explain()


def fall_for(pitfall, questions, coach=None):
    """With no follow-up answered. The sitting is left at the last explanation."""
    sitting, coach = seated(*questions, coach=coach)
    for number, asked in enumerate(questions):
        if number:
            finish(sitting.advance())
        sitting.give(tempted(asked, pitfall) if pitfall else right_answer(asked))
        if sitting.follow_up:
            sitting.explain()
    return sitting, coach


def named(coach):
    return [each.pitfall.id for each in held(coach.recall().belief)]


def test_one_answer_updates_a_habit_and_care_by_bayes_rule():
    plain, applied = SLIPPED, APPLIED
    rates = [rate + (1 - rate) * LAPSE for rate in (0, *RATES)]
    joint = {
        (level, place): care * prior * (rate * applied[level] + (1 - rate) * plain[level])
        for level, care in enumerate(CARE_PRIOR)
        for place, (rate, prior) in enumerate(zip(rates, (1 - sum(HABIT_PRIOR), *HABIT_PRIOR), strict=True))
    }
    after, total = Belief().after(Clue((Observation("razz", plain, {"x": applied}),))), sum(joint.values())
    assert after.of("x").chance == pytest.approx(sum(p for (_, place), p in joint.items() if place) / total)
    assert after.care[3] == pytest.approx(sum(p for (level, _), p in joint.items() if level == 3) / total)


def test_a_blind_first_click_is_told_about_the_hand_and_nothing_about_the_learner():
    sitting, coach = fall_for("ace-trap", [ACE_TRAP])
    assert "An ace decides this hand" in sitting.feedback.spoken and "You " not in sitting.feedback.spoken
    assert coach.profile.standing(ACE_TRAP.rules, PITFALLS["ace-trap"]) is not Standing.SHAKY


def test_even_cards_that_show_the_wrong_rule_name_no_habit_from_one_hand():
    sitting, coach = seated(ACE_TRAP)
    sitting.give({"badugi": (1,)})
    assert sitting.follow_up.prompt == "Which cards did you take for seat 1's badugi? Pick them, highest first."
    assert not sitting.feedback and sitting.question is None and len(coach.journal.attempts) == 1
    show(sitting, "4s 3d 2c Ah")
    (part,) = sitting.feedback.verdict.parts
    assert part.reading == (1, parse_cards("4s 3d 2c Ah")) and part.pitfalls[0].id == "ace-trap" and not part.sure
    about_the_ace = (PITFALLS[each] for each in ("ace-trap", "ace-low", "wrong-game"))
    assert sum(coach.profile.habit(ACE_TRAP.rules, each).chance for each in about_the_ace) > 0.3 and not named(coach)


def test_an_overlooked_card_is_named_as_that_and_raises_no_habit():
    sitting, coach = seated(TANGLE)
    sitting.give({"badugi": (2,)})
    assert isinstance(sitting.follow_up, ShowingCards) and sitting.follow_up.seat == 1
    show(sitting, "Tc 6h 4d 2s")
    assert str(sitting.feedback.verdict.parts[0].overlooked) == "3c"
    assert "play the three of clubs" in sitting.feedback.spoken
    assert all(habit.chance < 0.05 for habit in coach.profile.belief.habits.values())


def test_a_habit_is_told_once_borne_out_carries_to_games_that_share_the_rule_and_is_cleared_by_right_answers():
    sitting, coach = fall_for(None, [trap("razzdeucey", "bring-in", 5, "ace-door", seed=seed) for seed in range(4)])
    sitting, _ = fall_for("ace-trap", ace_traps("razzdeucey", 6), coach)
    assert any(part.sure for part in sitting.feedback.verdict.parts) and named(coach) == ["ace-trap"]
    told = "In Razzdeucey, the ace is high in the badugi. You have been playing it low there."
    assert held(coach.profile.belief)[0].words == told
    assert coach.profile.standing(GAMES["badeucey"], PITFALLS["ace-trap"]) is Standing.SHAKY
    sitting, _ = fall_for(None, ace_traps("badeucey", 8), coach)
    assert [each.pitfall.id for each in coach.cleared()] == ["ace-trap"] and not named(coach)


def test_an_ace_ranked_high_in_razz_is_no_evidence_of_ranking_it_low_in_razzdeucey():
    _, coach = fall_for("ace-door", [trap("razz", "bring-in", 6, "ace-door", seed=seed) for seed in range(6)])
    assert coach.profile.standing(GAMES["razzdugi"], PITFALLS["ace-high"]) is Standing.SHAKY
    for pitfall in ("ace-low", "ace-door"):
        assert coach.profile.standing(GAMES["razzdeucey"], PITFALLS[pitfall]) is Standing.NEW


def test_that_wasnt_it_takes_the_hand_out_of_the_evidence():
    sitting, coach = fall_for("ace-trap", [ACE_TRAP])
    sitting.deny()
    assert not sitting.feedback.blames and not sitting.round.results[0].verdict.pitfalls
    assert all(habit.chance <= Belief().of(key).chance for key, habit in coach.profile.belief.habits.items())
    assert coach.profile.belief == coach.journal.belief() and not coach.journal.attempts[0].result.verdict.correct


def test_that_wasnt_it_withdraws_a_habit_that_rested_on_the_hand_and_not_one_that_many_hands_show():
    def named_after_denying(count):
        sitting, coach = fall_for(
            "suit-order", [trap("razz", "bring-in", 6, "suit-order", seed=n) for n in range(count)]
        )
        was_named = bool(held(coach.profile.belief))
        sitting.deny()
        return was_named, bool(named(coach))

    outcomes = [named_after_denying(count) for count in range(1, 8)]
    assert next(each for each in outcomes if each[0]) == (True, False) and outcomes[-1] == (True, True)


def test_a_card_that_is_missed_in_the_losing_hand_is_not_called_the_cause():
    sitting, _ = seated(ACE_TRAP)
    sitting.give({"badugi": (1,)})
    show(sitting, "Jc 9h 4s 3d")  # Without the 2c. Seat 1 loses either way.
    (part,) = sitting.feedback.verdict.parts
    assert part.overlooked is None and part.reading is None


def test_cards_that_are_no_badugi_are_called_that_under_no_other_pitfalls_name():
    sitting, _ = seated(ACE_TRAP)
    sitting.give({"badugi": (1,)})
    show(sitting, "Kd 9h 4s 3d")
    assert "two diamonds" in sitting.feedback.spoken and not sitting.feedback.verdict.pitfalls


def test_equal_boards_are_explained_to_somebody_who_chose_a_third():
    sitting, _ = seated(question("razz", "first-to-act", "Kd 9s", "7c 4d", "7d 4h"))
    sitting.give({"seat": 1})
    if sitting.follow_up:
        sitting.explain()
    assert "2 and 3 show the same 7-4, lower than seat 1's, and seat 2 is the first" in sitting.feedback.spoken


def test_two_findings_that_contradict_each_other_are_never_both_given():
    def habit(chance):
        return Habit((), (0, chance, 0), game="razzdeucey", named=True)

    belief = Belief(habits={"top-card-only": habit(0.9), "bottom-up": habit(0.99), "ace-trap": habit(0.95)})
    assert [each.pitfall.id for each in held(belief)] == ["bottom-up", "ace-trap"]


@pytest.mark.parametrize(("choice", "is_likelier"), [(1, True), (2, False)])
def test_where_there_are_no_cards_to_show_the_follow_up_offers_causes(choice, is_likelier):
    asked = question("razz", "bring-in", "Kd", "3c", "9h")  # The king brings in, and the three would in stud high.
    skipped = fall_for("low-card-brings-in", [asked])[1].profile.belief.of("low-card-brings-in").chance
    sitting, coach = seated(asked)
    sitting.give({"seat": 2})
    assert isinstance(sitting.follow_up, GivingCause) and "lowest door card" in sitting.follow_up.spoken
    sitting.answering.number(choice)
    sitting.explain()
    assert (coach.profile.belief.of("low-card-brings-in").chance > skipped) is is_likelier


def test_a_race_against_the_clock_is_never_interrupted():
    coach = Coach(MemoryJournal(), Random(1))
    sitting = Sitting(coach, Sprint(Mix(), coach.rng))
    sitting.ask(seated(ACE_TRAP)[0].turn)
    sitting.give({"badugi": (1,)})
    assert sitting.feedback and not sitting.follow_up


def test_somebody_who_keeps_skipping_follow_ups_is_left_alone():
    sitting, _ = seated(*[TANGLE] * (PATIENCE + 1))
    asked = []
    while sitting.turn:
        sitting.give({"badugi": (2,)})
        asked.append(bool(sitting.follow_up))
        if sitting.follow_up:
            sitting.explain()
        finish(sitting.advance())
    assert asked == [True] * PATIENCE + [False]


@pytest.mark.parametrize(("care", "is_named"), [((0, 1, 0, 0, 0, 0), True), ((0, 0, 0, 1, 0, 0), False)])
def test_a_habit_that_is_likely_is_named_of_an_ordinary_learner_and_never_of_a_guesser(care, is_named):
    """A guesser gives this answer half of the time with the habit or without it, so for them it bears out nothing."""
    likely = (0, 0.98, 0)
    before = Belief(care, {"x": Habit((likely,) * len(CARES), likely, hands=5, game="razz")})
    habit = before.after(Clue((Observation("razz", SLIPPED, {"x": APPLIED}),))).of("x")
    assert habit.chance > 0.95 and habit.named is is_named


@pytest.mark.parametrize(("chance", "hands"), [(0.9, 3), (0.05, 0)])
def test_the_hands_against_a_habit_are_forgotten_only_when_it_is_less_likely_than_for_a_newcomer(chance, hands):
    """A right answer on its trap takes 90% down to about 70%, and 5% to under the 2.5% that everybody starts at."""
    rates = (0, chance, 0)
    before = Belief(habits={"x": Habit((rates,) * len(CARES), rates, hands=3, game="razz")})
    right = Observation("razz", (0.98, 0.9, 0.8, 0.5, 0.7, 0.7), {"x": (0.01, 0.03, 0.07, 0.5, 0.7, 0.7)})
    assert before.after(Clue((right,))).of("x").hands == hands
