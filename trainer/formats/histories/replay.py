"""Playing a hand history through, for the questions that it raises."""

from dataclasses import replace
from decimal import Decimal

from trainer.engine.errors import Refused
from trainer.engine.play.events import Acted, CardsDealt, CommonDealt, Discarded, Event, Mucked, Posted, Shown
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.view import DEALER, HandView
from trainer.engine.rules.betting import Action, Verb
from trainer.formats.histories.parsing import (
    DECIMAL_PLACES,
    UNKNOWN_STACK,
    HandText,
    History,
    HistoryStep,
    parse_hand,
)
from trainer.quiz.kinds import check, only_its_keys
from trainer.quiz.model.question import Question
from trainer.quiz.play.asking import round_question, showdown_question

ENDLESS = 10**40
"""Stands for a stack that was not recorded."""
_VERBS = {"bring-in": Verb.BRING_IN, "call": Verb.CALL, "raise": Verb.RAISE, "fold": Verb.FOLD}


def read_hand(text: HandText) -> list[Question]:
    """The bring-in, first-to-act and showdown questions that the known cards allow."""
    history = parse_hand(text)
    hand = HandInPlay(history.game, list(map(_whole, history.stacks)), button=len(history.stacks))
    for seat, (ante, blind) in enumerate(zip(history.antes, history.blinds, strict=True), 1):
        hand.play((Posted(seat, _whole(ante), dead=True), Posted(seat, _whole(abs(blind)))))
    questions: list[Question | None] = []
    for name, step in history.steps.items():
        if step.verb in _VERBS and not hand.actions:
            questions.append(_opening(history, hand.seen_by(DEALER)))
        try:
            hand.apply(_event(history, hand, step))
        except Refused as error:
            raise Refused(f"{name}: {error}") from None
    found = [replace(question, note=history.note) for question in (*questions, _ending(history, hand)) if question]
    for question in found:
        check(question)
    return found


def _whole(amount: Decimal) -> int:
    """The amount in units small enough that no amount has a fraction. No question shows them."""
    return ENDLESS if amount == UNKNOWN_STACK else int(amount.scaleb(DECIMAL_PLACES))


def _event(history: History, hand: HandInPlay, step: HistoryStep) -> Event:
    match step.verb:
        case "deal":
            return CardsDealt(step.seat, step.cards)
        case "common":
            return CommonDealt(step.cards)
        case "discard":
            return Discarded(step.seat, step.cards)
        case "show" | "show-as-dealt":
            return Shown(step.seat, step.cards if step.verb == "show" else None)
        case "muck":  # Those cards could not win, whatever they were.
            return Mucked(step.seat)
        case "call":
            return Acted(Action(step.seat, Verb.CALL), max(player.bet for player in hand.players.values()))
    total = history.bring_in if step.verb == "bring-in" else step.amount
    return Acted(Action(step.seat, _VERBS[step.verb]), _whole(total))


def _opening(history: History, view: HandView) -> Question | None:
    """Who opens the round, where the cards that decide it are known."""
    if not view.game.is_stud and not view.round_number and not _plain_blinds(history.blinds):
        return None
    if _shares_early(view) or not all(view.common) or not all(all(view.seats[seat].board) for seat in view.live):
        return None
    ask = "bring-in" if view.game.is_stud and not view.round_number else "first-to-act"
    return only_its_keys(round_question(Question(view.game, ask), view, ask))


def _ending(history: History, hand: HandInPlay) -> Question | None:
    """The showdown or, where the history stops as a round is about to begin, who opens it."""
    if shows := {step.seat: step for step in history.steps.values() if step.verb in ("show", "show-as-dealt", "muck")}:
        hand.play(Shown(seat) for seat in hand.live if seat not in shows)
        view = hand.seen_by(DEALER)
        held_back = any(None in shows[seat].cards for seat in hand.live if seat in shows)
        return None if held_back or _shares_early(view) else showdown_question(Question(hand.game, "showdown"), view)
    return _opening(history, hand.seen_by(DEALER)) if _betting_is_next(hand) else None


def _betting_is_next(hand: HandInPlay) -> bool:
    live = hand.live.values()
    form = hand.game.form
    able = [player for player in live if player.stack]
    owing = any(player.bet < max(other.bet for other in hand.players.values()) for player in able)
    if hand.actions or len(live) < 2 or not (len(able) > 1 or owing):
        return False
    sizes = {len(player.cards) for player in live}
    if hand.game.is_stud:
        return len(sizes) == 1 and min(sizes) >= form.first_cards
    return sizes == {form.cards} and len({len(player.drew) for player in live}) == 1


def _plain_blinds(blinds: list[Decimal]) -> bool:
    """Whether the first round starts left of the usual big blind, as it does not with a straddle or a lone blind."""
    small, big, *others = blinds[::-1] if len(blinds) == 2 else blinds
    return big > 0 and big >= small and all(blind <= 0 for blind in others)


def _shares_early(view: HandView) -> bool:
    """A question has no place for a common card before seventh street, which nine seats or more can need."""
    return bool(view.common) and max(len(seat.cards) for seat in view.seats.values()) < view.game.form.cards - 1
