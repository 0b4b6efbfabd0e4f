"""Running a hand among simulated players, event by event, with a stop wherever the dealer has something to do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainer.engine.play.events import Discarded
from trainer.engine.play.table import due_to_act
from trainer.engine.rules.betting import Verb
from trainer.engine.rules.stub import Remedy, SuperStub
from trainer.quiz import players
from trainer.quiz.drills.betting import stakes_of
from trainer.quiz.model.scene import Scene
from trainer.quiz.play.asking import betting_question, table_now
from trainer.quiz.play.draws import DrawingHand
from trainer.quiz.play.moments import Running, Stop
from trainer.quiz.play.showdown import ShowingHand
from trainer.quiz.sceneries.routine import burns_pile

ASKED_HOW_MANY = 0.35
"""The chance that a player asks about a draw."""


@dataclass
class RunningHand(DrawingHand, ShowingHand):
    """A hand in which nothing goes wrong. Each kind of mistake is a subclass that overrides one of its steps."""

    planted: frozenset[int] = frozenset()
    """The seats whose very cards were chosen, which no mistake may change."""

    def moments(self) -> Running:
        """Each stop and each beat in turn. The hand is played only as far as the one that was last taken."""
        for number in range(self.hand.game.form.rounds):
            if number == 0:
                yield from self.first_cards()
            elif self.hand.game.is_stud:
                yield from self._next_street()
            else:
                yield from self.next_draw()
            if not self.is_void:
                yield from self.betting_round()
            if self.is_void or len(self.hand.live) == 1:
                break
        else:
            yield from self.show_down()
        if not self.is_void:
            yield from self.pay()

    @property
    def kept_its_promise(self) -> bool:
        """Whether the hand, once played out, had in it what its class is for."""
        return True

    def stops(self) -> Iterator[Stop]:
        """Only the stops, as met by a dealer who never halts the game."""
        return (moment for moment in self.moments() if isinstance(moment, Stop))

    def scene(self) -> Scene:
        """The plaque has the limit and the felt has the burns, since a wrong bet or burn is not seen without them."""
        scene = super().scene()
        if self.hand.game.is_stud and not self._is_showdown:
            scene = replace(scene, stacks=burns_pile(len(self.shoe.burns)))
        stakes = stakes_of(self.blank)
        limit = f"{stakes.small:,}/{stakes.big:,}"
        return replace(scene, subtitle=f"{scene.subtitle} · {limit}" if scene.subtitle else limit)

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
