"""One round of fixed-limit betting."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import gcd
from typing import NamedTuple

from trainer.engine.errors import Refused
from trainer.engine.rules.order import clockwise

CHIPS = (1, 5, 25, 100, 500, 1_000)


class Stakes(NamedTuple):
    small: int
    big: int
    bring_in: int = 0
    ante: int = 0

    @property
    def chip(self) -> int:
        """The smallest chip in play: the largest that makes the blinds, or the ante and the bring-in (WSOP 152)."""
        forced = gcd(self.small, self.bring_in or self.small // 2, self.ante)
        return max(chip for chip in CHIPS if forced % chip == 0)


class Verb(StrEnum):
    BRING_IN = "bring-in"
    CHECK = "check"
    CALL = "call"
    FOLD = "fold"
    BET = "bet"
    COMPLETE = "complete"
    RAISE = "raise"
    ALL_IN = "all-in"


class Action(NamedTuple):
    seat: int
    verb: Verb
    total: int = 0
    """For an all-in: everything that the seat has put in on this round."""

    def __str__(self) -> str:
        return f"{self.seat} {self.verb}" + (f" {self.total}" if self.verb is Verb.ALL_IN else "")


@dataclass(frozen=True)
class Limit:
    raises: int = 4
    cap_lifts_mid_round: bool = False
    small_rounds: int = 2
    short_completion_is_a_bet: bool = True
    """Whether an all-in between the bring-in and the small bet can count as a full bet. No book says."""

    def bet(self, stakes: Stakes, round_number: int, open_pair: bool) -> int:
        """Rounds count from 0. An open pair changes nothing (WSOP 240)."""
        return stakes.small if round_number < self.small_rounds else stakes.big

    def counts_as_full(self, increase: int, bet: int) -> bool:
        """Half a bet or more reopens the betting (WSOP 133)."""
        return increase * 2 >= bet

    def is_a_post(self, verb: Verb, total: int, forced: int) -> bool:
        """Chips up to the forced bet are no bet, so completing the bring-in is the round's first (WSOP 223)."""
        return total <= forced

    def raise_to(self, betting: "Betting") -> int:
        return betting.full + betting.bet

    def level(self, betting: "Betting") -> int:
        """An all-in for less than the bring-in or the big blind lowers nobody's price (WSOP 154, 221).

        The last seat with chips only matches what is there, since anything more would come straight back.
        """
        if len(betting.able) == 1:
            return max(betting.chips)
        return max(*betting.chips, betting.forced)

    def may_raise(self, betting: "Betting") -> bool:
        """Posting a blind is no turn, so the big blind may raise when the others only call (WSOP 156, 159)."""
        return not betting.is_capped and betting.seat not in betting.closed_to and len(betting.able) > 1

    def to_call(self, level: int, already_in: int) -> int:
        return level - already_in

    def is_capped(self, betting: "Betting") -> bool:
        return betting.full_bets > self.raises and not betting.heads_up


