"""Marking an answer part by part, and saying which wrong rule would give it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.engine.games import relatives
from trainer.engine.house import HOUSE_RULES, HouseRule
from trainer.quiz.analysis import PartAnalysis, analyse
from trainer.quiz.drill import Slip, View
from trainer.quiz.drills import DRILLS
from trainer.quiz.pitfall import Pitfall
from trainer.quiz.question import Answer, Part, Question, Reply
from trainer.quiz.words import capital, sentence


class PartVerdict(NamedTuple):
    part: Part
    given: Reply
    correct: bool
    pitfalls: tuple[Pitfall, ...]
    """Those that predict a wrong reply, the most specific first."""
    explanation: str
    elsewhere: str = ""
    """Where else the reply would have been right."""


class Verdict(NamedTuple):
    question: Question
    answer: Answer
    parts: tuple[PartVerdict, ...]
    by_luck: bool = False
    """Whether the answer is the right one, and is marked wrong only for how it was reached."""

    @property
    def correct(self) -> bool:
        return all(part.correct for part in self.parts)

    @property
    def pitfalls(self) -> list[Pitfall]:
        """Each wrong part's best fit, and then the others that fit."""
        best = [part.pitfalls[0] for part in self.parts if part.pitfalls]
        return list(dict.fromkeys([*best, *(pitfall for part in self.parts for pitfall in part.pitfalls)]))

    def blaming(self, pitfall: Pitfall) -> "Verdict":
        """The same verdict, explained by this pitfall wherever it fits."""
        return grade(self.question, self.answer, pitfall)

    def faulted(self, fault: str) -> "Verdict":
        """Wrong whatever the answer, because of how it was reached."""
        first = self.parts[0]
        first = first._replace(correct=False, explanation=f"{fault}\n{first.explanation}")
        return self._replace(parts=(first, *self.parts[1:]), by_luck=self.correct)

    @property
    def headline(self) -> str:
        if self.by_luck:
            return "Not quite: the right result, reached the wrong way."
        word = "Right" if self.correct else "Half right" if any(p.correct for p in self.parts) else "Not quite"
        return f"{word}: {DRILLS[self.question.ask].outcome(self.question)}."

    @property
    def explanation(self) -> str:
        return _joined([(p.part, f"{p.explanation} {p.elsewhere}".strip()) for p in self.parts])


def right_answer(question: Question) -> Answer:
    drill = DRILLS[question.ask]
    return {part.id: drill.right(question, part) for part in drill.parts(question)}


def explanation(question: Question) -> str:
    drill = DRILLS[question.ask]
    return _joined([(part, drill.reason(question, part)) for part in drill.parts(question)])


def _joined(texts: list[tuple[Part, str]]) -> str:
    return texts[0][1] if len(texts) == 1 else "\n".join(f"{part.label}: {text}" for part, text in texts)


def grade(question: Question, answer: Answer, known: Pitfall | None = None) -> Verdict:
    """`known` is a pitfall that the learner is known to hold, which then comes first where it fits."""
    analyses = analyse(question)
    # A pitfall that would have spoiled a part which the learner got right is the less likely one.
    doubted = {pitfall for a in analyses if answer[a.part.id] in a.right for pitfall in a.traps}
    parts = (_grade_part(question, a, answer, known, doubted) for a in analyses)
    return Verdict(question, answer, tuple(parts))


def _grade_part(
    question: Question, analysis: PartAnalysis, answer: Answer, known: Pitfall | None, doubted: set[Pitfall]
) -> PartVerdict:
    drill, part, given = DRILLS[question.ask], analysis.part, answer[analysis.part.id]
    if given in analysis.right:
        return PartVerdict(part, given, True, (), drill.reason(question, part, given))
    slips = {p: Slip(question, part, given, games[given]) for p, games in analysis.predicted.items() if given in games}
    fitting = [pitfall for pitfall, slip in slips.items() if drill.is_consistent(slip, answer)]
    fitting.sort(key=lambda pitfall: (pitfall is not known, pitfall in doubted, pitfall not in analysis.traps))
    text = drill.explain(slips[fitting[0]], fitting[0]) if fitting else drill.reason(question, part, given)
    elsewhere = _other_room(question, part, given) or drill.elsewhere(question, given) or ""
    return PartVerdict(part, given, False, tuple(fitting), text, elsewhere)


def house_rules_in_play(question: Question) -> list[HouseRule]:
    """The house rules to show with a question. Each shows whether or not it decides, so it is no hint."""
    drill = DRILLS[question.ask]
    games = (question.game, question.versus or question.game)
    return [
        rule for rule in map(HOUSE_RULES.__getitem__, drill.house_rules(question)) if any(map(rule.applies_to, games))
    ]


def house_lines(question: Question) -> list[str]:
    """Where two games are compared, a rule that only one of them has says which."""
    games, lines = (question.game, question.versus or question.game), []
    for rule in house_rules_in_play(question):
        where = "" if all(map(rule.applies_to, games)) else f" in {next(filter(rule.applies_to, games)).name}"
        lines.append(sentence(f"house rule{where}: {rule.in_force(question.house).words}"))
    return lines


def _is_right_in(question: Question, part_id: str, given: Reply) -> bool:
    drill = DRILLS[question.ask]
    return any(given in drill.solve(question, p, p.rules) for p in drill.parts(question) if p.id == part_id)


def _other_room(question: Question, part: Part, given: Reply) -> str | None:
    for rule in house_rules_in_play(question):
        there = replace(question, house=rule.flipped(question.house))
        if _is_right_in(there, part.id, given):
            option = rule.in_force(there.house)
            return f"Your answer is right where {option.words} ({option.source})."
    return None


def other_game(verdict: Verdict) -> Game | None:
    """The look-alike game, if there the same cards would make a diagnosed mistake right."""
    question = verdict.question
    if question.versus is None:
        for game in relatives(question.game)[:1]:
            there = replace(question, game=game)
            if any(p.pitfalls and _is_right_in(there, p.part.id, p.given) for p in verdict.parts):
                return game
    return None


def ruled(question: Question) -> Verdict:
    """The verdict on the right answer, for showing a ruling that nobody was asked for."""
    return grade(question, right_answer(question))


def ruling_line(question: Question) -> str:
    return capital(DRILLS[question.ask].outcome(question)) + "."


def telling_view(verdict: Verdict, views: Sequence[View], wanted: str = "") -> int:
    """Which view to show first: of the part that is wanted, or else of one that was wrong."""
    parts = [wanted] if wanted else [part.part.id for part in verdict.parts if not part.correct]
    return next((index for index, view in enumerate(views) if view.part in parts), 0)
