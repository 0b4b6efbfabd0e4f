"""A pitfall is a wrong rule that can be run: it turns the real game into the one a mistaken person plays."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from trainer.engine.cards import Ace
from trainer.engine.citations import Cite
from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.engine.rewrite import rewrite
from trainer.phrases import sentence, uncapital

Distortion = Callable[[Game], Game]


class Bait(Enum):
    """What is planted in a deal, so that a rare pitfall has something to bite on."""

    ACE = auto()
    RUN = auto()
    SUITED = auto()
    WHEEL = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    TWINS = auto()
    ROUGH = auto()
    SHORT_BADUGI = auto()
    NO_BADUGI = auto()
    TANGLE = auto()
    LOPSIDED = auto()
    NO_FACE = auto()
    SIDE_POT = auto()
    ODD_CHIP = auto()
    COMPLETION = auto()
    SHORT_ALL_IN = auto()
    CAP = auto()
    SHORT_POST = auto()
    OPTION = auto()
    EXPOSED = auto()
    WRONG_BRING_IN = auto()
    EARLY_CARD = auto()
    PICKED_UP = auto()
    MISCOUNT = auto()
    MUCK = auto()
    BURN = auto()
    SEVENTH_UP = auto()
    WRONG_START = auto()
    CHANGE = auto()
    MISCALL = auto()
    OUT_OF_TURN = auto()
    SILENT_RAISE = auto()
    WRONG_AMOUNT = auto()


@dataclass(frozen=True, eq=False)
class Pitfall:
    number: int
    """Permanent, like the id. Quiz codes use it."""
    id: str
    name: str
    habit: str
    """The wrong rule, as it is put to a learner who holds it. It can name the `{game}`, the `{other}` game that
    looks like it, and the `{wrong_ace}`."""
    rule: str
    """The true rule, as a clause. It can name the `{game}`, its `{ace}`, whether straights `{count}`, and the
    `{faults}` that spoil its low.

    Where the halves differ about the ace, `{where}` is the game's low. Otherwise it is the game, and a finding
    then has a word to say so in place of `{everywhere}`.
    """
    distort: Distortion
    asks: tuple[str, ...]
    """The ids of the kinds of question that deal this pitfall, its own first."""
    bites_in: str
    """Where the pitfall changes an answer, in words, for refusing to deal it anywhere else."""
    slip: str = ""
    """How the learner went wrong on one deal, filled in from the drill's facts. It never tells the right answer."""
    trap: str = "this hand has a trap in it"
    """A clause that is true of every trap, whoever answers. It leads into `rule`, and can name the `{look_alike}`."""
    source: Cite | None = None
    bait: Bait | None = None
    or_else: tuple[Distortion, ...] = ()
    """Other ways to hold the same belief. The pitfall predicts the answers of each."""
    tempts: Distortion | None = None
    """The usual choice, where the belief leaves a choice that could always come out right."""
    has_controls: bool = True
    seats: range = range(1, 9)
    flips: Callable[[Game], object] | None = None
    """Reads the rule that the pitfall gets backwards, where games differ in it. Each value is a separate habit."""
    implies: tuple[str, ...] = ()
    """For an idea, the ids of the narrower pitfalls that are true of its holder, in any game that has them."""
    been: str = ""
    """What its holder has been doing, to follow the true rule. It can name the `{other}` game."""
    is_blunt: bool = False
    """Whether it fits most wrong answers, so that one of them is no sign of it."""
    _games: dict[Game, tuple[tuple[Game, ...], tuple[Game, ...]]] = field(default_factory=dict, repr=False)

    def __repr__(self) -> str:
        return self.id

    def games(self, rules: Game) -> tuple[Game, ...]:
        """The games that a holder of the pitfall may be playing. Empty where the pitfall changes nothing."""
        return self._distorted(rules)[0]

    def tempting_games(self, rules: Game) -> tuple[Game, ...]:
        """The games whose answers must all be wrong for a deal to be a trap."""
        return self._distorted(rules)[1]

    def finding(self, game: Game) -> str:
        """The wrong rule as one plain belief, with the game named."""
        words = self.habit if "{game}" in self.habit else f"In {self._where(game)}, {uncapital(self.habit)}"
        return _filled(words, game)

    def key(self, rules: Game) -> str:
        """What the habit is filed under. It is the same in all games that share the true rule."""
        return f"{self.id}/{self.flips(rules)}" if self.flips else self.id

    @staticmethod
    def id_in(key: str) -> str:
        return key.partition("/")[0]

    @property
    def is_idea(self) -> bool:
        return bool(self.implies) or self.is_blunt

    def true_rule(self, game: Game, everywhere: str = "") -> str:
        low = next((half for half in game.halves if half.id == "low"), game.halves[0])
        ace = low.ranking.ace
        count = "do not count" if ace is Ace.LOW else "count against the low"
        faults = "pairs" if ace is Ace.LOW else "pairs, straights and flushes"
        where = game.name
        if any(half.ranking.ace is not ace for half in game.halves):
            where = f"{game.name}'s low"
            everywhere = ""
        return self.rule.format(
            game=game.name, where=where, everywhere=everywhere, ace=ace.word, count=count, faults=faults
        )

    def teaching(self, game: Game) -> str:
        """The true rule as the first sentence of a finding."""
        return sentence(self.truth(game, ", everywhere"))

    def mistake(self, game: Game) -> str:
        """What its holder has been doing, as the sentence that follows the true rule."""
        words = self.been or f"Where you go wrong: {uncapital(self.habit)}"
        return sentence(_filled(words, game))

    def truth(self, game: Game, everywhere: str = "") -> str:
        """The true rule as a clause that says where it holds, for a page with no hand on it."""
        rule = self.true_rule(game, everywhere)
        return rule if game.name in rule or rule.startswith("in ") else f"in {self._where(game)}, {rule}"

    def _where(self, game: Game) -> str:
        """A rule of the Super deal is not said of a stud game as such."""
        return f"Super {game.name}" if game.is_stud and self.bites_in.endswith("the Super deal") else game.name

    def _distorted(self, rules: Game) -> tuple[tuple[Game, ...], tuple[Game, ...]]:
        if (known := self._games.get(rules)) is None:
            games = _changed(rules, (self.distort, *self.or_else))
            tempting = _changed(rules, [self.tempts]) if self.tempts else games
            known = (games, tempting)
            self._games[rules] = known
        return known


def _filled(words: str, game: Game) -> str:
    other = GAMES[game.look_alike].name if game.look_alike else ""
    return words.format(game=game.name, other=other, wrong_ace=game.halves[0].ranking.ace.other.word)


def _changed(rules: Game, distortions: Iterable[Distortion]) -> tuple[Game, ...]:
    return tuple(dict.fromkeys(game for distort in distortions if (game := distort(rules)) != rules))


def the_ace(game: Game) -> str:
    return game.halves[0].ranking.ace.word


def instead(true: type[Any], wrong: type[Any], **fields: Any) -> Distortion:
    """Swap a rule for a subclass of it that gets something wrong."""
    return lambda game: rewrite(game, true, lambda rule: wrong(**vars(rule) | fields))


def where(holds: Callable[[Game], bool], distort: Distortion) -> Distortion:
    return lambda game: distort(game) if holds(game) else game
