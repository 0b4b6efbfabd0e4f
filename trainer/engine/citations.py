"""Every source that the app cites. Explanations, lessons and docs/rules.md all take theirs from this table."""

from enum import Enum


class Cite(Enum):
    """What a book says, in our words, and where. It is written into a sentence as its source."""

    # Reading hands
    SUITS = "Suits rank spades, hearts, diamonds, clubs, and never decide a winner", "WSOP 150"
    CARDS_SPEAK = "The cards speak, whatever is announced", "WSOP 144"
    DRAW_MISCALL = "After a miscall in draw, the best hand wins if no hand has been thrown away", "WSOP 144, 279"
    WHEEL = "In 2-7, A-5-4-3-2 is ace high and no straight", "WSOP 285"
    BADEUCEY_ACE = "Badeucey's ace is high", "WSOP 307, BARGE"
    BADEUCEY_ACE_LOW = "Badeucey's ace is low in the badugi", "some published rules and home games"
    RAZZDEUCEY_ACE = "Razzdeucey's ace is high in the badugi", "published accounts of the game"
    RAZZDEUCEY_ACE_LOW = "Razzdeucey's ace is low in the badugi", "one reading of WSOP 332"
    RAZZDUCI = "Razzduci splits between 2-7 and Razz, against the paragraph above these rules", "WSOP 332-333"
    FACE_CARD = "In the Action games a low with a face card beats any low without one", "BARGE"
    ARCHIE_NINES = "Archie's high needs a pair of nines or better", "WSOP 293"
    ARCHIE_SIXES = "Archie's high needs a pair of sixes or better", "BARGE"
    ONE_QUALIFIER = "In Archie, if only one side qualifies it takes the pot", "WSOP 293-294"
    NO_QUALIFIER = "In Archie, if neither side qualifies everyone in the pot shares it", "WSOP 295"
    NO_QUALIFIER_HIGH = "In Archie, if neither side qualifies the best high takes the pot", "BARGE"

    # Order of action
    BRING_IN = "The highest door card brings in, by suit among equals, with Razz's ace low", "WSOP 150, 238-239"
    BRING_IN_ACE_HIGH = "In 2-7 Razz the ace is the highest door card", "BARGE"
    BRING_IN_INFERRED = "In Razzdeucey the ace is the highest door card", "inferred from 2-7 Razz"
    BRING_IN_ALL_IN = "If the bring-in is all in for the ante, the next seat acts first", "WSOP 221"
    LOW_BOARD = "From fourth street on the lowest board acts first", "WSOP 239"
    TIED_BOARDS = "Of equal boards the first clockwise from the dealer acts first", "WSOP 239, Robert's Rules"
    TIED_BOARDS_BY_SUIT = "Of equal boards the one with the highest card by suit acts first", "TDA RP-10-D"
    LOW_BOARD_ALL_IN = "If the low board is all in, the next seat with chips acts first", "inferred from WSOP 244"
    COMMON_CARD_ORDER = "A common card leaves sixth street's order standing", "TDA RP-10-H"
    COMMON_CARD_JOINS = "A common card joins every board", "Robert's Rules"
    DRAW_ORDER = "Left of the blinds acts first, and after a draw left of the button", "WSOP, Button and Blind Use"
    HEADS_UP_BLINDS = "Heads-up the button posts the small blind", "WSOP 157"
    SHOWING = "The last to bet or raise shows first, or else the first to act", "WSOP 149, TDA 17"
    SIDE_POT_SHOWS = "Players in a side pot show before a player who is all in", "WSOP 149"

    # Betting
    OPEN_PAIR = "An open pair does not change the bet", "WSOP 240"
    COMPLETION = "Completing the bring-in is no raise", "WSOP 223"
    SHORT_BRING_IN = "When the bring-in is all in for less, the others owe all of it", "WSOP 221"
    SHORT_BLIND = "When the big blind is all in for less, the others owe all of it", "WSOP 154"
    SHORT_POST_ALONE = "The last seat with chips calls such an all-in for what it put in", "inferred"
    OPTION = "The big blind may raise when the others only call", "WSOP 156, 159"
    CAP = "The cap is a bet and four raises, unless the round begins heads-up", "WSOP 130-131"
    CAP_OF_THREE = "The cap is a bet and three raises, unless two are left before it", "Robert's Rules"
    SHORT_ALL_IN = "An all-in of half a bet is a full bet; less reopens nothing, and can be completed", "WSOP 133"

    # Paying the pot
    SMALLEST_CHIP = "The odd chip is the smallest chip that makes the blinds", "WSOP 152"
    SMALLEST_CHIP_STUD = "In stud it is the smallest that makes the ante and the bring-in", "inferred from WSOP 152"
    ODD_CHIP_BY_POSITION = "In a draw game the odd chip goes to the first winner from the button", "WSOP 153"
    ODD_CHIP_TO_LOW = "In split stud the odd chip goes to the low half", "WSOP 153"
    ODD_CHIP_TO_FIVE = "In split draw the odd chip goes to the five-card hand", "BARGE"
    ODD_CHIP_TO_HIGH = "Between high and low the odd chip goes to the high half", "WSOP 153"
    ODD_CHIP_BY_CARD = "In stud the odd chip goes to the highest card by suit of the five that play", "WSOP 153"
    ODD_CHIP_BY_LOWEST = "In stud the odd chip goes to the lowest card by suit of all seven", "Robert's Rules"

    # Running out of cards
    STUD_STUB = "The count before seventh street, the burns, and the common card", "WSOP 232, TDA RP-10-H"
    SUPER_DEAL = "The Super deal, as written for Super Stud", "WSOP 250-253"
    SUPER_STUB = "The Super deal's counts before sixth and seventh street", "WSOP 253"
    SUPER_BURNS = "There the burns are enough if they make up the players plus two", "WSOP 253, counted as in 232"
    DRAW_STUB = "A draw is reshuffled at the stub's last card, unless that card ends the last draw", "WSOP section X"
    ARCHIE_STUB = "Archie's reshuffle names the muck and earlier discards, and not the burns", "WSOP section X, Archie"

    # The dealer's routine
    ANNOUNCING = "The dealer calls the bring-in by rank and suit, the board that acts and all pairs", "WSOP 229, 237"
    DRAWING = "A draw follows a burn and starts left of the button, a player at a time", "inferred from WSOP 274, 276"
    HOW_MANY = "The dealer says how many a player drew until there is action, and not after", "WSOP 277"
    KILLING = "Losing hands are killed before a pot is pushed", "WSOP 146"

    # Irregularities
    ONE_EXPOSED = "One exposed hole card becomes the door card", "WSOP 218, TDA RP-10-A"
    BOTH_EXPOSED = "Two exposed hole cards are a misdeal, as the door card makes all three", "WSOP 108, 218"
    LATE_MISDEAL = "A stud misdeal is too late once two have acted after the bring-in", "WSOP 109"
    BOXED = "Two or more boxed cards among those that the hand needs are a misdeal", "WSOP 108"
    WRONG_BRING_IN = "A wrong bring-in is corrected until the next player acts", "WSOP 222"
    EARLY_CARD = "A card dealt too soon is shuffled in, and the street redealt with no new burn", "WSOP 231"
    PICKED_UP = "Picking up the up cards while facing a bet is a fold", "WSOP 110, 227"
    TURNED_DOWN = "Turning the up cards down while facing a bet is a fold", "WSOP 110"
    PICKED_UP_AT_SHOWDOWN = "Picking up the cards at the showdown is harmless", "WSOP 227"
    CARD_MISSING = "A hand that is a card short is dead, but may be ruled live if that is the seventh", "WSOP 110"
    EXTRA_CARD = "A hand of more than seven cards is dead", "WSOP 110, 235"
    NO_DISCARD = "In the Super deal a hand that has not discarded by fourth street is dead", "WSOP 251-252"
    TOUCHED_MUCK = "Cards that can be identified may be tabled until the dealer pushes them into the muck", "WSOP 110"
    MUCK = "A hand in the muck may be retrieved if it is clearly identifiable", "WSOP 111"
    BURN_ERROR = "A missed or double burn is put right until the round's betting starts", "WSOP 126, 230"
    BURN_ERROR_SEEN = "After a burn error, a last down card that was looked at or mixed in stays", "WSOP 230"
    SEVENTH_UP = "Seventh street face up: all up if it was the first player's, and else a choice", "WSOP 234"
    SEVENTH_UP_ALL_IN = "An all-in player keeps a last card that comes face up", "WSOP 233"
    DRAW_MISDEAL = "In draw: the first or second card exposed, any two, or a wrong start is a misdeal", "WSOP 266"
    LATE_DRAW_MISDEAL = "It is too late after two actions, or three if all are folds or all checks", "WSOP 109"
    DEALT_CARD_EXPOSED = "One exposed card is replaced after the deal, and is the burn", "WSOP 273 and section X"
    DRAW_CARD_EXPOSED = "An exposed draw card is replaced after the draw, and is the next burn", "WSOP section X"
    PITCHED = "A player who has draw cards pitched keeps one that is exposed", "WSOP 273"
    CARD_SHORT = "A hand that is short before the draw is live", "WSOP 110, 275"
    WRONG_NUMBER_DEALT = "Dealing a seat other than the button the wrong number of cards is a misdeal", "WSOP 266"
    WRONG_COUNT = "The wrong number of cards after the draw fouls the hand", "WSOP 110, 275"
    CHANGE_OF_DRAW = "A draw can be changed until a card leaves the deck or someone acts on it", "WSOP 276"
    MISCALL_AND_MUCK = "A miscall that makes another muck may kill the hand, and does among three", "WSOP 279"
    PAIR_UNSAID = "Not announcing a pair risks the pot, if that makes another muck", "WSOP 280"
    SPOKEN = "Words spoken in turn bind", "WSOP 135"
    OUT_OF_TURN = "Action out of turn binds unless a bet or a raise comes before it", "WSOP 136"
    SKIPPED = "A player who lets two act behind them may lose the right to act", "WSOP 137"
    STRING_RAISE = "No string raises; a bet and a half in one motion is a raise", "WSOP 140"
    OVERSIZED_CHIP = "One oversized chip with nothing said is a call", "WSOP 141"
    SHORT_BET = "A bet or a call that is too small is made up before the round ends", "WSOP 142"
    BOUND_BY_CHIPS = "A player who puts chips in must make the amount correct, even at the showdown", "WSOP 139"

    def __init__(self, says: str, source: str) -> None:
        self.says = says
        self.source = source

    def in_game(self, game_id: str) -> str:
        """The source to give at a table of this game."""
        return OWN_RULES.get(game_id, {}).get(self, self.source)

    def __str__(self) -> str:
        return self.source


