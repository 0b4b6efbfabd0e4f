"""Each irregularity as it is told, and why it is ruled as it is."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.engine.citations import Cite
from trainer.engine.rules.floor import Mishap, Ruling
from trainer.phrases import counted
from trainer.quiz.drills import right_reply
from trainer.quiz.drills.irregularity import RULING_WORDS, incident_of
from trainer.quiz.model.question import Part, Question, Reply, Slip
from trainer.quiz.wording.writers.writer import Writer


class Story(NamedTuple):
    told: str
    why: str
    too_late: str = ""
    elsewhere: tuple[Ruling, str] | None = None


STORIES = {
    Mishap.ONE_EXPOSED: Story(
        "You flip one of seat {seat}'s hole cards face up as you deal it.",
        "Seat {seat}'s exposed card becomes the door card and can bring in, and the third card comes down "
        "({cite.ONE_EXPOSED}).",
        elsewhere=(Ruling.MISDEAL, "Your answer is right in WSOP tournaments, but not in its live games."),
    ),
    Mishap.BOTH_EXPOSED: Story(
        "You dealt both of seat {seat}'s hole cards face up.",
        "Both of seat {seat}'s hole cards are exposed, which is a misdeal ({cite.BOTH_EXPOSED}), and fewer than two "
        "players have acted after the bring-in ({cite.LATE_MISDEAL}).",
        too_late="It would have been a misdeal, but that is too late once two players have acted after the "
        "bring-in ({cite.LATE_MISDEAL}).",
        elsewhere=(Ruling.DEAD, "Your answer is right under Robert's Rules, which returns the ante."),
    ),
    Mishap.WRONG_BRING_IN: Story(
        "Seat {seat} brought in, but does not have the highest door card.",
        "Nobody has acted after seat {seat}, so the bring-in is corrected ({cite.WRONG_BRING_IN}).",
        too_late="The next player has acted, so seat {seat}'s bring-in stands ({cite.WRONG_BRING_IN}).",
    ),
    Mishap.EARLY_CARD: Story(
        "You burn and give seat {seat} a fifth-street card, but the fourth-street betting is not over.",
        "Seat {seat}'s card is shuffled into the stub, and the street is redealt with no new burn ({cite.EARLY_CARD}).",
    ),
    Mishap.PICKED_UP_FACING_BET: Story(
        "Facing a bet, seat {seat} picks up all five cards, up cards too, and then says “call”.",
        "Seat {seat} picked up the up cards while facing a bet, which kills the hand ({cite.PICKED_UP}).",
    ),
    Mishap.TURNED_DOWN_FACING_BET: Story(
        "Facing a bet, seat {seat} turns the up cards face down, and then wants to call.",
        "Seat {seat} turned the up cards down while facing a bet, and that is a fold ({cite.TURNED_DOWN}).",
    ),
    Mishap.PICKED_UP_AT_SHOWDOWN: Story(
        "At the showdown, seat {seat} picks up all seven cards to sort them.",
        "The betting is over, so it is harmless for seat {seat} to pick the cards up ({cite.PICKED_UP_AT_SHOWDOWN}).",
    ),
    Mishap.NO_SEVENTH_CARD: Story(
        "Seat {seat} shows down six cards, having never been dealt the seventh.",
        "Seat {seat} lacks only the seventh card, and such a hand may be ruled live ({cite.CARD_MISSING}).",
    ),
    Mishap.CARD_MISSING: Story(
        "Seat {seat} shows down six cards: one of the first two hole cards is missing.",
        "Seat {seat} is short of a card other than the seventh, so the hand is dead ({cite.CARD_MISSING}).",
    ),
    Mishap.EXTRA_CARD: Story(
        "Seat {seat} shows down eight cards.",
        "Seat {seat} has a card too many, so the hand is dead ({cite.EXTRA_CARD}).",
    ),
    Mishap.NO_DISCARD: Story(
        "Fourth street is out, and seat {seat} still has all four hole cards.",
        "Seat {seat} did not discard before fourth street, which kills the hand ({cite.NO_DISCARD}).",
    ),
    Mishap.TOUCHED_MUCK: Story(
        "Seat {seat}'s cards slide forward and touch the muck. They are still plainly apart from it.",
        "Seat {seat}'s hand is clearly identifiable, so it may be retrieved ({cite.MUCK}).",
    ),
    Mishap.LOST_IN_MUCK: Story(
        "Seat {seat}'s cards slide into the muck, and nobody can be sure which they were.",
        "Seat {seat}'s hand can no longer be identified, so it is dead ({cite.MUCK}).",
    ),
}


def _story(question: Question) -> Story:
    return STORIES[incident_of(question)[0].mishap]


class IrregularityWriter(Writer):
    def prompt(self, question: Question) -> str:
        return "What is the ruling?"

    def details(self, question: Question) -> list[str]:
        incident, setting = incident_of(question)
        told = [_story(question).told.format(seat=incident.seat)]
        if setting.has_deadline:
            acted = {0: "nobody has", 1: "1 player has"}.get(incident.acted, f"{incident.acted} players have")
            told.append(f"When it is noticed, {acted} acted after the bring-in.")
        return [*told, "Procedure goes by the WSOP's live-action rules."]

    def outcome(self, question: Question) -> str:
        return RULING_WORDS[Ruling(right_reply(question))].lower()

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        story = _story(question)
        why = story.too_late if right_reply(question) == Ruling.PLAY_ON else story.why
        return why.format(seat=incident_of(question)[0].seat, cite=Cite)

    def facts(self, slip: Slip) -> Mapping[str, object]:
        incident = incident_of(slip.question)[0]
        return {"seat": f"seat {incident.seat}", "acted": counted(incident.acted, "player")}

    def elsewhere(self, question: Question, given: Reply) -> str | None:
        other = _story(question).elsewhere
        return other[1] if other and other[0] == given and right_reply(question) != Ruling.PLAY_ON else None
