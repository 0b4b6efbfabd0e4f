"""How chips lie in a limit game: in one colour, a stack for each bet, and a pot in stacks of twenty."""

from typing import NamedTuple

from trainer.engine.rules.betting import CHIPS, Stakes

COLOURS = tuple(sorted((*CHIPS, 2, 10)))
"""The chips that a game can be played in. Rooms keep chips of 2 and 10 for limits such as 8/16 and 40/80."""
CHIPS_TO_A_BET = (4, 3, 2, 5, 6)
"""How many chips a room likes a small bet to be, the best first."""
FULL_STACK = 20
CUT_STACK = 5
"""A full stack is cut down into stacks of this height."""
BETS_AT_THE_CAP = 5
MOST_IN_FRONT = 40
"""Where the limit is not known, the colour is the smallest in which no seat has put in more chips than this."""


class Stack(NamedTuple):
    chip: int
    height: int = 1

    @property
    def worth(self) -> int:
        return self.chip * self.height


Stacks = dict[Stack, int]
"""How many there are of each kind of stack, in the order in which they lie."""


class Rack(NamedTuple):
    """The chips that a table plays with."""

    colour: int = 5
    """The chip that bets are made in."""
    smallest: int = 1
    bet: int = 25
    """What a stack in front of a seat is worth, which is one bet where the limit is known."""

    @classmethod
    def for_limit(cls, stakes: Stakes, bet: int, smallest: int) -> "Rack":
        """A limit whose bets no one colour makes in a few chips lies in stacks of five."""
        for count in CHIPS_TO_A_BET:
            colour, rest = divmod(stakes.small, count)
            if rest or colour not in COLOURS or colour % smallest or stakes.big % colour:
                continue
            if 0 < bet <= 2 * stakes.small:
                return cls(colour, smallest, bet)
        return cls.for_amounts(bet * BETS_AT_THE_CAP, smallest)

    @classmethod
    def for_amounts(cls, most: int, smallest: int) -> "Rack":
        """Stacks of five, for a table where nobody has put in more than `most`."""
        colours = [chip for chip in CHIPS if chip % smallest == 0] or [smallest]
        colour = next((chip for chip in colours if most <= chip * MOST_IN_FRONT), colours[-1])
        return cls(colour, smallest, colour * CUT_STACK)

    @property
    def change(self) -> list[int]:
        """The chips below the game's colour, the largest first. Each is changed evenly into the next."""
        chips = [self.colour]
        for chip in sorted({*CHIPS, self.smallest}, reverse=True):
            if chip < chips[-1] and chips[-1] % chip == 0 and chip % self.smallest == 0:
                chips.append(chip)
        return chips[1:]

    @property
    def pieces(self) -> list[Stack]:
        """What a pot is made of, from a full stack down to the smallest chip."""
        stacks = [Stack(self.colour, height) for height in (FULL_STACK, CUT_STACK, 1)]
        return stacks + [Stack(chip) for chip in self.change]

    def as_bets(self, amount: int) -> Stacks:
        """A stack for each whole bet, a lower one for part of a bet, and then any small chips."""
        bets, left = divmod(amount, self.bet)
        stacks = {Stack(self.colour, self.bet // self.colour): bets} if bets else {}
        for chip in (self.colour, *self.change):
            height, left = divmod(left, chip)
            if height:
                stacks[Stack(chip, height)] = 1
        return stacks

    def as_a_pot(self, amount: int, largest: Stack | None = None) -> Stacks:
        """Full stacks and a remainder. Any piece that is worth more than `largest` has been broken down."""
        stacks = {}
        for piece in self.pieces:
            if amount >= piece.worth and (largest is None or piece.worth <= largest.worth):
                stacks[piece], amount = divmod(amount, piece.worth)
        return stacks
