"""The lessons: text from `assets/lessons`, put together by the rules that each game has."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from trainer.engine.cards import DECK, Ace
from trainer.engine.citations import Cite
from trainer.engine.game import DEALS, STANDARD, Game, Stud
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import Low
from trainer.engine.rules.pots import OddChip
from trainer.engine.rules.showdown import Half
from trainer.formats.questions import read_question
from trainer.phrases import NUMBERS, capital
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Question
from trainer.quiz.talk.sources import bring_in_source, cap_source, equal_boards_source, miscall_source
from trainer.quiz.talk.table import bet_sizes, reshuffle_words
from trainer.resources import ASSETS


@cache
def texts(name: str) -> dict[str, Any]:
    import tomllib  # Not needed to deal the first hand.

    return tomllib.loads((ASSETS / "lessons" / f"{name}.toml").read_text(encoding="utf-8"))


class Passage(NamedTuple):
    heading: str
    text: str


class Example(NamedTuple):
    title: str
    text: str
    question: Question
    lifts: str
    """The half to show, or nothing for the first."""


class Notes(NamedTuple):
    intro: str
    blunders: list[str]
    rooms: str
    examples: list[Example]


RuleText = tuple[str, dict[str, str]]
"""An entry of rules.toml, with what to fill in."""


def _half_rules(half: Half) -> Iterator[RuleText]:
    ranking = half.ranking
    if isinstance(ranking, Badugi):
        yield f"badugi-{ranking.ace.word}", {}
    elif isinstance(ranking, Low):
        yield "a5-low" if ranking.ace is Ace.LOW else "27-low", {}
    else:
        yield "high", {}
    if half.qualifier:
        yield "qualifier", {"half": half.id, "needs": half.qualifier.words}
    if half.key_card:
        yield "key-card", {}


def form_facts(game: Game) -> dict[str, str]:
    """What a passage may say of how the game is dealt. Lessons use these, so none has a rule number."""
    form = game.form
    seats = NUMBERS[game.form.max_seats]
    if isinstance(form, Stud):
        by_suit = "the seat that shows the highest card by suit"
        by_position = "the first seat clockwise from the dealer"
        return {
            "seats": seats,
            "ace": form.bring_in.ace.word,
            "worst_door": max(DECK, key=form.bring_in.weight).name,
            "equal_boards": by_suit if form.boards.ties_by_suit else by_position,
        }
    return {
        "seats": seats,
        "cards": NUMBERS[form.cards],
        "times": ("Once", "Twice", "Three times")[form.draws - 1],
        "rounds": NUMBERS[form.rounds],
        "bet_sizes": bet_sizes(game),
        "reshuffle": reshuffle_words(form.stub),
    }


def odd_chip_facts(game: Game) -> dict[str, str]:
    """Who gets a chip that will not divide: among tied hands, and between the halves. Each is a sentence, or empty."""
    among_ties = {
        OddChip.POSITION: "the first of them from the button",
        OddChip.HIGHEST_OF_FIVE: "the one with the highest card by suit, among the cards that play",
        OddChip.LOWEST_OF_SEVEN: "the one with the lowest card by suit, among all seven",
    }
    half = f"the {game.pots.odd_half} half" if game.pots.odd_half else "the half whose winner is first from the button"
    return {
        "odd_chip": f"An odd chip between tied hands goes to {among_ties[game.pots.among_ties]}.",
        "odd_half": f"An odd chip between the halves goes to {half}." if game.is_split else "",
    }


def _rules(game: Game, every_deal: bool = False) -> Iterator[RuleText]:
    qualified = any(half.qualifier for half in game.halves)
    if qualified:
        yield "qualified-pot", {}
    else:
        yield "split-pot" if game.is_split else "whole-pot", {}
    for half in game.halves:
        yield from _half_rules(half)
    if qualified:
        yield "nobody-high" if any(half.wins_unqualified for half in game.halves) else "nobody-shares", {}
    form = game.form
    facts = form_facts(game)
    yield "stud" if game.is_stud else "draw", facts
    if isinstance(form, Stud) and form.deal is not STANDARD and not every_deal:
        yield form.deal.id, {}
    yield "stud-order" if game.is_stud else "draw-order", facts
    if game.limit.cap_lifts_mid_round:
        uncapped = "only two players are left before that is reached"
    else:
        uncapped = "it began with only two players"
    forced_bet = "bring-in" if game.is_stud else "big blind"
    yield (
        "limit",
        {"raises": NUMBERS[game.limit.raises], "uncapped": uncapped, "forced_bet": forced_bet} | odd_chip_facts(game),
    )
    if every_deal and game.is_stud:
        yield from ((deal.id, {}) for deal in DEALS.values() if deal is not STANDARD)


def cheat_sheet(game: Game) -> list[Passage]:
    entries = texts("rules")
    return [
        Passage(entries[key]["topic"], capital(entries[key]["fact"].format_map(facts))) for key, facts in _rules(game)
    ]


def full_rules(game: Game) -> list[Passage]:
    sources = {
        "cite": Cite,
        "draw_stub_source": Cite.DRAW_STUB.in_game(game.id),
        "bring_in_source": bring_in_source(game),
        "equal_boards_source": equal_boards_source(game),
        "cap_source": cap_source(game),
        "miscall_source": miscall_source(game),
        "short_source": Cite.SHORT_BRING_IN if game.is_stud else Cite.SHORT_BLIND,
        "chip_source": Cite.SMALLEST_CHIP_STUD if game.is_stud else Cite.SMALLEST_CHIP,
    }
    return [
        Passage(heading.format_map(facts), text.format(**facts, **sources).strip())
        for key, facts in _rules(game, every_deal=True)
        for heading, text in texts("rules")[key].get("full", ())
    ]


@cache
def notes(game: Game) -> Notes:
    entry = texts("games").get(game.id, {})
    examples = [
        Example(
            each["title"],
            each["text"],
            read_question({"game": game.id, "ask": "showdown"} | each),
            each.get("lifts", ""),
        )
        for each in entry.get("examples", ())
    ]
    return Notes(entry.get("intro", ""), entry.get("blunders", []), entry.get("rooms", "").format(cite=Cite), examples)


def remedy(pitfall: Pitfall) -> str:
    """A way to catch yourself, where one has been written."""
    return str(texts("pitfalls").get(pitfall.id, ""))
