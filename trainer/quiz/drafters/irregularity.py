"""Tables at which something has gone wrong."""

from dataclasses import replace
from random import Random

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.play.table import due_to_act
from trainer.engine.rules.betting import Action, Verb
from trainer.engine.rules.floor import Incident, Mishap, is_unsettled
from trainer.engine.rules.order import clockwise
from trainer.quiz.drafters.betting import WAR_STREETS, draft_table
from trainer.quiz.drafters.drafter import Drafter, with_folds
from trainer.quiz.drafters.hidden import DraftedRound, Mood
from trainer.quiz.drafters.pack import Pack
from trainer.quiz.drafters.shapes import natural
from trainer.quiz.drills.procedure.irregularity import boast, culprit, put_out
from trainer.quiz.drills.procedure.settings import ANY_ROUND, AT_A_DRAW, SETTINGS, SHOWDOWN
from trainer.quiz.drills.showdown import called_half
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Call, Question

_FOLD = Verb.FOLD
_CALL = Verb.CALL
_RAISE = Verb.RAISE
_IN_STUD = (), (), (_CALL,), (_CALL,) * 2, (_CALL,) * 2, (_CALL,) * 3
_IN_DRAW = (
    (),
    (),
    (_FOLD,),
    (_CALL,),
    (_FOLD,) * 2,
    (_FOLD,) * 2,
    (_FOLD, _CALL),
    (_RAISE, _FOLD),
    (_CALL,) * 2,
    (_FOLD,) * 3,
)
"""What players may have done before a mishap is noticed."""
TRIES = 20
"""The tries given to one mishap, so that those which are hard to seat come up as often as the rest."""


class IrregularityDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(4, 7)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        """Only the rulings that the book settles are dealt."""
        possible = [mishap for mishap, setting in SETTINGS.items() if setting.happens(blank.rules)]
        mishap = rng.choice([mishap for mishap in possible if bait in (None, SETTINGS[mishap].family)])
        drafting = _in_the_betting if SETTINGS[mishap].moment == ANY_ROUND else _with_the_cards
        for _ in range(TRIES):
            question = drafting(rng, blank, seats, mishap)
            if question and question.incident and not is_unsettled(question.incident) and self._can_be(question):
                return question
        return None

    def _can_be(self, question: Question) -> bool:
        try:
            self.drill.check_fully(question)
        except Refused:
            return False
        return True


def _in_the_betting(rng: Random, blank: Question, seats: int, mishap: Mishap) -> Question | None:
    is_war = mishap is Mishap.EXTRA_RAISE
    street = rng.choice(WAR_STREETS) if is_war else rng.randint(3, 7)
    table = draft_table(rng, blank, seats, street, rng.choice((3, 4)), Bait.CAP if is_war else None)
    played = DraftedRound(rng, table, Mood.WAR if is_war else Mood.ORDINARY)
    stops = []
    while (betting := played.betting).waiting:
        question = played.question
        is_in_character = not is_war or Action(betting.seat, Verb.RAISE) in question.actions
        if is_in_character and put_out(mishap, betting, question) is not None:
            stops.append(replace(question, incident=Incident(mishap, culprit(mishap, betting))))
        played.act()
    return rng.choice(stops) if stops else None


def _with_the_cards(rng: Random, blank: Question, seats: int, mishap: Mishap) -> Question | None:
    setting = SETTINGS[mishap]
    rules = blank.rules
    stakeless = replace(blank, stakes=None)
    table = with_folds(rng, stakeless, seats, seats if setting.moment == 3 else min(seats, rng.randint(2, 3)))
    unlucky = min(table.live) if mishap is Mishap.EARLY_CARD else rng.choice(list(table.live))
    pack = Pack(rng, rules)
    ranks = pack.ladder[: 13 if setting.moment == 3 else 11]
    hands = []
    for seat in range(1, seats + 1):
        count = setting.face_up(rules, seat == unlucky) if seat in table.live else 0
        hands.append(natural(pack) if count == rules.form.cards else tuple(pack.take(ranks) for _ in range(count)))
    timings = _IN_STUD if rules.is_stud else _IN_DRAW
    since = rng.choice(timings) if setting.timed else ()
    question = replace(table, seats=tuple(hands), incident=Incident(mishap, unlucky, since))
    if _FOLD in since:
        acting = zip(clockwise(due_to_act(rules, question.table), seats), since, strict=False)
        if since.count(_FOLD) > seats - 2 or (unlucky, _FOLD) in acting:
            return None
    if not rules.is_stud and setting.moment in (AT_A_DRAW, SHOWDOWN):
        question = replace(question, draws=1 if setting.moment == AT_A_DRAW else 0)
    if mishap is Mishap.SEVENTH_UP_ALL_IN:
        question = replace(question, all_in=frozenset({unlucky}))
    return _miscalled(question, mishap, unlucky) if setting.family is Bait.MISCALL else question


def _miscalled(question: Question, mishap: Mishap, seat: int) -> Question | None:
    ranking = called_half(question.rules).ranking
    cards = question.live[seat]
    if mishap in (Mishap.PAIR_UNSAID, Mishap.PAIR_UNSAID_MUCK):
        return question if len({card.rank for card in cards}) == len(cards) - 1 else None
    ranks = boast(ranking, cards, by_the_top=mishap is not Mishap.SECOND_CARD_MISCALLED)
    return replace(question, called=Call(seat, ranks)) if ranks else None
