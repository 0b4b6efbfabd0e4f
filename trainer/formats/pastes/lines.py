"""Reading lines that are nothing but hands: a label, the cards, a few facts, and "vs" between one hand and the next."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from trainer.engine.games import GAMES
from trainer.engine.house import HOUSE_RULES
from trainer.formats.pastes.games import GAME, in_full, playing
from trainer.formats.pastes.runs import LOW_CARDS, STUD_CARDS, Run
from trainer.phrases import draw_rounds
from trainer.quiz.checker.entry import HandEntry, SeatEntry
from trainer.quiz.checker.naming import LONGEST_NAME

_MASK = "\0"
"""Stands for each character of a run, so that the patterns here need know nothing of cards."""
_AMOUNT = r"\d{1,3}(?:,\d{3}){1,3}|\d{1,12}"
_FACT = rf"folded|folds|mucked|all[- ]in|button|btn|put in \$?(?:{_AMOUNT})|(?:{_AMOUNT}) chips"
_FACTS = rf"(?:[ ,(]{{0,4}}+\b(?:{_FACT})\b\)?){{0,4}}+"
_SEAT = re.compile(
    r"[ >|]*+(?:[-*•] |\(?\d\d?[.)] |\(?[a-h]\) )? *+"
    rf"(?:(?P<name>[^\s:(|][^:(|]{{0,{LONGEST_NAME - 1}}}?)(?P<before>{_FACTS}) *+(?::|[-|=] ))?"
    rf"[ (\[{{]*+(?P<run>{_MASK}++)?[ )\]}}]*+(?P<after>{_FACTS})(?:\((?P<owner>(?-i:[A-Z])\w{{0,20}})\))?[ .?]*+",
    re.I,
)
_JOINT = re.compile(r"(?:vs?\b\.?|versus|against|[,;|/]) *+", re.I)
_HEADING = re.compile(
    rf"[ #]*+{GAME}(?:(?P<subtitle>(?: / [\w -]{{1,30}})? \([^()]{{1,40}}\))$"
    r"|, (?:\w+ street|\w+ the \w+ draw)$| *+(?::|\.?$))",
    re.I | re.A,
)
_COMMON = re.compile(rf" *+(?:common|community) card: *+(?P<run>{_MASK}++)[ .]*+", re.I)
_CHIP = re.compile(rf" *+(?:the )?smallest chip(?: in play)?(?: is|:) \$?({_AMOUNT})[ .]*+", re.I)
_HOUSE_RULE = re.compile(r" *+house rule(?: in [\w -]{1,30})?: (.{1,100}?)\.? *+", re.I)
_NAME = re.compile(r"@?[^\W\d][\w.-]*(?: #?\w[\w.]*){0,2}")
_NOT_NAMES = re.compile(
    r"\b(?:pot|bet|stack|chips|blinds|board|up|down|hole|door|river|street|flop|dead|burn|discard|drew|draw|kept|fold"
    r"|muck|low?|hi|high|badugi|call|said|not?|nobody|was|if|or|vs"
    r"|winner|best|nut|example|offer|flush|suited|rainbow|club|diamond|heart|spade)(?:s|ed)?\b",
    re.I,
)


class Told(NamedTuple):
    """What a text says of one seat."""

    seat: SeatEntry
    runs: tuple[Run, ...]
    start: int
    has_button: bool = False


@dataclass
class Lines:
    """All that could be read of a text, line by line."""

    table: HandEntry
    told: list[Told] = field(default_factory=list)
    common: Run | None = None
    headings: list[re.Match[str]] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Each line that has something which is not accounted for."""
    most_in_a_line: int = 0
    """The number of hands on the line that has most."""

    @property
    def is_a_question(self) -> bool:
        """Whether the heading is that of a question copied from the trainer."""
        return any(heading["subtitle"] for heading in self.headings)

    @property
    def is_plain(self) -> bool:
        """Whether the text is nothing but the hands of one deal, written in one way."""
        runs = [run for told in self.told for run in told.runs]
        names = [told.seat.name for told in self.told]
        live = [run for told in self.told if told.seat.state != "folded" for run in told.runs]
        return (
            not self.unread
            and len(self.headings) <= 1
            and not self.is_a_question
            and self.most_in_a_line in (1, len(self.told))
            and len({run.is_suited for run in runs}) == 1
            and all(run.is_suited or len(run.cards) in (LOW_CARDS, STUD_CARDS) for run in live)
            and all(told.runs or told.seat.state == "folded" for told in self.told)
            and (not any(names) or _are_different_people(names))
            and not (any(names) and _may_hold_a_correction(runs))
        )


def is_a_name(label: str) -> bool:
    """Whether a label could be no more than a name: "mel", "Mary Jane" or "Seat 3", but not "or maybe" or "Pot"."""
    is_a_phrase = any(word.islower() for word in label.split()[1:])
    return bool(_NAME.fullmatch(label)) and not is_a_phrase and not _NOT_NAMES.search(label)


