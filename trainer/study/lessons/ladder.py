"""How good a hand is: the rungs of each half, with how often each wins a showdown."""

from typing import NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.odds.ladder import rungs
from trainer.engine.odds.yardstick import OPPONENTS, worth_of
from trainer.phrases import sentence
from trainer.quiz.model.search import Search
from trainer.quiz.talk.calls import called
from trainer.study.lessons.passages import texts


class Rung(NamedTuple):
    cards: Cards
    name: str
    words: str
    wins: float

    @property
    def figure(self) -> str:
        if self.wins > 0.99:
            return "over 99%"
        if self.wins < 0.01:
            return "under 1%"
        return f"{self.wins:.0%}"

    @property
    def spoken(self) -> str:
        return sentence(f"{self.name}, {self.words}, wins {self.figure}")


def has_ladder(rules: Game) -> bool:
    """Where a half has a qualifier or a key card, the five cards do not say how good a hand is."""
    return not any(half.qualifier or half.key_card for half in rules.halves)


def ladders(rules: Game) -> Search[dict[str, list[Rung]]]:
    found: dict[str, list[Rung]] = {}
    for half in rules.halves:
        for cards, word in rungs(half.ranking):
            hand = half.ranking.read(cards)
            words = ", ".join(filter(None, [called(half.ranking, hand), word]))
            worth = yield from worth_of(rules, cards, draws_left=0, gives_up=True)
            found.setdefault(half.id, []).append(Rung(hand.cards, hand.name, words, worth.halves[half.id]))
            yield
    return found


def ladder_method(rules: Game) -> str:
    text = texts("own-hand")["method"]
    return str(text["all"].format(opponents=OPPONENTS, plays=text["stud" if rules.is_stud else "draw"]))
