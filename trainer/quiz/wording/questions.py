"""A question, and its right answer, in words."""

from trainer.phrases import sentence
from trainer.quiz.kinds import KINDS, house_rules_in_play
from trainer.quiz.model.question import Question
from trainer.quiz.talk.you import to_you

PROCEDURE = "Procedure goes by the WSOP's live-action rules."


def prompt(question: Question) -> str:
    return to_you(KINDS[question.ask].writer.prompt(question), question.you)


def details(question: Question) -> list[str]:
    """What the learner must know that the table does not show."""
    return KINDS[question.ask].writer.details(question)


def recollection(question: Question) -> list[str]:
    """What the question's lead-in shows, for wherever there can be no lead-in."""
    return KINDS[question.ask].writer.recollection(question)


def narration(question: Question) -> list[str]:
    """What the chips and the cards show, in words."""
    return [to_you(line, question.you) for line in KINDS[question.ask].writer.narration(question)]


def house_lines(question: Question, answered: bool = False) -> list[str]:
    """The house rules in force. Until the question is `answered`, they are put so as not to give it away.

    Where two games are compared, a rule that only one of them has says which.
    """
    games = (question.game, question.versus or question.game)
    lines = []
    for rule in house_rules_in_play(question):
        having_it = [game for game in games if rule.applies_to(game)]
        where = "" if len(having_it) == len(games) else f" in {having_it[0].name}"
        value = rule.in_force(question.house)
        words = value.words if answered else value.beforehand or value.words
        lines.append(sentence(f"house rule{where}: {words}"))
    return [*lines, PROCEDURE] if question.incident else lines


def givens(question: Question, answered: bool = False) -> list[str]:
    """All that can be told beside the table."""
    return [*details(question), *recollection(question), *narration(question), *house_lines(question, answered)]


def outcome(question: Question) -> str:
    """The right answer as a short clause."""
    return to_you(KINDS[question.ask].writer.outcome(question), question.you)


def ruling_line(question: Question) -> str:
    return sentence(outcome(question))
