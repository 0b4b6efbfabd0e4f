"""The real checker and the real coach, with their results as plain data. It imports no Qt."""

from random import Random

from tests.journal import MemoryJournal
from trainer.engine.cards import parse_cards
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.formats.pastes.reader import read_paste
from trainer.formats.questions import read_answer, write_question
from trainer.formats.results import read_results, set_homework, write_result
from trainer.quiz.checker.entry import HandEntry
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills.showdown import half_result
from trainer.quiz.drills.validity import ShortHand
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.resources import ASSETS
from trainer.storage.files import read_set
from trainer.study.belief.findings import held
from trainer.study.coach import Coach
from trainer.study.group.pupils import Pupil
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


LEARNERS_TAKE = ("showdown", "pick", "bring-in", "first-to-act")


def _asked_of(learner, asked):
    """The question as the learner sees it, and their answer. A kind that they do not take is answered rightly."""
    line = {key: value for key, value in write_question(asked).items() if key != "answer"}
    return line, read_answer(asked, learner.answer(line)) if asked.ask in LEARNERS_TAKE else right_answer(asked)


def _homework(learner, game):
    """The game's starter set, sent back as a result line and weighed as the class weighs it."""
    work = finish(set_homework("Starter", finish(read_set([ASSETS / "sets" / f"{game}.jsonl"])).questions))
    verdicts = {asked: grade(asked, _asked_of(learner, asked)[1]) for asked in work.questions}
    (result,) = read_results(write_result("Sam", work, verdicts), {work.id: work})
    belief = Pupil().belief(list(zip(work.questions, result.ballots, strict=True)))
    return {
        "questions": len(verdicts),
        "misses": sum(not verdict.correct for verdict in verdicts.values()),
        "follow_ups": 0,
        "told": [],
        "habits": [each.pitfall.id for each in held(belief)],
    }


def sit(learner, game, mode, seed):
    """Seat a simulated learner, with no history, at 40 practice questions in one game, its check-up or its starter set.

    It drives a `Sitting` as the window does. The learner sees the question format, without the answer. It
    shows its cards when asked, and skips a follow-up that asks for a cause in words.
    """
    if mode == "starter":
        return _homework(learner, game)
    coach, mix = Coach(MemoryJournal(), Random(seed)), Mix((GAMES[game],))
    current = coach.check_up(mix, GAMES[game]) if mode == "check-up" else coach.practice(mix, 40)
    sitting, told, follow_ups = Sitting(coach, current), [], 0
    finish(sitting.advance())
    while sitting.turn:
        finish(sitting.think())
        asked = sitting.turn.deal.question
        line, answer = _asked_of(learner, asked)
        sitting.give(answer)
        if asking := sitting.follow_up:
            follow_ups += 1
            if isinstance(asking, ShowingCards):
                for card in parse_cards(" ".join(learner.reading(line, asking.seat, asking.half.id))):
                    asking.number(asking.cards.index(card) + 1)
            sitting.explain()
        if sitting.feedback:
            told += [part.pitfalls[0].id for part in sitting.feedback.verdict.parts if part.sure]
        finish(sitting.advance())
    return {
        "questions": current.answered,
        "misses": len(current.misses),
        "follow_ups": follow_ups,
        "told": told,
        "habits": [each.pitfall.id for each in held(coach.recall().belief)],
    }
