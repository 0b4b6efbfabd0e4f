"""The pitfalls gathered under a few skills, as Progress leads with them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.kinds import BASICS, DRILLS
from trainer.quiz.model.pitfall import Pitfall
from trainer.study.progress.mastery import Standing
from trainer.study.progress.profile import Profile

LOWS = "Reading a low"
BADUGIS = "Reading a badugi"
WINNERS = "Deciding who wins"
ORDER = "Order of action"
BETTING = "Betting"
DEALING = "Pots and procedure"
_OF_LOWS = (
    *("wheel-as-straight", "straight-ignored", "flush-ignored", "straight-feared", "flush-feared"),
    *("a5-confusion", "27-confusion", "pair-ignored", "two-pair-order"),
    *("ace-low", "ace-high", "runs-ignored", "runs-feared", "high-hand-wins"),
)
_OF_BADUGIS = ("ace-trap", "badugi-ace-high", "badugi-size", "suits-ignored", "badugi-from-five", "greedy-badugi")
_BY_DRILL = {"showdown": WINNERS, "bring-in": ORDER, "first-to-act": ORDER}


def heading_of(pitfall: Pitfall) -> str:
    if pitfall.id in (*_OF_LOWS, *_OF_BADUGIS):
        return LOWS if pitfall.id in _OF_LOWS else BADUGIS
    ask = pitfall.asks[0]
    if ask in BASICS:
        return _BY_DRILL[ask]
    return BETTING if DRILLS[ask].skill == "Betting" else DEALING


class SkillReport(NamedTuple):
    heading: str
    pitfalls: tuple[Pitfall, ...]
    standings: Counter[Standing]
    """The standing of each pitfall in each game that has it, counted."""

    @property
    def going_well(self) -> int:
        return sum(self.standings[each] for each in (Standing.STARTED, Standing.READY, Standing.SOLID))

    @property
    def standing(self) -> Standing:
        counts = self.standings
        if counts[Standing.SHAKY]:
            return Standing.SHAKY
        if len(counts) == 1 and (Standing.NEW in counts or Standing.SOLID in counts):
            return next(iter(counts))
        return Standing.STARTED if self.going_well >= counts.total() / 2 else Standing.UNCLEAR


def skill_reports(games: Iterable[Game], profile: Profile) -> list[SkillReport]:
    """A report for each skill that these games call for. The games come with their house rules."""
    met = [(rules, pitfall) for rules in games for pitfall in pitfalls_of(rules)]
    reports = []
    for heading in (LOWS, BADUGIS, WINNERS, ORDER, BETTING, DEALING):
        if own := [(rules, pitfall) for rules, pitfall in met if heading_of(pitfall) == heading]:
            pitfalls = tuple(dict.fromkeys(pitfall for _, pitfall in own))
            reports.append(SkillReport(heading, pitfalls, Counter(profile.standing(*each) for each in own)))
    return reports
