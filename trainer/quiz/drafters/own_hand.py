"""Hands part of the way through, as the player who holds them sees them."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from trainer.engine.cards import ACE, DECK, Card, Cards
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.odds.drawing import GOOD_CARD, keepers
from trainer.quiz.drafters.drafter import Drafter
from trainer.quiz.drafters.pack import Pack
from trainer.quiz.drafters.shapes import DUELS, natural
from trainer.quiz.drills.discard import finds_a_mistake
from trainer.quiz.drills.own_hand import OwnHandDrill, helps, is_unmade
from trainer.quiz.model.pitfall import Bait, Pitfall
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search

OFFERED = 6
DISCARD_TRIES = 2_000
_BORDERLINE = (9, 10)
"""Ranks that are not asked about while a low is unmade, since whether they help is a matter of opinion."""


def is_clear(rules: Game, before: Cards, card: Card) -> bool:
    return card.rank not in _BORDERLINE or not any(is_unmade(half.ranking, before) for half in rules.halves)


def with_offer(rng: Random, question: Question, left_out: Collection[Card] = ()) -> Question:
    """The question with unseen cards offered: some that help, and some that only look as if they might."""
    assert question.half
    held = question.seats[0]
    ranking = question.rules.half(question.half).ranking
    barred = {*held, *question.seen, *left_out}
    free = [c for c in rng.sample(DECK, len(DECK)) if c not in barred and is_clear(question.rules, held, c)]
    # Most of the high cards go to the back, since they would tempt nobody.
    free.sort(key=lambda card: GOOD_CARD < card.rank < ACE and rng.random() < 0.85)
    good = [card for card in free if helps(ranking, held, card)][: rng.randint(1, 4)]
    offered = [*good, *(card for card in free if not helps(ranking, held, card))][:OFFERED]
    return replace(question, offered=tuple(rng.sample(offered, len(offered))))


class OwnHandDrafter(Drafter):
    drill: OwnHandDrill

    def usual_seats(self, rules: Game) -> range:
        return range(1, 2)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        shape = rng.choice([*DUELS[bait].baited, natural])
        whole = list(shape(Pack(rng, blank.rules), ()))
        rng.shuffle(whole)
        size = rng.choice(self.drill.sizes(blank.rules))
        return self.finished(rng, replace(blank, seats=(tuple(whole[:size]),)))

    def finished(self, rng: Random, question: Question) -> Question | None:
        """The question with whatever it needs besides the hand. None is a try that came to nothing."""
        return question

    def redraft(self, rng: Random, trap: Question, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        draft = self.draft(rng, blank, seats, bait)
        return draft if draft and draft.half == trap.half else None


class NameHandDrafter(OwnHandDrafter):
    def finished(self, rng: Random, question: Question) -> Question:
        return replace(question, half=rng.choice(question.rules.halves).id)


class HelpedDrafter(OwnHandDrafter):
    def finished(self, rng: Random, question: Question) -> Question | None:
        """The last card is the one asked about, so it is often swapped for one that may be no good."""
        held = question.seats[0]
        before = held[:-1]
        newest = held[-1] if rng.random() < 0.6 else rng.choice([card for card in DECK if card not in held])
        if not is_clear(question.rules, before, newest):
            return None
        return replace(question, seats=((*before, newest),))


class OutsDrafter(NameHandDrafter):
    def finished(self, rng: Random, question: Question) -> Question:
        return with_offer(rng, super().finished(rng, question))

    def redraft(self, rng: Random, trap: Question, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        draft = super().redraft(rng, trap, blank, seats, bait)
        if draft and bait is Bait.PAIR:  # Nearly every offer has a card that pairs, which is the trap again.
            ranks = {card.rank for card in draft.seats[0]}
            return with_offer(rng, draft, [card for card in DECK if card.rank in ranks])
        return draft


class DiscardDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(1, 2)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        """A hand that is worth playing, with more small cards in it than can be kept."""
        rules = blank.rules
        cards = tuple(rng.sample(DECK, rules.form.first_cards))
        small = [card for card in cards if card.rank <= 9 or card.rank == ACE]
        if len(keepers(rules, cards)) < (3 if rules.is_stud else 2) or len(small) < len(cards) - 1:
            return None
        if rules.is_stud:
            return replace(blank, seats=(cards,)) if cards[-1] in small else None
        return replace(blank, seats=(cards,), draws=rng.randrange(rules.form.rounds - 1))

    def fill(self, rng: Random, draft: Question, seats: int, pitfall: Pitfall | None) -> Search[Question]:
        """The draft if some sensible choice in it is a mistake, and otherwise the next draft in which one is."""
        question: Question | None = draft
        for _ in range(DISCARD_TRIES):
            if question and (yield from finds_a_mistake(question)):
                return question
            question = self.draft(rng, draft, seats, None)
            yield
        raise Refused(f"no discard that is worth asking about was found in {DISCARD_TRIES:,} tries")
