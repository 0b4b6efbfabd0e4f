"""The cards that a drill's table does not show, from which its players' actions follow."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from random import Random

from trainer.engine.cards import KING, Ace, Cards
from trainer.engine.odds.drawing import keepers
from trainer.engine.play.events import Acted
from trainer.engine.play.hand import HandInPlay
from trainer.engine.rules.betting import Action, Verb
from trainer.quiz import players
from trainer.quiz.drafters.pack import Pack
from trainer.quiz.drills.betting import betting_now, stakes_of
from trainer.quiz.model.question import Question

STACK = 100
"""In big bets."""
PLAYS = 0.55
"""The share of seats that are dealt a good start on the first round. On a later round, all that are left had one."""
CATCHES = (0.2, 0.3, 0.5, 0.6)
"""In a draw game, the chance that a card after the first three is picked to be a good one, on each round."""
GOOD_RANKS = 7
BAD_RANKS = range(9, KING + 1)
SEVEN_FIVE = (2, 3, 4, 5, 7)


class Mood(Enum):
    """The kind of round that the hidden cards are dealt for."""

    ORDINARY = auto()
    QUIET = auto()  # Nobody has more than two good cards.
    WAR = auto()  # The two best boards hold the best cards that are left, and the rest good ones.


class DraftedRound:
    """The betting round of a drill's table, played by simulated players who each hold a whole hand."""

    def __init__(self, rng: Random, table: Question, mood: Mood = Mood.ORDINARY) -> None:
        self._rng = rng
        self._mood = mood
        self._pack = Pack(rng, table.rules, (card for board in table.seats for card in board))
        self.question = table
        self.betting = betting_now(table)
        stakes = stakes_of(table)
        self.hand = HandInPlay(table.rules, [STACK * stakes.big] * len(table.seats), table.button_seat, stakes)
        self.hand.round_number = table.round_number
        self.hand.actions = table.actions
        for seat, player in self.hand.players.items():
            player.live = seat in table.live
            player.board = list(table.seats[seat - 1])
            earlier_bets = table.round_number + 1 if player.live and table.round_number else 0
            player.pay(stakes.ante + earlier_bets * stakes.small)
            player.bet = player.pay(self.betting.chips[seat - 1])
        seats = rng.sample(list(table.live), len(table.live))
        seats.sort(key=lambda seat: -len(keepers(table.rules, table.live[seat])))
        for place, seat in enumerate(seats):
            self._deal_for(seat, is_favourite=place < 2)

    @property
    def verb(self) -> Verb:
        """What the next seat means to do. A bring-in with good cards opens for the full bet, as it may."""
        view = self.hand.seen_by(self.betting.seat)
        if self.betting.bring_in and players.starts_well(view, self.betting.seat):
            return Verb.COMPLETE
        return players.choose(view, self.betting)

    @property
    def thrown(self) -> tuple[int, ...]:
        """How many cards each seat took on the last draw."""
        return tuple(player.drew[-1] if player.drew else 0 for player in self.hand.players.values())

    def act(self, action: Action | None = None) -> None:
        """Make this action, or else the one that the next seat chooses."""
        action = action or Action(self.betting.seat, self.verb)
        self.betting = self.betting.after(action)
        self.hand.apply(Acted(action, self.betting.chips[action.seat - 1]))
        self.question = replace(self.question, actions=(*self.question.actions, action))

    def _deal_for(self, seat: int, is_favourite: bool) -> None:
        ladder = self._pack.ladder
        good = ladder[:GOOD_RANKS]
        if self._mood is Mood.WAR:
            best = SEVEN_FIVE if self._pack.ace is Ace.HIGH else ladder[:5]
            self._deal(seat, best if is_favourite else good, luck=1)
        elif self._mood is Mood.QUIET:
            self._deal(seat, BAD_RANKS, luck=1, first=[ladder[:4]] * 2)
        elif self.hand.round_number or self._rng.random() < PLAYS:
            self._deal(seat, good, 0 if self.hand.game.is_stud else CATCHES[self.hand.round_number])
        else:
            self._deal(seat, ladder, luck=0)

    def _deal(self, seat: int, ranks: Sequence[int], luck: float, first: Sequence[Sequence[int]] = ()) -> None:
        """Give the seat a start of these ranks, or of the `first` ranks, and later cards of them with this luck."""
        game = self.hand.game
        player = self.hand.players[seat]
        cards = self.question.seats[seat - 1]
        for wanted in first or [ranks] * (2 if game.is_stud else 3):
            cards = self._with_another(cards, wanted, luck=1)
        size = 3 + self.hand.round_number if game.is_stud else game.form.cards
        while len(cards) < size:
            cards = self._with_another(cards, ranks, luck)
        if not game.is_stud and self.hand.round_number:
            thrown = players.discards(game, cards, self.hand.round_number - 1)
            player.drew = (len(thrown),)
            cards = tuple(card for card in cards if card not in thrown)
            while len(cards) < size:
                cards = self._with_another(cards, ranks, luck)
        player.cards = list(reversed(cards))  # On third street the door card is the last to be dealt.

    def _with_another(self, cards: Cards, ranks: Sequence[int], luck: float) -> Cards:
        pack = self._pack
        if self._rng.random() < luck and (good := pack.fitting(cards, ranks, tidy=self._mood is not Mood.QUIET)):
            card = self._rng.choice(good)
            pack.dealt.add(card)
            return (*cards, card)
        return (*cards, pack.take(pack.ladder))
