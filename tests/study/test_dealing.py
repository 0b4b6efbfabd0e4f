import json
from collections import Counter
from hashlib import sha256
from itertools import groupby
from random import Random

import pytest

from tests.journal import MemoryJournal
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.engine.house import RULEBOOKS
from trainer.formats import codes
from trainer.formats.codes import AuditionPaper, open_code
from trainer.formats.questions import write_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.play.tables import TABLE_KINDS
from trainer.study.coach import Coach
from trainer.study.progress.profile import Profile
from trainer.study.rounds.audition import SINGLES, Audition, skill_table
from trainer.study.rounds.whole_hands import WholeHands, streaks
from trainer.study.sitting.sitting import Sitting

ROOM = Mix(house=RULEBOOKS["Robert's Rules"], deals=(("razzdeucey", "super"),))


def turns(current, seconds=lambda asked: 1):
    """Answered rightly."""
    sitting, taken = Sitting(Coach(MemoryJournal(), Random(1)), current), []
    while finish(sitting.advance()) or not sitting.over:
        if turn := sitting.turn:
            taken.append(turn)
            sitting.give(right_answer(turn.deal.question), seconds(turn.deal.question))
    return taken


def test_an_audition_is_forty_questions_with_two_whole_hands_and_is_scored_by_skill():
    audition = Audition.fresh(Mix(), 90, Random(1))
    asked = turns(audition, lambda question: 500 if question.ask == "irregularity" else 1)
    assert len(asked) == 40 and Counter(turn.deal.question.ask for turn in asked) >= Counter(SINGLES)
    assert sum(any("antes" in f.told or "blinds" in f.told for f in turn.lead_in) for turn in asked) == 2
    assert {row[0]: row[1:4] for row in skill_table(audition.results)}["All"] == ("40 of 40", "100%", "5")
    assert audition.needed == 36


@pytest.mark.parametrize("game", ["badugi", "archie", "action-razz"])
def test_an_audition_in_one_game_is_still_forty(game):
    assert len(turns(Audition.fresh(Mix((GAMES[game],)), 90, Random(1)))) == 40


def test_an_audition_names_its_rulebook_once_and_never_beside_a_question():
    audition = Audition.fresh(ROOM, 80, Random(2))
    assert audition.terms[:3] == [
        "Games: Razz, Razzdugi, Super Razzdeucey and Badeucey.",
        "Rulebook: Robert's Rules, with the WSOP's procedure.",
        "Pass mark: 32 of 40 (80%).",
    ]
    assert not any(words in turn.spoken for turn in turns(audition) for words in ("House rule", "WSOP"))


def test_an_auditions_code_repeats_it_exactly():
    first = Audition.fresh(ROOM, 70, Random(3))
    again = Audition(finish(open_code(first.code.lower())))
    assert again.terms == first.terms and turns(again) == turns(first)


def test_a_seed_deals_the_audition_that_it_always_has():
    """If it does not, raise AUDITION_EDITION, so that old codes are refused, and say so in the changelog."""
    lines = [write_question(turn.deal.question) for turn in turns(Audition(AuditionPaper(ROOM, 90, 7)))]
    assert sha256(json.dumps(lines).encode()).hexdigest()[:12] == "6b8c80824068"


def test_a_code_of_another_edition_of_the_audition_is_refused(monkeypatch):
    code = Audition.fresh(Mix(), 60, Random(1)).code
    monkeypatch.setattr(codes, "AUDITION_EDITION", codes.AUDITION_EDITION + 1)
    with pytest.raises(Refused, match="use the same version"):
        finish(open_code(code))


def test_a_rotation_changes_the_game_between_hands():
    hands = turns(Coach(MemoryJournal(), Random(1)).whole_hands(Mix(), TABLE_KINDS["ordinary"]))
    decided = [t.deal.question.game for t in hands if t.deal.question.ask in ("showdown", "payout")]
    assert [game for game, _ in groupby(decided)] == list(Mix().games)


def test_a_dealers_streak_at_a_kind_of_question_runs_from_the_last_miss_and_grows_with_each_right_answer():
    known = streaks([("payout", True), ("bring-in", False), ("payout", False), ("bring-in", True), ("payout", True)])
    assert known == Counter(payout=1)
    taken = turns(WholeHands(Mix((GAMES["razz"],)), TABLE_KINDS["ordinary"], Profile(), known, Random(1)))
    assert taken and known == Counter(turn.deal.question.ask for turn in taken) + Counter(payout=1)
