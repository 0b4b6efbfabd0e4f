"""Mistakes in the betting."""

from dataclasses import dataclass, field
from typing import Any

from trainer.engine.cards import Card
from trainer.engine.play.hand import Player
from trainer.engine.rewrite import rewrite, setting
from trainer.engine.rules.betting import Action, Betting, Limit, Verb
from trainer.engine.rules.floor import Mishap, Ruling
from trainer.engine.rules.order import BringIn
from trainer.quiz import players
from trainer.quiz.drills.betting import betting_now, stakes_of
from trainer.quiz.drills.order import stud_form
from trainer.quiz.drills.procedure.irregularity import incident_of, put_out
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.play.mistakes.mistaken import Mistaken
from trainer.quiz.play.moments import Running
from trainer.quiz.play.running import RunningHand

DEEP = 8
"""A stack of this many big bets cannot be put all in by one round."""
PASSIVE = (Verb.CHECK, Verb.CALL)


def _is_deep(running: RunningHand, betting: Betting) -> bool:
    return all(running.hand.players[seat].stack >= DEEP * stakes_of(running.blank).big for seat in betting.able)


@dataclass
class BettingMistake(Mistaken):
    _round: int | None = None
    _swept_bets: dict[int, int] = field(default_factory=dict)

    def goes_wrong(self, what: str, mishap: Mishap, seat: int, *also: int, **facts: Any) -> None:
        super().goes_wrong(what, mishap, seat, *also, **facts)
        self._round = self.hand.round_number

    def chips_for(self, mishap: Mishap) -> int | None:
        """The chips that the mishap would put out, if a mistake is due and this one can happen at this turn."""
        betting = self.hand.betting
        has_all_in = any(action.verb is Verb.ALL_IN for action in self.hand.actions)
        is_plain = self.is_due and _is_deep(self, betting) and not has_all_in and not self.hand.common
        return put_out(mishap, betting, self.blank) if is_plain else None

    def sweep(self) -> None:
        if self._is_the_same_round:
            self._swept_bets = self.bets
        super().sweep()

    @property
    def _is_the_same_round(self) -> bool:
        return self.hand.round_number == self._round

    @property
    def bets(self) -> dict[int, int]:
        """What each seat has bet on the round of the mistake."""
        if self._is_the_same_round:
            return {seat: player.bet for seat, player in self.hand.players.items()}
        return self._swept_bets

    def set_bets(self, right: dict[int, int]) -> None:
        """Correct the bets of the mistake's round, whether they lie before the seats or are in the pot."""
        for seat, was in self.bets.items():
            player = self.hand.players[seat]
            owed = min(right[seat] - was, player.stack)
            player.stack -= owed
            player.put_in += owed
            if self._is_the_same_round:
                player.bet += owed
        self._restore_the_rules()

    def _restore_the_rules(self) -> None:
        self.hand.game = self.blank.rules
        self.hand.stakes = self.blank.stakes

    def begin_round(self) -> None:
        super().begin_round()
        self._restore_the_rules()


@dataclass
class ShortCall(BettingMistake):
    """A live seat that had put in less would make a side pot, so the pot's shortfall is booked to the folded seats."""

    _seat: int = 0
    _short: int = 0
    _booked: list[tuple[Player, int]] = field(default_factory=list)

    @property
    def _folded(self) -> list[Player]:
        return [player for player in self.hand.players.values() if not player.live]

    def turn(self, verb: Verb) -> Running:
        if verb is Verb.CALL and (chips := self.chips_for(Mishap.SHORT_CALL)):
            betting = self.hand.betting
            if (short := betting.level - chips) <= sum(player.put_in for player in self._folded):
                self.goes_wrong("A short call", Mishap.SHORT_CALL, betting.seat)
                self._seat = betting.seat
                self._short = short
        return super().turn(verb)

    def scene(self) -> Scene:
        scene = super().scene()
        if not (self.trouble and self._is_the_same_round):
            return scene
        return scene.with_seat(self._seat, chips=max(scene.seats[self._seat - 1].chips - self._short, 0))

    def sweep(self) -> None:
        if self.trouble and self._is_the_same_round:
            self.becomes(mishap=Mishap.SHORT_CALL_SWEPT)
            self._book_the_shortfall()
        super().sweep()

    def _lapse(self) -> None:
        """A short call can be made good until the pot is pushed (WSOP 139)."""
        if self._is_stale:
            self.is_spoiled = False

    def before_paying(self) -> None:
        """The short call stays open while the losing hands are killed."""

    def _book_the_shortfall(self) -> None:
        left = self._short
        for player in self._folded:
            chips = min(left, player.put_in)
            player.put_in -= chips
            left -= chips
            self._booked.append((player, chips))
        self.hand.players[self._seat].stack += self._short

    def put_right(self, found: Question, ruling: Ruling) -> None:
        if ruling is Ruling.MAKE_GOOD:
            for player, chips in self._booked:
                player.put_in += chips
                self.hand.players[self._seat].stack -= chips
            self.tell(f"Seat {self._seat} puts in the missing {self._short:,}.")


@dataclass
class WrongWager(BettingMistake):
    """A bet or a raise of a wrong amount. Whoever calls or raises it has a wrong amount out too."""

    def turn(self, verb: Verb) -> Running:
        if self.trouble and verb in (Verb.CALL, Verb.RAISE):
            self.trouble = self.trouble._replace(seats=self.trouble.seats | {self.hand.betting.seat})
        return super().turn(verb)


