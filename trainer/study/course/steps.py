"""The steps that a game's rules call for. Games that share a rule share its step, so it is taught once."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.engine.cards import Ace
from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import Low
from trainer.engine.rules.showdown import Half

GUIDED = "guided"
SWITCH = "switch"
PROCEDURE = "procedure"


class Step(NamedTuple):
    id: str
    """Permanent, since the log notes each step that is passed."""
    title: str
    reminder: str = ""
    """The rule in a line, shown beside the first question and after a miss."""
    cards: tuple[str, ...] = ()
    """Its entries in assets/lessons/teaching.toml."""
    pitfalls: tuple[str, ...] = ()
    """The ids of the wrong rules that the coach must rule out before it moves on."""
    ask: str = "showdown"
    half: str | None = None

    @property
    def is_guided(self) -> bool:
        return self.id.startswith(GUIDED)

    @property
    def is_switch(self) -> bool:
        return self.id.startswith(SWITCH)

    @property
    def is_procedure(self) -> bool:
        return self.id.startswith(PROCEDURE)

    @property
    def is_only_read(self) -> bool:
        """Whether there is nothing to ask, because no book settles it."""
        return self.is_procedure and not self.pitfalls


# fmt: off
LOW = Step(
    "low", "Reading a low",
    "Compare the highest cards first, and then the next. The lower wins.",
    ("low-top", "low-next"), ("bottom-up", "top-card-only"), half="low")
PAIRS = Step(
    "pairs", "Pairs and ties",
    "A pair loses to any five different ranks. Suits never break a tie.",
    ("low-pair", "tie"), ("pair-ignored", "suit-breaks-tie"), half="low")
ACE_TO_FIVE = Step(
    "ace-to-five", "The ace is low",
    "The ace is the lowest card, and straights and flushes do not count.",
    ("a5-ace", "a5-low"), ("ace-high", "straight-feared", "flush-feared"), half="low")
DEUCE_ACE = Step(
    "deuce-ace", "The ace is high",
    "The ace is the highest card, and so the worst.",
    ("27-ace",), ("ace-low",), half="low")
DEUCE_RUNS = Step(
    "deuce-runs", "Straights and flushes are bad",
    "A straight or a flush is worse than any pair.",
    ("27-straight", "27-flush"), ("straight-ignored", "flush-ignored"), half="low")
FACE_CARD = Step(
    "face-card", "You need a face card",
    "A low with a jack, queen or king anywhere in its seven cards beats any low without one.",
    ("key-card",), ("face-card-missed",), half="low")
BADUGI = Step(
    "badugi", "Reading a badugi",
    "No suit twice and no rank twice. More cards win, and then the lower top card.",
    ("badugi", "badugi-size", "badugi-rank"), ("suits-ignored", "badugi-size"), half="badugi")
BADUGI_ACES = {
    Ace.LOW: Step(
        "badugi-ace-low", "The badugi's ace is low",
        "The ace is the lowest card of a badugi.",
        ("badugi-low",), ("badugi-ace-high",), half="badugi"),
    Ace.HIGH: Step(
        "badugi-ace-high", "The ace trap",
        "The ace is the highest card of a badugi, and so the worst.",
        ("badugi-high",), ("ace-trap",), half="badugi"),
}
SPLIT = Step(
    "split", "Both halves at once",
    "Judge each half on its own, from all of a player's cards. One seat can win both.",
    ("split", "split-again"), ("one-winner",))
HIGH_LOW = Step(
    "high-low", "High, low and qualifying",
    "Each half has to qualify. If only one does, it takes the whole pot.",
    ("high", "high-qualifier", "low-qualifier", "high-low"), ("qualifier-missed", "one-winner"))
STUD_ORDER = Step(
    "stud-order", "Who starts in stud",
    "The highest door card brings in. After that the lowest board acts first.",
    ("bring-in", "bring-in-suit", "board"), ("low-card-brings-in", "suit-order", "board-pair-ignored"), "bring-in")
DOOR_ACES = {
    ace: Step(
        f"door-ace-{ace.word}", "An ace showing",
        f"The ace is {ace.word} in the door and on the board too.",
        (f"bring-in-{ace.word}",), ("ace-door", "board-ace"), "bring-in")
    for ace in Ace
}
DRAW_ORDER = Step(
    "draw-order", "Who starts in draw",
    "The first round starts left of the big blind, and the later ones left of the button.",
    ("blinds", "after-a-draw"), ("blind-acts-first",), "first-to-act")
STUD_BETS = Step(
    "stud-bets", "The size of the bet",
    "The bet doubles on fifth street, when three cards are up.",
    ("stud-limit", "complete"), ("big-bet-early", "big-bet-late"), "bet-size")
DRAW_BETS = Step(
    "draw-bets", "The size of the bet",
    "The bet doubles after the second draw.",
    ("draw-limit",), ("big-bet-early", "big-bet-late"), "bet-size")
STUD_KEEP = Step(
    "stud-keep", "What to keep",
    "Keep the two lowest hole cards that pair neither each other nor your door card.",
    ("stud-keep",), ask="discard")
DRAW_KEEP = Step(
    "draw-keep", "What to draw",
    "Keep one card of each rank up to an eight, and throw the rest.",
    ("draw-keep",), ask="discard")
# fmt: on


def steps_of(rules: Game, for_a_dealer: bool = False) -> list[Step]:
    """A game's steps, in the order that they are taught. A dealer has no cards to keep."""
    deal = rules.form.deal if isinstance(rules.form, Stud) else STANDARD
    steps = [Step(f"{GUIDED}/{rules.id}/{deal.id}", "A hand from your seat")]
    for half in rules.halves:
        steps += _reading(half)
    if rules.is_split:
        steps.append(HIGH_LOW if rules.has_qualifier else SPLIT)
    steps += _playing(rules)
    return [step for step in steps if not (for_a_dealer and step.ask == "discard")]


