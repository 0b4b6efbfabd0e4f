"""One part of a homework question: its options, and what is said under each condition that they can be in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.formats import ballots
from trainer.formats.ballots import HELPED, NONE, UNLISTED, read_reply
from trainer.formats.codes import ALPHABET
from trainer.formats.results import UNANSWERED
from trainer.phrases import counted
from trainer.quiz.grading.verdict import Verdict, grade
from trainer.quiz.kinds import parts_of, right_answer
from trainer.quiz.model.question import Kind, Question
from trainer.quiz.talk.hands import with_symbols
from trainer.quiz.wording.verdicts import objections, reply_words, why_it_loses
from trainer.study.sitting.overlay import marker_label
from trainer.web.choices import card_counts, every_pick, likely_amounts
from trainer.web.conditions import CHECKED, any_of, at_least, exactly, none_of, ticked, ticked_besides
from trainer.web.pages import Lesson, lesson


class TickBox(NamedTuple):
    name: str
    """The class of its input."""
    value: str
    """The option as a ballot has it."""
    words: str


class Marking:
    def __init__(self, question: Question, index: int, listed: Sequence[str]) -> None:
        """`listed` is what each character of a result line stands for."""
        self.question = question
        self.part = parts_of(question)[index]
        self.label = marker_label(question, self.part)
        self.group = chr(ord("a") + index)
        self.takes_several = self.part.kind in ballots.SEVERAL
        self._index = index
        self._listed = listed
        self._foreseen = [reply for reply in listed if reply not in (HELPED, UNLISTED)]
        self.options = self._options()
        self.lessons: dict[str, Lesson] = {}
        """By its condition, the lesson on each reply that a result line can name."""
        for reply in self._foreseen:
            verdict = self._graded(reply)
            self.lessons[self._given(reply)] = lesson(verdict, verdict.parts[index])

    def _options(self) -> list[TickBox]:
        question = self.question
        part = self.part
        if part.kind in ballots.TYPED:
            values = likely_amounts(question, part, [read_reply(question, part, each) for each in self._foreseen])
        else:
            values = [str(place) for place in range(len(ballots.options(question, part)))]
        options = [TickBox(f"{self.group}{place}", value, self._words(value)) for place, value in enumerate(values)]
        if ballots.allows_none(part):
            words = f"Nobody qualifies for the {part.id}" if part.kind is Kind.SEATS else part.none_words
            options.append(TickBox(self.group + NONE, NONE, words))
        return options

    def _words(self, value: str) -> str:
        if self.part.cards:
            return with_symbols((self.part.cards[int(value)],))
        return reply_words(self.question, self.part, read_reply(self.question, self.part, value))

    def _graded(self, reply: str) -> Verdict:
        given = read_reply(self.question, self.part, reply)
        return grade(self.question, {**right_answer(self.question), self.part.id: given})

    def _given(self, reply: str) -> str:
        boxes = {option.value: option.name for option in self.options}
        if self.takes_several:
            return exactly(self.group, [boxes[value] for value in reply.split(".")])
        return ticked(boxes[reply])

    @property
    def is_right(self) -> str:
        return any_of(condition for condition, each in self.lessons.items() if each.correct)

    def lacking(self) -> Iterator[tuple[str, str]]:
        """Each condition under which the answer is not whole, with what to do about it."""
        group = self.group
        if counts := card_counts(self.part):
            number = counted(counts[0], "card") if len(counts) == 1 else f"up to {counts[-1]} cards"
            yield any_of([none_of([at_least(group, counts[0])]), at_least(group, counts.stop)]), f"Choose {number}."
        elif len(parts_of(self.question)) > 1:
            yield none_of([ticked(group)]), f"Choose an answer for “{self.label}”."
        else:
            yield none_of([ticked(group)]), "Choose an answer."
        if ballots.allows_none(self.part):
            none = self.options[-1]
            yield (
                ticked(none.name) + ticked_besides(group, [none.name]),
                f"“{none.words}” cannot go with another choice.",
            )

    def unforeseen(self) -> Iterator[tuple[str, str]]:
        """Why each reply with no lesson of its own loses, with the condition under which that is said."""
        if self.part.kind is Kind.SEATS or self.question.offered:
            yield from self._option_by_option()
            return
        replies = every_pick(self.question, self.part) if self.takes_several else [each.value for each in self.options]
        for reply in replies:
            if reply not in self._foreseen:
                verdict = self._graded(reply)
                yield self._given(reply), why_it_loses(verdict, verdict.parts[self._index])

    def _option_by_option(self) -> Iterator[tuple[str, str]]:
        """Seats and outs can be ticked in hundreds of ways, but each one is right or wrong by itself."""
        question = self.question
        right = set(right_answer(question)[self.part.id])
        conditions: dict[str, list[str]] = {}
        for option, each in zip(self.options, ballots.options(question, self.part), strict=False):
            words = " ".join(objections(question, self.part, tuple(sorted(right ^ {each}))))
            mistaken = none_of([ticked(option.name)]) if each in right else ticked(option.name)
            conditions.setdefault(words, []).append(mistaken)
        for words, mistakes in conditions.items():
            yield any_of(mistakes), words

    def characters(self) -> Iterator[tuple[str, str]]:
        """Each character that can stand for this part in the result line. Just one condition holds at a time."""
        yield none_of([CHECKED]), UNANSWERED
        yield CHECKED + none_of(self.lessons), ALPHABET[self._listed.index(UNLISTED)]
        for reply in self._foreseen:
            yield CHECKED + self._given(reply), ALPHABET[self._listed.index(reply)]
