"""How one kind of question is made up. The dealer keeps the drafts that suit it."""

from abc import ABC, abstractmethod
from dataclasses import replace
from random import Random

from trainer.engine.game import Game
from trainer.quiz.drills.drill import Drill
from trainer.quiz.model.pitfall import Bait, Pitfall
from trainer.quiz.model.question import Part, Question
from trainer.quiz.model.search import Search, at_once


class Drafter(ABC):
    is_duel = False
    """Whether a draft is two hands, the first holding the bait, which `fill` then seats among others."""

    def __init__(self, drill: Drill) -> None:
        self.drill = drill

    def usual_seats(self, rules: Game) -> range:
        """The tables dealt when no size is asked for."""
        return range(2, min(rules.form.max_seats, 7) + 1)

    def warm_up(self, blank: Question, pitfall: Pitfall | None) -> Search[None]:
        """Do a step at a time whatever would make the first draft slow."""
        return at_once(None)

    @abstractmethod
    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        """One try at a deal. None is a try that came to nothing."""

    def redraft(self, rng: Random, trap: Question, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        """One try at a deal that looks like this trap."""
        return self.draft(rng, blank, seats, bait)

    def leaves_room(self, draft: Question, part: Part) -> bool:
        """Whether this part of a duel is won by a hand that a table of ordinary ones could lose to."""
        return True

    def fill(self, rng: Random, draft: Question, seats: int, pitfall: Pitfall | None) -> Search[Question]:
        return at_once(draft)


def with_folds(rng: Random, blank: Question, seats: int, live: int) -> Question:
    """A table of empty hands where all but `live` seats have folded, with a button if the game has one."""
    out = frozenset(rng.sample(range(1, seats + 1), seats - live))
    button = None if blank.game.is_stud else rng.randint(1, seats)
    return replace(blank, seats=((),) * seats, out=out, button=button)
