"""Two starting hands compared, in words."""

from trainer.engine.game import STANDARD
from trainer.engine.odds.drawing import keepers
from trainer.phrases import listed, sentence
from trainer.quiz.drills.starts import CLEARLY_BETTER, DEALS, odds_of
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.starts import start_words
from trainer.quiz.talk.table import share_words
from trainer.quiz.writers.own_hand import OwnHandWriter

METHOD = f"The two were played out against each other {DEALS:,} times, with no betting."
ONE_HALF = 0.7
"""The chance of a half from which a start is said to be playing for it."""


class BetterStartWriter(OwnHandWriter):
    def prompt(self, question: Question) -> str:
        return "Which start is better?"

    def details(self, question: Question) -> list[str]:
        return [] if question.deal == STANDARD.id else ["Both have already discarded."]

    def outcome(self, question: Question) -> str:
        better = self.drill.right_reply(question)
        share = odds_of(question)[better].share
        if share < CLEARLY_BETTER:
            return "there is little between them"
        of_what = "the pot, on average" if question.rules.is_split else "the time"
        return f"seat {better} wins about {share_words(share)} of {of_what}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        odds = odds_of(question)
        better, worse = sorted(odds, key=lambda seat: -odds[seat].share)
        held = [f"seat {seat} has {start_words(part.rules, question.live[seat])}" for seat in (better, worse)]
        clause = "; ".join(held)
        if not part.rules.is_split and _has_as_many_good_cards(question):
            clause += ", and lower cards make a lower hand"
        why = sentence(clause)
        chances = odds[better].halves
        if part.rules.is_split and min(chances.values()) < 0.5 and max(chances.values()) >= ONE_HALF:
            strong = max(chances, key=chances.__getitem__)
            clause = f"seat {better} is ahead only for the {strong}, but that is worth half the pot"
            why += f" {sentence(clause)}"
        halves = listed(f"the {half} {share_words(chance)} of the time" for half, chance in chances.items())
        return Reason(clause, working=f"{why} Seat {better} wins {halves}. {METHOD}")


def _has_as_many_good_cards(question: Question) -> bool:
    first, second = (keepers(question.rules, cards) for cards in question.seats)
    return len(first) == len(second)
