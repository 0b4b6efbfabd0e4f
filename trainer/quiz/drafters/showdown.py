"""Whole hands: duels for the showdown, and single hands to pick from."""

from dataclasses import replace
from random import Random

from trainer.engine.cards import ACE, JACK, Ace, unsuited
from trainer.engine.game import Game
from trainer.engine.games import relatives
from trainer.quiz.drafters.drafter import Drafter
from trainer.quiz.drafters.pack import Pack
from trainer.quiz.drafters.seating import against, seat_among_others, threat_to
from trainer.quiz.drafters.shapes import DECOYS, DUELS, Shape, natural
from trainer.quiz.drills.pick import pickable
from trainer.quiz.drills.showdown import called_half, half_asked
from trainer.quiz.model.pitfall import Bait, Pitfall
from trainer.quiz.model.question import Call, Part, Question
from trainer.quiz.model.search import Search

_WORTH_A_LOOK = (None, Bait.ACE, Bait.RUN, Bait.SUITED, Bait.PAIR, Bait.TANGLE, Bait.SHORT_BADUGI)


class ShowdownDrafter(Drafter):
    is_duel = True

    def usual_seats(self, rules: Game) -> range:
        return range(2, 3)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        first = self._first(rng, blank, seats, rng.choice(DUELS[bait].baited))
        return self._with_rival(rng, first, bait)

    def redraft(self, rng: Random, trap: Question, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        if bait in DECOYS and rng.random() < 0.3:
            trap = self._first(rng, trap, seats, DECOYS[bait])
        return self._with_rival(rng, trap, bait)

    def _first(self, rng: Random, question: Question, seats: int, shape: Shape) -> Question:
        cards = list(shape(Pack(rng, question.rules), ()))
        # Eight stud hands are more than one deck holds.
        common = cards.pop(rng.randrange(3, 7)) if seats * len(cards) > 52 else None
        return replace(question, seats=(tuple(cards),), common=common)

    def _with_rival(self, rng: Random, question: Question, bait: Bait | None) -> Question:
        first = question.holdings[1]
        rival = against(Pack(rng, question.rules, first), rng.choice(DUELS[bait].rivals), first, question.common)
        return replace(question, seats=(question.seats[0], rival))

    def leaves_room(self, draft: Question, part: Part) -> bool:
        half = half_asked(draft, part)
        return min(half.ranking.value(cards) for cards in draft.holdings.values()) < (0, JACK)

    def fill(self, rng: Random, draft: Question, seats: int, pitfall: Pitfall | None) -> Search[Question]:
        threat = None
        if pitfall and seats > 2:
            games = (draft.rules, *pitfall.tempting_games(draft.rules))
            changed = [half.id for half in draft.rules.halves if any(g.half(half.id) != half for g in games)]
            # A qualifier ties the halves together, and a miscall changes neither.
            tied = not changed or any(game.has_qualifier for game in games)
            threat = threat_to(draft, games, [half.id for half in draft.rules.halves] if tied else changed)
        return seat_among_others(rng, draft, seats, threat)


class PlaqueDrafter(ShowdownDrafter):
    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        versus = relatives(blank.game)[0]
        half = rng.choice(blank.game.halves).id
        planted = bait or rng.choice((Bait.ACE, Bait.ACE, Bait.RUN, Bait.NO_FACE if blank.game.is_stud else None))
        draft = super().draft(rng, replace(blank, versus=versus, half=half), seats, planted)
        assert draft
        agree = len({self.drill.right_reply(draft, part) for part in self.drill.parts(draft)}) == 1
        return None if agree and not bait and rng.random() < 0.75 else draft

    def fill(self, rng: Random, draft: Question, seats: int, pitfall: Pitfall | None) -> Search[Question]:
        assert draft.half
        return seat_among_others(
            rng, draft, seats, threat_to(draft, [p.rules for p in self.drill.parts(draft)], [draft.half])
        )


class MiscallDrafter(ShowdownDrafter):
    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        draft = super().draft(rng, blank, seats, rng.choice((None, Bait.TWINS, Bait.PAIR)))
        assert draft
        ranking = called_half(draft.rules).ranking
        real = [ranking.ace.rank(card) for card in ranking.read(draft.holdings[1]).cards]
        heard = list(real)
        slip = rng.randrange(len(real))
        heard[slip] += rng.choice((-2, -1, -1, 1))  # A card is taken for one near it, and most often a better one.
        if len(set(heard)) != min(blank.game.form.cards, 5) or not min(ranking.ace, 2) <= heard[slip] <= 9:
            return None
        ranks = tuple(ACE if rank == Ace.LOW else rank for rank in sorted(heard, reverse=True))
        is_boast = ranking.value(unsuited(ranks))[0] == 0  # Nobody announces a straight as a low.
        return replace(draft, called=Call(1, ranks)) if is_boast else None


class PickDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(1, 2)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        if bait is None and blank.game.form.cards >= 5:
            bait = rng.choice(_WORTH_A_LOOK)
        shapes = [*DUELS[bait].baited, *DUELS[bait].baited, DECOYS.get(bait, natural)]
        cards = rng.choice(shapes)(Pack(rng, blank.rules), ())
        return replace(blank, seats=(cards,), half=rng.choice(pickable(blank.rules)).id)

    def redraft(self, rng: Random, trap: Question, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        draft = self.draft(rng, blank, seats, bait)
        return replace(draft, half=trap.half) if draft else None
