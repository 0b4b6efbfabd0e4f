"""Every kind of question, by the permanent id that `ask` names."""

from trainer.engine.errors import Refused, quoted
from trainer.quiz.drill import Drill
from trainer.quiz.drills.betting import BetSize, MayRaise, RaiseTo, ToCall
from trainer.quiz.drills.irregularity import Irregularity
from trainer.quiz.drills.miscall import Miscall
from trainer.quiz.drills.order import BringIn, FirstToAct
from trainer.quiz.drills.payout import PayThePot
from trainer.quiz.drills.pick import Pick
from trainer.quiz.drills.plaque import Plaque
from trainer.quiz.drills.showdown import Showdown
from trainer.quiz.drills.showing import ShowsFirst
from trainer.quiz.drills.stub import ShortStub
from trainer.quiz.pitfall import Pitfall

DRILLS: dict[str, Drill] = {
    drill.id: drill
    for drill in (
        *(Showdown(), BringIn(), FirstToAct(), Pick(), Plaque(), PayThePot()),
        *(BetSize(), ToCall(), RaiseTo(), MayRaise(), ShowsFirst(), ShortStub(), Irregularity(), Miscall()),
    )
}
SKILLS = tuple(dict.fromkeys(drill.skill for drill in DRILLS.values()))
BASICS = ("showdown", "bring-in", "first-to-act")
"""What every player has to know."""


def skill_of(pitfall: Pitfall) -> str:
    return DRILLS[pitfall.asks[0]].skill


def find_drill(ask: str) -> Drill:
    if drill := DRILLS.get("-".join(ask.lower().replace("_", " ").split())):
        return drill
    raise Refused(f"unknown question {quoted(ask)}: the questions are {', '.join(DRILLS)}")
