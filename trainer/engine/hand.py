"""One whole hand, from the antes or blinds to the last bet. It keeps the rules; players make the choices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from trainer.engine.betting import Action, Betting, Stakes, Verb
from trainer.engine.cards import DECK, Card, Cards
from trainer.engine.game import Game, Stud
from trainer.engine.order import clockwise
from trainer.engine.stub import Count, Remedy
from trainer.engine.table import Table, open_betting


class Shoe:
    """The cards that are in nobody's hand."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.stub = rng.sample(DECK, len(DECK))
        self.burns: list[Card] = []
        self.muck: list[Card] = []

    def next_card(self, seat: int | None = None) -> Card:
        """The top card, for this seat or for the table."""
        return self.stub.pop()

    def prepare(self, remedy: Remedy) -> None:
        """Make up the stub as the remedy says, and burn."""
        if remedy not in (Remedy.DEAL, Remedy.COMMON_CARD):
            for pile in (self.burns, self.muck) if remedy is Remedy.REFILL else (self.burns,):
                self.stub += pile
                pile.clear()
            self._rng.shuffle(self.stub)
        self.burns.append(self.next_card())


@dataclass
class Player:
    stack: int
    put_in: int = 0
    down: list[Card] = field(default_factory=list)
    up: list[Card] = field(default_factory=list)

    @property
    def cards(self) -> Cards:
        """In the order dealt."""
        return (*self.down[:2], *self.up, *self.down[2:])

    def pay(self, chips: int) -> None:
        self.stack -= chips
        self.put_in += chips


class HandInPlay:
    def __init__(self, game: Game, stakes: Stakes, stacks: Sequence[int], button: int, shoe: Shoe) -> None:
        self.game, self.stakes, self.button, self.shoe = game, stakes, button, shoe
        self.players = {seat: Player(stack) for seat, stack in enumerate(stacks, 1)}
        self.live = dict(self.players)
        self.common: Card | None = None
        self.round_number = 0
        for player in self.players.values():
            player.pay(min(stakes.ante, player.stack))
        for _ in range(game.form.deal.hole_cards if isinstance(game.form, Stud) else game.form.cards):
            self._deal_round(face_up=False)
        if game.is_stud:
            self._deal_round(face_up=True)
        self.betting: Betting

    @property
    def table(self) -> Table:
        boards = {seat: tuple(player.up) for seat, player in self.live.items()}
        able = frozenset(seat for seat, player in self.live.items() if player.stack)
        return Table(len(self.players), boards, able, self.round_number, self.button, self.common)

    def open_round(self) -> None:
        self.betting = open_betting(self.game, self.table, self.stakes)
        for (seat, player), blind in zip(self.players.items(), self.betting.chips, strict=True):
            if 0 < player.stack <= blind:
                self.betting = self.betting.after(Action(seat, Verb.ALL_IN, player.stack))
            player.pay(min(blind, player.stack))

    def act(self, verb: Verb) -> Action:
        """The next seat's action. One that takes all its chips, or more than it has, puts it all in."""
        seat, before = self.betting.seat, self.betting.chips[self.betting.seat - 1]
        player, action = self.players[seat], Action(seat, verb)
        self.betting.check(action)
        if self.betting.after(action).chips[seat - 1] - before >= player.stack:
            action = Action(seat, Verb.ALL_IN, before + player.stack)
        self.betting = self.betting.after(action)
        player.pay(self.betting.chips[seat - 1] - before)
        if verb is Verb.FOLD:
            self.shoe.muck += self.live.pop(seat).cards
        return action

    def discard(self, seat: int, cards: Cards) -> None:
        for card in cards:
            self.players[seat].down.remove(card)
        self.shoe.muck += cards

    def remedy(self, cards_wanted: int) -> Remedy:
        last = self.round_number + 2 == self.game.form.rounds
        return self.game.form.stub.remedy(Count(cards_wanted, len(self.shoe.stub), last))

    def deal_street(self) -> None:
        remedy = self.remedy(len(self.live))
        self.shoe.prepare(remedy)
        self.round_number += 1
        if remedy in (Remedy.COMMON_CARD, Remedy.SCRAMBLE_AND_COMMON_CARD):
            self.common = self.shoe.next_card()
        else:
            self._deal_round(face_up=self.round_number < 4)

    def draw(self, discards: Mapping[int, Cards]) -> None:
        """The stub is made up before this round's discards join the muck, so none of them comes back."""
        self.shoe.prepare(self.remedy(sum(map(len, discards.values()))))
        self.round_number += 1
        for seat, cards in discards.items():
            self.discard(seat, cards)
            self.players[seat].down += [self.shoe.next_card(seat) for _ in cards]

    def _deal_round(self, face_up: bool) -> None:
        for seat in clockwise(self.button + 1, len(self.players)):
            if player := self.live.get(seat):
                (player.up if face_up else player.down).append(self.shoe.next_card(seat))
