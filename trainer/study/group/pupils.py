"""What the coach makes of somebody who is known only by the answers that their phone sent."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from trainer.engine.house import House
from trainer.formats.ballots import HELPED, UNLISTED, read_ballot, read_reply
from trainer.quiz.grading.verdict import Verdict, grade, grade_in_part
from trainer.quiz.kinds import parts_of
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Question
from trainer.study.belief.belief import Belief, Clue
from trainer.study.belief.blame import blamed
from trainer.study.belief.clues import NOTHING_SAID, clue_in

History = Sequence[tuple[Question, str]]
"""Each question with the ballot that was given for it, in order."""


@lru_cache(maxsize=4096)
def marked(question: Question, ballot: str) -> Verdict | None:
    """The verdict on a ballot, or None if the question was passed or looked up. An unlisted reply is a miss."""
    if ballot in ("", HELPED):
        return None
    if UNLISTED not in ballot:
        return grade(question, read_ballot(question, ballot))
    replies = zip(parts_of(question), ballot.split("|"), strict=True)
    known = {part.id: read_reply(question, part, reply) for part, reply in replies if reply != UNLISTED}
    return grade_in_part(question, known)


def is_right(question: Question, ballot: str) -> bool:
    return bool((verdict := marked(question, ballot)) and verdict.correct)


@lru_cache(maxsize=4096)
def clue_for(question: Question, ballot: str) -> Clue:
    return clue_in(verdict) if (verdict := marked(question, ballot)) else Clue()


class Pupil:
    """One person's belief. The last history is remembered, so that one more answer costs one step."""

    def __init__(self) -> None:
        self._history: list[tuple[Question, str]] = []
        self._beliefs = [Belief()]

    def belief(self, history: History) -> Belief:
        pairs = enumerate(zip(self._history, history, strict=False))
        same = next((at for at, (old, new) in pairs if old != new), min(len(self._history), len(history)))
        del self._history[same:], self._beliefs[same + 1 :]
        for answer in history[same:]:
            self._history.append(answer)
            self._beliefs.append(self._beliefs[-1].after(clue_for(*answer)))
        return self._beliefs[-1]

    def last_verdict(self, history: History) -> Verdict:
        """The verdict on the last answer, with its likeliest cause, given the answers before it."""
        after = self.belief(history)
        verdict = marked(*history[-1])
        assert verdict
        if verdict.correct:
            return verdict
        return blamed(verdict, NOTHING_SAID, self._beliefs[-2].causes(clue_for(*history[-1])), after)


def verdicts_of(history: History) -> list[Verdict]:
    return [verdict for answer in history if (verdict := marked(*answer))]


def house_of(history: History) -> House:
    """The house rules of the latest question."""
    return history[-1][0].house if history else ()


def fitting(history: History) -> Counter[Pitfall]:
    """How many misses each pitfall fits best. That is a fact about the hands, and no finding."""
    return Counter(pitfall for verdict in verdicts_of(history) for pitfall in verdict.causes)
