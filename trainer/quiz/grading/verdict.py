"""Marking an answer part by part, and saying which wrong rule would give it."""

from dataclasses import replace
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.engine.games import relatives
from trainer.engine.house import HouseValue
from trainer.quiz.grading.analysis import PartAnalysis, analyse
from trainer.quiz.kinds import DRILLS, house_rules_in_play, right_answer
from trainer.quiz.model.marks import Marks, PartVerdict
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Answer, Part, Question, Reply, Slip


class Verdict(NamedTuple):
    question: Question
    answer: Answer
    parts: Marks
    badly_worked: bool = False
    """Whether the answer came by wrong steps, such as wrongly built pots. That is a miss, whatever the result."""
    focus: str = ""
    """The id of the part that the learner was asked about. It is explained first."""

    @property
    def correct(self) -> bool:
        return all(part.correct for part in self.parts)

    @property
    def by_luck(self) -> bool:
        """Whether the result is the right one, and is marked wrong only for how it was reached."""
        return self.badly_worked and all(self.answer[a.part.id] in a.right for a in analyse(self.question))

    @property
    def by_another_reading(self) -> bool:
        """Whether the answer is right only because the book is silent, or can be read two ways."""
        drill = DRILLS[self.question.ask]
        usual = (marked.given in drill.solve(self.question, marked.part, marked.part.rules) for marked in self.parts)
        return self.correct and not all(usual)

    @property
    def pitfalls(self) -> list[Pitfall]:
        """Each wrong part's best fit, and then the others that fit."""
        best = [part.pitfalls[0] for part in self.parts if part.pitfalls]
        return list(dict.fromkeys([*best, *(pitfall for part in self.parts for pitfall in part.pitfalls)]))

    @property
    def causes(self) -> list[Pitfall]:
        """The pitfalls by which the wrong parts are explained."""
        return list(dict.fromkeys(part.cause for part in self.parts if part.cause))

    def blaming(self, pitfall: Pitfall) -> "Verdict":
        """The same verdict, explained by this pitfall wherever it fits."""
        parts = list(self.parts)
        for index, analysis in enumerate(analyse(self.question)):
            part = parts[index]
            if pitfall in part.pitfalls and part.cause is not pitfall:
                others = (each for each in part.pitfalls if each is not pitfall)
                believed = analysis.predicted[pitfall][part.given]
                parts[index] = part._replace(pitfalls=(pitfall, *others), believed=believed, sure=False)
        return self._replace(parts=tuple(parts))


def grade(question: Question, answer: Answer) -> Verdict:
    analyses = analyse(question)
    # A pitfall that would have spoiled a part which the learner got right is the less likely one.
    doubted = {pitfall for a in analyses if answer[a.part.id] in a.right for pitfall in a.traps}
    parts = tuple(_grade_part(question, a, answer, doubted) for a in analyses)
    if DRILLS[question.ask].is_worked_rightly(question, answer):
        return Verdict(question, answer, parts)
    return Verdict(question, answer, tuple(part._replace(correct=False) for part in parts), badly_worked=True)


def grade_in_part(question: Question, answer: Answer) -> Verdict:
    """The verdict where some replies are known only to be wrong. The answer lacks those, and each is given as None."""
    analyses = analyse(question)
    doubted = {pitfall for a in analyses if answer.get(a.part.id) in a.right for pitfall in a.traps}
    parts = (
        _grade_part(question, a, answer, doubted) if a.part.id in answer else PartVerdict(a.part, None, False)
        for a in analyses
    )
    return Verdict(question, answer, tuple(parts))


def _grade_part(question: Question, analysis: PartAnalysis, answer: Answer, doubted: set[Pitfall]) -> PartVerdict:
    drill = DRILLS[question.ask]
    part = analysis.part
    given = answer[analysis.part.id]
    if given in analysis.right:
        return PartVerdict(part, given, True)
    believed = {pitfall: games[given] for pitfall, games in analysis.predicted.items() if given in games}
    fitting = [p for p, game in believed.items() if drill.is_consistent(Slip(question, part, given, game), answer)]
    fitting.sort(key=lambda pitfall: (pitfall.is_blunt, pitfall in doubted, pitfall not in analysis.traps))
    game = believed[fitting[0]] if fitting and not fitting[0].is_blunt else None
    return PartVerdict(part, given, False, tuple(fitting), game, _other_room(question, part, given))


def _is_right_in(question: Question, part_id: str, given: Reply) -> bool:
    drill = DRILLS[question.ask]
    return any(given in drill.right_replies(question, p) for p in drill.parts(question) if p.id == part_id)


def _other_room(question: Question, part: Part, given: Reply) -> HouseValue | None:
    for rule in house_rules_in_play(question):
        there = replace(question, house=rule.flipped(question.house))
        if _is_right_in(there, part.id, given):
            return rule.in_force(there.house)
    return None


def other_game(verdict: Verdict) -> Game | None:
    """The look-alike game, if there the same cards would make a diagnosed mistake right."""
    question = verdict.question
    others = relatives(question.game)
    if question.versus or not others:
        return None
    there = replace(question, game=others[0])
    diagnosed = [marked for marked in verdict.parts if marked.cause]
    return others[0] if any(_is_right_in(there, marked.part.id, marked.given) for marked in diagnosed) else None


def ruled(question: Question) -> Verdict:
    """The verdict on the right answer, for showing a ruling that nobody was asked for."""
    return grade(question, right_answer(question))


def temptations(question: Question) -> list[Verdict]:
    """The verdict on each wrong answer that the hand invites, one part at a time."""
    verdicts = []
    for analysis in analyse(question):
        replies = (reply for pitfall in analysis.traps for reply in analysis.predicted[pitfall])
        for reply in dict.fromkeys(reply for reply in replies if reply not in (*analysis.right, ())):
            verdicts.append(grade(question, {**right_answer(question), analysis.part.id: reply}))
    return [verdict for verdict in verdicts if verdict.causes]
