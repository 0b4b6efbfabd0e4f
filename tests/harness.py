"""The real reader and the real checker, with their results as plain data. It imports no Qt."""

from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.quiz.checker import HandEntry
from trainer.quiz.checks import ShortHand
from trainer.quiz.drills.showdown import ruling
from trainer.quiz.grading import right_answer
from trainer.quiz.pastes.reader import read_paste


def settle(text, game):
    """What the checker makes of a paste while the game with this id is selected, or None if it rules on nothing.

    Hands count from 1 in the order written. `winners`, `bring_in` and `names` are each there if they are known.
    """
    try:
        entry = read_paste(HandEntry(GAMES[game]), text).entry
    except Refused:
        return None
    rulings, found = entry.rulings(), {}
    for asked in filter(None, (each.question for each in rulings)):
        if asked.ask == "showdown":
            found["winners"] = {h.id: list(ruling(asked, asked.rules, h.id).winners) for h in asked.rules.halves}
        elif asked.ask == "bring-in":
            found["bring_in"] = right_answer(asked)["seat"]
    if isinstance(rulings[0].fault, ShortHand) and (low := entry.low_alone()):
        found["winners"] = {low.result.half.id: list(low.result.winners)}
    elif rulings[0].fault:
        return None
    if any(entry.names.given):
        found["names"] = list(entry.names.given)
    return found
