"""How good the learner's first cards are, in a line."""

from itertools import combinations

from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.odds.drawing import keepers, to_keep
from trainer.engine.odds.yardstick import worth_of
from trainer.quiz.model.search import Search
from trainer.quiz.talk.starts import start_words

GRADES = {0.53: "A strong start", 0.46: "A good start", 0.36: "A fair start", 0: "A poor start"}
"""By the least share of the pot that each wins against one opponent who starts with three good cards."""


def start_line(rules: Game, cards: Cards) -> Search[str]:
    """Empty in a game where a hand is more than its low cards."""
    if not rules.has_plain_hands:
        return ""
    shares = {}
    for kept in _ways_to_keep(rules, cards):
        thrown = tuple(card for card in cards if card not in kept)
        worth = yield from worth_of(rules, kept, rules.form.rounds - 1, thrown)
        shares[kept] = worth.share
    best = max(shares, key=shares.__getitem__)
    grade = next(words for least, words in GRADES.items() if shares[best] >= least)
    # A bad door card cannot be thrown, so it leaves room for only two of the low cards.
    is_stuck = rules.is_stud and all(card.rank != cards[-1].rank for card in keepers(rules, cards))
    return f"{grade}: {start_words(rules, best if is_stuck else cards)}."


def _ways_to_keep(rules: Game, cards: Cards) -> list[Cards]:
    if rules.is_stud:
        return [(*hole, cards[-1]) for hole in combinations(cards[:-1], 2)]
    return [to_keep(rules, cards, rules.form.rounds - 1)]
