"""A hand played from one seat. It stops wherever that player has something to decide, or could be asked."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.house import house_for
from trainer.engine.play.events import CardsDealt, Discarded, Mucked, Shown
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.shoe import Shoe
from trainer.engine.play.view import HandView, known
from trainer.engine.rules.betting import Betting, Stakes, Verb
from trainer.phrases import NUMBERS, sentence
from trainer.quiz import players
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drafters.own_hand import is_clear, with_offer
from trainer.quiz.drills.own_hand import halves_in
from trainer.quiz.kinds import DRILLS, only_its_keys, right_reply
from trainer.quiz.model.question import Question
from trainer.quiz.play.asking import round_question, showdown_question
from trainer.quiz.play.flow import HandFlow
from trainer.quiz.play.rehearsal import is_called_down

SEATS = 5
OWN_SEAT = 3
STAKES = Stakes(20, 40, 5, 3)
BUY_IN_BETS = 30
"""The big bets with which the learner sits down."""
BUY_IN = BUY_IN_BETS * STAKES.big
PLAYABLE = 0.85
CALLED_DOWN = 0.75
"""The share of hands in which the learner's first cards are good, and of those in which a rival's last to the end."""


class Openings(NamedTuple):
    """Questions of which the coach may ask one. The hand does not depend on the answer."""

    questions: list[Question]


class Move(NamedTuple):
    """One of the learner's moves, with all that they could see as they made it."""

    view: HandView
    betting: Betting
    verb: Verb
    thrown: Cards
    """The cards that they had thrown away by then."""


class Throw(NamedTuple):
    question: Question
    thrown: Cards


Moment = Openings | Question | Betting
"""Where the hand stops. A `Question` receives its answer. `Betting` is the own seat's turn, and receives a verb."""
Playing = Generator[Moment, Any, None]


@dataclass
class SeatedHand(HandFlow):
    dealt: list[dict[int, Cards]] = field(default_factory=list)
    """The cards of each live seat as each round began."""
    thrown: dict[int, Cards] = field(default_factory=dict)
    """The hole cards that each seat discarded, in the Super and Pineapple deals."""
    paid: dict[int, int] = field(default_factory=dict)
    mucked: int = 0
    """The chips that the own seat would have won, had it not mucked."""
    showdown: Question | None = None
    moves: list[Move] = field(default_factory=list)
    throws: list[Throw] = field(default_factory=list)

    @property
    def is_in(self) -> bool:
        return OWN_SEAT in self.hand.live

    @property
    def stacks(self) -> list[int]:
        """What each seat has once the pot has been paid."""
        return [player.stack + self.paid.get(seat, 0) for seat, player in self.hand.players.items()]

    def moments(self) -> Playing:
        hand = self.hand
        form = self.hand.game.form
        self.deal_in()
        for number in range(form.rounds):
            if number and hand.game.is_stud:
                yield from self._next_street()
            elif number:
                yield from self._next_draw()
            self.dealt.append({seat: self.cards_of(seat) for seat in hand.live})
            if self.is_in:
                yield Openings([*self._about_the_cards(), *self._about_the_order()])
            yield from self._betting_round()
            if len(hand.live) == 1:
                self.paid = dict.fromkeys(hand.live, self.pot)
                return
        yield from self._show_down()

    def _betting_round(self) -> Playing:
        while (betting := self.hand.betting).waiting:
            if betting.seat != OWN_SEAT:
                self.act(self.simulated_verb())
                continue
            verb = yield betting
            thrown = tuple(card for throw in self.throws for card in throw.thrown)
            self.moves.append(Move(self.view, betting, verb, thrown))
            self.act(verb)
        self.sweep()

    def _next_street(self) -> Playing:
        hand = self.hand
        if hand.round_number == 0 and hand.game.form.first_cards > 3:
            if self.is_in:
                self.thrown[OWN_SEAT] = yield from self._discard()
            for seat in hand.live:
                self.thrown.setdefault(seat, players.spare_hole_cards(hand.game, self.cards_of(seat)))
                hand.apply(Discarded(seat, self.thrown[seat]))
            self.tell("Each player discards down to two hole cards.")
        self.deal_street()

    def _next_draw(self) -> Playing:
        hand = self.hand
        discards = {}
        self.begin_draw()
        for seat in self.in_turn:
            if seat == OWN_SEAT:
                discards[seat] = yield from self._discard(draws=hand.round_number)
            else:
                discards[seat] = players.discards(hand.game, self.cards_of(seat), hand.round_number)
            who = "you" if seat == OWN_SEAT else f"seat {seat}"
            ending = "" if seat == OWN_SEAT else "s"
            words = f"draw{ending} {NUMBERS[len(discards[seat])]}" if discards[seat] else f"stand{ending} pat"
            self.throw(seat, discards[seat])
            self.tell(sentence(f"{who} {words}"))
        for event in self.shoe.draw(discards):
            if isinstance(event, CardsDealt) and event.seat == OWN_SEAT and len(event.cards) == 1:
                yield Openings(list(self._outs()))
            hand.apply(event)
        self.end_draw()
        self.tell("")

    def _discard(self, **facts: Any) -> Generator[Moment, Any, Cards]:
        question = self._own("discard", **facts)
        answer = yield question
        thrown: Cards = answer["thrown"]
        self.throws.append(Throw(question, thrown))
        return thrown

    def _show_down(self) -> Playing:
        hand = self.hand
        hand.play(Shown(seat) for seat in hand.live)
        self.begin_showdown()
        self.tell("The hands are turned up.")
        self.showdown = showdown_question(self.blank, self.view)
        self.paid = self._payout()
        if self.is_in:
            assert self.showdown
            answer = yield replace(self.showdown, ask="claim", you=OWN_SEAT)
            if not halves_in(hand.game, answer["claim"]):
                hand.apply(Mucked(OWN_SEAT))
                self.mucked = self.paid.get(OWN_SEAT, 0)
            if self.mucked:
                self.paid = self._payout()
                self.showdown = showdown_question(self.blank, self.view)

    def _payout(self) -> dict[int, int]:
        question = showdown_question(self.blank, self.view, "payout")
        if question is None:
            return dict.fromkeys(self.hand.live, self.pot)
        return {seat: chips for seat, chips in enumerate(right_reply(question), 1) if chips}

    # What could be asked

    def _own(self, ask: str, **facts: Any) -> Question:
        alone = replace(self.blank, ask=ask, seats=(self.cards_of(OWN_SEAT),))
        return only_its_keys(replace(alone, **facts))

    def _about_the_cards(self) -> Iterator[Question]:
        rules = self.hand.game
        cards = self.cards_of(OWN_SEAT)
        if DRILLS["name-hand"].refusal(rules) or (rules.is_stud and len(self.dealt) == 1):
            return
        yield from (self._own("name-hand", half=half.id) for half in rules.halves)
        older = tuple(card for card in cards if card not in self._new)
        if len(self._new) == 1 and is_clear(rules, older, *self._new):
            yield self._own("helped", seats=((*older, *self._new),))
        if len(cards) < rules.form.cards:
            yield from self._outs()

    def _outs(self) -> Iterator[Question]:
        seen = {card for seat in self.view.seats.values() for card in known(seat.board)}
        seen.update(card for hands in self.dealt for card in hands.get(OWN_SEAT, ()))
        gone = tuple(sorted(seen.difference(self.cards_of(OWN_SEAT))))
        if not DRILLS["outs"].refusal(self.hand.game):
            for half in self.hand.game.halves:
                yield with_offer(self.rng, self._own("outs", half=half.id, seen=gone))

    def _about_the_order(self) -> Iterator[Question]:
        ask = "bring-in" if self.hand.game.is_stud and not self.hand.round_number else "first-to-act"
        if self.hand.betting.waiting:  # Nobody acts once a seat is all in against the last one with chips.
            yield replace(only_its_keys(round_question(self.blank, self.view, ask)), you=OWN_SEAT)


