"""Two starting hands, of which one is much the better and the other looks as if it might be."""

from dataclasses import replace
from random import Random

from trainer.engine.cards import ACE, DECK, JACK, KING, QUEEN, SUITS, Ace, Card, Cards
from trainer.engine.game import Game
from trainer.engine.odds.drawing import GOOD_CARD
from trainer.quiz.drafters.drafter import Drafter
from trainer.quiz.drafters.pack import Pack
from trainer.quiz.drills.starts import FAR_APART, STUD_START, odds_of, play_out, start_size
from trainer.quiz.model.pitfall import Bait, Pitfall
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search


def _start(pack: Pack, ranks: list[int], is_suited: bool) -> Cards:
    """These ranks, in one suit or in different ones."""
    rng = pack.rng
    suits = [rng.choice(SUITS)] * len(ranks) if is_suited else rng.sample(SUITS, len(ranks))
    return tuple(pack.take([rank], [suit]) for rank, suit in zip(ranks, suits, strict=True))


def _filled(pack: Pack, rules: Game, cards: Cards) -> Cards:
    """A draw hand is made up with face cards, and shuffled."""
    if rules.is_stud:
        return cards
    hand = [*cards, *(pack.take([JACK, QUEEN, KING]) for _ in range(start_size(rules) - len(cards)))]
    return tuple(pack.rng.sample(hand, len(hand)))


class BetterStartDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(2, 3)

    def warm_up(self, blank: Question, pitfall: Pitfall | None) -> Search[None]:
        """The first odds under any rules have the engine's tables to build."""
        size = start_size(blank.rules)
        for rules in (blank.rules, *(pitfall.games(blank.rules) if pitfall else ())):
            yield from play_out((DECK[:size], DECK[-size:]), rules)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        """The first start has the bait: an ace in the door, or one suit."""
        rules = blank.rules
        pack = Pack(rng, rules)
        is_ace = bait is Bait.ACE or (bait is None and rng.random() < 0.4)
        is_suited = not is_ace and pack.has_badugi and (bait is not None or rng.random() < 0.7)
        low = [rank for rank in pack.ladder if pack.ace.rank(Card(rank, 0)) <= GOOD_CARD]
        if is_ace:
            low = [rank for rank in low if rank != ACE]
        size = STUD_START if rules.is_stud else rng.randint(3, 4)
        baited = rng.sample(low[: rng.randint(size, len(low))], size)
        if is_ace:
            baited[-1] = ACE
        other = rng.sample(low[rng.randint(0, len(low) - size) :], size)
        if not is_ace and rng.random() < 0.4:
            other[0] = rng.randint(GOOD_CARD + 1, KING)
        if is_ace and rules.is_stud and pack.ace is Ace.LOW:  # Two good stud starts are seldom far apart.
            bad_card = rng.randint(GOOD_CARD + 1, JACK)
            spoiled = rng.choice((baited, other))
            spoiled[0] = bad_card
        starts = [_start(pack, baited, is_suited), _start(pack, other, is_suited=False)]
        rng.shuffle(starts)
        question = replace(blank, seats=tuple(_filled(pack, rules, start) for start in starts))
        return question if max(odds.share for odds in odds_of(question).values()) >= FAR_APART else None
