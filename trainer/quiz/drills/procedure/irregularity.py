"""Ruling on an irregularity."""

from collections.abc import Sequence
from functools import lru_cache

from trainer.engine.cards import Cards
from trainer.engine.errors import Refused
from trainer.engine.game import Game, Stud
from trainer.engine.rankings.ranking import Ranking
from trainer.engine.rules.betting import CHIPS, Betting, Verb
from trainer.engine.rules.floor import Incident, Mishap, Ruling
from trainer.engine.rules.order import clockwise
from trainer.phrases import counted
from trainer.quiz.drills.betting import BettingDrill, check_round, stakes_of
from trainer.quiz.drills.drill import Drill
from trainer.quiz.drills.procedure.settings import ANY_ROUND, AT_A_DRAW, RULING_WORDS, SETTINGS, Setting
from trainer.quiz.drills.validity import BadSeat, check_contested, procedure_refusal
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Choice, Kind, Part, Question

MOST_SINCE = 3
"""No ruling turns on more actions than this."""
_TIMINGS = (), (Verb.CALL,), (Verb.FOLD,) * 2, (Verb.CALL,) * 2
"""What may have been done since a mishap: enough cases to tell any two deadlines apart."""


def incident_of(question: Question) -> Incident:
    assert question.incident
    return question.incident


def setting_of(question: Question) -> Setting:
    return SETTINGS[incident_of(question).mishap]


def most_acting(question: Question) -> int:
    """How many can act before a round is over. In stud the bring-in is not counted."""
    return len(question.live) - 1 if question.game.is_stud else len(question.live)


def due_to_bring_in(question: Question) -> int:
    """The seat that should have brought in, taking the last card listed for each seat as its door card."""
    assert isinstance(question.rules.form, Stud)
    return question.rules.form.bring_in.seat({seat: cards[-1:] for seat, cards in question.live.items()})


def dealt_order(question: Question) -> list[int]:
    return [seat for seat in clockwise(question.button_seat + 1, len(question.seats)) if seat in question.live]


def next_live(question: Question, seat: int) -> int:
    return next(other for other in clockwise(seat + 1, len(question.seats)) if other in question.live)


def boast(ranking: Ranking, cards: Cards, by_the_top: bool = True) -> tuple[int, int] | None:
    """A hand's top two ranks with the first, or else the second, called one better. None if nobody would."""
    kind, top, second, *_ = (*ranking.value(cards), 0, 0)
    if kind or top < 8:
        return None
    if by_the_top:
        return top - 1, min(second, top - 2)
    return (top, second - 1) if second > 5 else None


def culprit(mishap: Mishap, betting: Betting) -> int:
    """The seat at which a mishap of the betting happens."""
    return betting.waiting[1] if SETTINGS[mishap].family is Bait.OUT_OF_TURN else betting.seat


