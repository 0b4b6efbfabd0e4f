"""Short ways to write hands, questions and deals in tests."""

import json
from pathlib import Path
from random import Random

import pytest

from trainer.engine.cards import parse_cards
from trainer.engine.games import GAMES
from trainer.formats.answers import read_answer
from trainer.formats.ballots import write_ballot
from trainer.formats.codes import ALPHABET, check_characters
from trainer.formats.histories.parsing import split_hands
from trainer.formats.histories.replay import read_hand
from trainer.formats.questions import read_question, write_question
from trainer.quiz.dealing.dealer import Dealer
from trainer.quiz.dealing.request import Request
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import DRILLS, right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.rounds.turns import GO_ON, STAY

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
EXAMPLES = ROOT / "tests" / "examples.jsonl"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the real hands in ../shared are not here")


def hands(*texts):
    return {seat: parse_cards(text) for seat, text in enumerate(texts, 1) if text}


def question(game, ask, *seats, **keys):
    return read_question({"game": game, "ask": ask, "seats": list(seats), **keys})


def graded(asked, given):
    return grade(asked, read_answer(asked, given))


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def dealer(game, ask="showdown", seats=None, pitfall=None, seed=1, **more):
    return Dealer(Request(GAMES[game], ask, seats, PITFALLS.get(pitfall), **more), Random(seed))


def trap(*request, **more):
    return finish(dealer(*request, **more).search(trap=True)).question


def tempted(asked, pitfall):
    """The answer of somebody who holds this pitfall and falls for it wherever it is a trap."""
    pitfall = PITFALLS.get(pitfall, pitfall)
    wrong = {
        a.part.id: next(reply for reply in a.predicted[pitfall] if reply not in a.right)
        for a in analyse(asked)
        if pitfall in a.traps
    }
    return {**right_answer(asked), **wrong}


def every_trap(seed=1, games=("razzdeucey", "razzdugi", "badeucey", *GAMES)):
    """Each pitfall in each drill that deals it, with the verdict on somebody who falls for it."""
    for pitfall in PITFALLS.values():
        for ask in pitfall.asks:
            rooms = ((game, deal) for deal in ("standard", "super") for game in games)
            game, deal = next((g, d) for g, d in rooms if not Request(GAMES[g], ask, None, pitfall, deal=d).refusal())
            asked = trap(game, ask, None, pitfall.id, seed=seed, deal=deal)
            yield pitfall, grade(asked, tempted(asked, pitfall)).blaming(pitfall)


def changed(verdict, **fields):
    """The verdict with these fields set on each wrong part."""
    return verdict._replace(parts=tuple(part if part.correct else part._replace(**fields) for part in verdict.parts))


def stay_in(sitting):
    """At a pause: check or call, or go on."""
    sitting.resume(STAY if sitting.pause.ways else GO_ON)


class Flawless:
    """A simulated learner for the harness."""

    def answer(self, line):
        return write_question(read_question(line))["answer"]


def one_of_each_kind():
    """In Super Razzdeucey, or in Badeucey where it takes a draw game."""
    in_stud = {ask: not Request(GAMES["razzdeucey"], ask, deal="super").refusal() for ask in DRILLS}
    return [
        (dealer("razzdeucey", ask, deal="super") if fits else dealer("badeucey", ask)).deal().question
        for ask, fits in in_stud.items()
    ]


def result_line(work, name, give):
    """As the homework page writes it, with the score left at nought."""
    replies = (write_ballot(asked, give(asked)).split("|") for asked in work.questions)
    places = (p.index(r) for each in zip(work.replies, replies, strict=True) for p, r in zip(*each, strict=True))
    code = work.id + "".join(ALPHABET[place] for place in places)
    return f"Lowball: {name} got 0 of {len(work.questions)} [{code}{check_characters(code)}]"


def read_history(text):
    """The questions of every hand in the text. Any fault refuses them all."""
    return [asked for hand in split_hands(text) for asked in read_hand(hand)]


def finish_background_work(database):
    """Wait for the commits and the backups that have been asked for, without asking for any."""
    database._commits.close()
    database._backups.close()
