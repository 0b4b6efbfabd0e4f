"""The commands that need no window."""

import re
import sys
from argparse import Namespace
from random import Random

from trainer.engine.errors import Refused
from trainer.engine.games import find_game
from trainer.engine.house import as_played, read_house
from trainer.engine.odds.chances import work_out
from trainer.formats.own_answers import in_order, other_answers
from trainer.formats.positions import read_positions
from trainer.formats.questions import write_question
from trainer.formats.results import set_homework
from trainer.formats.sets import MAX_QUESTIONS, Entry, Problem, json_line
from trainer.formats.values import Json
from trainer.quiz.dealing.dealer import Dealer
from trainer.quiz.dealing.request import Request, ask_for
from trainer.quiz.grading.verdict import Verdict, grade, ruled
from trainer.quiz.kinds import find_drill
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import find_pitfall
from trainer.quiz.wording.verdicts import explanation
from trainer.storage.files import STANDARD_INPUT, read_set, read_text

_TEN = re.compile(
    r"""
    (?<!RP-)  # Not in the number of a tournament rule.
    (
        \b10(?=[-♣♦♥♠])       # 10-8-6 or 10♦
        | (?<=-)10\b          # J-10
        | (?<=-card\ )10\b    # one-card 10
        | (?<=s\ with\ )10\b  # sixes and aces with 10
    )
    """,
    re.VERBOSE,
)


def judge(arguments: Namespace) -> int:
    found = finish(read_set(arguments.files))
    differing = []
    for entry in found.entries:
        print(json_line(judged(entry)))
        differing += finish(other_answers([entry]))  # One at a time, while a slow ruling is still remembered.
    for message in in_order([*found.problems, *differing]):
        print(message, file=sys.stderr)
    return 2 if found.faults else 0


def judged(entry: Entry) -> Json:
    if entry.given is None:
        return entry.write() | {"explanation": _explained(ruled(entry.question))}
    verdict = grade(entry.question, entry.given)
    pitfalls = [pitfall.id for pitfall in verdict.pitfalls]
    return entry.write() | {"explanation": _explained(verdict), "correct": verdict.correct, "pitfalls": pitfalls}


def _explained(verdict: Verdict) -> str:
    """The explanation with a ten written T, as it is in the rest of the JSON."""
    return _TEN.sub("T", explanation(verdict))


def deal(arguments: Namespace) -> int:
    if not 1 <= arguments.count <= MAX_QUESTIONS:
        raise Refused(f"--count is 1 to {MAX_QUESTIONS:,}, not {arguments.count}")
    game = find_game(arguments.game)
    settings = (setting.partition("=") for setting in arguments.house)
    house = read_house({rule: value for rule, _, value in settings})
    pitfall = find_pitfall(arguments.pitfall) if arguments.pitfall else None
    usual_ask = ask_for(pitfall, as_played(game, house, arguments.deal)) if pitfall else Request.ask
    drill = find_drill(arguments.ask or usual_ask)
    request = Request(game, drill.id, arguments.seats, pitfall, house, arguments.deal)
    dealer = Dealer(request, Random(arguments.seed))
    for _ in range(arguments.count):
        print(json_line(write_question(dealer.deal().question)))
    return 0


def odds(arguments: Namespace) -> int:
    problems = []
    for path in arguments.files:
        try:
            for item in read_positions(read_text(path)):
                if isinstance(item, Problem):
                    problems.append(item._replace(file=path.name if len(arguments.files) > 1 else ""))
                else:
                    found = finish(work_out(item.position, Random(arguments.seed)))
                    print(json_line(item.with_odds(found)))
        except Refused as error:
            problems.append(Problem(str(error), file=path.name))
    for problem in problems:
        print(problem, file=sys.stderr)
    return 2 if problems else 0


def homework(arguments: Namespace) -> int:
    from trainer.web.homework import homework_page, left_out

    found = finish(read_set(arguments.files))
    for message in (*in_order([*found.problems, *finish(other_answers(found.entries))]), *left_out(found.questions)):
        print(message, file=sys.stderr)
    title = arguments.title or ("Homework" if arguments.files[0] == STANDARD_INPUT else arguments.files[0].stem)
    work = finish(set_homework(title, found.questions))
    print(finish(homework_page(work)))
    return 2 if found.faults else 0


COMMANDS = {"judge": judge, "deal": deal, "odds": odds, "homework": homework}