@dataclass
class WrongSize(WrongWager):
    _was_called: bool = False

    @property
    def kept_its_promise(self) -> bool:
        """A bet that nobody calls goes back, and leaves nothing to put right."""
        return self._was_called

    def turn(self, verb: Verb) -> Running:
        if verb is Verb.BET and (chips := self.chips_for(Mishap.WRONG_SIZE)):
            self.goes_wrong("A bet of the wrong size", Mishap.WRONG_SIZE, self.hand.betting.seat)
            self.hand.stakes = stakes_of(self.blank)._replace(big=chips)
        return super().turn(verb)

    def sweep(self) -> None:
        if self._is_the_same_round:
            self._was_called = sum(bet > 0 for bet in self.bets.values()) > 1
        self.becomes(mishap=Mishap.WRONG_SIZE_SWEPT)
        super().sweep()

    def put_right(self, found: Question, ruling: Ruling) -> None:
        if ruling is Ruling.MAKE_GOOD:
            stakes = stakes_of(self.blank)
            self.set_bets({seat: bet // stakes.small * stakes.big for seat, bet in self.bets.items()})
            self.tell(f"Each bet of {stakes.small:,} is brought up to {stakes.big:,}.")


@dataclass
class OutOfTurn(BettingMistake):
    """Two seats act in order, and are shown the other way round."""

    _is_a_seat_skipped: bool = False

    @property
    def _awaits_the_sweep(self) -> bool:
        return super()._awaits_the_sweep and not self._is_a_seat_skipped

    def _next_verb(self, verb: Verb) -> Verb:
        """What the seat after the next would do, once the next has done this."""
        betting = self.hand.betting
        later = betting.after(Action(betting.seat, verb))
        return players.choose(self.hand.seen_by(later.seat), later)

    def turn(self, verb: Verb) -> Running:
        if verb not in PASSIVE or self.chips_for(Mishap.OUT_OF_TURN) is None or self._next_verb(verb) not in PASSIVE:
            yield from super().turn(verb)
            return
        skipped, early = self.hand.betting.waiting[:2]
        self.goes_wrong("Action out of turn", Mishap.OUT_OF_TURN, early, skipped)
        waiting = self.scene().seats[skipped - 1]
        self.act(verb)
        self.act(Verb.CALL if self.hand.betting.to_call else Verb.CHECK)
        skipped_frame, early_frame = self.take_frames()
        self.tell(early_frame.told, early_frame.scene.with_seat(skipped, chips=waiting.chips, says=waiting.says))
        self._is_a_seat_skipped = True
        yield from self.beats()
        self._is_a_seat_skipped = False
        self.becomes(mishap=Mishap.OUT_OF_TURN_UNCHANGED)
        self.tell(skipped_frame.told, self.scene().with_seat(skipped, has_just_acted=True))
        yield from self.beats()


@dataclass
class Capped(RunningHand):
    """A hand whose cards get a round raised to the cap, so that a raising war does not give a mistake away."""

    _has_capped: bool = False

    @property
    def kept_its_promise(self) -> bool:
        return self._has_capped

    def end_round(self) -> Running:
        if self.hand.betting.is_capped:
            self._has_capped = True
        return super().end_round()


@dataclass
class ExtraRaise(WrongWager, Capped):
    """A seat that has been raising goes on past the cap."""

    def turn(self, verb: Verb) -> Running:
        has_raised = Action(self.hand.betting.seat, Verb.RAISE) in self.hand.actions
        if not has_raised or self.chips_for(Mishap.EXTRA_RAISE) is None:
            yield from super().turn(verb)
            return
        self.goes_wrong("A raise past the cap", Mishap.EXTRA_RAISE, self.hand.betting.seat)
        self.hand.game = setting(Limit, raises=self.hand.game.limit.raises + 1)(self.hand.game)
        self.act(Verb.RAISE)
        yield from self.beats()

    def put_right(self, found: Question, ruling: Ruling) -> None:
        if ruling is not Ruling.CALL:
            return
        seat = incident_of(found).seat
        cap = betting_now(found).level
        if self._is_the_same_round:
            actions = list(self.hand.actions)
            actions[len(found.actions)] = Action(seat, Verb.CALL)
            self.hand.actions = tuple(actions)
        if seat in self._says:
            self.say(seat, "calls")
        self.set_bets({each: min(bet, cap) for each, bet in self.bets.items()})
        self.tell(f"Seat {seat} only calls, and whatever was bet over {cap:,} goes back.")

    @property
    def is_due(self) -> bool:
        return not self.has_happened


@dataclass(frozen=True)
class ThisCardBringsIn(BringIn):
    card: Card

    def weight(self, door_card: Card) -> tuple[int, int]:
        return (1, 0) if door_card == self.card else (0, 0)


@dataclass
class WrongBringIn(BettingMistake):
    """The second highest door card brings in."""

    def betting_round(self) -> Running:
        if not self.hand.round_number and _is_deep(self, self.hand.betting):
            doors = self.view.opening.boards
            rule = stud_form(self.hand.game).bring_in
            *_, wrong, right = sorted(doors, key=lambda seat: rule.weight(doors[seat][0]))
            self.goes_wrong("A wrong bring-in", Mishap.WRONG_BRING_IN, wrong, right)
            self.hand.game = rewrite(self.hand.game, BringIn, lambda _: ThisCardBringsIn(rule.ace, doors[wrong][0]))
        return super().betting_round()

    def put_right(self, found: Question, ruling: Ruling) -> None:
        if ruling is Ruling.CORRECT:
            seat = incident_of(found).seat
            self.hand.actions = ()
            self.say(seat, "")
            self.set_bets(dict.fromkeys(self.hand.players, 0))
            self.tell(f"Seat {seat} takes the chips back.")
