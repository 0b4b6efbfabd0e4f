"""Result lines, and the class that they make."""

from collections import Counter
from datetime import date

import pytest

from tests.storage.teaching import nameless_line
from tests.support import every_trap, one_of_each_kind, result_line, tempted, trap
from trainer.formats.ballots import UNLISTED, read_ballot, suits_a_phone, write_ballot
from trainer.formats.codes import deal_quiz
from trainer.formats.results import read_results, set_homework, write_result
from trainer.quiz.grading.analysis import traps
from trainer.quiz.grading.verdict import grade, ruled
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.belief.findings import Held
from trainer.study.group.register import Findings, Register, Sheet, by_habit
from trainer.study.group.senders import with_sure_names

ACE, DAY = PITFALLS["ace-trap"], date(2026, 3, 6)


def caught(asked):
    return tempted(asked, ACE)


@pytest.fixture(scope="module")
def work():
    return finish(set_homework("Aces", [trap("razzdeucey", "showdown", 2, ACE.id, seed=seed) for seed in range(8)]))


def taken(work, chat, register=None):
    register = register or Register()
    new, problems = register.take(read_results(chat, {work.id: work}), DAY)
    return register, len(new), problems


def test_a_chat_gives_a_table_of_who_holds_which_rule_and_next_weeks_set(work):
    sam, kim = result_line(work, "Sam", caught), result_line(work, "Kim", right_answer)
    register, count, problems = taken(work, f"[06/03, 20:15] Sam: {sam}\r\nouch\r\n> {sam}\r\nKim: {kim.lower()} 🎉")
    findings = {name: finish(register.findings_of(name)) for name in register.names}
    assert (count, problems) == (2, [])
    assert [(row[0], row[-1]) for row in register.over_time(findings)[1:]] == [("kim", "8 of 8"), ("Sam", "0 of 8")]
    assert [row[:2] for row in by_habit(findings)] == [
        ["Name", ACE.name],
        ["kim", ""],
        ["Sam", "Holds it, since 6 Mar"],
    ]
    assert sum(ACE in traps(asked) for asked in finish(deal_quiz(register.next_quiz(findings, 1)))) >= 3


def test_a_line_that_is_mangled_cut_short_from_another_set_or_a_second_try_is_named(work):
    sam, other = result_line(work, "Sam", caught), finish(set_homework("Other", work.questions[:2]))
    changed = sam[:-6] + ("2" if sam[-6] != "2" else "3") + sam[-5:]
    chat = [sam, changed, sam[:-9], result_line(other, "Lee", caught), result_line(work, "sam", right_answer)]
    register, count, problems = taken(work, "\n".join(chat))
    causes = ["changed or cut short", "only part of", "another set", "another result"]
    assert count == 1 and [problem.line for problem in problems] == [2, 3, 4, 5]
    assert all(cause in str(problem) for cause, problem in zip(causes, problems, strict=True))
    assert register.sheets[0].score("Sam") == "0 of 8"


def test_the_app_writes_a_result_line_that_reads_back_for_every_kind_of_question():
    missed = [verdict for _, verdict in every_trap() if suits_a_phone(verdict.question)][::4]
    verdicts = {verdict.question: verdict for verdict in [*missed, *map(ruled, one_of_each_kind())]}
    work = finish(set_homework("All", list(verdicts)))
    (result,) = read_results(write_result("Sam", work, verdicts), {work.id: work})
    listed = {asked: ballot for asked, ballot in zip(work.questions, result.ballots, strict=True) if "?" not in ballot}
    assert all(read_ballot(asked, ballot) == verdicts[asked].answer for asked, ballot in listed.items())
    assert all(asked in listed for asked in work.questions if verdicts[asked].correct)


def test_a_name_with_an_accent_is_filed_under_its_letter(work):
    register, *_ = taken(work, "\n".join(result_line(work, name, caught) for name in ("Jean", "Élodie", "Dee")))
    assert register.names == ["Dee", "Élodie", "Jean"]


@pytest.mark.parametrize(("right", "wrong"), [(0, 8), (5, 2), (8, 0), (0, 0)])
def test_a_result_line_says_how_many_were_right_and_a_hand_that_was_looked_up_is_not_one(work, right, wrong):
    answering = [right_answer] * right + [caught] * wrong
    verdicts = {asked: grade(asked, give(asked)) for asked, give in zip(work.questions, answering, strict=False)}
    line = write_result("Sam", work, verdicts)
    assert line.startswith(f"Lowball: Sam got {right} of 8 [")
    looked_up = 8 - right - wrong
    register, *_ = taken(work, line)
    assert register.sheets[0].score("Sam") == f"{right} of 8" + (f", {looked_up} looked up" if looked_up else "")


def test_next_weeks_set_is_on_the_four_pitfalls_that_most_people_hold_and_then_that_fit_most_misses(work):
    def person(habits, fits):
        held = [Held(name, PITFALLS[name], work.questions[0].game) for name in habits]
        return Findings(held, Counter({PITFALLS[name]: count for name, count in fits.items()}), {})

    findings = {
        "Sam": person(["bottom-up", "ace-trap"], {"pair-ignored": 1, "flush-ignored": 4, "bottom-up": 3}),
        "Kim": person(["ace-trap"], {"badugi-size": 2, "straight-ignored": 5, "flush-ignored": 4, "ace-trap": 2}),
    }
    register, *_ = taken(work, result_line(work, "Sam", caught))
    quiz = register.next_quiz(findings, 1)
    assert [each.id for each in quiz.mix.pitfalls] == ["ace-trap", "bottom-up", "flush-ignored", "straight-ignored"]
    assert [game.id for game in quiz.mix.games] == ["razzdeucey"] and quiz.length == 12


