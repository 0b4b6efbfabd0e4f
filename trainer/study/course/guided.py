"""The pages with which a game opens: what has changed, one hand from the learner's seat, and the ladder of hands."""

from collections.abc import Iterator
from random import Random

from trainer.engine.game import Game, Stud
from trainer.engine.games import GAMES
from trainer.engine.odds.ladder import number_one
from trainer.engine.rules.showdown import Half
from trainer.phrases import NUMBERS, capital, listed
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills.showdown import half_result
from trainer.quiz.kinds import right_reply
from trainer.quiz.model.lineup import HandRow, LineUp
from trainer.quiz.model.scene import Caption, Scene, Seat
from trainer.quiz.model.search import Search
from trainer.quiz.play.asking import showdown_question
from trainer.quiz.play.guided import RIVAL, GuidedHand, Sight, guided_hand
from trainer.quiz.play.seat import OWN_SEAT
from trainer.quiz.scenes import views_of
from trainer.quiz.scenes.hand import marked_on
from trainer.quiz.talk.calls import the_card
from trainer.study.course.steps import CourseStep
from trainer.study.lessons.differences import what_changes
from trainer.study.lessons.ladder import Rung, has_ladder, ladders
from trainer.study.lessons.passages import form_facts, texts
from trainer.study.rounds.turns import Pause

RUNGS = {"The best": 1.0, "Strong": 0.8, "Middling": 0.5, "Weak": 0.2}
"""The rungs that are shown, each with about how often it wins."""


def _page(key: str, rules: Game, scene: Scene, **facts: object) -> Pause:
    entry = texts("guided")[key]
    facts |= form_facts(rules) | {"game": rules.title}
    return Pause.lesson(rules, scene, entry["title"].format_map(facts), entry["text"].format_map(facts))


def _empty_table(rules: Game, line_up: LineUp | None) -> Scene:
    return Scene(rules.title, "", (Seat(1),), line_up=line_up)


def new_plaque(stop: CourseStep) -> Pause:
    rules = stop.rules
    assert stop.before
    best = tuple(HandRow(None, number_one(half.ranking).cards, capital(half.id)) for half in _lows(rules))
    scene = _empty_table(rules, LineUp("The best hands" if best[1:] else "The best hand", best))
    changes = "\n\n".join(what_changes(stop.before, rules))
    return Pause.lesson(rules, scene, f"From {stop.before.title} to {rules.title}", changes)


def _lows(rules: Game) -> list[Half]:
    return [half for half in rules.halves if half.id != "high"]


def opening_pages(rng: Random, mix: Mix, stop: CourseStep, for_a_dealer: bool) -> Search[list[Pause]]:
    """A dealer has no need to know how often a hand wins, and gets no ladder."""
    played = yield from guided_hand(rng, mix, GAMES[stop.rules.id])
    pages = [new_plaque(stop)] if stop.before else []
    for sight in played.sights():
        frames = played.take_frames()
        if sight is Sight.SHOWDOWN:  # The later rounds are shown by their cards alone.
            frames = tuple(frame for frame in frames if frame.of_cards)
        first, *rest = _pages_at(sight, played)
        pages += [first._replace(lead_in=frames), *rest]
    known = stop.before.halves if stop.before else ()
    new_halves = [half.id for half in stop.rules.halves if half not in known]
    if new_halves and has_ladder(stop.rules) and not for_a_dealer:
        rungs = yield from ladders(stop.rules)
        pages += [_ladder(stop.rules, half, rungs[half]) for half in new_halves]
    return pages


def _pages_at(sight: Sight, played: GuidedHand) -> Iterator[Pause]:
    rules = played.hand.game
    form = "stud" if rules.is_stud else "draw"
    if sight is Sight.DEALT:
        hole_cards = NUMBERS[rules.form.deal.hole_cards] if isinstance(rules.form, Stud) else ""
        scene, who = _with_the_opener(played, "Brings in" if rules.is_stud else "Acts first")
        yield _page(f"{form}-deal", rules, scene, hole_cards=hole_cards, who=who)
    elif sight is Sight.DISCARDING:
        kept = frozenset(played.cards_of(OWN_SEAT)) - set(played.throwing)
        scene = played.scene().with_seat(OWN_SEAT, playing=kept)
        yield _page(f"{form}-discard", rules, scene, thrown=listed(map(the_card, played.throwing)))
    elif sight is Sight.SECOND_ROUND:
        scene, who = _with_the_opener(played, "Acts first")
        yield _page(f"{form}-later", rules, scene, who=who)
    else:
        yield from _showdown(played)


def _with_the_opener(played: GuidedHand, caption: str) -> tuple[Scene, str]:
    """The table with the seat that starts this round pointed out, and that seat in words."""
    seat = played.hand.betting.seat
    scene = played.scene().with_seat(seat, to_act=True, captions=(Caption("", caption, wins=True),))
    return scene, "you" if seat == OWN_SEAT else f"seat {seat}"


def _showdown(played: GuidedHand) -> Iterator[Pause]:
    rules = played.hand.game
    views = views_of(played.showdown, {})
    for half, view in zip(rules.halves, views, strict=True):
        result = half_result(played.showdown, rules, half.id)
        hands = {"yours": result.hands[OWN_SEAT].name, "theirs": result.hands[RIVAL].name}
        key = f"{half.id}-half" if rules.is_split else f"whole-{half.id}"
        yield _page(key, rules, marked_on(played.scene(), view.scene), **hands)
    if rules.is_split:
        payout = showdown_question(played.blank, played.view, "payout")
        assert payout
        paid = dict(enumerate(right_reply(payout), 1))
        yield _page("split-pot", rules, played.paid_out(paid), pot=played.pot, yours=paid[OWN_SEAT], theirs=paid[RIVAL])


def _ladder(rules: Game, half: str, rungs: list[Rung]) -> Pause:
    rows = []
    for label, wins in RUNGS.items():
        rung = min(rungs, key=lambda each: abs(each.wins - wins))
        rows.append(HandRow(None, rung.cards, label, f"wins {rung.figure}"))
    return _page("ladder", rules, _empty_table(rules, LineUp(f"The {half}", tuple(rows))), half=half)
