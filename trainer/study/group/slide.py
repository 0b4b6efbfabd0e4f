"""One question of an evening: its stage, the hands that were raised for it, and the phones' votes."""

import secrets
from collections import Counter
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.engine.games import relatives
from trainer.formats.ballots import read_ballot, suits_a_phone
from trainer.quiz.grading.analysis import PartAnalysis, analyse
from trainer.quiz.grading.verdict import Verdict, grade, ruled
from trainer.quiz.kinds import parts_of, right_answer
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Kind, Part, Question, Reply
from trainer.quiz.wording.verdicts import reply_words
from trainer.study.group.pupils import fitting, is_right, marked

A_TIE = "A tie"


class Stage(Enum):
    SHOW = "Work it out"
    COUNT = "Hands up"
    DISCUSS = "Talk it over"
    RECOUNT = "Hands up again"
    REVEAL = "The answer"


class Vote(NamedTuple):
    """An answer that hands can be raised for."""

    part: Part
    words: str
    replies: tuple[Reply, ...]
    is_vague: bool = False
    """Whether a hand that is raised for it may stand for any of several answers."""


def _votes(question: Question, analysis: PartAnalysis) -> list[Vote]:
    """The choices are the same whatever the answer is, where the kind of question allows."""
    part = analysis.part
    known = list(dict.fromkeys([*analysis.right, *(r for replies in analysis.predicted.values() for r in replies)]))
    if part.kind is Kind.SEATS:
        votes = [Vote(part, f"Seat {seat}", ((seat,),)) for seat in question.in_hand]
        ties = tuple(seats for seats in known if len(seats) > 1)
        votes.append(Vote(part, A_TIE, ties, is_vague=len(question.in_hand) > 2))
        if any(half.qualifier for half in part.rules.halves):
            votes.append(Vote(part, "Nobody", ((),)))
        return votes
    if part.kind is Kind.SEAT:
        known = sorted(question.able - question.folded | set(analysis.right))
    elif part.kind is Kind.CHOICE:
        known = [choice.id for choice in part.choices]
    else:
        known = sorted([analysis.right[0], *[reply for reply in known if reply not in analysis.right][:3]])
        if len(known) == 1:  # Listing the only known answer would give it away.
            return [Vote(part, "I have an answer", tuple(known), is_vague=True), Vote(part, "Not sure", ())]
    return [Vote(part, reply_words(question, part, reply), (reply,)) for reply in known]


