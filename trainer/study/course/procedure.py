"""The steps that only a dealer takes. Each is taught once, in the first of their games that has it."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from trainer.engine.game import Game
from trainer.quiz.drills.procedure.settings import anywhere, in_draw, in_stud, with_a_discard, with_two_hole_cards
from trainer.quiz.drills.validity import procedure_refusal
from trainer.study.course.steps import PROCEDURE, CourseStep, Step

Where = Callable[[Game], bool]


def _step(name: str, title: str, cards: str, pitfalls: str) -> Step:
    """`cards` and `pitfalls` are ids with spaces between. Each pitfall brings its own kind of question.

    There is no reminder: it would be the very answer to some of the step's questions, and mislead in the others.
    """
    return Step(f"{PROCEDURE}/{name}", title, "", tuple(cards.split()), tuple(pitfalls.split()), "irregularity")


# fmt: off
STEPS: tuple[tuple[Where, Step], ...] = (
    (in_stud, _step(
        "stud-burn", "The pitch and the burn in stud",
        "stud-pitch wrong-burn early-card", "burn-error-stands burn-fixed-late early-card-burn")),
    (in_draw, _step(
        "draw-burn", "The pitch and the burn in draw",
        "draw-pitch dealing-a-draw", "draw-unburned draw-from-seat-one draw-round-the-table")),
    (in_draw, _step(
        "push-and-pull", "Push and pull",
        "push-and-pull", "pitched-card-replaced")),
    (with_two_hole_cards, _step(
        "stud-exposed", "An exposed hole card",
        "hole-card-exposed both-exposed", "exposed-is-misdeal exposed-replaced misdeal-any-time")),
    (in_stud, _step(
        "seventh-up", "Seventh street face up",
        "seventh-up-first seventh-up-later", "seventh-always-down seventh-always-up")),
    (in_draw, _step(
        "draw-exposed", "Exposed cards in draw",
        "dealt-card-exposed draw-card-exposed", "any-exposure-misdeals replaced-at-once exposed-card-kept")),
    (in_draw, _step(
        "draw-misdeal", "Misdeals in draw",
        "draw-misdeal late-misdeal", "first-card-replaced misdeal-any-time two-folds-are-action")),
    (anywhere, _step("boxed", "Boxed cards", "boxed", "")),
    (with_two_hole_cards, _step(
        "stud-stub", "Running out of cards in stud",
        "stud-count common-card", "last-card-dealt burns-stay-dead muck-refills-stub")),
    (with_a_discard, _step(
        "super-stub", "Running out in the Super deal",
        "super-count", "common-card-in-super muck-before-burns")),
    (in_draw, _step(
        "reshuffle", "The reshuffle",
        "reshuffle last-card", "early-reshuffle fresh-discards-return last-card-kept")),
    (in_stud, _step(
        "stud-calls", "Announcing in stud",
        "call-bring-in wrong-bring-in call-board", "bring-in-any-time pairs-unannounced")),
    (in_draw, _step(
        "draw-calls", "Announcing in draw",
        "change-of-draw how-many", "change-any-time count-told-late count-never-told")),
    (anywhere, _step(
        "raises", "Raises and the cap",
        "the-cap short-all-in", "cap-miscounted short-all-in-reopens")),
    (anywhere, _step(
        "betting-slips", "Slips in the betting",
        "out-of-turn silent-raise short-call",
        "out-of-turn-free string-raise-allowed big-chip-raises wrong-amount-stands")),
    (anywhere, _step(
        "showdown-order", "The order of a showdown",
        "shows-first side-pot-first", "caller-shows opener-shows all-in-shows-first")),
    (anywhere, _step(
        "side-pots", "Side pots and ties",
        "cutting-a-side-pot odd-chip", "one-share-aside all-in-wins-all")),
    (attrgetter("is_split"), _step(
        "halves", "Splitting a pot",
        "halves", "quarter-missed odd-chip-half")),
)
# fmt: on


def procedure_of(games: Sequence[Game]) -> list[CourseStep]:
    """No book gives the procedure of some deals, and nothing is taught of those."""
    ruled = [rules for rules in games if not procedure_refusal(rules)]
    stops = []
    for is_in, step in STEPS:
        if rules := next(filter(is_in, ruled), None):
            stops.append(CourseStep(rules, step))
    return stops