@dataclass(frozen=True)
class Betting:
    limit: Limit
    bet: int
    chips: tuple[int, ...]
    """What each seat has put in on this round."""
    waiting: tuple[int, ...]
    """Who has yet to act, the next first."""
    able: frozenset[int]
    """Who is in the hand with chips behind."""
    heads_up: bool
    """Whether the round counts as heads-up, and so has no cap."""
    bring_in: int = 0
    """The bring-in that the next seat must post. It is 0 once that has been posted."""
    forced: int = 0
    """The bring-in or the big blind, once it is due from everyone."""
    full: int = 0
    """The amount of the last full bet, from which the next raise is measured."""
    full_bets: int = 0
    closed_to: frozenset[int] = frozenset()
    """Who has acted since the last full bet, and so may not raise."""
    faces_short_all_in: bool = False
    """Whether the price was last put up by an all-in of under half a bet."""
    graded: bool = True
    """False after a short all-in completion of the bring-in, on which the books are silent."""

    @classmethod
    def open(cls, limit: Limit, bet: int, seats: int, opener: int, able: frozenset[int]) -> "Betting":
        """If the opener cannot act, the next seat clockwise does."""
        waiting = tuple(seat for seat in clockwise(opener, seats) if seat in able)
        if len(able) < 2:
            waiting = ()
        return cls(limit, bet, chips=(0,) * seats, waiting=waiting, able=able, heads_up=len(able) <= 2)

    def with_blinds(self, small: int, big: int) -> "Betting":
        """The first round once these two seats have posted the blinds. The seat left of the big blind opens."""
        posted = {small: self.bet // 2, big: self.bet}
        chips = tuple(posted.get(seat, 0) for seat in range(1, len(self.chips) + 1))
        waiting = tuple(seat for seat in clockwise(big + 1, len(chips)) if seat in self.able)
        return replace(self, chips=chips, waiting=waiting, forced=self.bet, full=self.bet, full_bets=1)._settled()

    def is_short_blind(self, action: Action) -> bool:
        """Whether the action, coming before anyone has acted, records a blind that was posted all in."""
        seat, verb, total = action
        return verb is Verb.ALL_IN and not self.closed_to and seat in self.able and 0 < total <= self.chips[seat - 1]

    @property
    def seat(self) -> int:
        return self.waiting[0]

    @property
    def level(self) -> int:
        return self.limit.level(self)

    @property
    def is_option(self) -> bool:
        """Whether the next seat is a big blind that has only been called."""
        return self.level > 0 and self.chips[self.seat - 1] >= self.level

    @property
    def to_call(self) -> int:
        return self.limit.to_call(self.level, self.chips[self.seat - 1])

    @property
    def raise_to(self) -> int:
        return self.limit.raise_to(self)

    @property
    def is_capped(self) -> bool:
        return self.limit.is_capped(self)

    @property
    def may_raise(self) -> bool:
        return self.limit.may_raise(self)

    @property
    def raise_verb(self) -> Verb:
        if self.full_bets:
            return Verb.RAISE
        return Verb.COMPLETE if self.level or self.bring_in else Verb.BET

    @property
    def allowed(self) -> list[Verb]:
        """What the next seat may do, short of going all in."""
        if self.bring_in:
            return [Verb.BRING_IN, Verb.COMPLETE]
        verbs = [Verb.CALL if self.to_call else Verb.CHECK, Verb.FOLD]
        if self.may_raise:
            verbs.append(self.raise_verb)
        if self.forced and not any(self.chips):  # The bring-in is all in for the ante (TDA RP-10-E).
            verbs.append(Verb.BRING_IN)
        return verbs

    def check(self, action: Action) -> None:
        """Refuse an action that the rules do not allow here."""
        seat, verb, total = action
        if not self.waiting:
            raise Refused(f'"{action}" comes after the betting round has ended')
        if self.is_short_blind(action):
            return
        if seat != self.seat:
            raise Refused(f'"{action}" is out of turn: the action is on seat {self.seat}')
        most = self.raise_to if self.may_raise else self.level
        if verb is Verb.ALL_IN and not self.chips[seat - 1] < total <= most:
            raise Refused(f'"{action}" cannot be: seat {seat} has {self.chips[seat - 1]} in and may go to {most}')
        if verb is not Verb.ALL_IN and verb not in self.allowed:
            raise Refused(f'"{action}" is not allowed: seat {seat} may {" or ".join(self.allowed)}')

    def after(self, action: Action) -> "Betting":
        seat, verb, total = action
        if self.is_short_blind(action):
            able = self.able - {seat}
            waiting = tuple(other for other in self.waiting if other != seat)
            chips = self._chips_with(seat, total)
            return replace(self, chips=chips, waiting=waiting, able=able, heads_up=len(able) <= 2)._settled()
        forced = self.forced or self.bring_in
        if verb in (Verb.BET, Verb.COMPLETE, Verb.RAISE):
            total = self.raise_to
        elif verb is Verb.BRING_IN:
            total = forced
        elif verb is Verb.CALL:
            total = self.level
        elif verb in (Verb.CHECK, Verb.FOLD):
            total = self.chips[seat - 1]
        able = self.able - {seat} if verb in (Verb.FOLD, Verb.ALL_IN) else self.able
        lifts_the_cap = self.limit.cap_lifts_mid_round and len(able) <= 2 and not self.is_capped
        state = replace(
            self,
            chips=self._chips_with(seat, total),
            waiting=self.waiting[1:],
            able=able,
            heads_up=self.heads_up or lifts_the_cap,
            bring_in=0,
            forced=forced,
            closed_to=self.closed_to | {seat},
        )
        if total > self.level and not self.limit.is_a_post(verb, total, forced):
            state = self._raised(state, action, total)
        return state._settled()

    def _chips_with(self, seat: int, total: int) -> tuple[int, ...]:
        return (*self.chips[: seat - 1], total, *self.chips[seat:])

    def _settled(self) -> "Betting":
        """The round is over once the only seat with chips has covered everyone else."""
        if len(self.able) == 1 and self.waiting and self.chips[self.seat - 1] >= max(self.chips):
            return replace(self, waiting=())
        return self

    def _raised(self, state: "Betting", action: Action, total: int) -> "Betting":
        """Finish `state`, the round after an action that put the price up. `self` is the round before the action."""
        others = clockwise(action.seat, len(self.chips))[1:]
        state = replace(state, waiting=tuple(seat for seat in others if seat in state.able))
        all_in = action.verb is Verb.ALL_IN
        is_short = all_in and not self.limit.counts_as_full(total - self.full, self.bet)
        over_the_bring_in = state.forced > 0 and not self.full_bets
        if all_in and over_the_bring_in and total < self.bet:
            state = replace(state, graded=False)
            is_short = is_short or not self.limit.short_completion_is_a_bet
        if is_short:
            return replace(state, faces_short_all_in=True)
        closed_to = frozenset({action.seat})
        return replace(state, full=total, full_bets=self.full_bets + 1, closed_to=closed_to, faces_short_all_in=False)
