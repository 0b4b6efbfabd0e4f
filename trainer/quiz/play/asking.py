"""The questions that a hand raises, from what can be seen of it."""

from dataclasses import replace

from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.view import HandView, known
from trainer.engine.rules.betting import Betting, Verb
from trainer.quiz.drills.betting import BettingDrill
from trainer.quiz.kinds import DRILLS, only_its_keys
from trainer.quiz.model.question import Question


def round_question(blank: Question, view: HandView, ask: str) -> Question:
    """A question about the round that is under way. `blank` gives the game, the house rules and the deal."""
    table = view.opening
    return replace(
        blank,
        ask=ask,
        seats=tuple(table.boards.get(seat, ()) for seat in view.seats),
        out=frozenset(view.seats) - frozenset(table.boards),
        all_in=frozenset(table.boards) - table.able,
        button=None if view.button == table.seats else view.button,
        draws=0 if view.game.is_stud else view.round_number,
        street=7 if view.game.is_stud and view.round_number + 1 == view.game.form.rounds else None,
        common=table.common,
        actions=view.actions,
    )


def table_now(blank: Question, view: HandView, ask: str) -> Question:
    """A question about the table after this round's actions, so that the seats which folded in it are out."""
    return round_question(blank, view._replace(actions=()), ask)


def showdown_question(blank: Question, view: HandView, ask: str = "showdown") -> Question | None:
    """A question about the tabled hands. None unless two or more are live, with every card of each shown."""
    hands = [(*view.seats[seat].cards, *view.common) for seat in view.live]
    if len(hands) < 2 or not all(len(hand) == view.game.form.cards and all(hand) for hand in hands):
        return None
    seats = tuple(known(seat.cards) if seat.live else () for seat in view.seats.values())
    put_in = tuple(seat.put_in for seat in view.seats.values())
    return only_its_keys(replace(table_now(blank, view, ask), seats=seats, put_in=put_in, draws=0))


def betting_question(hand: HandInPlay, betting: Betting, verb: Verb) -> str | None:
    """The question that a table would put to the dealer just now, if there is one."""
    shoved = any(action.verb is Verb.ALL_IN and action.total == betting.level for action in hand.actions)
    if shoved and betting.level % betting.bet:
        ask = "may-raise" if betting.seat in betting.closed_to or not betting.faces_short_all_in else "to-call"
    elif betting.is_capped:
        ask = "may-raise"
    elif verb is Verb.RAISE:
        ask = "raise-to"
    elif 0 < betting.to_call < betting.level:
        ask = "to-call"
    else:
        return None
    # The table does not show stacks, so nothing is asked that a short one would make untrue.
    player = hand.players[betting.seat]
    drill = DRILLS[ask]
    covered = player.stack + player.bet >= (betting.level if ask == "to-call" else betting.raise_to)
    assert isinstance(drill, BettingDrill)
    return ask if covered and drill.is_worth_asking(betting) else None
