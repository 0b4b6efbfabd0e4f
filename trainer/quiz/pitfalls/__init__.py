"""Every pitfall, by its permanent id. Where several fit an answer, the earlier is the more specific."""

from trainer.engine.errors import Refused, quoted
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.pitfalls import chips, halves, order, procedure, rulings

PITFALLS: dict[str, Pitfall] = {
    pitfall.id: pitfall for module in (procedure, rulings, chips, order, halves) for pitfall in module.PITFALLS
}

_RIVALS = {
    "straight-ignored": ("a5-confusion",),
    "flush-ignored": ("a5-confusion",),
    "straight-feared": ("27-confusion",),
    "flush-feared": ("27-confusion",),
    "wheel-as-straight": ("straight-ignored", "a5-confusion"),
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
"""Pairs that are not both said of one learner in one game, because one contradicts the other or includes it."""


def are_rivals(one: Pitfall, other: Pitfall) -> bool:
    return other.id in _RIVALS.get(one.id, ()) or one.id in _RIVALS.get(other.id, ())


def find_pitfall(pitfall_id: str) -> Pitfall:
    if pitfall := PITFALLS.get(pitfall_id.strip().lower()):
        return pitfall
    raise Refused(f"unknown pitfall {quoted(pitfall_id)}: the pitfalls are {', '.join(sorted(PITFALLS))}")
