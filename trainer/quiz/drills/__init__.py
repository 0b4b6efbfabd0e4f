"""Every kind of question, by the permanent id that `ask` names, and what is right for it."""

from dataclasses import replace

from trainer.engine.errors import Refused, quoted
from trainer.engine.game import Game
from trainer.engine.house import HOUSE_RULES, HouseRule
from trainer.quiz.drills.announce import CallBoard, CallBringIn, CallHand
from trainer.quiz.drills.betting import BetSize, MayRaise, RaiseTo, ToCall
from trainer.quiz.drills.claim import Claim
from trainer.quiz.drills.discard import Discard
from trainer.quiz.drills.drill import Drill
from trainer.quiz.drills.order import FirstToAct, ShowsFirst, WhoBringsIn
from trainer.quiz.drills.own_hand import Helped, NameHand, Outs
from trainer.quiz.drills.payout import PayThePot, SidePot
from trainer.quiz.drills.pick import Pick
from trainer.quiz.drills.procedure.draws import HowMany, TakeDiscards
from trainer.quiz.drills.procedure.irregularity import Irregularity
from trainer.quiz.drills.procedure.stub import ShortStub
from trainer.quiz.drills.showdown import Miscall, Plaque, Showdown
from trainer.quiz.drills.validity import check_table
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Answer, Part, Question, Reply

DRILLS: dict[str, Drill] = {
    drill.id: drill
    for drill in (
        *(Showdown(), WhoBringsIn(), FirstToAct(), Pick(), Plaque(), PayThePot()),
        *(BetSize(), ToCall(), RaiseTo(), MayRaise(), ShowsFirst(), ShortStub(), Irregularity(), Miscall()),
        *(NameHand(), Helped(), Outs(), Discard(), Claim()),
        *(TakeDiscards(), HowMany(), CallBringIn(), CallBoard(), CallHand(), SidePot()),
    )
}
SKILLS = tuple(dict.fromkeys(drill.skill for drill in DRILLS.values()))
BASICS = ("showdown", "bring-in", "first-to-act")
"""What every player has to know."""
OWN_HAND = tuple(drill.id for drill in DRILLS.values() if drill.skill == NameHand.skill)
BETTING = tuple(drill.id for drill in DRILLS.values() if drill.skill == ToCall.skill)
_DRILL_KEYS = {key for drill in DRILLS.values() for key in drill.keys}


def skill_of(pitfall: Pitfall) -> str:
    return DRILLS[pitfall.asks[0]].skill


def find_drill(ask: str) -> Drill:
    if drill := DRILLS.get("-".join(ask.lower().replace("_", " ").split())):
        return drill
    raise Refused(f"unknown question {quoted(ask)}: the questions are {', '.join(DRILLS)}")


def check(question: Question) -> None:
    """Refuse a question that cannot be."""
    drill = DRILLS[question.ask]
    if reason := drill.refusal(question.rules):
        raise Refused(reason)
    check_table(question, min(drill.seat_counts(question.rules)[0], 2))
    drill.check(question)


def only_its_keys(question: Question) -> Question:
    """The question without the facts that its drill does not read."""
    blank = Question(question.game, question.ask)
    unread = _DRILL_KEYS - set(DRILLS[question.ask].keys)
    return replace(question, **{name: getattr(blank, name) for name in unread})


def parts_of(question: Question) -> tuple[Part, ...]:
    return DRILLS[question.ask].parts(question)


def right_reply(question: Question, part: Part | None = None) -> Reply:
    """To this part, or to the first."""
    part = part or parts_of(question)[0]
    return DRILLS[question.ask].solve(question, part, part.rules)[0]


def right_answer(question: Question) -> Answer:
    return {part.id: right_reply(question, part) for part in parts_of(question)}


def house_rules_in_play(question: Question) -> list[HouseRule]:
    """The house rules to show with a question. Each shows whether or not it decides, so it is no hint."""
    games = (question.game, question.versus or question.game)
    rules = (HOUSE_RULES[rule] for rule in DRILLS[question.ask].house_rules(question))
    return [rule for rule in rules if any(rule.applies_to(g) and _bears_on(rule, g, question.half) for g in games)]


def _bears_on(rule: HouseRule, game: Game, half: str | None) -> bool:
    """A qualifier ties the two halves together."""
    return not half or bool(game.half(half).qualifier) or rule.change(game).half(half) != game.half(half)
