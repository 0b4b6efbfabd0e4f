"""The irregularities of betting."""

from trainer.engine.citations import Cite
from trainer.engine.rules.floor import Mishap
from trainer.quiz.talk.reason import Reason
from trainer.quiz.writers.stories.story import UNSETTLED, Story

_EARLY = "It is on seat {other}, but seat {seat} {passes} first."
_CHIP = "puts in one chip of {put} against a bet of {level}."
_SHORT = "Seat {seat} calls {level} with only {put}."
_SMALL = "Seat {seat} bets {put} on a round of {bet}."
_OPEN = " The bets are still in front of the seats."
_OVER = " The round is over, and the bets are in the pot."
_MADE_UP = Reason("The round is not over, so it is brought up to size, and no call may become a raise", Cite.SHORT_BET)

STORIES = {
    Mishap.OUT_OF_TURN: Story(
        _EARLY,
        Reason("Seat {other} still acts, and only a bet or a raise there frees seat {seat}", Cite.OUT_OF_TURN),
    ),
    Mishap.OUT_OF_TURN_UNCHANGED: Story(
        f"{_EARLY} Seat {{other}} then {{passes}} too. Must seat {{seat}} stand by it?",
        Reason("A check, a call or a fold changes nothing, so seat {seat} is held to it", Cite.OUT_OF_TURN),
    ),
    Mishap.OUT_OF_TURN_CHANGED: Story(
        f"{_EARLY} Seat {{other}} then {{attacks}}. Must seat {{seat}} stand by it?",
        Reason("The action has changed, so seat {seat} may call, raise or fold", Cite.OUT_OF_TURN),
    ),
    Mishap.TWO_OUT_OF_TURN: Story(
        f"{_EARLY} So does the next player, and only then does seat {{other}} speak up.",
        Reason(
            "With two acting behind, seat {other} “may” lose the right to act, which is for the floor", Cite.SKIPPED
        ),
    ),
    Mishap.STRING_RAISE: Story(
        "Seat {seat} silently puts in {level}, and then goes back to the stack for {bet} more.",
        Reason("A raise is announced or made in one motion, so the second lot of chips goes back", Cite.STRING_RAISE),
    ),
    Mishap.HALF_RAISE: Story(
        "Against a bet of {level}, seat {seat} silently puts in {put} in one motion.",
        Reason("A bet and a half or more is as good as saying “raise”, so it must be {raise_to}", Cite.STRING_RAISE),
    ),
    Mishap.OVERSIZED_CHIP: Story(
        f"Seat {{seat}} says nothing, and {_CHIP}",
        Reason("One chip with nothing said is a call, however large it is", Cite.OVERSIZED_CHIP),
    ),
    Mishap.OVERSIZED_ANNOUNCED: Story(
        f"Seat {{seat}} says “raise”, and {_CHIP}",
        Reason("The word was spoken in turn and binds, so it is {raise_to}", Cite.SPOKEN),
    ),
    Mishap.SHORT_CALL: Story(_SHORT + _OPEN, _MADE_UP),
    Mishap.SHORT_CALL_SWEPT: Story(
        _SHORT + _OVER,
        Reason("Seat {seat} is bound by the call, and must make it good even at the showdown", Cite.BOUND_BY_CHIPS),
        doubt=Reason(
            "The rule on undersized bets stops with the round, so letting it stand or calling the floor is right too",
            Cite.SHORT_BET,
        ),
    ),
    Mishap.WRONG_SIZE: Story(_SMALL + _OPEN, _MADE_UP),
    Mishap.WRONG_SIZE_SWEPT: Story(
        _SMALL + _OVER,
        Reason("An undersized bet is brought up to size only until the round ends, so it stands", Cite.SHORT_BET),
        doubt=Reason(
            "The rule that chips put in bind a player has no such limit, so making it good or the floor is right too",
            Cite.BOUND_BY_CHIPS,
        ),
    ),
    Mishap.EXTRA_RAISE: Story(
        "On a round with bets of {bet}, seat {seat} raised from {level} to {put}.",
        Reason("{level} was a bet and {raises} raises, which is the cap, so seat {seat} can only call", "{cap_source}"),
        Reason(f"{UNSETTLED}, and the raise may either go back or stand", "{cap_source}"),
    ),
}
