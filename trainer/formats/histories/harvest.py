"""What is worth asking among the questions of many real hands, and an account of the rest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from trainer.engine.errors import Refused, quoted
from trainer.formats.histories.parsing import MAX_HANDS, HandText, OtherVariant, other_variants, split_hands
from trainer.formats.histories.replay import read_hand
from trainer.formats.sets import MAX_QUESTIONS, Entry, PassedOver, Problem
from trainer.phrases import counted, listed
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search

NAMED_OTHERS = 5
NAMED_FAULTS = 20
"""How many hands of other variants, and how many faulty hands, get a message each."""
FACES_PER_BACKS = 4
FEWEST_BACKS = 4
"""One question with only card backs is kept for every four that show cards, and one hand's four rounds always are."""


def _spread(questions: list[Question], most: int) -> list[Question]:
    """At most this many of the questions, taken evenly from first to last."""
    if len(questions) <= most:
        return questions
    return [questions[place * len(questions) // most] for place in range(most)]


class Harvest:
    def __init__(self) -> None:
        self._hands = 0
        self._barren = 0
        self._faults: list[Problem] = []
        self._others: list[tuple[str, Problem]] = []

    def read(self, text: str, file: str) -> Search[list[Question]]:
        questions: list[Question] = []
        for hand in split_hands(text):
            self._hands += 1
            if self._hands > MAX_HANDS:
                break
            questions += self._read_hand(hand, file)
            yield
        return questions

    def _read_hand(self, hand: HandText, file: str) -> list[Question]:
        line = hand.line if hand.name else None
        name = f"hand {quoted(hand.name)}: " if hand.name else ""
        try:
            questions = read_hand(hand)
        except OtherVariant as error:
            self._others.append((error.variant, PassedOver(f"{name}{error}", line, file)))
        except Refused as error:
            self._faults.append(Problem(f"{name}{error}", line, file))
        else:
            if not questions:
                self._barren += 1
            return questions
        return []

    def sift(self, found: Sequence[Entry | Question], have: Sequence[Entry]) -> Search[list[Entry | Problem]]:
        """The entries to keep of those found, and the messages about the rest.

        A set's own entries all stay. The room that they and `have` leave goes to showdowns first.
        """
        own = [*have, *(each for each in found if isinstance(each, Entry))]
        seen: set[Question] = set()
        showdowns: list[Question] = []
        boards: list[Question] = []
        backs: list[Question] = []
        repeats = 0
        for entry in own:
            seen.add(replace(entry.question, note=""))
            yield
        for question in (each for each in found if isinstance(each, Question)):
            if (plain := replace(question, note="")) in seen:
                repeats += 1
            else:
                seen.add(plain)
                if question.ask == "showdown":
                    showdowns.append(question)
                elif any(question.seats):
                    boards.append(question)
                else:
                    backs.append(question)
            yield
        some_backs = _spread(backs, max((len(showdowns) + len(boards)) // FACES_PER_BACKS, FEWEST_BACKS))
        kept: set[int] = set()
        over = []
        for noun, group in (("showdown", showdowns), ("other question", boards + some_backs)):
            fitting = _spread(group, max(MAX_QUESTIONS - len(own) - len(kept), 0))
            kept.update(map(id, fitting))
            if len(fitting) < len(group):
                over.append(counted(len(group) - len(fitting), noun))
        entries = [
            each if isinstance(each, Entry) else Entry(each)
            for each in found
            if isinstance(each, Entry) or id(each) in kept
        ]
        return [*entries, *self._account(over, repeats, len(backs) - len(some_backs))]

    def _account(self, over: list[str], repeats: int, backs: int) -> list[Problem]:
        problems = []
        if self._hands > MAX_HANDS:
            problems.append(Problem(f"the hands past the limit of {MAX_HANDS:,} were not read"))
        if over:
            problems.append(Problem(f"{listed(over)} did not fit in the limit of {MAX_QUESTIONS:,} questions"))
        problems += self._faults[:NAMED_FAULTS]
        if unnamed := self._faults[NAMED_FAULTS:]:
            problems.append(Problem(f"{counted(len(unnamed), 'more hand')} could not be read"))
        if len(self._others) > NAMED_OTHERS:
            problems.append(PassedOver(other_variants(Counter(variant for variant, _ in self._others))))
        else:
            problems += [problem for _, problem in self._others]
        idle = {
            counted(repeats, "exact repeat"): repeats,
            f"{counted(backs, 'question')} with only card backs": backs,
            f"{counted(self._barren, 'hand')} with nothing to ask": self._barren,
        }
        if said := [words for words, count in idle.items() if count]:
            problems.append(PassedOver(f"passed over {listed(said)}"))
        return problems
