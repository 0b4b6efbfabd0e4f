"""The real checker and the real coach, with their results as plain data. It imports no Qt."""

from random import Random

from tests.journal import MemoryJournal
from trainer.engine.cards import parse_cards
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.formats.pastes.reader import read_paste
from trainer.formats.questions import read_answer, write_question
from trainer.quiz.checker.entry import HandEntry
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills.showdown import half_result
from trainer.quiz.drills.validity import ShortHand
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.study.belief.findings import held
from trainer.study.coach import Coach
from trainer.study.sitting.follow_up import ShowingCards
from trainer.study.sitting.sitting import Sitting


def settle(text, game):
    """What the checker makes of a paste in the game with this id, or None if it neither rules nor asks.

    Hands count from 1 in the order written. `winners`, `bring_in` and `names` are each there if they are known.
    Text that the window would first show for a look has `"confirm": True`, and the ruling that Enter would give.
    """
    try:
        proposal = read_paste(HandEntry(GAMES[game]), text)
    except Refused:
        return None
    found = {"confirm": True} if proposal.needs_a_look else {}
    entry = proposal.settled()
    if entry is None:
        return found
    rulings = entry.rulings()
    for asked in filter(None, (each.question for each in rulings)):
        if asked.ask == "showdown":
            found["winners"] = {h.id: list(half_result(asked, asked.rules, h.id).winners) for h in asked.rules.halves}
        elif asked.ask == "bring-in":
            found["bring_in"] = right_answer(asked)["seat"]
    if isinstance(rulings[0].fault, ShortHand) and (low := entry.low_alone()):
        found["winners"] = {low.result.half.id: list(low.result.winners)}
    elif rulings[0].fault and not proposal.needs_a_look:
        return None
    if any(entry.names.given):
        found["names"] = list(entry.names.given)
    return found


def sit(learner, game, mode, seed):
    """Seat a simulated learner, with no history, at 40 default practice questions in one game or at its check-up.

    It drives a `Sitting` as the window does. The learner sees the question format, without the answer. It
    shows its cards when asked, and skips a follow-up that asks for a cause in words.
    """
    coach, mix = Coach(MemoryJournal(), Random(seed)), Mix((GAMES[game],))
    current = coach.check_up(mix, GAMES[game]) if mode == "check-up" else coach.practice(mix, 40)
    sitting, told, follow_ups = Sitting(coach, current), [], 0
    finish(sitting.advance())
    while sitting.turn:
        finish(sitting.think())
        asked = sitting.turn.deal.question
        line = {key: value for key, value in write_question(asked).items() if key != "answer"}
        sitting.give(read_answer(asked, learner.answer(line)))
        if asking := sitting.follow_up:
            follow_ups += 1
            if isinstance(asking, ShowingCards):
                for card in parse_cards(" ".join(learner.reading(line, asking.seat, asking.half.id))):
                    asking.number(asking.cards.index(card) + 1)
            sitting.explain()
        if sitting.feedback:
            told += [part.pitfalls[0].id for part in sitting.feedback.verdict.parts if part.sure]
        finish(sitting.advance())
    if mode == "check-up":
        habits = [finding.pitfall.id for finding in current.findings() if finding.is_habit]
    else:
        habits = [each.pitfall.id for each in held(coach.recall().belief)]
    return {
        "questions": current.answered,
        "misses": len(current.misses),
        "follow_ups": follow_ups,
        "told": told,
        "habits": habits,
    }
