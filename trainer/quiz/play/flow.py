"""A hand among simulated players, told frame by frame. The dealer's hand and a player's both run on it."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from trainer.engine.cards import Card, Cards
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.shoe import Shoe
from trainer.engine.play.view import DEALER, HandView, known
from trainer.engine.rules.betting import Verb
from trainer.engine.rules.chips import Rack
from trainer.engine.rules.order import clockwise
from trainer.phrases import NUMBERS, capital, sentence
from trainer.quiz import players
from trainer.quiz.drills.betting import stakes_of
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Frame, Pile, Scene, Seat
from trainer.quiz.scenes.hand import table_of
from trainer.quiz.talk.table import action_clause, name_of_round, pot_name, stakes_words, table_talk


@dataclass
class HandFlow:
    hand: HandInPlay
    shoe: Shoe
    blank: Question
    """A question with only the game, the house rules, the deal, the stakes and the chip, to make others from."""
    rng: Random
    own_seat: int | None = None
    is_void: bool = False
    """Whether a ruling has ended the hand with no winner."""
    is_a_trial: bool = False
    """Whether the hand is played only to see how it comes out. Laying its table would take half of the time."""
    _frames: list[Frame] = field(default_factory=list)
    _says: dict[int, str] = field(default_factory=dict)
    _drew: dict[int, int] = field(default_factory=dict)
    """How many cards each seat took on this round's draw."""
    _drawing: dict[int, tuple[Card | None, ...]] = field(default_factory=dict)
    """The hand of each seat that is waiting for its draw, with None where a card was thrown."""
    _new: frozenset[Card] = frozenset()
    """The cards that the own seat got on this round."""
    _swept: bool = False
    _is_showdown: bool = False

    @property
    def view(self) -> HandView:
        return self.hand.seen_by(self.own_seat or DEALER)

    @property
    def pot(self) -> int:
        """The whole pot, with the bets that have not been swept in."""
        return sum(player.put_in for player in self.hand.players.values())

    @property
    def in_turn(self) -> list[int]:
        """The live seats, from the dealer's left or the button's."""
        return [seat for seat in clockwise(self.hand.button + 1, len(self.hand.players)) if seat in self.hand.live]

    def cards_of(self, seat: int) -> Cards:
        return known(tuple(self.hand.players[seat].cards))

    @property
    def pots(self) -> tuple[Pile, ...]:
        """What has been swept in, with a side pot over each all-in."""
        put_in = [player.put_in - (0 if self._swept else player.bet) for player in self.hand.players.values()]
        most = max(put_in[seat - 1] for seat in self.hand.live)
        built = [pot.chips for pot in self.hand.game.pots.build([min(each, most) for each in put_in], self.hand.live)]
        built[-1] += sum(put_in) - sum(built)
        return tuple(Pile(pot_name(index, len(built)), chips) for index, chips in enumerate(built) if chips)

    def scene(self) -> Scene:
        if self.is_a_trial:
            return Scene("", "", tuple(map(Seat, self.hand.players)), pots=self.pots)
        stakes = stakes_of(self.blank)
        bet = self.hand.game.limit.bet(stakes, self.hand.round_number, open_pair=False)
        scene = replace(
            table_of(self.view, self.own_seat), pots=self.pots, rack=Rack.for_limit(stakes, bet, stakes.chip)
        )
        scene = scene.with_seats(self._marks)
        if self._is_showdown:
            scene = replace(scene, subtitle="Showdown")
        return scene.with_seats(lambda _: {"chips": 0}) if self._swept else scene

    def _marks(self, seat: Seat) -> dict[str, Any]:
        marks: dict[str, Any] = {"says": self._says.get(seat.number, "")}
        if seat.out or self._is_showdown:
            return marks
        if seat.number == self.own_seat:
            marks["new"] = self._new
        if seat.number in self._drew:
            count = self._drew[seat.number]
            marks["drew"] = f"Drew {NUMBERS[count]}" if count else "Stood pat"
        if places := self._drawing.get(seat.number):
            held = zip(seat.spots, self.cards_of(seat.number), strict=True)
            marks["spots"] = tuple(spot for spot, card in held if card in places)
            marks["gaps"] = frozenset(place for place, card in enumerate(places) if not card)
        return marks

    def tell(self, words: str, scene: Scene | None = None, of_cards: bool = False) -> None:
        self._frames.append(Frame(scene or self.scene(), words, of_cards))

    def take_frames(self) -> tuple[Frame, ...]:
        frames = tuple(self._frames)
        self._frames = []
        return frames

    def say(self, seat: int, words: str) -> None:
        self._says[seat] = capital(words)

    def deal_in(self) -> None:
        stakes = stakes_of(self.blank)
        self.hand.play(self.shoe.deal_in())
        self.tell("", self.scene().with_seats(lambda _: {"spots": ()}))
        antes = f"Everyone antes {stakes.ante:,}. " if stakes.ante else ""
        self.tell(antes + stakes_words(self.hand.game, stakes), of_cards=True)

    def simulated_verb(self) -> Verb:
        betting = self.hand.betting
        return players.choose(self.hand.seen_by(betting.seat), betting)

    def act(self, verb: Verb) -> None:
        action = self.hand.act(verb)
        self.say(action.seat, "" if verb is Verb.FOLD else table_talk(action, action.seat == self.own_seat))
        scene = self.scene().with_seat(action.seat, has_just_acted=True)
        if verb is Verb.FOLD:  # It is said only as it happens, since the empty place shows it from then on.
            scene = scene.with_seat(action.seat, says=table_talk(action, action.seat == self.own_seat))
        clause = action_clause(action, action.seat == self.own_seat)
        if not self.own_seat and action.verb not in (Verb.CHECK, Verb.FOLD, Verb.ALL_IN):
            clause += f": {scene.seats[action.seat - 1].chips:,}"
        self.tell(sentence(clause), scene)

    def sweep(self) -> None:
        """The round's bets go into the pot."""
        self._says = {}
        self._swept = True
        has_bets = any(player.bet for player in self.hand.players.values())
        words = "The bets go into the pot." if has_bets else "Everybody has checked."
        self.tell("" if self.own_seat else words)

    def begin_showdown(self) -> None:
        self._is_showdown = True

    def begin_round(self) -> None:
        """Show bets in front of the seats again, now that a new round's first card or discard has cleared the old."""
        self._swept = False

    def begin_draw(self) -> None:
        self._drew = {}
        self._new = frozenset()

    def throw(self, seat: int, cards: Cards) -> None:
        """Show a seat's discards gone. The hand in play keeps them until the whole draw is dealt."""
        self._drew[seat] = len(cards)
        self._drawing[seat] = tuple(None if card in cards else card for card in self.cards_of(seat))

    def end_draw(self) -> None:
        """Each card that has been drawn takes the place of one that was thrown."""
        for seat, places in self._drawing.items():
            drawn = [card for card in self.cards_of(seat) if card not in places]
            if seat == self.own_seat:
                self._new = frozenset(drawn)
            self.hand.players[seat].cards = [card or drawn.pop(0) for card in places]
        self._drawing = {}
        self.begin_round()

    def deal_street(self) -> None:
        self.hand.play(self.shoe.street())
        if self.own_seat:
            self._new = frozenset(self.cards_of(self.own_seat)[-1:])
        self.begin_round()
        self.tell(f"{capital(name_of_round(self.hand.game, self.hand.round_number))} is dealt.", of_cards=True)

    def paid_out(self, totals: dict[int, int]) -> Scene:
        self._drew = {}
        self._new = frozenset()
        return replace(self.scene(), pots=()).with_winnings(totals)
