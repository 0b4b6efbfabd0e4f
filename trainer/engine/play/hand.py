"""One hand, advanced event by event. It keeps the cards and the chips, and makes no choices."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from trainer.engine.cards import Card
from trainer.engine.errors import Refused
from trainer.engine.game import Game, Stud
from trainer.engine.play.events import Acted, CardsDealt, CommonDealt, Discarded, Event, Mucked, Posted, Seen, Shown
from trainer.engine.play.table import open_betting
from trainer.engine.play.view import DEALER, HandView, SeatView
from trainer.engine.rules.betting import Action, Betting, Stakes, Verb

UP_CARDS = 4


@dataclass
class Player:
    stack: int
    put_in: int = 0
    bet: int = 0
    cards: list[Card | None] = field(default_factory=list)
    board: list[Card | None] = field(default_factory=list)
    """The cards that were dealt face up. A hand that is shown later does not say which they were."""
    shown: set[Card | None] = field(default_factory=set)
    dealt: int = 0
    drew: tuple[int, ...] = ()
    live: bool = True

    def pay(self, chips: int) -> int:
        """Put in these chips, or as many as the stack covers, and return how many that was."""
        paid = max(min(chips, self.stack), 0)
        self.stack -= paid
        self.put_in += paid
        return paid

    def take_back(self, chips: int) -> None:
        """Return chips from this round's bet to the stack."""
        self.stack += chips
        self.put_in -= chips
        self.bet -= chips


class HandInPlay:
    """`apply` takes any event, since a record may be of another room's betting. Only `act` checks the rules."""

    def __init__(self, game: Game, stacks: Sequence[int], button: int, stakes: Stakes | None = None) -> None:
        self.game = game
        self.button = button
        self.stakes = stakes
        self.players = {seat: Player(stack) for seat, stack in enumerate(stacks, 1)}
        self.common: Seen = ()
        self.round_number = 0
        self.actions: tuple[Action, ...] = ()
        self.earlier_actions: tuple[Action, ...] = ()

    @property
    def live(self) -> dict[int, Player]:
        return {seat: player for seat, player in self.players.items() if player.live}

    def seen_by(self, viewpoint: int) -> HandView:
        def view(seat: int, player: Player) -> SeatView:
            visible = {*(player.cards if seat == viewpoint else ()), *player.board, *player.shown}
            cards = tuple(card if card in visible else None for card in player.cards)
            board = tuple(player.board)
            return SeatView(cards, board, player.stack, player.put_in, player.bet, player.live, player.drew)

        seats = {seat: view(seat, player) for seat, player in self.players.items()}
        return HandView(
            self.game, seats, self.common, self.round_number, self.button, self.actions, self.earlier_actions
        )

    # Events

    def play(self, events: Iterable[Event]) -> None:
        for event in events:
            self.apply(event)

    def apply(self, event: Event) -> None:
        match event:
            case CardsDealt(seat, cards):
                self._deal(self.players[seat], cards)
            case CommonDealt(cards):
                self.common += cards
            case Posted(seat, chips, dead):
                paid = self.players[seat].pay(chips)
                if not dead:
                    self.players[seat].bet += paid
            case Acted(action, total):
                player = self.players[action.seat]
                player.bet += player.pay(total - player.bet)
                if action.verb is Verb.FOLD:
                    player.live = False
                self.actions += (action,)
            case Discarded(seat, cards):
                self._discard(self.players[seat], cards)
            case Shown(seat, cards):
                self._show(self.players[seat], cards)
            case Mucked(seat):
                self.players[seat].live = False
        if (reached := self._round_reached()) > self.round_number:
            self.round_number = reached
            self.earlier_actions = self.actions
            self.actions = ()
            for player in self.players.values():
                player.bet = 0

    def _round_reached(self) -> int:
        """A round begins with its street's first card, or with its draw's first discard."""
        if self.game.is_stud:
            return max(player.dealt for player in self.players.values()) + len(self.common) - self.game.form.first_cards
        return max(len(player.drew) for player in self.players.values())

    def _deal(self, player: Player, cards: Seen) -> None:
        form = self.game.form
        for card in cards:
            if isinstance(form, Stud) and 0 <= player.dealt - form.deal.hole_cards < UP_CARDS:
                player.board.append(card)
            player.cards.append(card)
            player.dealt += 1

    def _discard(self, player: Player, discards: Seen) -> None:
        player.drew += (len(discards),)
        if None in discards:  # Nobody can say any longer which of the known cards are still held.
            player.cards = [None] * len(player.cards)
        for card in discards:
            if card not in player.cards and None not in player.cards:
                raise Refused(f"the player does not hold {card or 'that many cards'}")
            player.cards.remove(card if card in player.cards else None)

    def _show(self, player: Player, cards: Seen | None) -> None:
        faces = [card for card in (player.cards if cards is None else cards) if card and card not in self.common]
        news = [card for card in faces if card not in player.cards]
        if len(news) > player.cards.count(None):
            raise Refused("the cards shown are not the cards dealt")
        for card in news:
            player.cards[player.cards.index(None)] = card
        player.shown = set(faces)

    # Betting, in a hand that has stakes

    @property
    def betting(self) -> Betting:
        assert self.stakes
        table = self.seen_by(DEALER).opening
        posted_all = [seat for seat in table.boards if seat not in table.able and self.players[seat].bet]
        short_blinds = (Action(seat, Verb.ALL_IN, self.players[seat].bet) for seat in posted_all)
        opened = open_betting(self.game, table._replace(able=table.able.union(posted_all)), self.stakes)
        return _played_on(opened, (*short_blinds, *self.actions))

    def act(self, verb: Verb) -> Action:
        """Make the next seat's action, if it is allowed. An action that costs the whole stack becomes an all-in."""
        betting = self.betting
        player = self.players[betting.seat]
        action = Action(betting.seat, verb)
        betting.check(action)
        total = betting.after(action).chips[action.seat - 1]
        if total >= player.bet + player.stack:
            action = Action(action.seat, Verb.ALL_IN, player.bet + player.stack)
        self.apply(Acted(action, total))
        return action


@lru_cache(maxsize=64)
def _played_on(opened: Betting, actions: tuple[Action, ...]) -> Betting:
    """The betting after these actions. It is asked for many times at each, and builds on the last."""
    return _played_on(opened, actions[:-1]).after(actions[-1]) if actions else opened
