"""A short hand that a beginner watches from their own seat. Their moves are made for them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from trainer.engine.cards import ACE, Cards
from trainer.engine.game import Game
from trainer.engine.house import house_for
from trainer.engine.play.events import Discarded, Shown
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.shoe import Shoe
from trainer.engine.play.view import known
from trainer.engine.rankings.poker import NO_PAIR, Low
from trainer.engine.rules.betting import Stakes, Verb
from trainer.quiz import players
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills.showdown import half_result
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.quiz.play.asking import showdown_question
from trainer.quiz.play.flow import HandFlow
from trainer.quiz.play.seat import BUY_IN_BETS, OWN_SEAT, SEATS

RIVAL = 1
PLAYERS = {RIVAL, OWN_SEAT}
STAKES = Stakes(10, 20, 3, 1)
WORST_TOP_CARD = 9


class Sight(Enum):
    """A moment at which the hand stops to be explained."""

    DEALT = auto()
    DISCARDING = auto()
    SECOND_ROUND = auto()
    SHOWDOWN = auto()


@dataclass
class GuidedHand(HandFlow):
    throwing: Cards = ()
    """What the own seat throws away first."""

    @property
    def showdown(self) -> Question:
        question = showdown_question(self.blank, self.view)
        assert question
        return question

    def sights(self) -> Iterator[Sight]:
        hand = self.hand
        self.deal_in()
        yield Sight.DEALT
        self._bet()
        for number in range(1, hand.game.form.rounds):
            discards = {seat: self._discards(seat) for seat in self.in_turn}
            if number == 1 and discards[OWN_SEAT]:
                self.throwing = discards[OWN_SEAT]
                yield Sight.DISCARDING
            self._next_cards(discards)
            if number == 1:
                yield Sight.SECOND_ROUND
            self._bet()
        hand.play(Shown(seat) for seat in hand.live)
        self.begin_showdown()
        yield Sight.SHOWDOWN

    def _bet(self) -> None:
        """One bet and a call. The other seats get out of the way."""
        while (betting := self.hand.betting).waiting:
            if betting.bring_in:
                self.act(Verb.BRING_IN)
            elif betting.seat not in PLAYERS and betting.to_call:
                self.act(Verb.FOLD)
            elif not betting.full_bets and betting.seat in PLAYERS:
                self.act(betting.raise_verb)
            else:
                self.act(Verb.CALL if betting.to_call else Verb.CHECK)
        self.sweep()

    def _discards(self, seat: int) -> Cards:
        rules = self.hand.game
        if not rules.is_stud:
            return players.discards(rules, self.cards_of(seat), self.hand.round_number)
        return () if self.hand.round_number else players.spare_hole_cards(rules, self.cards_of(seat))

    def _next_cards(self, discards: dict[int, Cards]) -> None:
        if self.hand.game.is_stud:
            self.hand.play(Discarded(seat, cards) for seat, cards in discards.items() if cards)
            self.deal_street()
        else:
            self.begin_draw()
            for seat, cards in discards.items():
                self.throw(seat, cards)
            self.tell("", of_cards=True)
            self.hand.play(self.shoe.draw(discards))
            self.end_draw()
            self.tell("Each player draws.", of_cards=True)


def guided_hand(rng: Random, mix: Mix, game: Game) -> Search[GuidedHand]:
    """A hand, not yet dealt, in which the learner wins one half with a good hand, and the rival any other half."""
    rules = mix.rules(game)
    stakes = STAKES if rules.is_stud else Stakes(STAKES.small, STAKES.big)
    blank = Question(game, "showdown", house=house_for(game, mix.house), deal=mix.deal_of(game), stakes=stakes)

    def shuffled(seed: int) -> GuidedHand:
        hand = HandInPlay(rules, [BUY_IN_BETS * stakes.big] * SEATS, SEATS, stakes)
        return GuidedHand(hand, Shoe(hand, Random(seed)), blank, rng, own_seat=OWN_SEAT)

    while True:
        yield
        seed = rng.getrandbits(64)
        if _shows_the_game(shuffled(seed)):
            return shuffled(seed)


def _shows_the_game(trial: GuidedHand) -> bool:
    sights = trial.sights()
    next(sights)
    if any(card.rank == ACE for seat in trial.view.seats.values() for card in known(seat.board)):
        return False  # How an ace ranks in the door has not been taught yet.
    good_starts = {seat for seat in trial.hand.players if players.starts_well(trial.hand.seen_by(seat), seat)}
    if not PLAYERS.issubset(good_starts):
        return False
    rules = trial.hand.game
    if Sight.DISCARDING not in list(sights) and not rules.is_stud:
        return False
    for half, winner in zip(rules.halves, (OWN_SEAT, RIVAL), strict=False):
        result = half_result(trial.showdown, rules, half.id)
        if result.winners != (winner,):
            return False
        kind, top, *_ = result.hands[winner].value
        is_plain = kind == NO_PAIR and top <= WORST_TOP_CARD
        if isinstance(half.ranking, Low) and not is_plain:
            return False
    return True
