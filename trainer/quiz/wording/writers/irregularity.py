"""Each irregularity as it is told, and why it is ruled as it is."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.engine.citations import Cite
from trainer.engine.rules.floor import Mishap, Ruling
from trainer.phrases import counted
from trainer.quiz.drills import right_reply
from trainer.quiz.drills.irregularity import RULING_WORDS, incident_of
from trainer.quiz.model.question import Part, Question, Reply, Slip
from trainer.quiz.wording.reason import Reason
from trainer.quiz.wording.writers.writer import Writer


class Story(NamedTuple):
    told: str
    why: Reason
    too_late: Reason | None = None
    elsewhere: tuple[Ruling, str] | None = None


STORIES = {
    Mishap.ONE_EXPOSED: Story(
        "You flip one of seat {seat}'s hole cards face up as you deal it.",
        Reason(
            "Seat {seat}'s exposed card becomes the door card and can bring in, and the third card comes down",
            Cite.ONE_EXPOSED,
        ),
        elsewhere=(Ruling.MISDEAL, "Your answer is right in WSOP tournaments, but not in its live games"),
    ),
    Mishap.BOTH_EXPOSED: Story(
        "You dealt both of seat {seat}'s hole cards face up.",
        Reason(
            "Both of seat {seat}'s hole cards are exposed, which is a misdeal, and fewer than two players have acted "
            "after the bring-in",
            f"{Cite.BOTH_EXPOSED}; {Cite.LATE_MISDEAL}",
        ),
        too_late=Reason(
            "It would have been a misdeal, but that is too late once two players have acted after the bring-in",
            Cite.LATE_MISDEAL,
        ),
        elsewhere=(Ruling.DEAD, "Your answer is right under Robert's Rules, which returns the ante"),
    ),
    Mishap.WRONG_BRING_IN: Story(
        "Seat {seat} brought in, but does not have the highest door card.",
        Reason("Nobody has acted after seat {seat}, so the bring-in is corrected", Cite.WRONG_BRING_IN),
        too_late=Reason("The next player has acted, so seat {seat}'s bring-in stands", Cite.WRONG_BRING_IN),
    ),
    Mishap.EARLY_CARD: Story(
        "You burn and give seat {seat} a fifth-street card, but the fourth-street betting is not over.",
        Reason(
            "Seat {seat}'s card is shuffled into the stub, and the street is redealt with no new burn", Cite.EARLY_CARD
        ),
    ),
    Mishap.PICKED_UP_FACING_BET: Story(
        "Facing a bet, seat {seat} picks up all five cards, up cards too, and then says “call”.",
        Reason("Seat {seat} picked up the up cards while facing a bet, which kills the hand", Cite.PICKED_UP),
    ),
    Mishap.TURNED_DOWN_FACING_BET: Story(
        "Facing a bet, seat {seat} turns the up cards face down, and then wants to call.",
        Reason("Seat {seat} turned the up cards down while facing a bet, and that is a fold", Cite.TURNED_DOWN),
    ),
    Mishap.PICKED_UP_AT_SHOWDOWN: Story(
        "At the showdown, seat {seat} picks up all seven cards to sort them.",
        Reason(
            "The betting is over, so it is harmless for seat {seat} to pick the cards up", Cite.PICKED_UP_AT_SHOWDOWN
        ),
    ),
    Mishap.NO_SEVENTH_CARD: Story(
        "Seat {seat} shows down six cards, having never been dealt the seventh.",
        Reason("Seat {seat} lacks only the seventh card, and such a hand may be ruled live", Cite.CARD_MISSING),
    ),
    Mishap.CARD_MISSING: Story(
        "Seat {seat} shows down six cards: one of the first two hole cards is missing.",
        Reason("Seat {seat} is short of a card other than the seventh, so the hand is dead", Cite.CARD_MISSING),
    ),
    Mishap.EXTRA_CARD: Story(
        "Seat {seat} shows down eight cards.",
        Reason("Seat {seat} has a card too many, so the hand is dead", Cite.EXTRA_CARD),
    ),
    Mishap.NO_DISCARD: Story(
        "Fourth street is out, and seat {seat} still has all four hole cards.",
        Reason("Seat {seat} did not discard before fourth street, which kills the hand", Cite.NO_DISCARD),
    ),
    Mishap.TOUCHED_MUCK: Story(
        "Seat {seat}'s cards slide forward and touch the muck. They are still plainly apart from it.",
        Reason("Seat {seat}'s hand is clearly identifiable, so it may be retrieved", Cite.MUCK),
    ),
    Mishap.LOST_IN_MUCK: Story(
        "Seat {seat}'s cards slide into the muck, and nobody can be sure which they were.",
        Reason("Seat {seat}'s hand can no longer be identified, so it is dead", Cite.MUCK),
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

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        story = _story(question)
        why = story.too_late if story.too_late and right_reply(question) == Ruling.PLAY_ON else story.why
        return why._replace(clause=why.clause.format(seat=incident_of(question)[0].seat))

    def facts(self, slip: Slip) -> Mapping[str, object]:
        incident = incident_of(slip.question)[0]
        return {"seat": f"seat {incident.seat}", "acted": counted(incident.acted, "player")}

    def elsewhere(self, question: Question, given: Reply) -> str | None:
        other = _story(question).elsewhere
        return other[1] if other and other[0] == given and right_reply(question) != Ruling.PLAY_ON else None
