"""One solver, run under the true rules and under each wrong one."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.model.search import Search
from trainer.quiz.pitfalls import PITFALLS


@cache
def suspects(ask: str, rules: Game) -> tuple[Pitfall, ...]:
    """The pitfalls that could explain a wrong answer to this drill, the most specific first."""
    asks = {ask, *DRILLS[ask].also_diagnoses}
    return tuple(pitfall for pitfall in PITFALLS.values() if asks & set(pitfall.asks) and pitfall.games(rules))


def predictions(question: Question, part: Part, games: Sequence[Game]) -> dict[Reply, Game]:
    """Each reply that is right in one of these games, with the first such game."""
    solve = DRILLS[question.ask].solve
    return {reply: game for game in reversed(games) for reply in solve(question, part, game)}


def bitten_parts(question: Question, pitfall: Pitfall) -> dict[Part, set[Reply]]:
    """The parts on which the pitfall is sure to be wrong, with the replies that it tempts."""
    drill = DRILLS[question.ask]
    bitten = {}
    for part in drill.parts(question):
        tempting = set(predictions(question, part, pitfall.tempting_games(part.rules)))
        if tempting and tempting.isdisjoint(drill.right_replies(question, part)):
            bitten[part] = tempting
    return bitten


class PartAnalysis(NamedTuple):
    part: Part
    right: Sequence[Reply]
    predicted: dict[Pitfall, dict[Reply, Game]]
    """For each pitfall that predicts some wrong reply: its replies, each with the game in which it is right."""
    traps: tuple[Pitfall, ...]


def prepare(question: Question) -> Search[None]:
    """Do beforehand, a step at a time, the work that would make `analyse` slow."""
    drill = DRILLS[question.ask]
    for part in drill.parts(question):
        yield from drill.prepare(question, part.rules)
        for pitfall in suspects(question.ask, part.rules):
            if drill.can_change(question, part, games := pitfall.games(part.rules)):
                for game in dict.fromkeys((*games, *pitfall.tempting_games(part.rules))):
                    yield from drill.prepare(question, game)


@lru_cache(maxsize=128)
def analyse(question: Question) -> tuple[PartAnalysis, ...]:
    drill = DRILLS[question.ask]
    analyses = []
    for part in drill.parts(question):
        right = drill.right_replies(question, part)
        predicted = {}
        traps = []
        for pitfall in suspects(question.ask, part.rules):
            games = pitfall.games(part.rules)
            if not drill.can_change(question, part, games):
                continue
            replies = predictions(question, part, games)
            if any(reply not in right for reply in replies):
                predicted[pitfall] = replies
                tempting = replies
                if pitfall.tempts:
                    tempting = predictions(question, part, pitfall.tempting_games(part.rules))
                if not any(reply in right for reply in tempting):
                    traps.append(pitfall)
        analyses.append(PartAnalysis(part, right, predicted, tuple(traps)))
    return tuple(analyses)


def traps(question: Question) -> list[Pitfall]:
    """The pitfalls that this question would catch, the most specific first. A blunt one is caught by almost any."""
    caught = (pitfall for analysis in analyse(question) for pitfall in analysis.traps)
    return [pitfall for pitfall in dict.fromkeys(caught) if not pitfall.is_blunt]
