"""Simulated learners, who can hold any of the trainer's own pitfalls. They suit `harness.sit`."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from trainer.engine.cards import parse_cards
from trainer.formats.answers import read_answer, write_answer
from trainer.formats.questions import read_question, write_question
from trainer.quiz.kinds import DRILLS, parts_of
from trainer.quiz.model.question import Kind
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS


class Simulated:
    """It applies each habit part of the time, overlooks cards and presses wrong keys.

    It always shows cards from the highest down, as it is asked to. The same deal always gets the same reply.
    """

    def __init__(self, seed, habits=(), applies=0.7, overlooks=0.15, fumbles=0.03):
        self.seed, self.habits = seed, list(habits)
        self.applies, self.overlooks, self.fumbles = applies, overlooks, fumbles

    def answer(self, line):
        asked, given = read_question(line), {}
        for part in parts_of(asked):
            rng, seen = self._dice(line, part.id), self._seen(line, part.id) if part.kind is Kind.SEATS else asked
            given[part.id] = rng.choice(DRILLS[asked.ask].solve(seen, part, self._game(line)))
            if rng.random() < self.fumbles:
                given[part.id] = rng.choice([(seat,) if part.kind is Kind.SEATS else seat for seat in asked.live])
        return write_answer(asked, given)

    def reading(self, line, seat, half):
        cards = self._seen(line, half).holdings[seat]
        if self._dice(line, half, "guess").random() < self.fumbles:
            cards = tuple(self._dice(line, half, seat).sample(cards, 4 if half == "badugi" else 5))
        return [str(card) for card in self._game(line).half(half).ranking.read(cards).cards]

    def _dice(self, line, *about):
        return Random(repr((self.seed, line["seats"], about)))

    def _game(self, line):
        game = read_question(line).rules
        for habit in self.habits:
            pitfall = PITFALLS[habit]
            if line["ask"] in pitfall.asks and self._dice(line, habit).random() < self.applies:
                with suppress(TypeError):  # Two ways to mispick a badugi do not combine, and the first one stands.
                    game = Random(self.seed).choice(pitfall.tempting_games(game) or [game])
        return game

    def _seen(self, line, half):
        def of(seat, cards):
            rng, cards = self._dice(line, half, seat), parse_cards(cards)
            may_miss = len(cards) > (4 if half == "badugi" else 5) and rng.random() < self.overlooks
            missed = rng.choice(cards) if may_miss else None
            return tuple(card for card in cards if card != missed)

        return replace(read_question(line), seats=tuple(of(*each) for each in enumerate(line["seats"])))


def guesser(seed):
    return Simulated(seed, fumbles=1)


def play(coach, current, learner):
    """Through a round, with no follow-ups. It yields each result."""
    while turn := finish(current.search()):
        finish(current.stock_up())
        asked = turn.deal.question
        coach.record(current, turn.deal, read_answer(asked, learner.answer(write_question(asked))), None)
        yield current.results[-1]
