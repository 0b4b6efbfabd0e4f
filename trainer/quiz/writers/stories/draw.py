"""The irregularities of draw, and miscalls."""

from trainer.engine.citations import Cite
from trainer.engine.rules.floor import Mishap
from trainer.quiz.talk.reason import Reason
from trainer.quiz.writers.stories.story import UNSETTLED, Story

_LATE = Reason(
    "It would have been a misdeal, but that is too late after two actions, or three if all are folds",
    Cite.LATE_DRAW_MISDEAL,
)
_REPLACED_OR_KEPT = f"{UNSETTLED}, and the card may be either replaced or kept"
_CHANGE = "Seat {seat} has asked for one card, and now wants two."
_MISCALL = "Seat {seat} announces {call}, and holds {hand}."
_MUCKS = " Seat {other} hears it, and mucks. What becomes of seat {seat}'s hand?"
_PAIR = "Seat {seat} spreads a hand with a pair in it, and does not say “pair”."


def _misdeal(told: str, what: str) -> Story:
    in_time = f"{what} is a misdeal, until there have been two actions, or three if all are folds"
    return Story(told, Reason(in_time, f"{{misdeal_source}}; {Cite.LATE_DRAW_MISDEAL}"), _LATE)


STORIES = {
    Mishap.FIRST_CARD_EXPOSED: _misdeal(
        "Seat {seat}'s first card, the {place} off the deck, lands face up.", "Exposing the first or second card dealt"
    ),
    Mishap.TWO_CARDS_EXPOSED: _misdeal("Two of seat {seat}'s cards land face up as you deal.", "Exposing two cards"),
    Mishap.BUTTON_MISPLACED: _misdeal(
        "You dealt with the button at seat {seat}, and it should have moved on.", "A button that is out of position"
    ),
    Mishap.WRONG_FIRST_SEAT: _misdeal("You began the deal at seat {seat}.", "Starting at the wrong seat"),
    Mishap.LATER_CARD_EXPOSED: Story(
        "Seat {seat}'s third card lands face up as you deal.",
        Reason("One later card is replaced once the deal is finished, and becomes the burn", Cite.DEALT_CARD_EXPOSED),
        Reason(_REPLACED_OR_KEPT, Cite.DEALT_CARD_EXPOSED),
    ),
    Mishap.DRAW_CARD_EXPOSED: Story(
        "One of seat {seat}'s draw cards turns over as you push it.",
        Reason(
            "The draw is finished before the top card replaces it, and it is then the next burn", Cite.DRAW_CARD_EXPOSED
        ),
        Reason(_REPLACED_OR_KEPT, Cite.DRAW_CARD_EXPOSED),
    ),
    Mishap.PITCHED_CARD_EXPOSED: Story(
        "Seat {seat} asked you to pitch the draw cards, and one turns over in the air.",
        Reason("Cards are pitched at the player's own risk, so seat {seat} keeps it", Cite.PITCHED),
    ),
    Mishap.CARD_SHORT: Story(
        "Before the first draw, seat {seat} is a card short.",
        Reason("The hand is live, and since nobody has acted seat {seat} gets the card now", Cite.CARD_SHORT),
        Reason("The hand is live, but there has been action, so seat {seat} makes it up on the draw", Cite.CARD_SHORT),
        doubt=Reason(
            "The rule on a wrong number of cards makes it a misdeal, so that is right too, and so is the floor",
            Cite.WRONG_NUMBER_DEALT,
        ),
    ),
    Mishap.BUTTON_CARD_SHORT: Story(
        "Before the first draw, seat {seat} is a card short.",
        Reason(
            "Seat {seat} is the button, which may have its last card until the draw, action or not", Cite.CARD_SHORT
        ),
    ),
    Mishap.WRONG_COUNT: Story(
        "The draw is over, and seat {seat} has a card too many.",
        Reason("Seat {seat} has the wrong number of cards after the draw, which fouls the hand", Cite.WRONG_COUNT),
    ),
    Mishap.CHANGE_OF_DRAW: Story(
        f"{_CHANGE} The deck is untouched, and nobody else has spoken since.",
        Reason("No card has left the deck for it, and nobody has acted on it", Cite.CHANGE_OF_DRAW),
    ),
    Mishap.CHANGE_AFTER_BURN: Story(
        f"{_CHANGE} You have burned for it, but dealt nothing.",
        Reason("The burn counts as a card that has left the deck", Cite.CHANGE_OF_DRAW),
    ),
    Mishap.CHANGE_AFTER_NEXT: Story(
        f"{_CHANGE} The deck is untouched, but seat {{other}} has since stood pat.",
        Reason("Seat {other} has acted on the number that seat {seat} asked for", Cite.CHANGE_OF_DRAW),
    ),
    Mishap.MISCALL: Story(
        f"{_MISCALL} Everybody still has their cards.",
        Reason("Every hand is intact, so the call changes nothing", "{miscall_source}"),
    ),
    Mishap.MISCALL_HEADS_UP: Story(
        _MISCALL + _MUCKS,
        Reason("With two in the pot, such a hand “may be ruled dead”, which is for the floor", Cite.MISCALL_AND_MUCK),
    ),
    Mishap.MISCALL_MULTIWAY: Story(
        _MISCALL + _MUCKS,
        Reason(
            "With three or more in the pot, seat {seat}'s miscall made seat {other} muck, so it is dead",
            Cite.MISCALL_AND_MUCK,
        ),
    ),
    Mishap.SECOND_CARD_MISCALLED: Story(
        _MISCALL + _MUCKS,
        Reason("The top card was called rightly, and a wrong second card carries no penalty", Cite.MISCALL_AND_MUCK),
    ),
    Mishap.PAIR_UNSAID: Story(
        f"{_PAIR} Everybody still has their cards.",
        Reason("Every hand is intact, so the silence changes nothing", Cite.PAIR_UNSAID),
    ),
    Mishap.PAIR_UNSAID_MUCK: Story(
        f"{_PAIR} Seat {{other}} takes it for a low, and mucks. What becomes of seat {{seat}}'s hand?",
        Reason("The book says only that seat {seat} risks the pot, which is for the floor", Cite.PAIR_UNSAID),
    ),
}
