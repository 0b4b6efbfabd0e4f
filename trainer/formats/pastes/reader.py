"""Reading a paste into a proposal, and deciding whether a person must look at it before it is ruled on."""

import re
from collections.abc import Sequence
from dataclasses import replace

from trainer.engine.errors import Refused
from trainer.formats.pastes.copies import is_untouched, looks_copied
from trainer.formats.pastes.games import likeliest_game
from trainer.formats.pastes.guesses import guess_seats
from trainer.formats.pastes.lines import Told, read_lines
from trainer.formats.pastes.proposal import COMMON, Proposal
from trainer.formats.pastes.runs import Run, find_runs
from trainer.formats.pastes.sites import read_site
from trainer.formats.sets import read_line
from trainer.quiz.checker.entry import HandEntry

MAX_PASTE = 10_000
# Each sign is replaced by one character, so that a run's place is its place in the text as written.
_ALSO_WRITTEN = {
    " ": "\t\xa0\u2009\u202f\u3000\u200b\u200e\u200f\ufeff`",
    "\n": "\r\u2028\u2029",
    "-": "‐‑–—−",
    ",": "、，",
    ":": "：",
    "'": "’",
    "\N{REPLACEMENT CHARACTER}": "\0",
}
_PLAIN_SIGNS = {ord(sign): plain for plain, signs in _ALSO_WRITTEN.items() for sign in signs}
_BOLD = re.compile(r"(?<!\*)\*\*(?!\*)")


def read_paste(entry: HandEntry, text: str, seat: int = 0) -> Proposal:
    """`entry` gives the game and the house rules, unless the text names others.

    `seat` is the seat in whose field the text was pasted, if any. One line with one hand fills only that seat.
    """
    if len(text) > MAX_PASTE:
        raise Refused(f"that is more than {MAX_PASTE:,} characters, which is too long for one hand")
    if re.match(r'\s*\{\s*"', text):
        question = read_line(text.strip()).question
        return Proposal(text, (), (), HandEntry.of(question), names_game=True, needs_a_look=False)
    proposal = _read(HandEntry(entry.game, house=entry.house, deal=entry.deal), text)
    if proposal.needs_a_look and not proposal.runs and len(proposal.entry.seats) < 2:
        raise Refused("no cards were found: write them as 8s 6d 4c 3h 2s, or as 86432")
    is_one_hand = len(proposal.entry.seats) == 1 and len(text.strip().splitlines()) == 1
    if seat and is_one_hand and not proposal.names_game:
        return _in_one_seat(proposal, entry, seat)
    return proposal


def _read(table: HandEntry, text: str) -> Proposal:
    plain = _BOLD.sub("  ", text.translate(_PLAIN_SIGNS))
    longest = max((len(run.cards) for run in find_runs(plain, table.game)), default=0)
    named = likeliest_game(table, plain, longest)
    likely = named or table
    runs = find_runs(plain, likely.game)
    if site := read_site(likely.game, plain, runs):
        proposal = _laid_out(text, runs, likely, site.told, None)
        is_sure = site.is_plain and not proposal.needs_a_look and (site.has_header or not named)
        return replace(proposal, names_game=bool(named), needs_a_look=not is_sure)
    read = read_lines(table, plain, runs)
    as_told = replace(_laid_out(text, runs, read.table, read.told, read.common), names_game=bool(read.headings))
    if read.is_plain and not _has_a_doubtful_wheel(as_told):
        return as_told
    if looks_copied(read, plain):
        return replace(as_told, needs_a_look=as_told.needs_a_look or not is_untouched(read, as_told.entry))
    table = read.table if read.headings else replace(read.table, game=likely.game, deal=likely.deal)
    size = table.game.form.cards - 1 if read.common else table.game.form.cards
    told = guess_seats(plain, [run for run in runs if run != read.common], read, size)
    proposal = _laid_out(text, runs, table, told, read.common)
    return replace(proposal, names_game=bool(named or read.headings), needs_a_look=True)


def _laid_out(text: str, runs: Sequence[Run], table: HandEntry, told: list[Told], common: Run | None) -> Proposal:
    """A proposal with these seats. It needs a look if the game has no room for a seat or for the common card."""
    seated = told[: table.rules.deck_seats]
    places = {run.start: number for number, each in enumerate(seated, 1) for run in each.runs}
    if common and table.game.is_stud:
        places[common.start] = COMMON
    as_read = {run.start: run for each in seated for run in each.runs}
    button = next((number for number, each in enumerate(seated, 1) if each.has_button), None)
    is_unseen = any(not each.runs and each.seat.state != "folded" for each in seated)
    return Proposal(
        text,
        tuple(as_read.get(run.start, run) for run in runs),
        tuple(places.get(run.start) for run in runs),
        replace(table, seats=tuple(each.seat for each in seated), button=button, mid_hand=is_unseen),
        names_game=False,
        needs_a_look=len(seated) < len(told) or (common is not None and not table.game.is_stud),
    ).dealt()


def _has_a_doubtful_wheel(proposal: Proposal) -> bool:
    """In 2-7, some people mean 7-5-4-3-2 by a wheel, and some 5-4-3-2-A."""
    return any("wheel" in proposal.text[run.start : run.end].lower() and "7" in run.cards for run in proposal.runs)


def _in_one_seat(proposal: Proposal, entry: HandEntry, seat: int) -> Proposal:
    told = {field: value for field, value in proposal.entry.seats[0]._asdict().items() if value}
    filled = entry.with_seat(seat, **told)
    if not any(other.cards for number, other in enumerate(entry.seats, 1) if number != seat):
        filled = replace(filled, mid_hand=proposal.entry.mid_hand)
    places = tuple(seat if place else place for place in proposal.places)
    return replace(proposal, entry=filled, places=places)
