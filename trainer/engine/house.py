"""Where rooms differ: house rules, and rulebooks as presets of them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from trainer.engine.cards import Ace
from trainer.engine.citations import Cite
from trainer.engine.errors import Refused, quoted
from trainer.engine.game import DEALS, STANDARD, Game, Stud
from trainer.engine.games import pair_or_better
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rewrite import rewrite, setting
from trainer.engine.rules.betting import Limit
from trainer.engine.rules.order import Boards
from trainer.engine.rules.pots import OddChip, Pots
from trainer.engine.rules.showdown import Half

House = tuple[tuple[str, str], ...]
"""The house rules that differ from the default, as sorted pairs of id and value."""


class HouseValue(NamedTuple):
    id: str
    words: str
    source: Cite
    formerly: str = ""
    """Other words for this value, which are in hands that people copied from earlier releases."""
    beforehand: str = ""
    """What is said beside a question that is still open, where `words` would give its answer away."""

    @property
    def wordings(self) -> tuple[str, ...]:
        """Each way that pasted text may put this value."""
        return tuple(filter(None, (self.words, self.formerly, self.beforehand)))


class HouseRule(NamedTuple):
    number: int
    """Permanent, like the id. Quiz codes use it."""
    id: str
    name: str
    default: HouseValue
    other: HouseValue
    change: Callable[[Game], Game]
    """Turns a game played by the default value into one played by the other."""
    in_game: Callable[[Game], bool] | None = None
    """Whether a game has this rule. Where it is None, only a game that lists it in `own_house_rules` does."""
    is_about_the_ace: bool = False

    @property
    def options(self) -> tuple[HouseValue, HouseValue]:
        return self.default, self.other

    def applies_to(self, game: Game) -> bool:
        return self.in_game(game) if self.in_game else self.id in game.own_house_rules

    def in_force(self, house: House) -> HouseValue:
        return self.other if self.id in dict(house) else self.default

    def flipped(self, house: House) -> House:
        """The same house with this rule's other value."""
        return tuple(sorted(set(house) ^ {(self.id, self.other.id)}))


def _high_half(**fields: Any) -> Callable[[Game], Game]:
    return lambda game: rewrite(game, Half, lambda half: replace(half, **fields) if half.id == "high" else half)


def _is_stud(game: Game) -> bool:
    return game.is_stud


