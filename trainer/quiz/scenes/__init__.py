"""How each kind of question lies on the table, before and after its answer."""

from collections.abc import Sequence

from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.model.question import Answer, Question
from trainer.quiz.model.scene import Scene, View
from trainer.quiz.scenes.irregularity import IrregularityScenery
from trainer.quiz.scenes.order import BettingScenery, OrderScenery, ShowsFirstScenery
from trainer.quiz.scenes.payout import PayoutScenery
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
}


def scene_of(question: Question) -> Scene:
    return SCENERY[question.ask].scene(question)


def views_of(question: Question, answer: Answer) -> list[View]:
    """The ways to look at the table after this answer, which may be empty."""
    return SCENERY[question.ask].views(question, answer)


def telling_view(verdict: Verdict, views: Sequence[View], wanted: str = "") -> int:
    """Which view to show first: of the part that is wanted, or else of one that was wrong."""
    parts = [wanted] if wanted else [part.part.id for part in verdict.parts if not part.correct]
    return next((index for index, view in enumerate(views) if view.part in parts), 0)
