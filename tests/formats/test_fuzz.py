"""Every reader that we wrote gives a result or a clear error, whatever it is fed."""

import json
import os
from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from tests.formats.test_phh import BADUGI, RAZZ
from tests.support import dealer, read_history
from trainer.engine.cards import parse_cards
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.engine.odds.chances import work_out
from trainer.formats import codes
from trainer.formats.ballots import read_ballot, suits_a_phone, write_ballot
from trainer.formats.chat import as_text
from trainer.formats.own_answers import other_answers
from trainer.formats.pastes.reader import read_paste
from trainer.formats.positions import read_positions
from trainer.formats.questions import write_question
from trainer.formats.results import ResultLine, read_results, set_homework
from trainer.formats.sets import Problem, as_set, decode, json_line, read_lines
from trainer.formats.tables.reading import read_table
from trainer.formats.tables.rows import find_headings
from trainer.formats.tables.writing import write_table
from trainer.quiz.checker.entry import HandEntry
from trainer.quiz.dealing.request import Request
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import grade, other_game, ruled
from trainer.quiz.kinds import DRILLS, right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.scenes import views_of
from trainer.quiz.wording.verdicts import explanation, headline
from trainer.study.group.pupils import marked

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 1_500))
SCRAPS = [
    *"0123456789TJQKAcdhs♠?-,'\"[]{}:#\n\\ \x00\ud800²٣İ",
    "10",
    "p1",
    "p8",
    "sd",
    "sm",
    "inf",
    "1e9",
    "vs",
    "Seat 1:",
]
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    4,
    7,
    9,
    2.5,
    1e400,
    10**30,
    "",
    "2",
    "²",
    "Ac",
    "low",
    "super",
    [],
    [1],
    [2],
    [1, 2],
    [[]],
    {},
]


def garbled(rng, text):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        other = rng.randrange(len(text) + 1)
        scrap = rng.choice([rng.choice(SCRAPS), "", text[other : other + rng.randint(1, 20)]])
        text = text[:start] + scrap + text[start + rng.choice((0, 1, 1, 2, 12)) :]
    return text


def use(asked, given=None):
    """Whatever is accepted can also be ruled, explained, diagnosed, shown and copied."""
    answers = [
        {**right_answer(asked), a.part.id: reply} for a in analyse(asked) for rs in a.predicted.values() for reply in rs
    ]
    for verdict in [ruled(asked), *(grade(asked, answer) for answer in [*answers[:4], *filter(None, [given])])]:
        assert str(headline(verdict)) and explanation(verdict)
        assert all(view.scene.describe() for view in views_of(asked, verdict.answer))
        other_game(verdict)
    assert as_text(asked) and HandEntry.of(asked).rulings()


@pytest.fixture(scope="module")
def lines():
    requests = [(game, ask) for game in ("razzdeucey", "badeucey", "archie", "action-razz") for ask in DRILLS]
    dealers = [dealer(game, ask) for game, ask in requests if not Request(GAMES[game], ask).refusal()]
    return [write_question(each.deal().question) for each in dealers for _ in range(3)]


def test_cards():
    rng, read = Random(1), 0
    for _ in range(ROUNDS):
        with suppress(Refused):
            read += len(parse_cards(garbled(rng, "10♦ Ah, 2c")))
    assert read


def test_set_lines_with_garbled_text(lines):
    rng, read = Random(2), 0
    for _ in range(ROUNDS):
        data = garbled(rng, json.dumps(rng.choice(lines))).encode(errors="surrogatepass")
        for entry in as_set(read_lines(decode(data))).entries:
            use(entry.question)
            read += len(json_line(entry.write()).encode()) > 0
    assert read


