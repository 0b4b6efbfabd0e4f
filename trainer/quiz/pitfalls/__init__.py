"""Every pitfall, by its permanent id. Where several fit an answer, the earlier is the more specific."""

from functools import cache

from trainer.engine.errors import Refused, quoted
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.pitfalls import chips, halves, ideas, order, procedure, rulings

PITFALLS: dict[str, Pitfall] = {
    pitfall.id: pitfall
    for pitfall in (
        *procedure.PITFALLS,
        *rulings.PITFALLS,
        *chips.PITFALLS,
        *order.PITFALLS,
        *halves.NARROW,
        *ideas.PITFALLS,
        *halves.BROAD,
        ideas.HIGH_HAND_WINS,
    )
}

_RIVALS = {
    "top-card-only": ("bottom-up", "suit-breaks-tie", "dead-card-kicker"),
    "one-winner": ("low-qualifier", "badugi-qualifier"),
    "high-board-acts": ("board-badugi",),
    "caller-shows": ("opener-shows", "first-bettor-shows"),
    "opener-shows": ("first-bettor-shows",),
    "short-all-in-reopens": ("full-bet-to-reopen",),
    "big-bet-early": ("big-bet-late",),
    "exposed-is-misdeal": ("exposed-replaced",),
    "burn-fixed-late": ("burn-error-stands",),
    "seventh-always-down": ("seventh-always-up",),
    "any-exposure-misdeals": ("replaced-at-once", "exposed-card-kept", "first-card-replaced"),
    "replaced-at-once": ("exposed-card-kept",),
    "misdeal-any-time": ("two-folds-are-action", "wrong-start-stands"),
    "short-hand-dead": ("missing-card-late",),
    "change-any-time": ("no-change-of-draw",),
    "miscall-always-kills": ("miscall-never-kills",),
    "out-of-turn-free": ("out-of-turn-binds",),
    "count-told-late": ("count-never-told",),
    "dealer-decides": ("floor-for-everything", "six-cards-dead", "muck-always-kills"),
}
"""Pairs that are not both said of one learner in one game, because one contradicts the other."""


def are_rivals(one: Pitfall, other: Pitfall) -> bool:
    return other.id in _RIVALS.get(one.id, ()) or one.id in _RIVALS.get(other.id, ())


@cache
def parts_of_idea(idea: Pitfall) -> tuple[Pitfall, ...]:
    """Every narrower pitfall that it implies, directly or through another idea. Empty for a narrow pitfall."""
    found: list[Pitfall] = []
    for part in (PITFALLS[each] for each in idea.implies):
        found += [part, *parts_of_idea(part)]
    return tuple(dict.fromkeys(found))


@cache
def ideas_over(pitfall: Pitfall) -> tuple[Pitfall, ...]:
    """Every idea that implies this pitfall."""
    return tuple(idea for idea in PITFALLS.values() if pitfall in parts_of_idea(idea))


@cache
def widest_idea(pitfall: Pitfall) -> Pitfall:
    """The idea that implies this pitfall and is implied by no other. That may be the pitfall itself."""
    wider = next((idea for idea in PITFALLS.values() if pitfall.id in idea.implies), None)
    return widest_idea(wider) if wider else pitfall


def find_pitfall(pitfall_id: str) -> Pitfall:
    if pitfall := PITFALLS.get(pitfall_id.strip().lower()):
        return pitfall
    raise Refused(f"unknown pitfall {quoted(pitfall_id)}: the pitfalls are {', '.join(sorted(PITFALLS))}")
