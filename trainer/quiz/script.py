"""A whole hand, played out ahead of time, with a stop at every call that the dealer makes."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from trainer.engine.betting import Action, Verb
from trainer.engine.cards import Cards
from trainer.engine.hand import HandInPlay
from trainer.engine.order import clockwise
from trainer.engine.stub import Remedy
from trainer.engine.table import due_to_act
from trainer.quiz import players
from trainer.quiz.drills import DRILLS
from trainer.quiz.drills.betting import BettingDrill
from trainer.quiz.drills.rounds import action_words, stakes_words
from trainer.quiz.drills.stub import is_graded
from trainer.quiz.format import only_its_keys
from trainer.quiz.question import Question
from trainer.quiz.scene import Frame, Scene, mid_hand, round_words, with_blinds, with_pot
from trainer.quiz.words import capital, listed, sentence

FIRST_BIG_ROUND = 2
"""After it the bet size is no longer in doubt."""


class Stop(NamedTuple):
    question: Question
    lead_in: tuple[Frame, ...]
    pot: int


@dataclass
class Script:
    hand: HandInPlay
    blank: Question
    rng: Random
    stubborn: frozenset[int] = frozenset()
    """Seats that never fold."""
    wanted: dict[int, Cards] = field(default_factory=dict)
    """The hands that some seats are drawing to."""
    _frames: list[Frame] = field(default_factory=list)
    _pot: int = 0

    def stops(self) -> Iterator[Stop]:
        """It ends early, with no showdown, if all but one player folds."""
        hand, stud = self.hand, self.hand.game.is_stud
        self._pot = sum(player.put_in for player in hand.players.values())
        first = self._scene()
        antes = f"Everyone antes {hand.stakes.ante:,}. " * stud
        self._frames = [Frame(first.with_seats(lambda seat: {"spots": ()}))]
        self._tell(antes + stakes_words(hand.game, hand.stakes), first)
        for round_number in range(hand.game.form.rounds):
            if round_number:
                yield from self._next_street() if stud else self._next_draw()
            yield from self._betting_round()
            if len(hand.live) == 1:
                return
        seats = tuple(player.cards * (seat in hand.live) for seat, player in hand.players.items())
        put_in = tuple(player.put_in for player in hand.players.values())
        yield self._stop("showdown", seats=seats)
        self._pot = 0
        if len({player.put_in for player in hand.live.values()}) > 1:
            laid_out = DRILLS["payout"].scene(replace(self._question(), seats=seats, put_in=put_in))
            self._tell("Each seat's chips for the whole hand are laid out, for you to build the pots.", laid_out)
        yield self._stop("payout", seats=seats, put_in=put_in)

    def _betting_round(self) -> Iterator[Stop]:
        hand = self.hand
        start = self._question()
        if hand.game.is_stud and not hand.round_number:
            yield self._stop("bring-in")
        if len(start.able) > 1:
            if hand.round_number or not hand.game.is_stud or due_to_act(hand.game, hand.table) not in start.able:
                yield self._stop("first-to-act")
            if hand.round_number <= FIRST_BIG_ROUND:
                yield self._stop("bet-size")
        hand.open_round()
        actions: list[Action] = []
        asked: set[str] = set()
        scene = self._scene(start)
        while hand.betting.waiting:
            verb = players.choose(self.rng, hand, hand.betting.seat in self.stubborn)
            ask = self._betting_question(verb, actions)
            if ask and ask not in asked:
                asked.add(ask)
                yield self._stop(ask, start, actions=tuple(actions))
            actions.append(action := hand.act(verb))
            scene = scene.with_seats(lambda seat: {"chips": hand.betting.chips[seat.number - 1]})
            folded = {"out": True, "spots": ()} if verb is Verb.FOLD else {"says": capital(action_words(action))}
            scene = scene.with_seat(action.seat, **folded)
            self._tell(f"Seat {action.seat} {'is ' * (action.verb is Verb.ALL_IN)}{action_words(action)}.", scene)
        last = hand.round_number == hand.game.form.rounds - 1
        if last and len(start.able) > 1 and len(hand.live) > 1 and hand.betting.graded:
            yield self._stop("shows-first", start, actions=tuple(actions))
        self._pot = sum(player.put_in for player in hand.players.values())

    def _betting_question(self, verb: Verb, actions: list[Action]) -> str | None:
        """The question that a table would put to the dealer just now, if there is one."""
        betting = self.hand.betting
        shoved = any(action.verb is Verb.ALL_IN and action.total == betting.level for action in actions)
        if shoved and betting.level % betting.bet:
            ask = "may-raise" if betting.seat in betting.closed_to or not betting.faces_short_all_in else "to-call"
        elif verb in (Verb.COMPLETE, Verb.RAISE) and not self.hand.round_number:
            ask = "raise-to"
        else:
            return None
        # The table does not show stacks, so nothing is asked that a short one would make untrue.
        has = self.hand.players[betting.seat].stack + betting.chips[betting.seat - 1]
        drill, covered = DRILLS[ask], has >= (betting.level if ask == "to-call" else betting.raise_to)
        return ask if covered and isinstance(drill, BettingDrill) and drill.is_worth_asking(betting) else None

    def _next_street(self) -> Iterator[Stop]:
        hand = self.hand
        if hand.round_number == 0 and any(len(player.down) > 2 for player in hand.live.values()):
            for seat, player in hand.live.items():
                unwanted = tuple(card for card in player.down if card not in self.wanted.get(seat, player.down))
                hand.discard(seat, unwanted or players.spare_hole_cards(hand.game, tuple(player.down), player.up[0]))
            self._tell("Each player discards down to two hole cards.", self._scene())
        before, stub, remedy = self._question(), len(hand.shoe.stub), hand.remedy(len(hand.live))
        hand.deal_street()
        if remedy is not Remedy.DEAL:
            yield from self._short_stub(before, stub, common=hand.common)
        self._tell(f"{round_words(self._question())} is dealt.", self._scene())

    def _next_draw(self) -> Iterator[Stop]:
        hand, discards = self.hand, {}
        for seat in clockwise(hand.button + 1, len(hand.players)):
            if player := hand.live.get(seat):
                unwanted = tuple(card for card in player.cards if card not in self.wanted.get(seat, ()))
                discards[seat] = (
                    unwanted if seat in self.wanted else players.discards(hand.game, player.cards, hand.round_number)
                )
        drawing, scene = sum(map(len, discards.values())), self._scene()
        said = {seat: f"draws {len(cards)}" if cards else "stands pat" for seat, cards in discards.items()}
        for seat, cards in discards.items():
            scene = scene.with_seat(seat, says=capital(said[seat]), spots=scene.seats[seat - 1].spots[len(cards) :])
        self._tell(sentence(listed(f"seat {seat} {words}" for seat, words in said.items())), scene)
        stub = len(hand.shoe.stub)
        if hand.remedy(drawing) is not Remedy.DEAL or stub == drawing + 1:
            yield from self._short_stub(self._question(), stub, drawing=drawing)
        hand.draw(discards)
        self._tell("", self._scene())

    def _short_stub(self, before: Question, stub: int, **facts: Any) -> Iterator[Stop]:
        stop = self._stop("short-stub", before, stub=stub, **facts)
        if not DRILLS["short-stub"].refusal(before.rules) and is_graded(stop.question):
            yield stop
        else:
            self._frames = list(stop.lead_in)
            self._tell("The stub runs short, and is remade.", self._scene(before))

    def _question(self) -> Question:
        hand, table = self.hand, self.hand.table
        stud = hand.game.is_stud
        return replace(
            self.blank,
            seats=tuple(table.boards.get(seat, ()) for seat in hand.players),
            out=frozenset(hand.players) - frozenset(hand.live),
            all_in=frozenset(hand.live) - table.able,
            button=None if stud else hand.button,
            draws=0 if stud else hand.round_number,
            street=hand.round_number + 3 if stud else None,
            common=hand.common,
            stakes=hand.stakes,
            chip=hand.stakes.chip,
        )

    def _scene(self, question: Question | None = None) -> Scene:
        question = question or self._question()
        return with_pot(with_blinds(mid_hand(question), question), self._pot)

    def _tell(self, words: str, scene: Scene) -> None:
        self._frames.append(Frame(scene, words))

    def _stop(self, ask: str, table: Question | None = None, **facts: Any) -> Stop:
        frames, self._frames = tuple(self._frames), []
        return Stop(only_its_keys(replace(table or self._question(), ask=ask, **facts)), frames, self._pot)
