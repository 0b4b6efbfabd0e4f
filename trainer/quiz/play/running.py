"""Running a hand among simulated players, with a stop at every call that the dealer makes."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.play.events import Discarded, Shown
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.shoe import Shoe
from trainer.engine.play.table import due_to_act
from trainer.engine.play.view import DEALER, HandView, known
from trainer.engine.rules.betting import Betting, Verb
from trainer.engine.rules.order import clockwise
from trainer.engine.rules.stub import Remedy
from trainer.phrases import capital, listed, sentence
from trainer.quiz.drills import DRILLS, only_its_keys
from trainer.quiz.drills.betting import BettingDrill, stakes_of
from trainer.quiz.drills.stub import stub_is_graded
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Frame, Scene, with_pot
from trainer.quiz.play import players
from trainer.quiz.play.asking import round_question, showdown_question, table_now
from trainer.quiz.scenes import scene_of
from trainer.quiz.scenes.scenery import mid_hand, with_blinds
from trainer.quiz.wording.table import action_clause, action_words, round_name, stakes_words

FIRST_BIG_ROUND = 2
"""After it the bet size is no longer in doubt."""


class Stop(NamedTuple):
    question: Question
    lead_in: tuple[Frame, ...]
    pot: int


@dataclass
class RunningHand:
    hand: HandInPlay
    shoe: Shoe
    blank: Question
    """With the game, the house rules, the deal, the stakes and the chip."""
    rng: Random
    stubborn: frozenset[int] = frozenset()
    """Seats that never fold."""
    wanted: dict[int, Cards] = field(default_factory=dict)
    """The hands that some seats are drawing to."""
    _frames: list[Frame] = field(default_factory=list)
    _pot: int = 0

    @property
    def _view(self) -> HandView:
        return self.hand.seen_by(DEALER)

    def stops(self) -> Iterator[Stop]:
        """The hand advances only as far as the next stop. It ends with no showdown if all but one player folds."""
        hand, stakes = self.hand, stakes_of(self.blank)
        hand.play(self.shoe.deal_in())
        self._pot = self._view.pot
        first = self._scene()
        self._frames = [Frame(first.with_seats(lambda seat: {"spots": ()}))]
        antes = f"Everyone antes {stakes.ante:,}. " if stakes.ante else ""
        self._tell(antes + stakes_words(hand.game, stakes), first)
        for round_number in range(hand.game.form.rounds):
            if round_number:
                yield from self._next_street() if hand.game.is_stud else self._next_draw()
            yield from self._betting_round()
            self._pot = sum(player.put_in for player in hand.players.values())
            if len(hand.live) == 1:
                return
        hand.play(Shown(seat) for seat in hand.live)
        showdown, payout = (showdown_question(self.blank, self._view, ask) for ask in ("showdown", "payout"))
        assert showdown and payout
        yield self._stop(showdown)
        self._pot = 0
        if len({player.put_in for player in hand.live.values()}) > 1:
            told = "Each seat's chips for the whole hand are laid out, for you to build the pots."
            self._tell(told, scene_of(payout))
        yield self._stop(payout)

    def _betting_round(self) -> Iterator[Stop]:
        hand, table = self.hand, self._view.opening
        third_street = hand.game.is_stud and not hand.round_number
        if third_street:
            yield self._ask("bring-in")
        if len(table.able) > 1:
            if not third_street or due_to_act(hand.game, table) not in table.able:
                yield self._ask("first-to-act")
            if hand.round_number <= FIRST_BIG_ROUND:
                yield self._ask("bet-size")
        asked: set[str] = set()
        scene = self._scene()
        while (betting := hand.betting).waiting:
            verb = players.choose(self.rng, hand.seen_by(betting.seat), betting, betting.seat in self.stubborn)
            if (ask := self._betting_question(betting, verb)) and ask not in asked:
                asked.add(ask)
                yield self._ask(ask)
            action = hand.act(verb)
            scene = scene.with_seats(lambda seat: {"chips": hand.players[seat.number].bet})
            marks = {"out": True, "spots": ()} if verb is Verb.FOLD else {"says": capital(action_words(action))}
            scene = scene.with_seat(action.seat, **marks)
            self._tell(sentence(action_clause(action)), scene)
        last = hand.round_number == hand.game.form.rounds - 1
        if last and len(table.able) > 1 and len(hand.live) > 1 and betting.graded:
            yield self._ask("shows-first")

    def _betting_question(self, betting: Betting, verb: Verb) -> str | None:
        """The question that a table would put to the dealer just now, if there is one."""
        shoved = any(action.verb is Verb.ALL_IN and action.total == betting.level for action in self.hand.actions)
        if shoved and betting.level % betting.bet:
            ask = "may-raise" if betting.seat in betting.closed_to or not betting.faces_short_all_in else "to-call"
        elif verb in (Verb.COMPLETE, Verb.RAISE) and not self.hand.round_number:
            ask = "raise-to"
        else:
            return None
        # The table does not show stacks, so nothing is asked that a short one would make untrue.
        player, drill = self.hand.players[betting.seat], DRILLS[ask]
        covered = player.stack + player.bet >= (betting.level if ask == "to-call" else betting.raise_to)
        return ask if covered and isinstance(drill, BettingDrill) and drill.is_worth_asking(betting) else None

    def _next_street(self) -> Iterator[Stop]:
        hand = self.hand
        if hand.round_number == 0 and hand.game.form.first_cards > 3:
            for seat in hand.live:
                *down, door_card = self._own_cards(seat)
                unwanted = tuple(card for card in down if card not in self.wanted.get(seat, down))
                hand.apply(Discarded(seat, unwanted or players.spare_hole_cards(hand.game, (*down, door_card))))
            self._tell("Each player discards down to two hole cards.", self._scene())
        before = replace(table_now(self.blank, self._view, "short-stub"), stub=len(self.shoe.stub))
        short = self.shoe.remedy(len(hand.live)) is not Remedy.DEAL
        hand.play(self.shoe.street())
        if short:
            yield from self._short_stub(before, replace(before, common=self._view.opening.common))
        self._tell(f"{capital(round_name(table_now(self.blank, self._view, 'first-to-act')))} is dealt.", self._scene())

    def _next_draw(self) -> Iterator[Stop]:
        hand = self.hand
        order = [seat for seat in clockwise(hand.button + 1, len(hand.players)) if seat in hand.live]
        discards, scene = {seat: self._discards(seat) for seat in order}, self._scene()
        said = {seat: f"draws {len(cards)}" if cards else "stands pat" for seat, cards in discards.items()}
        for seat, cards in discards.items():
            scene = scene.with_seat(seat, says=capital(said[seat]), spots=scene.seats[seat - 1].spots[len(cards) :])
        self._tell(sentence(listed(f"seat {seat} {words}" for seat, words in said.items())), scene)
        drawing, stub = sum(map(len, discards.values())), len(self.shoe.stub)
        if stub <= drawing + 1:
            question = replace(table_now(self.blank, self._view, "short-stub"), stub=stub, drawing=drawing)
            yield from self._short_stub(question, question)
        hand.play(self.shoe.draw(discards))
        self._tell("", self._scene())

    def _own_cards(self, seat: int) -> Cards:
        return known(self.hand.seen_by(seat).seats[seat].cards)

    def _discards(self, seat: int) -> Cards:
        cards = self._own_cards(seat)
        if seat in self.wanted:
            return tuple(card for card in cards if card not in self.wanted[seat])
        return players.discards(self.hand.game, cards, self.hand.round_number)

    def _short_stub(self, before: Question, question: Question) -> Iterator[Stop]:
        if not DRILLS["short-stub"].refusal(question.rules) and stub_is_graded(question):
            yield self._stop(question)
        else:
            self._tell("The stub runs short, and is remade.", self._scene(before))

    def _scene(self, question: Question | None = None) -> Scene:
        question = question or table_now(self.blank, self._view, "first-to-act")
        return with_pot(with_blinds(mid_hand(question), question), self._pot)

    def _tell(self, words: str, scene: Scene) -> None:
        self._frames.append(Frame(scene, words))

    def _ask(self, ask: str) -> Stop:
        return self._stop(round_question(self.blank, self._view, ask))

    def _stop(self, question: Question) -> Stop:
        frames, self._frames = tuple(self._frames), []
        return Stop(only_its_keys(question), frames, self._pot)