def first_stacks(rng: Random) -> list[int]:
    """The learner's buy-in, among players who have been winning and losing for a while."""
    return [BUY_IN if seat == OWN_SEAT else BUY_IN + 5 * rng.randint(-60, 120) for seat in range(1, SEATS + 1)]


def topped_up(rules: Game, stack: int) -> int:
    """A seat buys back up to the buy-in once a hand that was capped on every round would put it all in."""
    bets = (rules.limit.bet(STAKES, number, open_pair=False) for number in range(rules.form.rounds))
    most = STAKES.ante + sum(bets) * (rules.limit.raises + 1)
    return stack if stack > most else max(stack, BUY_IN)


def seated_hand(
    rng: Random, mix: Mix, game: Game, button: int, stacks: Sequence[int] = (BUY_IN,) * SEATS
) -> SeatedHand:
    """A hand, not yet dealt, in which an opponent will have good first cards, as the learner mostly will."""
    rules = mix.rules(game)
    wants_good = rng.random() < PLAYABLE
    wants_showdown = wants_good and rng.random() < CALLED_DOWN
    stakes = STAKES if rules.is_stud else Stakes(STAKES.small, STAKES.big)
    blank = Question(game, "showdown", house=house_for(game, mix.house), deal=mix.deal_of(game))

    def shuffled(seed: int) -> tuple[HandInPlay, Shoe]:
        hand = HandInPlay(rules, stacks, SEATS if rules.is_stud else button, stakes)
        return hand, Shoe(hand, Random(seed))

    while True:
        seed = rng.getrandbits(64)
        trial, shoe = shuffled(seed)
        trial.play(shoe.deal_in())
        good = [seat for seat in trial.players if players.starts_well(trial.seen_by(seat), seat)]
        is_playable = any(seat != OWN_SEAT for seat in good) and (OWN_SEAT in good or not wants_good)
        if is_playable and (not wants_showdown or is_called_down(trial, shoe, OWN_SEAT)):
            return SeatedHand(*shuffled(seed), replace(blank, stakes=stakes, chip=stakes.chip), rng, OWN_SEAT)
