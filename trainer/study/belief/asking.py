"""Whether to ask about a miss before explaining it, and what."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import log
from typing import NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.rankings.ranking import Ranking
from trainer.quiz.drills.showdown import half_asked
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Kind, Question
from trainer.quiz.pitfalls.misreadings import FromTheBottom
from trainer.study.belief import slips
from trainer.study.belief.assumptions import CARES, ORDINARY
from trainer.study.belief.belief import Causes
from trainer.study.belief.families import family_of

WORTH_ASKING = 0.3
"""The least doubt about the reply to a follow-up, in nats. It is about that of a chance of one in ten."""
WHICH_SLIP = 0.1
"""What it is worth to learn which card was overlooked, against learning whether a habit was at work."""
CAUSES_OFFERED = 2


class AskReading(NamedTuple):
    marked: PartVerdict
    seat: int


class AskCause(NamedTuple):
    marked: PartVerdict
    pitfalls: tuple[Pitfall, ...]


def follow_up(verdict: Verdict, causes: list[Causes]) -> AskReading | AskCause | None:
    """The follow-up that should tell most about the cause. Cards come first, since showing them suggests no answer."""
    question = verdict.question
    readings: dict[AskReading, float] = {}
    choices: dict[AskCause, float] = {}
    for marked, analysis, chances in zip(verdict.parts, analyse(question), causes, strict=True):
        if marked.correct or marked.part.kind is Kind.CARDS:  # A pick has shown its cards already.
            continue
        fitting = {pitfall: chances.get(pitfall.key(marked.part.rules), 0) for pitfall in marked.pitfalls}
        if marked.part.kind is Kind.SEATS:
            for seat in dict.fromkeys((*marked.given, *analysis.right[0])):
                foreseen = list(_foreseen(question, marked, seat, fitting))
                doubt = _doubt((cards, chance) for _, cards, chance in foreseen)
                about_cause = doubt + _doubt((cause, chance) for cause, _, chance in foreseen)
                about_cause -= _doubt(((cause, cards), chance) for cause, cards, chance in foreseen)
                if doubt >= WORTH_ASKING:
                    readings[AskReading(marked, seat)] = about_cause + WHICH_SLIP * doubt
        by_family = _one_of_each_family(fitting, marked.part.rules)
        offered = tuple(by_family)[:CAUSES_OFFERED]
        shares = [by_family[pitfall] for pitfall in offered]
        choices[AskCause(marked, offered)] = _doubt(enumerate([*shares, 1 - sum(shares)]))
    if readings:
        return max(readings, key=readings.__getitem__)
    if choices and max(choices.values()) >= WORTH_ASKING:
        return max(choices, key=choices.__getitem__)
    return None


def _one_of_each_family(fitting: dict[Pitfall, float], rules: Game) -> dict[Pitfall, float]:
    """The first of each family, with the whole family's chance. Nobody should have to choose between two truths."""
    first: dict[str, Pitfall] = {}
    chances = defaultdict[Pitfall, float](float)
    for pitfall, chance in fitting.items():
        if chance:
            chances[first.setdefault(family_of(pitfall.key(rules)), pitfall)] += chance
    return chances


def _foreseen(
    question: Question, marked: PartVerdict, seat: int, fitting: dict[Pitfall, float]
) -> Iterator[tuple[Pitfall | None, Cards, float]]:
    """The cards that each cause would show for this seat, with its chance. None is a slip."""
    half = half_asked(question, marked.part)
    cards = question.holdings[seat]
    for pitfall, chance in fitting.items():
        yield pitfall, _cards_shown(pitfall.games(marked.part.rules)[0].half(half.id).ranking, cards), chance
    care = CARES[ORDINARY]
    replies = slips.overlooking(question, marked.part).get(seat, {})
    ways = [(card, care.overlooks / len(replies)) for card in replies if marked.given in replies[card]]
    otherwise = (care.fumbles + care.overlooks / 2) * slips.stray(question, marked.part, marked.given)
    slipped = (1 - sum(fitting.values())) / (otherwise + sum(weight for _, weight in ways))
    for missed, weight in (*ways, (None, otherwise)):
        yield None, _cards_shown(half.ranking, tuple(card for card in cards if card != missed)), slipped * weight


def _cards_shown(ranking: Ranking, cards: Cards) -> Cards:
    shown = ranking.read(cards).cards
    return shown[::-1] if isinstance(ranking, FromTheBottom) else shown


def _doubt(outcomes: Iterable[tuple[object, float]]) -> float:
    """The entropy of these outcomes, of which some may be the same."""
    chances = defaultdict[object, float](float)
    for outcome, chance in outcomes:
        chances[outcome] += chance
    return -sum(chance * log(chance) for chance in chances.values() if chance > 0)
