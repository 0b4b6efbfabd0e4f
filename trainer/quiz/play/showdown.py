"""The end of a running hand: the showdown, and paying the pot."""

from dataclasses import dataclass, replace

from trainer.engine.cards import Cards, spell
from trainer.engine.play.events import Shown
from trainer.engine.rankings.poker import NO_PAIR
from trainer.engine.rules.order import clockwise
from trainer.engine.rules.pots import uncalled
from trainer.phrases import capital, seat_words, sentence
from trainer.quiz.drills.payout import losers, needs_a_side_pot, payout, payout_is_graded
from trainer.quiz.drills.showdown import called_half
from trainer.quiz.kinds import right_reply
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.play.asking import showdown_question, table_now
from trainer.quiz.play.moments import Running, WatchedHand
from trainer.quiz.talk.calls import called
from trainer.quiz.wording.questions import outcome


@dataclass
class ShowingHand(WatchedHand):
    players_call: bool = False
    """Whether the players see to their own Super discards, and announce their own hands at the showdown."""
    is_void: bool = False
    showdown: Question | None = None
    """The question of how to pay the pot, once the hands are up."""
    _shows_first: int = 1
    _killed: tuple[int, ...] = ()

    def scene(self) -> Scene:
        scene = super().scene()
        for seat in self._killed:
            scene = scene.with_seat(seat, spots=(), says="Killed")
        return scene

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
        """Turn the hands up in order. Players in a side pot show before players who are all in."""
        self.begin_showdown()
        order = [seat for seat in clockwise(self._shows_first, len(self.hand.players)) if seat in self.hand.live]
        for seat in sorted(order, key=lambda seat: -self.hand.players[seat].put_in):
            if seat in self.hand.live and len(self.hand.live) > 1 and not self.is_void:
                yield from self.show(seat)
        if self.players_call and not self.is_void:
            self.tell("The pot is about to be decided.")
            yield from self.beats()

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
        if not self.players_call and not self.hand.common and len(self.hand.live) < 5:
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
        self.before_paying()
        self.is_spoiled = False
        self._says = {}
        self.showdown = showdown_question(self.blank, self.view, "payout")
        if self.showdown:
            yield from self._decide_the_pot(self.showdown)
            self.showdown = showdown_question(self.blank, self.view, "payout")  # A ruling may have added to the pot.
        self.let_it_lapse()
        if self.showdown:
            totals = dict(enumerate(right_reply(self.showdown), 1))
            self.tell(f"The pot is pushed: {outcome(self.showdown)}.", self.paid_out(totals))
        else:
            totals = dict.fromkeys(self.hand.live, self.pot)
            self.tell(sentence(f"{seat_words(totals)} takes the pot"), self.paid_out(totals))
        yield from self.beats()

    def _decide_the_pot(self, question: Question) -> Running:
        yield from self._stop(replace(question, ask="showdown"), needed=True)
        dead = losers(question)
        if len(question.live) - len(dead) > 1 and payout_is_graded(question):
            shares = [share for award in payout(question, question.rules).awards for share in award.shares]
            stops = self._stop(replace(question, swept=True), needed=len(shares) > 2 or len(shares[0].paid) > 1)
            yield from (stop._replace(pots=()) for stop in stops)
        if dead:
            self._killed = dead
            self.tell(f"The losing {'hands are' if len(dead) > 1 else 'hand is'} killed.")
            yield from self.beats()