def test_evenings_and_homework_on_one_set_and_day_are_told_apart(work):
    register = Register()
    for each in (work._replace(id="a", replies=()), work, work._replace(id="b", replies=())):
        register.add(Sheet(each, date(2026, 3, 6), {"Sam": [""] * len(work.questions)}))
    expected = ["Evening 1: Aces, 6 Mar 2026", "Homework: Aces, 6 Mar 2026", "Evening 2: Aces, 6 Mar 2026"]
    assert register.over_time({})[0][2:] == list(register.headings().values()) == expected


def test_a_sheet_totals_each_question(work):
    register = Register()
    taken(work, result_line(work, "Sam", caught), register)
    register.take(read_results(result_line(work, "Kim", right_answer), {work.id: work}), date(2026, 3, 9))
    (sheet,) = register.sheets
    assert sheet.heading == "Aces, 6 Mar 2026"
    assert [row[:4] for row in sheet.by_question()] == [
        ["Name", "Right", "Q1", "Q2"],
        ["Kim", "8 of 8", "✓", "✓"],
        ["Sam", "0 of 8", "✗ The ace trap", "✗ The ace trap"],
        ["All", "", "1 of 2", "1 of 2"],
    ]


def test_one_halfs_mistake_is_kept_and_weighed_when_the_other_half_was_unforeseen(work):
    def half_unlisted(asked):
        replies = zip(write_ballot(asked, caught(asked)).split("|"), grade(asked, caught(asked)).parts, strict=True)
        return "|".join(UNLISTED if part.correct else reply for reply, part in replies)

    ballots = list(map(half_unlisted, work.questions))
    assert all(ballot.count(UNLISTED) == 1 for ballot in ballots)
    register = Register()
    register.add(Sheet(work, DAY, {"Sam": ballots}))
    found = finish(register.findings_of("Sam"))
    assert register.sheets[0].by_question()[1] == ["Sam", "0 of 8", *["✗ The ace trap"] * 8]
    (habit,) = found.habits  # With no right half to narrow it down, the wider idea fits as well as the trap.
    assert habit.pitfall.id in ("ace-trap", "ace-low") and found.fits == {ACE: 8}


def test_unforeseen_answers_are_misses_that_point_to_no_habit(work):
    register = Register()
    register.add(Sheet(work, DAY, {"Sam": [write_ballot(work.questions[0], right_answer(work.questions[0]))]}))
    register.add(Sheet(work._replace(id="next"), DAY, {"Sam": ["?|?"]}))
    found = finish(register.findings_of("Sam"))
    assert (found.told, found.fits) == ("You missed 1 of 2 in all, and no habit shows.", {})


def test_a_full_class_saves_its_members_results_and_names_the_newcomer(work):
    register = Register()
    for number in range(500):
        register.enrol(f"Member {number}")
    chat = "\n".join(result_line(work, name, caught) for name in ("Member 1", "Nina", "member 2"))
    _, count, (problem,) = taken(work, chat, register)
    assert count == 2 and len(register.names) == 500 and list(register.sheets[0].ballots) == ["Member 1", "Member 2"]
    assert str(problem) == "line 2: the result of Nina is not saved, as the class is full at 500 people"


@pytest.mark.parametrize(
    ("chat", "expected"),
    [
        ("[20:15] Nina: {a}\n[20:16] kim: {a}", ["Nina", "Kim"]),
        ("Kim: {a}\nMine: {a}\nNina:\n{a}", ["Kim", "", ""]),
        ("[20:15] Nina: Kim: {a}", [""]),
        ("[20:15] Kim Jones: {a}", [""]),
        ("[20:15] Kim: {a}\n[20:16] Kim: {b}", ["", ""]),
        ("[20:15] Sam: {a}\n[20:16] Sam: {b}", ["Sam", ""]),
        ("Nina — 20:15\n{a}\nhow did you get that?", [""]),
        ("Nina — 20:15\n{b}\neasy", ["Nina"]),
        ("[20:15] Jo O'Neil: {a}\n[20:16] Jo O’Neil: {a}", ["Jo O'Neil", "Jo O'Neil"]),
    ],
)
def test_a_sender_who_may_not_be_the_author_is_left_to_the_leader(work, chat, expected):
    register, *_ = taken(work, result_line(work, "Sam", caught))
    register.enrol("Kim")
    chat = chat.format(a=nameless_line(work, caught), b=nameless_line(work, right_answer))
    assert [item.name for item in with_sure_names(list(read_results(chat, {work.id: work})), register)] == expected


def test_a_longer_form_of_a_members_name_with_the_same_answers_is_left_to_the_leader(work):
    register, *_ = taken(work, result_line(work, "Bea", caught))
    for sender, expected in (("Beatrice Wong", ""), ("Kim Wong", "Kim Wong")):
        lines = list(read_results(f"[20:15] {sender}: {nameless_line(work, caught)}", {work.id: work}))
        assert [item.name for item in with_sure_names(lines, register)] == [expected]
