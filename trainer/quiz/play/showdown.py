"""The end of a running hand: the showdown, and paying the pot."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from trainer.engine.cards import Cards, spell
from trainer.engine.play.events import Shown
from trainer.engine.rankings.poker import NO_PAIR
from trainer.engine.rules.order import clockwise
from trainer.engine.rules.pots import uncalled
from trainer.phrases import capital, listed, sentence
from trainer.quiz.drills.payout import losers, needs_a_side_pot, payout_is_graded
from trainer.quiz.drills.showdown import called_half
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.play.asking import showdown_question, table_now
from trainer.quiz.play.moments import Running, WatchedHand
from trainer.quiz.talk.calls import called


@dataclass
class ShowingHand(WatchedHand):
    players_call: bool = False
    """Whether the players see to their own Super discards, and announce their own hands at the showdown."""
    showdown: Question | None = None
    """The question of how to pay all of the pots, once the hand is over."""
    _shows_first: int = 1
    _killed: tuple[int, ...] = ()
    _has_called_a_hand: bool = False
    _pushed: int = 0
    """How many pots have been pushed, from the last that was formed."""

    def scene(self) -> Scene:
        scene = super().scene()
        for seat in self._killed:
            scene = scene.with_seat(seat, spots=(), says="Killed")
        left = scene.pots[: len(scene.pots) - self._pushed]
        if not self._is_showdown:
            return replace(scene, pots=left)
        return replace(scene, pots=(*left[:-1], *(pot._replace(lit=True) for pot in left[-1:])))

    def end_round(self) -> Running:
        """An uncalled bet goes back, and a side pot is cut from what still lies on the table."""
        hand = self.hand
        for seat, chips in uncalled([player.bet for player in hand.players.values()]).items():
            if hand.players[seat].live and len(hand.live) > 1:
                hand.players[seat].take_back(chips)
                self.tell(f"Nobody can call seat {seat}'s last {chips:,}, so it goes back.")
                yield from self.beats()
        bets = tuple(player.bet for player in hand.players.values())
        table = replace(table_now(self.blank, self.view, "side-pot"), put_in=bets)
        if needs_a_side_pot(table) and table.able:
            yield from self._stop(table, needed=True)
        self.sweep()
        yield from self.beats()

    def show_down(self) -> Running:
        """Only the players in the last side pot show at first. The others wait for a pot that they can win."""
        self.begin_showdown()
        yield from self._show_for_the_pot()

    def _pot_in_turn(self) -> tuple[list[int], tuple[int, ...]]:
        """The seats that can still win the pot that is to be decided next, and what each seat has put into it."""
        players = self.hand.players
        levels = [0, *sorted({player.put_in for player in self.hand.live.values()})]
        floor, level = levels[: len(levels) - self._pushed][-2:]
        seats = [seat for seat in self.hand.live if players[seat].put_in >= level and seat not in self._killed]
        return seats, tuple(min(player.put_in, level) - min(player.put_in, floor) for player in players.values())

    def _show_for_the_pot(self) -> Running:
        seats, _ = self._pot_in_turn()
        in_turn = clockwise(self._shows_first, len(self.hand.players))
        due = [seat for seat in in_turn if seat in seats and not self._has_shown(seat)]
        for seat in due:
            if seat in self.hand.live and len(self.hand.live) > 1 and not self.is_void:
                yield from self.show(seat)
        if self.players_call and not self.is_void:
            self.tell(sentence(f"{self._pot_words} is about to be decided"))
            yield from self.beats()

    @property
    def _pot_words(self) -> str:
        """The pot that is to be decided next, as in "the main pot" or "side pot 2"."""
        name = self.scene().pots[-1].label.lower()
        return name if name[-1].isdigit() else f"the {name}"

    def whole_hand(self, seat: int) -> Cards:
        return (*self.cards_of(seat), *filter(None, self.hand.common))

    def announcement(self, seat: int) -> str:
        ranking = called_half(self.hand.game).ranking
        hand = ranking.read(self.whole_hand(seat))
        return called(ranking, hand) if hand.value[0] != NO_PAIR else spell(card.rank for card in hand.cards[:2])

    def show(self, seat: int) -> Running:
        self.hand.apply(Shown(seat))
        if self.players_call and self.hand.game.has_plain_hands:
            call = self.announcement(seat)
            words = f"“{capital(call)}”"
            self.say(seat, words)
            self.tell(f"Seat {seat} shows, and says {words}.", of_cards=True)
        else:
            self.say(seat, "")
            self.tell(f"Seat {seat} shows.", of_cards=True)
        yield from self.beats()
        if not (self.players_call or self.hand.common or self._has_called_a_hand) and len(self.hand.live) < 5:
            self._has_called_a_hand = True
            shown = tuple(self.cards_of(each) if self._has_shown(each) else () for each in self.hand.players)
            out = frozenset(self.hand.players) - frozenset(self.hand.live)
            yield from self._stop(replace(self.blank, ask="call-hand", seats=shown, out=out, about=seat))

    def _has_shown(self, seat: int) -> bool:
        player = self.hand.players[seat]
        return player.live and player.shown == set(player.cards)

    def before_paying(self) -> None:
        """A step to override for a mistake that can be put right until the pot is pushed."""
        self.let_it_lapse()

    def pay(self) -> Running:
        """Read, kill and push each pot in turn, the last formed first (WSOP 146, 149, 153)."""
        totals = Counter[int]()
        while self._pushed < len(self.pots):
            if self._pushed:
                self.tell(sentence(f"{self._pot_words} is next"))
                yield from self.beats()
                yield from self._show_for_the_pot()
            if self.is_void:
                return
            self.before_paying()
            self.is_spoiled = False
            self._says = {}
            if question := self._pot_question():
                yield from self._read_and_kill(question)
            self.let_it_lapse()
            totals.update(self._push())
            yield from self.beats()
        self.showdown = showdown_question(self.blank, self.view, "payout")
        if self._pushed > 1:
            self.tell(f"Every pot is pushed: {_paid_words(totals)} in all.", self.paid_out(totals))
            yield from self.beats()

    def _pot_question(self) -> Question | None:
        """How to pay the pot in turn, as if it were the only one. None if only one hand can win it."""
        seats, put_in = self._pot_in_turn()
        if len(seats) < 2:
            return None
        hands = tuple(self.cards_of(seat) if seat in seats else () for seat in self.hand.players)
        out = frozenset(self.hand.players) - frozenset(seats)
        table = table_now(self.blank, self.view, "payout")
        return replace(table, seats=hands, out=out, all_in=table.all_in - out, put_in=put_in, draws=0, swept=True)

    def _read_and_kill(self, question: Question) -> Running:
        """In a split game, paying a pot shows how it was read, so it is the pot's only question.

        Where one hand wins it all, the dealer names the winner, and has chips to split only after a tie.
        """
        dead = losers(question)
        can_be_paid = payout_is_graded(question)
        is_split_game = self.hand.game.is_split
        who_wins = f"Who wins {'each half of ' if is_split_game else ''}{self._pot_words}?"
        if not (is_split_game and can_be_paid):
            yield from self._stop_at_this_table(replace(question, ask="showdown"), needed=True, prompt=who_wins)
        if can_be_paid and (is_split_game or len(question.live) - len(dead) > 1):
            pay_it = f"Kill the losing hands, and pay {self._pot_words}."
            yield from self._stop_at_this_table(question, needed=True, prompt=pay_it)
        if dead:
            self._killed += dead
            self.tell(f"The losing {'hands are' if len(dead) > 1 else 'hand is'} killed.")
            yield from self.beats()

    def _push(self) -> dict[int, int]:
        """The pot is counted afresh, since a ruling may have added to it. Returns what each winner gets."""
        seats, _ = self._pot_in_turn()
        rules = self.hand.game
        name = self._pot_words
        chips = self.scene().pots[-1].amount
        won = Counter(dict.fromkeys(seats, chips))
        if len(seats) > 1:
            chip = self.blank.chip
            order = clockwise(self.hand.button + 1, len(self.hand.players))
            shares = rules.pots.split(
                rules.halves, {seat: self.whole_hand(seat) for seat in seats}, chips // chip, order
            )
            won = sum((Counter(share.times(chip).paid) for share in shares), Counter[int]())
        self._pushed += 1
        table = replace(self.paid_out(won), pots=tuple(pot._replace(lit=False) for pot in self.scene().pots))
        self.tell(sentence(f"{name} is pushed: {_paid_words(won)}"), table)
        return won


def _paid_words(won: Mapping[int, int]) -> str:
    return listed(f"{won[seat]:,} to seat {seat}" for seat in sorted(won))