def _reading(half: Half) -> Iterator[Step]:
    ranking = half.ranking
    if isinstance(ranking, Badugi):
        yield BADUGI
        yield BADUGI_ACES[ranking.ace]
    elif isinstance(ranking, Low):
        yield LOW
        if not half.qualifier:
            yield PAIRS
        if ranking.ace is Ace.LOW:
            yield ACE_TO_FIVE
        else:
            yield DEUCE_ACE
            yield DEUCE_RUNS
    if half.key_card:
        yield FACE_CARD


def _playing(rules: Game) -> Iterator[Step]:
    """What to keep is taught only where low cards are all that a hand wants."""
    form = rules.form
    if isinstance(form, Stud):
        yield from (STUD_ORDER, DOOR_ACES[form.bring_in.ace], STUD_BETS)
        if rules.has_plain_hands and form.deal is not STANDARD:
            yield STUD_KEEP
    else:
        yield from (DRAW_ORDER, DRAW_BETS)
        if rules.has_plain_hands:
            yield DRAW_KEEP


def showdown_in(rules: Game) -> Step:
    """The step for a game whose hands are all read as in earlier ones, so that it still has a showdown of its own."""
    reading = [step for step in steps_of(rules) if step.ask == "showdown" and step not in (LOW, PAIRS)]
    pitfalls = tuple(pitfall for step in reading for pitfall in step.pitfalls)
    reminder = " ".join(step.reminder for step in reading if step.half == rules.halves[0].id)
    return Step(f"showdown/{rules.id}", "A showdown", reminder, pitfalls=pitfalls)


def switch_to(rules: Game, before: Game) -> Step:
    """The step for coming to this game from the one before it. It asks about the rules that have changed."""
    changed = [step for step in steps_of(rules) if step not in steps_of(before) and step.ask != "bet-size"]
    if not any(step.pitfalls and step.ask == "showdown" for step in changed):
        changed.append(showdown_in(rules)._replace(pitfalls=showdown_in(rules).pitfalls[:1]))
    pitfalls = tuple(pitfall for step in changed for pitfall in step.pitfalls)
    return Step(f"{SWITCH}/{rules.id}", f"To {rules.title}", pitfalls=pitfalls)


class CourseStep(NamedTuple):
    """A step, with the game in which the course comes to it, as that game is played."""

    rules: Game
    step: Step
    before: Game | None = None
    """The game that the learner comes from."""


def course_of(games: Sequence[Game], for_a_dealer: bool = False) -> list[CourseStep]:
    """Every step of these games once, game by game, and then a switch to each from the one before it."""
    stops: dict[str, CourseStep] = {}
    for before, rules in zip([None, *games], games, strict=False):
        new = [step for step in steps_of(rules, for_a_dealer) if step.id not in stops]
        if not any(step.pitfalls and step.ask == "showdown" for step in new):
            new.insert(1, showdown_in(rules))
        stops |= {step.id: CourseStep(rules, step, before) for step in new}
    if len(games) == 1:
        return list(stops.values())
    rotation = zip([*games[-1:], *games], games, strict=False)
    return [*stops.values(), *(CourseStep(rules, switch_to(rules, before), before) for before, rules in rotation)]
