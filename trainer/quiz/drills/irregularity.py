"""Ruling on an irregularity in stud."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.engine.errors import Refused
from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.rules.floor import Incident, Mishap, Ruling
from trainer.phrases import counted
from trainer.quiz.drills.drill import Drill
from trainer.quiz.drills.validity import BadSeat, check_contested
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Choice, Kind, Part, Question

RULING_WORDS = {
    Ruling.DOOR_CARD: "It is the door card; deal the third card down",
    Ruling.REPLACE_CARD: "Take it back and deal a new hole card",
    Ruling.MISDEAL: "It is a misdeal",
    Ruling.PLAY_ON: "It stands; play on",
    Ruling.CORRECT: "Take it back; the right seat brings in",
    Ruling.RESHUFFLE: "Shuffle it into the stub; redeal with no new burn",
    Ruling.RESHUFFLE_AND_BURN: "Shuffle it into the stub; burn again and redeal",
    Ruling.LIVE: "The hand may play",
    Ruling.DEAD: "The hand is dead",
}
SHOWDOWN = 8
"""Stands for the showdown, where a street is wanted."""


class Setting(NamedTuple):
    """When a mishap happens, and what the dealer can choose between."""

    family: Bait
    street: int
    shown: int
    """How many of the unlucky seat's cards are face up."""
    options: tuple[Ruling, ...] = (Ruling.LIVE, Ruling.DEAD, Ruling.MISDEAL)
    facing_bet: bool = False

    @property
    def has_deadline(self) -> bool:
        """Whether it matters how many have acted since."""
        return self.street == 3 and Ruling.PLAY_ON in self.options

    def face_up(self, unlucky: bool) -> int:
        if unlucky:
            return self.shown
        return 7 if self.street == SHOWDOWN else self.street - 2


SETTINGS = {
    Mishap.ONE_EXPOSED: Setting(Bait.EXPOSED, 3, 1, (Ruling.DOOR_CARD, Ruling.REPLACE_CARD, Ruling.MISDEAL)),
    Mishap.BOTH_EXPOSED: Setting(Bait.EXPOSED, 3, 3, (Ruling.MISDEAL, Ruling.DEAD, Ruling.PLAY_ON)),
    Mishap.WRONG_BRING_IN: Setting(Bait.WRONG_BRING_IN, 3, 1, (Ruling.CORRECT, Ruling.PLAY_ON, Ruling.MISDEAL)),
    Mishap.EARLY_CARD: Setting(
        Bait.EARLY_CARD, 4, 3, (Ruling.RESHUFFLE, Ruling.RESHUFFLE_AND_BURN, Ruling.PLAY_ON, Ruling.MISDEAL), True
    ),
    Mishap.PICKED_UP_FACING_BET: Setting(Bait.PICKED_UP, 5, 0, facing_bet=True),
    Mishap.TURNED_DOWN_FACING_BET: Setting(Bait.PICKED_UP, 5, 0, facing_bet=True),
    Mishap.PICKED_UP_AT_SHOWDOWN: Setting(Bait.PICKED_UP, SHOWDOWN, 0),
    Mishap.NO_SEVENTH_CARD: Setting(Bait.MISCOUNT, SHOWDOWN, 6),
    Mishap.CARD_MISSING: Setting(Bait.MISCOUNT, SHOWDOWN, 6),
    Mishap.EXTRA_CARD: Setting(Bait.MISCOUNT, SHOWDOWN, 8),
    Mishap.NO_DISCARD: Setting(Bait.MISCOUNT, 4, 2),
    Mishap.TOUCHED_MUCK: Setting(Bait.MUCK, SHOWDOWN, 0),
    Mishap.LOST_IN_MUCK: Setting(Bait.MUCK, SHOWDOWN, 0),
}


def incident_of(question: Question) -> tuple[Incident, Setting]:
    assert question.incident
    return question.incident, SETTINGS[question.incident.mishap]


def can_happen(mishap: Mishap, deal: str) -> bool:
    """The books rule on exposed cards for two hole cards only, and only other deals have a discard."""
    if mishap is Mishap.NO_DISCARD:
        return deal != STANDARD.id
    return SETTINGS[mishap].family is not Bait.EXPOSED or deal == STANDARD.id


def due_to_bring_in(question: Question) -> int:
    """The seat that should have, going by the last card of each."""
    assert isinstance(question.rules.form, Stud)
    return question.rules.form.bring_in.seat({seat: cards[-1:] for seat, cards in question.live.items()})


class Irregularity(Drill):
    number, id, name = 12, "irregularity", "Irregularities"
    skill = "Procedure"
    keys = ("incident",)

    def refusal(self, rules: Game) -> str | None:
        if not isinstance(rules.form, Stud):
            return f"the irregularities are those of stud, and {rules.name} is a draw game"
        return None if rules.form.deal.graded else f"no rulebook gives the procedure of the {rules.form.deal.name} deal"

    def check(self, question: Question) -> None:
        check_contested(question)
        if not question.incident or question.incident.seat not in question.live:
            raise Refused('this question needs an "incident", with "what" happened and to which live "seat"')
        incident, setting = incident_of(question)
        if not can_happen(incident.mishap, question.deal) or question.common:
            raise Refused(f"{incident.mishap} is not ruled on in this deal")
        if incident.acted >= (len(question.live) if setting.has_deadline else 1):
            raise Refused(f'"acted" cannot be {incident.acted} here')
        for seat, cards in question.live.items():
            if len(cards) != (needed := setting.face_up(seat == incident.seat)):
                raise BadSeat(f"seat {seat} needs {counted(needed, 'card')} face up for {incident.mishap}", seat)
        if incident.mishap is Mishap.WRONG_BRING_IN and due_to_bring_in(question) == incident.seat:
            raise Refused(f"seat {incident.seat} has the highest door card, and was right to bring in")

    def parts(self, question: Question) -> tuple[Part, ...]:
        choices = tuple(
            Choice(ruling.value, RULING_WORDS[ruling]) for ruling in sorted(incident_of(question)[1].options)
        )
        return (Part("ruling", "Ruling", Kind.CHOICE, question.rules, choices),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        return (rules.floor.rule(incident_of(question)[0]).value,)