def _badugi_section(misdeals: int, in_a_row: int, exposed: int, how_many: int, change: int) -> dict[Cite, str]:
    """Badugi, Baduci and Badaci each repeat the same lowball rules under numbers of their own."""
    return {
        Cite.DRAWING: f"inferred from WSOP {in_a_row}, {change}",
        Cite.HOW_MANY: f"WSOP {how_many}",
        Cite.DRAW_MISDEAL: f"WSOP 266, {misdeals}",
        Cite.WRONG_NUMBER_DEALT: f"WSOP 266, {misdeals}",
        Cite.DEALT_CARD_EXPOSED: f"WSOP {exposed} and section X",
        Cite.DRAW_CARD_EXPOSED: f"WSOP {exposed} and section X",
        Cite.PITCHED: f"WSOP {exposed}",
        Cite.CHANGE_OF_DRAW: f"WSOP {change}",
    }


_NOT_FIVE_CARDS = {
    Cite.DRAW_MISCALL: "WSOP 144",
    Cite.CARD_SHORT: "WSOP 110, and inferred from 275",
    Cite.WRONG_COUNT: "WSOP 110",
}
OWN_RULES = {
    "archie": {Cite.DRAW_STUB: Cite.ARCHIE_STUB.source},
    "razzdugi": {Cite.ODD_CHIP_TO_LOW: "WSOP 153, 331"},
    "a-5-triple-draw": {Cite.DEALT_CARD_EXPOSED: "WSOP 283"},
    "2-7-triple-draw": {Cite.DEALT_CARD_EXPOSED: "WSOP 287 and section X", Cite.PITCHED: "WSOP 287"},
    "badugi": _badugi_section(misdeals=299, in_a_row=300, exposed=302, how_many=304, change=305) | _NOT_FIVE_CARDS,
    "badeucey": _badugi_section(misdeals=308, in_a_row=309, exposed=311, how_many=313, change=314),
    "badacey": _badugi_section(misdeals=318, in_a_row=319, exposed=321, how_many=323, change=324),
}
"""Where the book's section on a game has its own rule for a point, by the game's id."""
