"""How each kind of question lies on the table, before and after its answer."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.quiz.drills import parts_of
from trainer.quiz.grading.verdict import PartVerdict, Verdict, by_halves
from trainer.quiz.model.lineup import Sign
from trainer.quiz.model.question import Answer, Kind, Question
from trainer.quiz.model.scene import Scene, View
from trainer.quiz.scenes.irregularity import IrregularityScenery
from trainer.quiz.scenes.order import BettingScenery, OrderScenery, ShowsFirstScenery
from trainer.quiz.scenes.own_hand import DiscardScenery, HelpedScenery, NameHandScenery, OutsScenery
from trainer.quiz.scenes.payout import PayoutScenery, SidePotScenery
from trainer.quiz.scenes.routine import (
    CallBoardScenery,
    CallBringInScenery,
    CallHandScenery,
    HowManyScenery,
    TakeDiscardsScenery,
)
from trainer.quiz.scenes.scenery import Scenery
from trainer.quiz.scenes.showdown import MiscallScenery, PickScenery, PlaqueScenery, ShowdownScenery
from trainer.quiz.scenes.stub import StubScenery

SCENERY: dict[str, Scenery] = {
    "showdown": ShowdownScenery(),
    "bring-in": OrderScenery("Brings in"),
    "first-to-act": OrderScenery("Acts first"),
    "pick": PickScenery(),
    "plaque": PlaqueScenery(),
    "payout": PayoutScenery(),
    "bet-size": BettingScenery(),
    "to-call": BettingScenery(),
    "raise-to": BettingScenery(),
    "may-raise": BettingScenery(),
    "shows-first": ShowsFirstScenery(),
    "short-stub": StubScenery(),
    "irregularity": IrregularityScenery(),
    "miscall": MiscallScenery(),
    "name-hand": NameHandScenery(),
    "helped": HelpedScenery(),
    "outs": OutsScenery(),
    "discard": DiscardScenery(),
    "claim": ShowdownScenery(),
    "take-discards": TakeDiscardsScenery(),
    "how-many": HowManyScenery(),
    "call-bring-in": CallBringInScenery("Brings in"),
    "call-board": CallBoardScenery("Low"),
    "call-hand": CallHandScenery(),
    "side-pot": SidePotScenery(),
}


def scene_of(question: Question) -> Scene:
    return SCENERY[question.ask].scene(question)


def views_of(question: Question, answer: Answer) -> list[View]:
    """The ways to look at the table after this answer, which may be empty. No pitfall is shown."""
    marks = tuple(PartVerdict(part, answer.get(part.id), True) for part in parts_of(question))
    return verdict_views(Verdict(question, answer, marks))


def verdict_views(verdict: Verdict, own: bool = True) -> list[View]:
    """The first view of each part has its line-up, with what is known of how that part went wrong.

    Without `own` the answer is not the reader's, and no row says that it is.
    """
    verdict = by_halves(verdict)
    question = verdict.question
    views = []
    waiting = {marked.part.id: marked for marked in verdict.parts}
    for view in SCENERY[question.ask].views(question, verdict.answer):
        marked = waiting.pop(view.part, None)
        views.append(view._replace(scene=_lined_up(view.scene, question, marked, own)) if marked else view)
    return views


def _lined_up(scene: Scene, question: Question, marked: PartVerdict, own: bool) -> Scene:
    from trainer.quiz.scenes.lineup import LOOKS_LIKE, line_up_of  # Start-up does without it.

    line_up = line_up_of(question, marked)
    if line_up and not own:
        rows = (row._replace(label=LOOKS_LIKE) if row.sign is Sign.WRONG else row for row in line_up.rows)
        line_up = line_up._replace(rows=tuple(rows))
    for row in line_up.rows if line_up and marked.part.kind is Kind.SEATS else ():
        if row.seat and row.compared:  # Of two equal cards, the one in the line-up is the one that lifts.
            was = scene.seats[row.seat - 1].decider
            decider = next((card for card in row.cards if was and card.rank == was.rank), was)
            scene = scene.with_seat(row.seat, playing=frozenset(row.cards), decider=decider)
    if marked.overlooked:
        scene = scene.with_seat(marked.reading.seat if marked.reading else 1, decider=marked.overlooked)
    return replace(scene, line_up=line_up or scene.line_up)


def telling_view(verdict: Verdict, views: Sequence[View], wanted: str = "") -> int:
    """Which view to show first: of the part that is wanted, or else of one that was wrong."""
    parts = [wanted] if wanted else [part.part.id for part in by_halves(verdict).parts if not part.correct]
    return next((index for index, view in enumerate(views) if view.part in parts), 0)
