"""Running a hand among simulated players, event by event, with a stop wherever the dealer has something to do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainer.engine.cards import Cards, spell
from trainer.engine.play.events import Discarded, Shown
from trainer.engine.play.table import due_to_act
from trainer.engine.rankings.poker import NO_PAIR
from trainer.engine.rules.betting import Verb
from trainer.engine.rules.order import clockwise
from trainer.engine.rules.pots import uncalled
from trainer.engine.rules.stub import Remedy, SuperStub
from trainer.phrases import NUMBERS, capital, listed, seat_words, sentence
from trainer.quiz import players
from trainer.quiz.drills.betting import stakes_of
from trainer.quiz.drills.payout import losers, needs_a_side_pot, payout, payout_is_graded
from trainer.quiz.drills.procedure.stub import stub_is_graded
from trainer.quiz.drills.showdown import called_half
from trainer.quiz.kinds import right_reply
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.play.asking import betting_question, showdown_question, table_now
from trainer.quiz.play.moments import Running, Stop, WatchedHand
from trainer.quiz.talk.calls import called
from trainer.quiz.wording.questions import outcome

ASKED_HOW_MANY = 0.35
"""The chance that a player asks about a draw."""


@dataclass
class RunningHand(WatchedHand):
    """A hand in which nothing goes wrong. Each kind of mistake is a subclass that overrides one of its steps."""

    planted: frozenset[int] = frozenset()
    """The seats whose very cards were chosen, which no mistake may change."""
    players_call: bool = False
    """Whether the players see to their own Super discards, and announce their own hands at the showdown."""
    is_void: bool = False
    has_run_short: bool = False
    was_remade_unasked: bool = False
    showdown: Question | None = None
    """The question of how to pay the pot, once the hands are up."""
    _shows_first: int = 1
    _thrown: tuple[int, ...] = ()
    _killed: tuple[int, ...] = ()

    def moments(self) -> Running:
        """Each stop and each beat in turn. The hand is played only as far as the one that was last taken."""
        for number in range(self.hand.game.form.rounds):
            if number == 0:
                yield from self.first_cards()
            elif self.hand.game.is_stud:
                yield from self._next_street()
            else:
                yield from self._next_draw()
            if not self.is_void:
                yield from self.betting_round()
            if self.is_void or len(self.hand.live) == 1:
                break
        else:
            yield from self.show_down()
        if not self.is_void:
            yield from self._pay()

    @property
    def kept_its_promise(self) -> bool:
        """Whether the hand, once played out, had in it what its class is for."""
        return True

    def stops(self) -> Iterator[Stop]:
        """Only the stops, as met by a dealer who never halts the game."""
        return (moment for moment in self.moments() if isinstance(moment, Stop))

    def scene(self) -> Scene:
        """The plaque has the limit, since a wrong bet cannot be seen without it."""
        scene = super().scene()
        for seat in self._killed:
            scene = scene.with_seat(seat, spots=(), says="Killed")
        stakes = stakes_of(self.blank)
        return replace(scene, subtitle=f"{scene.subtitle} · {stakes.small:,}/{stakes.big:,}")

    # Cards

    def first_cards(self) -> Running:
        self.deal_in()
        yield from self.beats()

    def _next_street(self) -> Running:
        hand = self.hand
        discarding = self.hand.round_number == 0 and self.hand.game.form.first_cards > 3
        if discarding:
            yield from self.discard()
        before = replace(table_now(self.blank, self.view, "short-stub"), stub=len(self.shoe.stub))
        pots = self.pots
        is_short = self.shoe.remedy(len(hand.live)) is not Remedy.DEAL
        self.deal_street()
        frames = self.take_frames()
        asked = []
        if is_short or (isinstance(hand.game.form.stub, SuperStub) and hand.round_number > 2):
            asked = list(self._stop(replace(before, common=self.view.opening.common), needed=is_short))
        elif discarding and not self.players_call:
            asked = list(self._ask("take-discards"))
        yield from (stop._replace(pots=pots) for stop in asked)
        if is_short:
            self.has_run_short = True
        remade = "The stub runs short, and is remade. " if is_short and not asked else ""
        self._frames = [frame._replace(told=remade + frame.told) for frame in frames]
        yield from self.beats()

    def discard(self) -> Running:
        for seat in self.hand.live:
            self.hand.apply(Discarded(seat, players.spare_hole_cards(self.hand.game, self.cards_of(seat))))
        if self.players_call:
            self.tell("The players discard.", of_cards=True)
            yield from self.beats()

    def _next_draw(self) -> Running:
        discards = {seat: self._discards(seat) for seat in self.in_turn}
        self._thrown = tuple(len(discards.get(seat, ())) for seat in self.hand.players)
        said = {seat: f"draws {NUMBERS[len(cards)]}" if cards else "stands pat" for seat, cards in discards.items()}
        for seat, words in said.items():
            self.say(seat, words)
        self.tell(sentence(listed(f"seat {seat} {words}" for seat, words in said.items())))
        # A ruling at this beat can replace a card that is about to be thrown, so discards go by their places.
        places = {seat: [self.cards_of(seat).index(card) for card in cards] for seat, cards in discards.items()}
        yield from self.beats()
        discards = {seat: tuple(self.cards_of(seat)[place] for place in places[seat]) for seat in places}
        table = table_now(self.blank, self.view, "short-stub")
        stub = len(self.shoe.stub)
        counting = replace(table, stub=stub, drawing=sum(self._thrown))
        if stub <= sum(self._thrown) + 1:
            self.has_run_short = True
            if stub_is_graded(counting):
                yield from self._stop(counting, needed=True)
            else:
                self.was_remade_unasked = True
        if any(self._thrown):
            yield from self._stop(replace(table, ask="take-discards", thrown=self._thrown))
        self._says = {}
        self.hand.play(self.shoe.draw(discards))
        self.begin_round()
        self.after_the_draw(discards)
        self.tell("The draw is dealt.", of_cards=True)
        yield from self.beats()

    def after_the_draw(self, discards: dict[int, Cards]) -> None:
        """A step for a mistake to override, between a draw's being dealt and its being shown."""

    def _discards(self, seat: int) -> Cards:
        return players.discards(self.hand.game, self.cards_of(seat), self.hand.round_number)

    # Betting

    def betting_round(self) -> Running:
        hand = self.hand
        table = self.view.opening
        yield from self._before_any_action()
        asks_after = self.rng.choice((0, 1)) if any(self._thrown) and self.rng.random() < ASKED_HOW_MANY else None
        while not self.is_void and (betting := hand.betting).waiting:
            if len(hand.actions) == asks_after:
                yield from self._ask("how-many", thrown=self._thrown, about=self.rng.choice(list(hand.live)))
            verb = self.simulated_verb()
            if ask := betting_question(hand, betting, verb):
                yield from self._ask_once(ask)
            yield from self.turn(verb)
        if self.is_void:
            return
        is_last_round = hand.round_number == hand.game.form.rounds - 1
        was_contested = len(table.able) > 1 and len(hand.live) > 1
        if is_last_round and was_contested and betting.graded:
            yield from self._ask("shows-first")
        bettors = [action.seat for action in hand.actions if action.verb in (Verb.BET, Verb.RAISE)]
        self._shows_first = bettors[-1] if bettors else due_to_act(hand.game, table)
        yield from self.end_round()

    def _before_any_action(self) -> Running:
        hand = self.hand
        table = self.view.opening
        if hand.game.is_stud and not hand.round_number:
            yield from self._ask("call-bring-in")
        if len(table.able) < 2:
            return
        if due_to_act(hand.game, table) not in table.able or table.common:
            yield from self._ask("first-to-act")
        elif not hand.game.is_stud:
            if hand.round_number < 2:
                yield from self._ask("first-to-act")
        elif 0 < hand.round_number < 4:
            yield from self._ask(self.rng.choice(("call-board", "call-board", "first-to-act")))
        if hand.round_number == 2 or (hand.round_number == 1 and table.has_open_pair):
            yield from self._ask_once("bet-size")

    def turn(self, verb: Verb) -> Running:
        self.act(verb)
        yield from self.beats()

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

    # The showdown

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

    def _pay(self) -> Running:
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