def _are_different_people(names: list[str]) -> bool:
    """A label that holds another, as "Also Al" holds "Al", may be a second word on the same hand."""
    words = [frozenset(name.casefold().split()) for name in names]
    if not all(map(is_a_name, names)) or len(set(words)) < len(words):
        return False
    return not any(one < other for one in words for other in words)


def _may_hold_a_correction(runs: list[Run]) -> bool:
    """A label may mean "correction" in some language. Only several new suited cards show that a third hand is new."""
    if len(runs) > 2 and any(not run.is_suited or len(run.cards) <= 2 for run in runs):
        return True
    cards = [card for run in runs if run.is_suited for card in set(run.cards)]
    return len(set(cards)) < len(cards)


def read_lines(table: HandEntry, text: str, runs: Sequence[Run]) -> Lines:
    characters = list(text)
    for run in runs:
        characters[run.start : run.end] = _MASK * (run.end - run.start)
    masked = "".join(characters)
    run_at = {run.start: run for run in runs}
    read = Lines(table)
    for line in re.finditer(r"\S[^\n]*", text):
        start = line.start()
        end = start + len(line[0].rstrip())
        if (common := _COMMON.fullmatch(masked, start, end)) and read.common is None:
            read.common = run_at[common.start("run")]
        elif chip := _CHIP.fullmatch(text, start, end):
            read.table = replace(read.table, chip=chip[1].replace(",", ""))
        elif (rule := _HOUSE_RULE.fullmatch(text, start, end)) and (changed := _with_rule(read.table, rule[1])):
            read.table = changed
        elif not _read_hands(read, text, masked, run_at, start, end):
            read.unread.append(text[start:end])
    return read


def _with_rule(table: HandEntry, words: str) -> HandEntry | None:
    """Two games have a rule in the same words, so those of this game and of its look-alike are tried first."""
    games = (table.game, GAMES[table.game.look_alike or table.game.id])
    for rule in sorted(HOUSE_RULES.values(), key=lambda rule: not any(map(rule.applies_to, games))):
        for option in rule.options:
            if words.lower() in option.wordings:
                is_in_force = option is rule.in_force(table.house)
                return table if is_in_force else replace(table, house=rule.flipped(table.house))
    return None


def _read_hands(read: Lines, text: str, masked: str, run_at: dict[int, Run], start: int, end: int) -> bool:
    """Take in a line's heading and hands, and return whether they are all that it has."""
    heading = _HEADING.match(text, start, end)
    game = in_full(heading) if heading else None
    at = heading.end() if heading and game else start
    hands: list[Told] = []
    while at < end and (seat := _SEAT.match(masked, at, end)) and (told := _told(text, seat, run_at)):
        hands.append(told)
        joint = _JOINT.match(masked, seat.end(), end)
        at = joint.end() if joint else seat.end()
        if not joint:
            break
    if at < end:
        read.told += [told for told in hands if told.seat.name]
        return False
    if heading and game:
        if len(hands) == 1 and game.name == "Archie":  # He may be a player.
            return False
        read.headings.append(heading)
        read.table = _in_round(playing(read.table, game, heading), heading[0])
    read.told += hands
    read.most_in_a_line = max(read.most_in_a_line, len(hands))
    # In a copied question "(240 chips)" is what a seat has put in. Anywhere else it may be a stack.
    return read.is_a_question or " chips" not in text[start:end].lower()


def _told(text: str, seat: re.Match[str], run_at: dict[int, Run]) -> Told | None:
    """The seat of a match of `_SEAT`, or None if the match is no seat."""
    name = text[slice(*seat.span("name"))].strip() or seat["owner"] or ""
    facts = f"{seat['before'] or ''} {seat['after']}".lower()
    run = run_at.get(seat.start("run"))
    if seat["run"] and (run is None or run.end != seat.end("run")):
        return None
    if not run and not (name and seat.end() == seat.endpos):
        return None
    if seat["name"] and (seat["owner"] or re.search(rf"{_MASK} |\s{_MASK}", seat["name"]) or name == "Offered"):
        return None
    state = ""
    if "fold" in facts:
        state = "folded"
    elif "all" in facts:
        state = "all in"
    chips = re.sub(r"\D", "", facts)
    has_button = "button" in facts or "btn" in facts
    return Told(SeatEntry("", chips, state, name), (run,) if run else (), seat.start(), has_button)


def _in_round(table: HandEntry, heading: str) -> HandEntry:
    rounds = [] if table.game.is_stud else draw_rounds(table.game.form.rounds - 1)
    return replace(table, draws=next((draws for draws, words in enumerate(rounds) if words in heading.lower()), 0))
