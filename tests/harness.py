"""The real checker and the real coach, with their results as plain data. It imports no Qt."""

from random import Random

from tests.journal import MemoryJournal
from tests.windowless import Windowless
from trainer.engine.cards import parse_cards
from trainer.engine.errors import Refused
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.formats.answers import read_answer
from trainer.formats.pastes.reader import read_paste
from trainer.formats.questions import write_question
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
from trainer.study.plan.plan import Plan
from trainer.study.sitting.follow_up import ShowingCards
from trainer.study.sitting.sitting import Sitting
from trainer.study.visit.front import TablePage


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
    """The question as the learner sees it, and their answer. A kind that they do not take is answered rightly.

    So is a first launch's hand of 2-7 Triple Draw, a game that they do not know.
    """
    line = {key: value for key, value in write_question(asked).items() if key != "answer"}
    is_taken = asked.ask in LEARNERS_TAKE and asked.game in CORE_GAMES
    return line, read_answer(asked, learner.answer(line)) if is_taken else right_answer(asked)


def _show_cards(learner, line, asking):
    if isinstance(asking, ShowingCards):
        for card in parse_cards(" ".join(learner.reading(line, asking.seat, asking.half.id))):
            asking.number(asking.cards.index(card) + 1)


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
            _show_cards(learner, line, asking)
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


def follow(learner, game_ids, seed, limit, deals=()):
    """Press Continue on a new plan for these games, until the learner is called ready or has given `limit` answers.

    It drives the `Visit` that the window drives, from a first launch, whose three hands count among the questions.
    """
    front = Windowless(seed)
    visit = front.visit
    visit.go_home()
    ready_in = set()
    while len(front.journal.attempts) < limit:
        playing = visit.playing
        if visit.page is TablePage.PLANNING:
            visit.keep_plan(Plan(tuple(GAMES[game] for game in game_ids), deals))
        elif visit.page is TablePage.SUMMARY:
            visit.go_home()
        elif visit.page is TablePage.HOME:
            guide = visit.guide()
            ready_in |= {part.rules.id for part in guide.games if part.is_ready}
            if guide.is_ready:
                return {"questions": len(front.journal.attempts), "ready": True, "ready_in": ready_in}
            visit.enter()
        elif playing.answering:
            _answer(learner, playing)
        else:
            visit.enter()
    return {"questions": limit, "ready": False, "ready_in": ready_in}


def _answer(learner, playing):
    asked = playing.answering.question
    line, answer = _asked_of(learner, asked)
    playing.give(answer)
    if asking := playing.sitting.follow_up:
        _show_cards(learner, line, asking)
        playing.enter()
