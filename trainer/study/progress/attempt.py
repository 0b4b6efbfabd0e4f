"""One answer, as the log keeps it."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.kinds import DRILLS, parts_of
from trainer.quiz.model.question import Kind, Question
from trainer.study.belief.belief import Clue
from trainer.study.belief.clues import NOTHING_SAID, Account, clue_in
from trainer.study.progress.mastery import Mark

CODE = "code"
"""The mode of a quiz that was opened by its code."""
REVIEW = "review"
"""The mode of going over hands that were met before. Getting one right proves nothing, so it earns no credit."""
CHECK_UP = "check-up"
OPENING = "opening"
"""The mode of a first launch's hands. Nothing has been taught yet, so neither a hit nor a miss counts."""
SEAT = "seat"
"""The mode of the questions in a hand that the learner plays."""


class Skill(NamedTuple):
    """One pitfall in one game, by their ids."""

    game: str
    pitfall: str


class Result(NamedTuple):
    deal: Deal
    verdict: Verdict
    seconds: float | None = None
    """None when the answer was not timed."""
    helped: bool = False
    """Whether the ruling had been looked up."""

    @property
    def pace(self) -> float | None:
        """The time taken over par. Above 1 is slow."""
        return None if self.seconds is None else self.seconds / par(self.deal.question)

    @property
    def slow(self) -> bool:
        return self.verdict.correct and (self.pace or 0) > 1

    def evidence(self) -> dict[Skill, Mark]:
        """How it went for each pitfall that changes the answer, and for the one that it was dealt for.

        A part counts only for the pitfalls that bear on it. A miss that a known habit explains counts for that alone.
        """
        marks: dict[Skill, set[Mark]] = defaultdict(set)
        question, dealt = self.deal
        for analysis, marked in zip(analyse(question), self.verdict.parts, strict=True):
            rules = marked.part.rules
            tested = [] if marked.sure else list(analysis.traps)
            if dealt and not marked.sure and DRILLS[question.ask].can_change(question, marked.part, dealt.games(rules)):
                tested += [dealt] if rules.id == question.game.id else []
            for pitfall in tested:
                marks[Skill(rules.id, pitfall.id)].add(Mark.RIGHT if marked.correct else Mark.DOUBT)
            if marked.pitfalls and marked.believed:
                marks[Skill(rules.id, marked.pitfalls[0].id)].add(Mark.CAUGHT)
        return {skill: min(found, key=[Mark.CAUGHT, Mark.DOUBT, Mark.RIGHT].index) for skill, found in marks.items()}


def par(question: Question) -> float:
    """Our own estimate of the seconds needed, by the seats and halves that there are to read."""
    parts = parts_of(question)
    hands = len(question.live)
    per_hand = 2.5 if question.game.is_stud else 2.0
    if parts[0].kind is Kind.SEATS:
        return 3 + per_hand * hands * len(parts)
    if parts[0].kind is Kind.CHIPS:
        return 12 + (4 + per_hand * len(question.game.halves)) * hands
    if parts[0].kind is Kind.SEAT:
        return 4 + 0.7 * hands + 0.5 * len(question.actions)
    return 12 + len(question.actions)


def clue_of(verdict: Verdict, mode: str, account: Account = NOTHING_SAID) -> Clue:
    if mode == OPENING or (mode == REVIEW and verdict.correct):
        return Clue()
    return clue_in(verdict, account)


class Attempt(NamedTuple):
    result: Result
    mode: str
    at: datetime
    """With the learner's own offset, since a day goes by the learner's clock."""
    clue: Clue
    account: Account = NOTHING_SAID
    blamed: Verdict | None = None
    """The verdict with what the coach made of it at the time."""

    @classmethod
    def of(cls, result: Result, mode: str, at: datetime, account: Account = NOTHING_SAID) -> "Attempt":
        return cls(result, mode, at, clue_of(result.verdict, mode, account), account)

    def evidence(self) -> dict[Skill, Mark]:
        if self.mode == OPENING:
            return {}
        marks = self.result._replace(verdict=self.blamed or self.result.verdict).evidence()
        return {skill: mark for skill, mark in marks.items() if (mark, self.mode) != (Mark.RIGHT, REVIEW)}