def test_set_lines_with_values_from_elsewhere(lines):
    rng, read = Random(3), 0
    for _ in range(ROUNDS * 2):
        line = dict(rng.choice(lines))
        line["given"] = rng.choice([line["answer"], rng.choice(lines)["answer"], rng.choice(VALUES), None, None])
        for _ in range(rng.randint(0, 2)):
            key, value = rng.choice(list(rng.choice(lines).items()))
            line[key] = rng.choice([value, value, rng.choice(VALUES), rng.choice(list(GAMES))])
        for entry in as_set(read_lines(json.dumps(line))).entries:
            use(entry.question, entry.given)
            read += 1
    assert read > ROUNDS / 10


def test_hand_histories():
    rng, read = Random(4), 0
    for _ in range(ROUNDS):
        try:
            questions = read_history(garbled(rng, rng.choice((RAZZ, BADUGI))))
        except Refused:
            continue
        for asked in questions[-2:]:
            use(asked)
            read += 1
    assert read


def test_pasted_hands(lines):
    rng, read = Random(5), 0
    texts = [as_text(entry.question) for entry in as_set(read_lines("\n".join(map(json.dumps, lines)))).entries]
    for _ in range(ROUNDS):
        try:
            proposal = read_paste(HandEntry(rng.choice(list(GAMES.values()))), garbled(rng, rng.choice(texts)))
        except Refused:
            continue
        entry = proposal.settled()
        assert entry.scene().describe()
        entry.low_alone()
        for asked in filter(None, (ruling.question for ruling in entry.rulings()[:2])):
            use(asked)
            read += 1
    assert read


def test_codes_even_with_good_check_characters():
    rng = Random(6)
    for _ in range(ROUNDS // 10):
        signs = "".join(rng.choices(codes.ALPHABET, k=rng.choice((6, 10, 14, 18, 198))))
        for code in (signs + codes.check_characters(signs), garbled(rng, signs)):
            with pytest.raises(Refused):
                finish(codes.open_code(code))


def test_spreadsheets(lines):
    rng, read = Random(7), 0
    entries = as_set(read_lines("\n".join(map(json.dumps, lines)))).entries
    for _ in range(ROUNDS // 2):
        with suppress(Refused):
            text = garbled(rng, write_table(rng.sample(entries, 2)).decode("utf-8-sig"))
            for entry in as_set(read_table(text)).entries if find_headings(text) else ():
                read += bool(explanation(ruled(entry.question)) and write_table([entry]))
                assert all(other.place == entry.place for other in finish(other_answers([entry])))
    assert read


def test_ballots_and_result_lines_even_with_good_check_characters(lines):
    rng, read = Random(8), 0
    questions = [e.question for e in as_set(read_lines("\n".join(map(json.dumps, lines[::9])))).entries]
    work = finish(set_homework("", questions[:6]))
    for _ in range(ROUNDS):
        with suppress(Refused):
            asked = rng.choice(list(filter(suits_a_phone, questions)))
            assert headline(grade(asked, read_ballot(asked, garbled(rng, write_ballot(asked, right_answer(asked))))))
        code = work.id + "".join(rng.choices(codes.ALPHABET[:5], k=sum(map(len, work.replies)) + rng.randint(-1, 1)))
        line = f"Lowball: Sam got 1 of 6 [{code}{codes.check_characters(code)}]"
        for item in read_results(rng.choice((line, garbled(rng, line))), {work.id: work}):
            if isinstance(item, ResultLine):
                read += len(list(map(marked, work.questions, item.ballots)))
    assert read


def test_positions():
    rng, read = Random(9), 0
    line = {"game": "razzdugi", "seats": ["Ac 2d 3h 4s 9c Kd", "5c 6d 7h 8s Tc Jd"], "dead": "Qs", "out": []}
    for _ in range(ROUNDS // 10):
        changed = json.dumps(line | {rng.choice([*line, "common", "deal", "house"]): rng.choice(VALUES)})
        with suppress(Refused):
            for item in read_positions(rng.choice((changed, garbled(rng, json.dumps(line))))):
                if not isinstance(item, Problem):
                    list(islice(work_out(item.position, rng), 3))
                    read += 1
    assert read
