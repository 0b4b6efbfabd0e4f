"""Every kind of question, registered once under the id of its drill, and what is right for a question of any kind."""

from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from trainer.engine.cards import ACE
from trainer.engine.errors import Refused, quoted
from trainer.engine.game import Game
from trainer.engine.house import HOUSE_RULES, HouseRule
from trainer.quiz.drafters.betting import BetSizeDrafter, BettingDrafter, MayRaiseDrafter, ShowsFirstDrafter
from trainer.quiz.drafters.claim import ClaimDrafter
from trainer.quiz.drafters.drafter import Drafter
from trainer.quiz.drafters.irregularity import IrregularityDrafter
from trainer.quiz.drafters.order import BringInDrafter, CallBoardDrafter, FirstToActDrafter
from trainer.quiz.drafters.own_hand import DiscardDrafter, HelpedDrafter, NameHandDrafter, OutsDrafter, OwnHandDrafter
from trainer.quiz.drafters.payout import PayoutDrafter, SidePotDrafter
from trainer.quiz.drafters.procedure import HowManyDrafter, StubDrafter, TakeDiscardsDrafter
from trainer.quiz.drafters.showdown import MiscallDrafter, PickDrafter, PlaqueDrafter, ShowdownDrafter
from trainer.quiz.drafters.starts import BetterStartDrafter
from trainer.quiz.drills.announce import CallBoard, CallBringIn, CallHand
from trainer.quiz.drills.betting import BetSize, MayRaise, RaiseTo, ToCall
from trainer.quiz.drills.claim import Claim
from trainer.quiz.drills.comparison import Comparison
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
from trainer.quiz.drills.starts import BetterStart
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Answer, Part, Question, Reply
from trainer.quiz.sceneries.claim import ClaimScenery
from trainer.quiz.sceneries.irregularity import IrregularityScenery
from trainer.quiz.sceneries.order import BettingScenery, BringInScenery, FirstToActScenery, ShowsFirstScenery
from trainer.quiz.sceneries.own_hand import DiscardScenery, HelpedScenery, NameHandScenery, OutsScenery
from trainer.quiz.sceneries.payout import PayoutScenery, SidePotScenery
from trainer.quiz.sceneries.routine import (
    CallBoardScenery,
    CallBringInScenery,
    CallHandScenery,
    HowManyScenery,
    TakeDiscardsScenery,
)
from trainer.quiz.sceneries.scenery import Scenery
from trainer.quiz.sceneries.showdown import MiscallScenery, PickScenery, PlaqueScenery, ShowdownScenery
from trainer.quiz.sceneries.starts import BetterStartScenery
from trainer.quiz.sceneries.stub import StubScenery
from trainer.quiz.writers.betting import BetSizeWriter, MayRaiseWriter, RaiseToWriter, ToCallWriter
from trainer.quiz.writers.claim import ClaimWriter
from trainer.quiz.writers.irregularity import IrregularityWriter
from trainer.quiz.writers.order import BringInWriter, FirstToActWriter, ShowsFirstWriter
from trainer.quiz.writers.own_hand import DiscardWriter, HelpedWriter, NameHandWriter, OutsWriter
from trainer.quiz.writers.payout import PayoutWriter, SidePotWriter
from trainer.quiz.writers.pick import PickWriter
from trainer.quiz.writers.routine import (
    CallBoardWriter,
    CallBringInWriter,
    CallHandWriter,
    HowManyWriter,
    TakeDiscardsWriter,
)
from trainer.quiz.writers.showdown import MiscallWriter, PlaqueWriter, ShowdownWriter
from trainer.quiz.writers.starts import BetterStartWriter
from trainer.quiz.writers.stub import StubWriter
from trainer.quiz.writers.writer import Writer


class QuestionKind(NamedTuple):
    drill: Drill
    drafter: Drafter
    writer: Writer
    scenery: Scenery


def _kind(drill: Drill, drafter: type[Drafter], writer: type[Writer], scenery: type[Scenery]) -> QuestionKind:
    return QuestionKind(drill, drafter(drill), writer(drill), scenery(drill))


