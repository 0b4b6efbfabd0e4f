"""The irregularities of stud."""

from trainer.engine.citations import Cite
from trainer.engine.rules.floor import Mishap, Ruling
from trainer.quiz.talk.reason import Reason
from trainer.quiz.writers.stories.story import Story

_MOVED = Reason(
    "Nobody has acted on the street, so the cards go where a proper burn would have put them", Cite.BURN_ERROR
)
_STANDS = Reason("There has been action on these cards, so they stand", Cite.BURN_ERROR)
_FLOOR_TOO = Reason("Management has a say over cards in the muck, so calling the floor is right too", Cite.MUCK)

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
            "All three of seat {seat}'s cards are exposed, which is a misdeal, and fewer than two players have acted "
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
        Reason(
            "Seat {seat} lacks only the seventh card, and such a hand “may be ruled live”, which is for the floor",
            Cite.CARD_MISSING,
        ),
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
        Reason(
            "Nobody has pushed the cards in, and they can all be identified, so seat {seat} may still table them",
            Cite.TOUCHED_MUCK,
        ),
        doubt=_FLOOR_TOO,
    ),
    Mishap.LOST_IN_MUCK: Story(
        "Seat {seat}'s cards slide into the muck, and nobody can be sure which they were.",
        Reason("Seat {seat}'s hand can no longer be identified, so it is dead", Cite.MUCK),
        doubt=_FLOOR_TOO,
    ),
    Mishap.DISCARD_DUE: Story(
        "You are about to deal fourth street, and seat {seat} still has all four hole cards.",
        Reason("No fourth-street card is out yet, so seat {seat} is still in time to discard", Cite.NO_DISCARD),
    ),
    Mishap.NO_BURN: Story("You dealt fifth street without burning a card.", _MOVED, _STANDS),
    Mishap.TWO_BURNS: Story("Two cards stuck together, and you burned both before fourth street.", _MOVED, _STANDS),
    Mishap.BURN_ERROR_SEEN: Story(
        "You dealt seventh street without burning. Nobody has acted, but seat {seat} has looked at the new card.",
        Reason("Seat {seat} has looked at a last down card, and so must keep it", Cite.BURN_ERROR_SEEN),
    ),
    Mishap.SEVENTH_UP_FIRST: Story(
        "You deal seat {seat}'s seventh card face up.",
        Reason(
            "Seat {seat} is the first to get a card, so everyone gets it face up and the betting goes on",
            Cite.SEVENTH_UP,
        ),
    ),
    Mishap.SEVENTH_UP_LATER: Story(
        "You deal seat {seat}'s seventh card face up.",
        Reason(
            "A card has come down already, so the rest do too, and seat {seat} chooses before any action whether to be "
            "all in",
            Cite.SEVENTH_UP,
        ),
    ),
    Mishap.SEVENTH_UP_ALL_IN: Story(
        "You deal seat {seat}'s seventh card face up.",
        Reason("Seat {seat} is all in and keeps the card, and the others get theirs as usual", Cite.SEVENTH_UP_ALL_IN),
    ),
}
