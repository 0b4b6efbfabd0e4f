"""The map: each of the learner's games, with its steps and how far they have come."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.phrases import listed
from trainer.study.plan.audition import AUDITION, AuditionStanding
from trainer.study.plan.guide import Guide
from trainer.study.plan.standing import PartStanding
from trainer.study.plan.words import best_hand
from trainer.study.visit.visit import Visit
from trainer.ui.screens.play.home.fan import FeltStrip
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets.boxes import Flow, Page, column, holding, meter
from trainer.ui.widgets.controls import Button, Label


def game_map(screen: Screen, visit: Visit, guide: Guide) -> Page:
    games = guide.games
    switching = [guide.switching] if guide.switching else []
    sheet_words = "See them side by side" if switching else "See its rules on one sheet"
    head = Flow(
        Label("Your games" if switching else "Your game", "heading", wrap=False),
        Button(sheet_words, partial(screen.wants_lesson.emit, "games"), "quiet"),
        Button("Change the games or the day", visit.change_plan, "quiet"),
        spacing=10,
    )
    tiles = [_game_tile(screen, visit, guide, part) for part in games]
    page = Page("Your games", widest=30 * len(games), margin=12)
    after = [_switching_tile(part) for part in switching]
    if guide.dealing:
        after.append(_dealing_tile(visit, guide, guide.dealing))
    if guide.audition:
        after.append(_audition_tile(guide.audition))
    page.fill(head, Flow(*tiles, spacing=10, tile=15), *after, spacing=8)
    return page


def _verdict(part: PartStanding) -> Label:
    role = "good" if part.is_ready else "strong"
    return Label(part.verdict, "error" if part.habit and part.has_begun else role, wrap=False)


def _meter(part: PartStanding) -> QWidget:
    done = sum(stop.step.id in part.passed for stop in part.stops)
    return meter(done, len(part.stops), f"Steps passed: {part.title}", height=7)


def _step_lines(part: PartStanding) -> list[Label]:
    lines = []
    for stop in part.stops:
        is_passed = stop.step.id in part.passed
        lines.append(Label(f"{'✓' if is_passed else '○'} {stop.step.title}", "ticked" if is_passed else "hint"))
    return lines


def _way_in(visit: Visit, guide: Guide, part: PartStanding) -> list[QWidget]:
    """Lessons on dealing need none on the games, so a dealer in a hurry may go straight to them."""
    may_jump = part is guide.dealing and part is not guide.unlearned
    if not (part.is_learned or may_jump):
        return []
    words = "Take the lessons again" if part.is_learned else "Take these lessons now"
    button = Button(words, partial(visit.start, guide.lessons(part).start), "quiet")
    button.setAccessibleName(f"{words}: {part.title}")
    return [Flow(button)]


def _game_tile(screen: Screen, visit: Visit, guide: Guide, part: PartStanding) -> QWidget:
    cards, caption = best_hand(part.rules)
    lines = _step_lines(part)
    sources = [other.title for other in guide.games if _carries_over(other, part)]
    if len(part.stops) < len(part.steps):
        lines.append(Label(f"It shares its other lessons with {listed(sources)}.", "hint"))
    picture = FeltStrip(screen.preferences, part.title, cards, caption)
    body = column(
        picture,
        _verdict(part),
        _meter(part),
        Label(part.words),
        column(*lines, spacing=2),
        None,
        *_way_in(visit, guide, part),
        spacing=6,
        margin=8,
    )
    return holding(body, "box")


def _carries_over(earlier: PartStanding, later: PartStanding) -> bool:
    return earlier is not later and any(stop.step in later.steps for stop in earlier.stops)


def _wide_tile(title: str, verdict: Label, *body: QWidget) -> QWidget:
    head = Flow(Label(title, "heading", wrap=False), verdict, spacing=14)
    return holding(column(head, *body, spacing=6, margin=8), "box")


def _switching_tile(part: PartStanding) -> QWidget:
    return _wide_tile(part.title, _verdict(part), _meter(part), Label(part.words))


def _dealing_tile(visit: Visit, guide: Guide, part: PartStanding) -> QWidget:
    steps = Flow(*_step_lines(part), spacing=2, tile=16)
    return _wide_tile(part.title, _verdict(part), _meter(part), Label(part.words), *_way_in(visit, guide, part), steps)


def _audition_tile(audition: AuditionStanding) -> QWidget:
    verdict = Label(audition.verdict, "good" if audition.is_passed else "strong", wrap=False)
    return _wide_tile(AUDITION, verdict, Label(audition.words))
