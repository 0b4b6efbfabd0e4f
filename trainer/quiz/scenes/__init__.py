"""A question of any kind on the table, before and after its answer."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.kinds import KINDS, parts_of
from trainer.quiz.model.lineup import LineUp, Sign
from trainer.quiz.model.marks import Marks, PartVerdict
from trainer.quiz.model.question import Answer, Kind, Question
from trainer.quiz.model.scene import Frame, Scene, View


def scene_of(question: Question) -> Scene:
    return KINDS[question.ask].scenery.scene(question)


def lead_in_of(question: Question) -> tuple[Frame, ...]:
    return KINDS[question.ask].scenery.lead_in(question)


def views_of(question: Question, answer: Answer) -> list[View]:
    """The ways to look at the table after this answer, which may be empty. No pitfall is shown."""
    marks = tuple(PartVerdict(part, answer.get(part.id), True) for part in parts_of(question))
    return verdict_views(Verdict(question, answer, marks))


def verdict_views(verdict: Verdict, own: bool = True) -> list[View]:
    """The ways to look at the table after a verdict. The first view of each part has that part's line-up.

    Without `own` the answer is not the reader's, and no row says that it is.
    """
    question, marks = _shown_as(verdict)
    answer = {marked.part.id: marked.given for marked in marks}
    waiting = {marked.part.id: marked for marked in marks}
    views = []
    for view in KINDS[question.ask].scenery.views(question, answer):
        marked = waiting.pop(view.part, None)
        views.append(view._replace(scene=_lined_up(view.scene, question, marked, own)) if marked else view)
    return views


def _shown_as(verdict: Verdict) -> tuple[Question, Marks]:
    return KINDS[verdict.question.ask].scenery.shown_as(verdict.question, verdict.parts)


def _lined_up(scene: Scene, question: Question, marked: PartVerdict, own: bool) -> Scene:
    from trainer.quiz.scenes.lineup import LOOKS_LIKE, line_up_of  # Start-up does without it.

    line_up = line_up_of(question, marked)
    if line_up and not own:
        rows = (row._replace(label=LOOKS_LIKE) if row.sign is Sign.WRONG else row for row in line_up.rows)
        line_up = line_up._replace(rows=tuple(rows))
    if line_up and marked.part.kind is Kind.SEATS:
        scene = _lifted_as_in(line_up, scene)
    if marked.overlooked:
        scene = scene.with_seat(marked.reading.seat if marked.reading else 1, decider=marked.overlooked)
    return replace(scene, line_up=line_up or scene.line_up)


def _lifted_as_in(line_up: LineUp, scene: Scene) -> Scene:
    """Where a seat holds two equal cards, lift the one that the line-up shows."""
    for row in line_up.rows:
        if row.seat and row.compared:
            was = scene.seats[row.seat - 1].decider
            decider = next((card for card in row.cards if was and card.rank == was.rank), was)
            scene = scene.with_seat(row.seat, playing=frozenset(row.cards), decider=decider)
    return scene


def telling_view(verdict: Verdict, views: Sequence[View], wanted: str = "") -> int:
    """Which view to show first: of the part that is wanted or was asked about, or else of one that was wrong."""
    _, marks = _shown_as(verdict)
    wanted = wanted or verdict.focus
    wrong = [marked.part.id for marked in marks if not marked.correct]
    if any(view.part == wanted for view in views):
        parts = [wanted]
    else:
        parts = wrong or KINDS[verdict.question.ask].scenery.parts_spoken_of(verdict.question)
    return next((index for index, view in enumerate(views) if view.part in parts), 0)