def put_out(mishap: Mishap, betting: Betting, question: Question) -> int | None:
    """The chips that a mishap leaves in front of its culprit. None where it cannot happen at this point."""
    if not betting.waiting or betting.bring_in:
        return None
    level = betting.level
    bet = betting.bet
    chip = question.chip
    family = SETTINGS[mishap].family
    if family is Bait.OUT_OF_TURN:
        enough = len(betting.waiting) > (2 if mishap is Mishap.TWO_OUT_OF_TURN else 1)
        return level if enough and betting.may_raise else None
    if family is Bait.SILENT_RAISE and (level != bet or betting.to_call != bet or not betting.may_raise):
        return None
    match mishap:
        case Mishap.STRING_RAISE:
            return level
        case Mishap.HALF_RAISE:
            half_rounded_down = bet // 2 // chip * chip
            return level + bet - half_rounded_down
        case Mishap.OVERSIZED_CHIP | Mishap.OVERSIZED_ANNOUNCED:
            return next((each for each in CHIPS if each >= betting.raise_to), None)
        case Mishap.SHORT_CALL | Mishap.SHORT_CALL_SWEPT:
            short = max(bet // 4 // chip, 1) * chip
            return level - short if betting.to_call > short else None
        case Mishap.WRONG_SIZE | Mishap.WRONG_SIZE_SWEPT:
            return stakes_of(question).small if not level and bet == stakes_of(question).big else None
    return betting.raise_to if betting.is_capped else None


def why_not_there(question: Question) -> str | None:
    """Why the mishap cannot be at its seat, if it cannot."""
    mishap, seat, _ = incident_of(question)
    order = dealt_order(question)
    has_chips = seat not in question.all_in
    is_button = seat == question.button_seat
    needs = {
        Mishap.SEVENTH_UP_FIRST: (seat == order[0] and has_chips, "the first live seat, with chips"),
        Mishap.SEVENTH_UP_LATER: (seat != order[0] and has_chips, "a seat after the first, with chips"),
        Mishap.SEVENTH_UP_ALL_IN: (not has_chips, 'a seat that is "all_in"'),
        Mishap.FIRST_CARD_EXPOSED: (seat in order[:2], "one of the first two seats from the button"),
        Mishap.WRONG_FIRST_SEAT: (seat != order[0], "a seat other than the first from the button"),
        Mishap.BUTTON_MISPLACED: (is_button, "the button"),
        Mishap.BUTTON_CARD_SHORT: (is_button, "the button"),
        Mishap.CARD_SHORT: (not is_button, "a seat other than the button"),
        Mishap.CHANGE_AFTER_NEXT: (seat != order[-1], "a seat that is not the last to draw"),
        Mishap.MISCALL_HEADS_UP: (len(order) == 2, "one of two live seats"),
        Mishap.MISCALL_MULTIWAY: (len(order) > 2, "one of three live seats or more"),
    }
    if mishap is Mishap.WRONG_BRING_IN and due_to_bring_in(question) == seat:
        return f"seat {seat} has the highest door card, and was right to bring in"
    holds, who = needs.get(mishap, (True, ""))
    return None if holds else f"{mishap} happens to {who}"


class Irregularity(Drill):
    number = 12
    id = "irregularity"
    name = "Irregularities"
    skill = "Procedure"
    keys = ("incident", "called", *BettingDrill.keys)

    def refusal(self, rules: Game) -> str | None:
        return procedure_refusal(rules)

    def check(self, question: Question) -> None:
        check_contested(question)
        if not question.incident or question.incident.seat not in question.live:
            raise Refused('this question needs an "incident", with "what" happened and to which live "seat"')
        mishap, seat, since = incident_of(question)
        setting = setting_of(question)
        if not setting.happens(question.rules) or question.common:
            raise Refused(f"{mishap} is not ruled on in this deal")
        most_since = most_acting(question) if setting.timed else 0
        if len(since) > most_since:
            raise Refused(f'"acted" cannot be {len(since)} here')
        if question.called and question.called.seat != seat:
            raise Refused(f'the hand that is "called" must be seat {seat}\'s')
        if setting.moment == ANY_ROUND:
            betting = check_round(question)
            if put_out(mishap, betting, question) is None or culprit(mishap, betting) != seat:
                raise Refused(f"{mishap} cannot happen to seat {seat} after these actions")
            return
        for number, cards in question.live.items():
            if len(cards) != (needed := setting.face_up(question.rules, number == seat)):
                raise BadSeat(f"seat {number} needs {counted(needed, 'card')} face up for {mishap}", number)
        draws = range(1, question.game.form.rounds) if setting.moment == AT_A_DRAW else range(question.game.form.rounds)
        if not question.game.is_stud and question.draws not in draws:
            raise Refused(f'"draws" is {draws[0]} to {draws[-1]} for {mishap}, not {question.draws}')
        if reason := why_not_there(question):
            raise Refused(reason)

    def parts(self, question: Question) -> tuple[Part, ...]:
        setting = setting_of(question)
        rulings = (*sorted(setting.options), Ruling.FLOOR, *setting.last_options)
        choices = tuple(Choice(ruling.value, RULING_WORDS[ruling]) for ruling in rulings)
        return (Part("ruling", "Ruling", Kind.CHOICE, question.rules, choices),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        return [rules.floor.rule(incident_of(question)).value]

    def also_right(self, question: Question, part: Part) -> Sequence[str]:
        incident = incident_of(question)
        rulings = list(question.rules.floor.also_supported(incident))
        if incident.mishap is Mishap.DRAW_CARD_EXPOSED and incident.seat == dealt_order(question)[-1]:
            rulings.append(Ruling.REPLACE_NOW)  # Nobody draws after this seat, so it may be the same card.
        return [ruling.value for ruling in rulings]

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return ("raises",) if incident_of(question).mishap is Mishap.EXTRA_RAISE else ()

    def reads(self, rules: Game) -> object:
        return _all_rulings(rules)


@lru_cache(maxsize=1024)
def _all_rulings(rules: Game) -> list[Ruling]:
    """The ruling on each mishap that can happen in this game, at each time that it can be noticed."""
    rulings = []
    for mishap, setting in SETTINGS.items():
        if setting.happens(rules):
            timings = _TIMINGS if setting.timed else ((),)
            rulings += [rules.floor.rule(Incident(mishap, 1, since)) for since in timings]
    return rulings
