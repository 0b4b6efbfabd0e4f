"""How good the learner's first cards are, in a line."""

from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.odds.drawing import to_keep
from trainer.engine.odds.yardstick import worth_of
from trainer.quiz.model.search import Search
from trainer.quiz.players import spare_hole_cards
from trainer.quiz.talk.starts import start_words

GRADES = {0.53: "A strong start", 0.46: "A good start", 0.36: "A fair start", 0: "A poor start"}
"""By the least share of the pot that each wins against one opponent who starts with three good cards."""


def start_line(rules: Game, cards: Cards) -> Search[str]:
    """Empty in a game where a hand is more than its low cards."""
    if not rules.has_plain_hands:
        return ""
    draws = rules.form.rounds - 1
    if rules.is_stud:
        spare = spare_hole_cards(rules, cards)
        start = tuple(card for card in cards if card not in spare)
        kept = start
    else:
        start = cards
        kept = to_keep(rules, cards, draws)
    worth = yield from worth_of(rules, kept, draws, tuple(card for card in cards if card not in kept))
    grade = next(words for least, words in GRADES.items() if worth.share >= least)
    return f"{grade}: {start_words(rules, start)}."