@dataclass(eq=False)
class Slide:
    question: Question
    stage: Stage = Stage.SHOW
    revealed: int = 0
    """How many parts have been answered on the wall."""
    swapped: bool = False
    """Whether the wall is showing the answer under the other game."""
    counts: dict[Stage, Counter[int]] = field(
        default_factory=lambda: {Stage.COUNT: Counter(), Stage.RECOUNT: Counter()}
    )
    """Hands raised, by index of vote."""
    twin: bool = False
    """Whether the question was dealt during the evening, and so is in no set."""
    ballots: dict[Stage, dict[str, str]] = field(default_factory=lambda: {Stage.COUNT: {}, Stage.RECOUNT: {}})
    """The phones' votes, by name."""
    is_closed: bool = False
    """Once any of its answer has been shown, going back does not open the vote again."""
    was_answered: bool = False
    """Once all of its answer has been shown, going back does not take its points away."""
    teams: dict[str, int | None] = field(default_factory=dict)
    """Everybody who could vote on it, by name, with the team that they were in at the time."""
    key: str = field(default_factory=lambda: secrets.token_hex(4))
    """What the slide is stored under, which stays the same when a twin goes in before it."""

    @property
    def touched(self) -> bool:
        return self.stage is not Stage.SHOW or self.twin or self.is_closed or any(map(self.voted, Stage))

    def voted(self, stage: Stage) -> bool:
        return stage in self.counts and bool(self.counts[stage].total() or self.ballots[stage])

    @property
    def open_vote(self) -> Stage | None:
        """The vote that phones can take part in just now. The first is open from when the question shows."""
        vote = {Stage.SHOW: Stage.COUNT, Stage.COUNT: Stage.COUNT, Stage.RECOUNT: Stage.RECOUNT}.get(self.stage)
        return vote if suits_a_phone(self.question) and not self.is_closed else None

    @property
    def is_answered(self) -> bool:
        """Whether the wall is showing, or was left showing, every part of the answer."""
        return self.revealed == len(parts_of(self.question))

    def reveal_a_part(self) -> None:
        self.revealed += 1
        self.is_closed = True
        if self.is_answered:
            self.was_answered = True

    @property
    def first_ballots(self) -> dict[str, str]:
        """Each person's own thinking. Somebody who voted only after the talk has none."""
        return self.ballots[Stage.COUNT]

    @property
    def last_ballots(self) -> dict[str, str]:
        return self.ballots[Stage.COUNT] | self.ballots[Stage.RECOUNT]

    def forget(self, name: str) -> None:
        self.teams = {each: team for each, team in self.teams.items() if each.casefold() != name.casefold()}
        for ballots in self.ballots.values():
            for own in [each for each in ballots if each.casefold() == name.casefold()]:
                del ballots[own]

    def scoring_teams(self) -> list[int]:
        """The teams in which half or more of the phones ended up right. A phone that did not vote is not right."""
        if not self.was_answered:
            return []
        ballots = self.last_ballots
        phones = Counter(team for team in self.teams.values() if team is not None)
        right = Counter(team for name, team in self.teams.items() if is_right(self.question, ballots.get(name, "")))
        return [team for team in phones if 2 * right[team] >= phones[team]]

    def split(self, stage: Stage, with_phones: bool) -> Counter[Vote]:
        """Hands and phones together, and never who. A phone's answer gets a new row unless one says just that."""
        counts = Counter({vote: self.counts[stage][index] for index, vote in enumerate(self.votes)})
        listed = {(vote.part, vote.words): vote for vote in self.votes if not vote.is_vague}
        # Whoever does not vote again stands by their first vote.
        ballots = self.ballots[stage] if stage is Stage.COUNT or not self.voted(stage) else self.last_ballots
        for ballot, count in sorted(Counter(ballots.values() if with_phones else ()).items()):
            answer = read_ballot(self.question, ballot)
            for part in parts_of(self.question):
                reply = answer[part.id]
                is_tie = part.kind is Kind.SEATS and len(reply) > 1
                words = A_TIE if is_tie and (part, A_TIE) in listed else reply_words(self.question, part, reply)
                counts[listed.get((part, words), Vote(part, words, (reply,)))] += count
        return counts

    @cached_property
    def votes(self) -> list[Vote]:
        return [vote for analysis in analyse(self.question) for vote in _votes(self.question, analysis)]

    @property
    def other_game(self) -> Game | None:
        return None if self.question.versus else next(iter(relatives(self.question.game)), None)

    @property
    def can_swap(self) -> bool:
        """Votes are marked by the question's own game, so the other game waits until they have been."""
        return self.other_game is not None and self.was_answered and self.stage is Stage.REVEAL

    @property
    def shown(self) -> Question:
        return replace(self.question, game=self.other_game) if self.swapped and self.other_game else self.question

    def holds_the_answer(self, vote: Vote) -> bool:
        """A vague vote may hold wrong answers as well."""
        return any(reply in a.right for a in analyse(self.question) if a.part == vote.part for reply in vote.replies)

    def mistakes(self) -> list[tuple[Verdict, Pitfall, int]]:
        """For each wrong first vote that a pitfall explains: its verdict, the pitfall and the people."""
        found = []
        for index, hands in self.counts[Stage.COUNT].most_common():
            vote = self.votes[index]
            if hands and vote.replies and not self.holds_the_answer(vote):
                verdict = grade(self.question, {**right_answer(self.question), vote.part.id: vote.replies[0]})
                found += [(verdict, pitfall, hands) for pitfall in verdict.causes[:1]]
        for ballot, count in Counter(self.ballots[Stage.COUNT].values()).items():
            voted = marked(self.question, ballot)
            assert voted
            found += [(voted, pitfall, count) for pitfall in fitting([(self.question, ballot)])]
        return sorted(found, key=lambda mistake: -mistake[2])

    def verdict_on(self, part: int) -> Verdict:
        """What to explain for a part: the group's commonest mistake in it, or else the plain ruling."""
        mistaken = (verdict for verdict, _, _ in self.mistakes() if verdict.parts[part].cause)
        return ruled(self.shown) if self.swapped else next(mistaken, None) or ruled(self.question)
