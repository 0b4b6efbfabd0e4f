"""The steps that only a dealer takes. Each is taught once, in the first of their games that has it."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from trainer.engine.game import Game
from trainer.quiz.drills.procedure.settings import anywhere, in_draw, in_stud, with_a_discard, with_two_hole_cards
from trainer.quiz.drills.validity import procedure_refusal
from trainer.study.course.steps import PROCEDURE, CourseStep, Step

Where = Callable[[Game], bool]


def _step(name: str, title: str, reminder: str, cards: str, pitfalls: str) -> Step:
    """`cards` and `pitfalls` are ids with spaces between. Each pitfall brings its own kind of question."""
    return Step(f"{PROCEDURE}/{name}", title, reminder, tuple(cards.split()), tuple(pitfalls.split()), "irregularity")


# fmt: off
STEPS: tuple[tuple[Where, Step], ...] = (
    (in_stud, _step(
        "stud-burn", "The pitch and the burn in stud",
        "Burn one card before each street. A wrong burn is put right until somebody acts.",
        "stud-pitch wrong-burn early-card", "burn-error-stands burn-fixed-late early-card-burn")),
    (in_draw, _step(
        "draw-burn", "The pitch and the burn in draw",
        "Take the discards, burn one, and give each player all of their cards, starting left of the button.",
        "draw-pitch dealing-a-draw", "draw-unburned draw-from-seat-one draw-round-the-table")),
    (in_draw, _step(
        "push-and-pull", "Push and pull",
        "Slide draw cards along the felt. A player who has them pitched keeps one that is exposed.",
        "push-and-pull", "pitched-card-replaced")),
    (with_two_hole_cards, _step(
        "stud-exposed", "An exposed hole card",
        "One exposed hole card becomes the door card. If both are exposed it is a misdeal.",
        "hole-card-exposed both-exposed", "exposed-is-misdeal exposed-replaced misdeal-any-time")),
    (in_stud, _step(
        "seventh-up", "Seventh street face up",
        "If the first player's last card comes face up, so do the rest. If a later player's does, they come down.",
        "seventh-up-first seventh-up-later", "seventh-always-down seventh-always-up")),
    (in_draw, _step(
        "draw-exposed", "Exposed cards in draw",
        "Finish dealing, and then replace the exposed card. It is the next burn.",
        "dealt-card-exposed draw-card-exposed", "any-exposure-misdeals replaced-at-once exposed-card-kept")),
    (in_draw, _step(
        "draw-misdeal", "Misdeals in draw",
        "A wrong start is a misdeal until there have been two actions, or three if all are folds.",
        "draw-misdeal late-misdeal", "first-card-replaced misdeal-any-time two-folds-are-action")),
    (anywhere, _step("boxed", "Boxed cards", "", "boxed", "")),
    (with_two_hole_cards, _step(
        "stud-stub", "Running out of cards in stud",
        "You need a card each and two more. Try the three burns before a common card.",
        "stud-count common-card", "last-card-dealt burns-stay-dead muck-refills-stub")),
    (with_a_discard, _step(
        "super-stub", "Running out in the Super deal",
        "You need a card each and two more. There is never a common card: the muck comes back.",
        "super-count", "common-card-in-super muck-before-burns")),
    (in_draw, _step(
        "reshuffle", "The reshuffle",
        "Deal down to the last card before you reshuffle, and leave this round's discards out.",
        "reshuffle last-card", "early-reshuffle fresh-discards-return last-card-kept")),
    (in_stud, _step(
        "stud-calls", "Announcing in stud",
        "Name the board that acts by its top card or its pair, and then every pair that shows.",
        "call-bring-in wrong-bring-in call-board", "bring-in-any-time pairs-unannounced")),
    (in_draw, _step(
        "draw-calls", "Announcing in draw",
        "Say how many a player drew if you are asked, but not once anybody has acted.",
        "change-of-draw how-many", "change-any-time count-told-late count-never-told")),
    (anywhere, _step(
        "raises", "Raises and the cap",
        "Count the bet and its raises. An all-in of under half a bet reopens nothing.",
        "the-cap short-all-in", "cap-miscounted short-all-in-reopens")),
    (anywhere, _step(
        "betting-slips", "Slips in the betting",
        "Action out of turn binds unless a bet comes first. A raise is announced, or made in one motion.",
        "out-of-turn silent-raise short-call",
        "out-of-turn-free string-raise-allowed big-chip-raises wrong-amount-stands")),
    (anywhere, _step(
        "showdown-order", "The order of a showdown",
        "The last to bet or raise shows first. A side pot is settled before the all-in player shows.",
        "shows-first side-pot-first", "caller-shows opener-shows all-in-shows-first")),
    (anywhere, _step(
        "side-pots", "Side pots and ties",
        "An all-in player can win from each seat only as much as they put in themselves.",
        "cutting-a-side-pot odd-chip", "one-share-aside all-in-wins-all")),
    (attrgetter("is_split"), _step(
        "halves", "Splitting a pot",
        "Halve the pot, and then divide each half among its own winners.",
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
