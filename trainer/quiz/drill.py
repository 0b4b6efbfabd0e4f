"""What every kind of question can do: check itself, be solved, be dealt, be shown and be explained."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

from trainer.engine.game import Game
from trainer.quiz.pitfall import Bait, Pitfall
from trainer.quiz.question import Answer, Part, Question, Reply
from trainer.quiz.scene import Scene
from trainer.quiz.words import sentence

Found = TypeVar("Found")
Search = Generator[None, None, Found]
"""Work that yields between tries, so that a window can do it in slices and stay alive."""


def finish(search: Search[Found]) -> Found:
    while True:
        try:
            next(search)
        except StopIteration as done:
            found: Found = done.value
            return found


def at_once(found: Found) -> Search[Found]:
    yield from ()
    return found


class Slip(NamedTuple):
    """A wrong reply to one part, with the game under which it would have been right."""

    question: Question
    part: Part
    given: Reply
    believed: Game


class View(NamedTuple):
    label: str
    part: str
    scene: Scene


class Drill(ABC):
    id: str
    name: str
    skill: str
    """The heading that an audition scores it under."""
    keys: tuple[str, ...] = ()
    """The keys of the question format that it reads, beyond those that every question has."""
    also_diagnoses: tuple[str, ...] = ()
    """Drills whose pitfalls can explain a wrong answer here, though they are not dealt here."""
    answers_by_part = False
    """Whether the format writes the answer as an object with a key for each part."""
    is_duel = False
    """Whether a draft is two hands, the first holding the bait, which `fill` then seats among others."""

    # Ruling

    def refusal(self, rules: Game) -> str | None:
        """Why this question cannot be asked in this game, if it cannot."""
        return None

    def seat_counts(self, rules: Game) -> range:
        return range(2, rules.form.max_seats + 1)

    @abstractmethod
    def check(self, question: Question) -> None:
        """Refuse a situation that cannot happen."""

    @abstractmethod
    def parts(self, question: Question) -> tuple[Part, ...]: ...

    @abstractmethod
    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[Reply]:
        """Every reply that is right under these rules, true or distorted. The first is the one written."""

    def can_change(self, question: Question, part: Part, games: Sequence[Game]) -> bool:
        """A cheap test that spares solving under games which are sure to agree with the true one."""
        return True

    def is_consistent(self, slip: Slip, answer: Answer) -> bool:
        """Whether the belief behind one part's reply can go with the replies to the other parts."""
        return True

    def house_rules(self, question: Question) -> tuple[str, ...]:
        """The house rules that such a question can turn on."""
        return ()

    # Dealing

    def reads(self, rules: Game) -> object:
        """The part of a game that the answer comes from."""
        return rules

    def is_bitten_by(self, pitfall: Pitfall, rules: Game) -> bool:
        return self.id in pitfall.asks and any(self.reads(g) != self.reads(rules) for g in pitfall.games(rules))

    def usual_seats(self, rules: Game) -> range:
        """The tables dealt when no size is asked for."""
        return range(2, min(rules.form.max_seats, 7) + 1)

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

    # Showing and explaining

    @abstractmethod
    def prompt(self, question: Question) -> str: ...

    def details(self, question: Question) -> list[str]:
        """What the learner must know that the table does not show."""
        return []

    @abstractmethod
    def scene(self, question: Question) -> Scene: ...

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        """The table once the answer is in, marked up for one part."""
        return self.scene(question)

    def views(self, question: Question, answer: Answer) -> list[View]:
        """The ways to look at the table after this answer, which may be empty."""
        return [View(p.label, p.id, self.reveal(question, p, answer.get(p.id))) for p in self.parts(question)]

    @abstractmethod
    def outcome(self, question: Question) -> str:
        """The answer as a short clause."""

    @abstractmethod
    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        """Why the answer is right, set against the given reply if there is one."""

    def facts(self, slip: Slip) -> Mapping[str, object]:
        """What a pitfall's `slip` sentence can name."""
        return {"given": slip.given}

    def explain(self, slip: Slip, pitfall: Pitfall) -> str:
        """How the learner saw it, the true rule, and what decides."""
        wrong = pitfall.slip.format_map(self.facts(slip)) or pitfall.finding(slip.part.rules)
        reason = self.reason(slip.question, slip.part, slip.given)
        return f"{sentence(wrong)} {sentence(pitfall.truth(slip.part.rules))} {reason}"

    def elsewhere(self, question: Question, given: Reply) -> str | None:
        """A room that rules this way, where no house rule covers it."""
        return None

    # For callers

    def right(self, question: Question, part: Part | None = None) -> Reply:
        part = part or self.parts(question)[0]
        return self.solve(question, part, part.rules)[0]


def with_folds(rng: Random, blank: Question, seats: int, live: int) -> Question:
    """A table of empty hands where all but `live` seats have folded, with a button if the game has one."""
    out = frozenset(rng.sample(range(1, seats + 1), seats - live))
    button = None if blank.game.is_stud else rng.randint(1, seats)
    return replace(blank, seats=((),) * seats, out=out, button=button)