KINDS = {
    kind.drill.id: kind
    for kind in (
        _kind(Showdown(), ShowdownDrafter, ShowdownWriter, ShowdownScenery),
        _kind(WhoBringsIn(), BringInDrafter, BringInWriter, BringInScenery),
        _kind(FirstToAct(), FirstToActDrafter, FirstToActWriter, FirstToActScenery),
        _kind(Pick(), PickDrafter, PickWriter, PickScenery),
        _kind(Plaque(), PlaqueDrafter, PlaqueWriter, PlaqueScenery),
        _kind(PayThePot(), PayoutDrafter, PayoutWriter, PayoutScenery),
        _kind(BetSize(), BetSizeDrafter, BetSizeWriter, BettingScenery),
        _kind(ToCall(), BettingDrafter, ToCallWriter, BettingScenery),
        _kind(RaiseTo(), BettingDrafter, RaiseToWriter, BettingScenery),
        _kind(MayRaise(), MayRaiseDrafter, MayRaiseWriter, BettingScenery),
        _kind(ShowsFirst(), ShowsFirstDrafter, ShowsFirstWriter, ShowsFirstScenery),
        _kind(ShortStub(), StubDrafter, StubWriter, StubScenery),
        _kind(Irregularity(), IrregularityDrafter, IrregularityWriter, IrregularityScenery),
        _kind(Miscall(), MiscallDrafter, MiscallWriter, MiscallScenery),
        _kind(NameHand(), NameHandDrafter, NameHandWriter, NameHandScenery),
        _kind(Helped(), HelpedDrafter, HelpedWriter, HelpedScenery),
        _kind(Outs(), OutsDrafter, OutsWriter, OutsScenery),
        _kind(Discard(), DiscardDrafter, DiscardWriter, DiscardScenery),
        _kind(Claim(), ClaimDrafter, ClaimWriter, ClaimScenery),
        _kind(TakeDiscards(), TakeDiscardsDrafter, TakeDiscardsWriter, TakeDiscardsScenery),
        _kind(HowMany(), HowManyDrafter, HowManyWriter, HowManyScenery),
        _kind(CallBringIn(), BringInDrafter, CallBringInWriter, CallBringInScenery),
        _kind(CallBoard(), CallBoardDrafter, CallBoardWriter, CallBoardScenery),
        _kind(CallHand(), OwnHandDrafter, CallHandWriter, CallHandScenery),
        _kind(SidePot(), SidePotDrafter, SidePotWriter, SidePotScenery),
        _kind(BetterStart(), BetterStartDrafter, BetterStartWriter, BetterStartScenery),
    )
}
"""Every kind of question by its id, in the order that the menus list them."""
DRILLS = {ask: kind.drill for ask, kind in KINDS.items()}
SKILLS = tuple(dict.fromkeys(drill.skill for drill in DRILLS.values()))
BASICS = (Showdown.id, WhoBringsIn.id, FirstToAct.id)
"""The kinds of question that every player has to know."""
OWN_HAND = tuple(drill.id for drill in DRILLS.values() if drill.skill == NameHand.skill)
BETTING = tuple(drill.id for drill in DRILLS.values() if drill.skill == ToCall.skill)
_DRILL_KEYS = {key for drill in DRILLS.values() for key in drill.keys}


def skill_of(pitfall: Pitfall) -> str:
    return DRILLS[pitfall.asks[0]].skill


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def find_drill(ask: str) -> Drill:
    """By its id, by the name that the app shows for it, or by another name that it lists."""
    if drill := DRILLS.get(ask):
        return drill
    for drill in DRILLS.values():
        if _plain(ask) in map(_plain, (drill.id, drill.name, *drill.also_called)):
            return drill
    names = 'write a name from the app, such as "Who wins?", "Who brings in?" or "Who acts first?"'
    raise Refused(f"unknown question {quoted(ask)}: {names}, or one of {', '.join(DRILLS)}")


def check(question: Question) -> None:
    """Refuse a question that cannot be."""
    DRILLS[question.ask].check_fully(question)


def only_its_keys(question: Question) -> Question:
    """The question without the facts that its drill does not read."""
    blank = Question(question.game, question.ask)
    unread = _DRILL_KEYS - set(DRILLS[question.ask].keys)
    return replace(question, **{name: getattr(blank, name) for name in unread})


def parts_of(question: Question) -> tuple[Part, ...]:
    return DRILLS[question.ask].parts(question)


def right_reply(question: Question, part: Part | None = None) -> Reply:
    """The reply that is written as the answer to this part, or else to the first."""
    return DRILLS[question.ask].right_reply(question, part)


def right_answer(question: Question) -> Answer:
    return {part.id: right_reply(question, part) for part in parts_of(question)}


def compare(question: Question, marked: PartVerdict) -> Comparison | None:
    """The hands that a marked part turns on, if it turns on any."""
    if marked.overlooked:  # No wrong rule is then to blame.
        marked = marked._replace(believed=None)
    return DRILLS[question.ask].compare(question, marked)


def house_rules_in_play(question: Question) -> list[HouseRule]:
    """The house rules to show with a question. One that does not decide is shown too, so that none is a hint.

    A rule about the ace is left out where anybody can see that there is no ace.
    """
    games = (question.game, question.versus or question.game)
    rules = (HOUSE_RULES[rule] for rule in DRILLS[question.ask].house_rules(question))
    if not _may_have_an_ace(question):
        rules = (rule for rule in rules if not rule.is_about_the_ace)
    return [rule for rule in rules if any(rule.applies_to(g) and _bears_on(rule, g, question.half) for g in games)]


def _may_have_an_ace(question: Question) -> bool:
    cards = [*chain(*question.seats), *filter(None, [question.common])]
    return DRILLS[question.ask].has_cards_to_come or any(card.rank == ACE for card in cards)


def _bears_on(rule: HouseRule, game: Game, half: str | None) -> bool:
    """Whether the rule can change the half that is asked about. With a qualifier, each half depends on both."""
    if not half or game.half(half).qualifier:
        return True
    return rule.change(game).half(half) != game.half(half)