_ONE_ACE = "the ace ranks the same in both halves"
_AS_IN_THE_LOW = "the ace ranks the same way in the badugi as it does in the low"
HOUSE_RULES = {
    rule.id: rule
    for rule in (
        HouseRule(
            0,
            "badeucey-ace",
            "Badeucey's ace",
            HouseValue("high", "the ace is high in the badugi", Cite.BADEUCEY_ACE, _ONE_ACE, _AS_IN_THE_LOW),
            HouseValue("low", "the ace is low in the badugi", Cite.BADEUCEY_ACE_LOW),
            setting(Badugi, ace=Ace.LOW),
            is_about_the_ace=True,
        ),
        HouseRule(
            1,
            "tied-boards",
            "Equal boards",
            HouseValue(
                "position",
                "a tie between boards goes to the first seat clockwise from the dealer",
                Cite.TIED_BOARDS,
                formerly="equal boards go by position",
            ),
            HouseValue("suit", "equal boards go by the suit of the highest card", Cite.TIED_BOARDS_BY_SUIT),
            setting(Boards, ties_by_suit=True),
            _is_stud,
        ),
        HouseRule(
            2,
            "draw-odd-chip",
            "Odd chip in draw",
            HouseValue("position", "the odd chip between halves goes by position", Cite.ODD_CHIP_BY_POSITION),
            HouseValue("five-card", "the odd chip between halves goes to the five-card hand", Cite.ODD_CHIP_TO_FIVE),
            setting(Pots, odd_half="low"),
            lambda game: game.is_split and game.pots.odd_half is None,
        ),
        HouseRule(
            3,
            "stud-odd-chip",
            "Odd chip in stud",
            HouseValue(
                "highest-of-five",
                "between tied hands the odd chip goes to the highest card by suit that plays",
                Cite.ODD_CHIP_BY_CARD,
            ),
            HouseValue(
                "lowest-of-seven",
                "between tied hands the odd chip goes to the lowest card by suit of all seven",
                Cite.ODD_CHIP_BY_LOWEST,
            ),
            setting(Pots, among_ties=OddChip.LOWEST_OF_SEVEN),
            _is_stud,
        ),
        HouseRule(
            4,
            "raises",
            "The cap",
            HouseValue("4", "the cap is four raises, lifted if the round begins heads-up", Cite.CAP),
            HouseValue(
                "3",
                "the cap is three raises, but is lifted if only two players are left before it is reached",
                Cite.CAP_OF_THREE,
                formerly="the cap is three raises, lifted if two are left before it",
            ),
            setting(Limit, raises=3, cap_lifts_mid_round=True),
            lambda game: True,
        ),
        HouseRule(
            5,
            "common-card-acts",
            "The common card",
            HouseValue("no", "the common card leaves sixth street's order standing", Cite.COMMON_CARD_ORDER),
            HouseValue("yes", "the common card joins every board", Cite.COMMON_CARD_JOINS),
            setting(Boards, common_card_joins=True),
            _is_stud,
        ),
        HouseRule(
            6,
            "archie-high",
            "Archie's high",
            HouseValue("nines", "the high needs a pair of nines or better", Cite.ARCHIE_NINES),
            HouseValue("sixes", "the high needs a pair of sixes or better", Cite.ARCHIE_SIXES),
            _high_half(qualifier=pair_or_better("a pair of sixes or better", 6)),
        ),
        HouseRule(
            7,
            "archie-no-qualifier",
            "Archie with no qualifier",
            HouseValue("shared", "if nobody qualifies, everyone in the pot shares it", Cite.NO_QUALIFIER),
            HouseValue("best-high", "if nobody qualifies, the best high takes the pot", Cite.NO_QUALIFIER_HIGH),
            _high_half(wins_unqualified=True),
        ),
        HouseRule(
            8,
            "razzdeucey-ace",
            "Razzdeucey's ace",
            HouseValue("high", "the ace is high in the badugi", Cite.RAZZDEUCEY_ACE, _ONE_ACE, _AS_IN_THE_LOW),
            HouseValue("low", "the ace is low in the badugi", Cite.RAZZDEUCEY_ACE_LOW),
            setting(Badugi, ace=Ace.LOW),
            is_about_the_ace=True,
        ),
    )
}


def read_house(values: Mapping[str, object]) -> House:
    """House rules by id and value, as a file or the settings have them."""
    house = set()
    for rule_id, value in values.items():
        rule = HOUSE_RULES.get(rule_id.strip().lower())
        if rule is None:
            raise Refused(f"unknown house rule {quoted(rule_id)}: the rules are {', '.join(HOUSE_RULES)}")
        chosen = str(value).strip().lower()
        if chosen == rule.other.id:
            house.add((rule.id, chosen))
        elif chosen != rule.default.id:
            raise Refused(f"house rule {rule.id} is {rule.default.id} or {rule.other.id}, not {quoted(value)}")
    return tuple(sorted(house))


RULEBOOKS: dict[str, House] = {
    "WSOP": (),
    "TDA": read_house({"tied-boards": "suit"}),
    "Robert's Rules": read_house({"stud-odd-chip": "lowest-of-seven", "raises": 3, "common-card-acts": "yes"}),
    "BARGE": read_house({"draw-odd-chip": "five-card", "archie-high": "sixes", "archie-no-qualifier": "best-high"}),
}


def house_for(game: Game, house: House) -> House:
    """The house without the rules that this game does not have."""
    return tuple(pair for pair in house if HOUSE_RULES[pair[0]].applies_to(game))


@lru_cache(maxsize=512)
def as_played(game: Game, house: House = (), deal: str = STANDARD.id) -> Game:
    """The game under these house rules and, for a stud game, this deal."""
    played = setting(Stud, deal=DEALS[deal], stub=DEALS[deal].stub)(game) if deal != STANDARD.id else game
    for rule_id, _ in house_for(game, house):
        played = HOUSE_RULES[rule_id].change(played)
    return played
