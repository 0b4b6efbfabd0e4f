"""Reading a poker site's text: a showdown, a summary or a whole hand."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.formats.pastes.games import GAME, MENTION, in_full
from trainer.formats.pastes.lines import Told
from trainer.formats.pastes.runs import BOARD_CARDS, Run
from trainer.quiz.checker.entry import SeatEntry

_CARDS = r"\[[^\[\]]{2,30}\](?: \[[^\[\]]{2,30}\])?"
_WHO = r"(?:Seat \d\d?:? )?(?P<name>\S.{0,23}?)(?: \((?:button|small blind|big blind)\)){0,2}"
_HOLDS = (
    re.compile(rf"Dealt to (?P<name>\S.{{0,23}}?):? (?P<cards>{_CARDS})(?P<rest>)"),
    re.compile(rf"{_WHO}:? (?P<shows>shows|showed|mucks|mucked) (?P<cards>{_CARDS})(?P<rest>.*)"),
)
_SEATED = re.compile(r"Seat \d\d?: (?P<name>\S.{0,23}?) \([$€£]?[\d,.]+(?: in chips)?(?P<rest>[),].*)")
_DOES = re.compile(
    rf"{_WHO}:? (?P<rest>(?:posts|antes|brings|bets|calls|raises|checks|completes|folds|folded|discards|stands pat"
    r"|mucks|mucked|doesn't show|collected|wins|ties for|joins|leaves"
    r"|(?:is|has) (?:sitting|(?:dis)?connected|timed|returned|\d+ seconds))\b.*)"
)
_CHAT = re.compile(r'(?P<name>\S.{0,23}?) said, ".*"')
_HEADER = re.compile(rf"(?:[\w ]{{1,30}} )?(?:Hand|Game) #\w+:.*|{GAME}(?: Limit)?", re.I | re.A)
_NOTICE = re.compile(
    r"\*\*\* [\w -]{1,20} \*\*\*|Table '[^']{1,40}' \d+-max(?: \(Play Money\))?(?: Seat #\d is the button)?"
    r"|The button is in seat #\d|Uncalled bet (?:of )?\S+ returned to .{1,24}|Betting is capped"
    r"|Total pot \S+(?: (?:Main|Side) pot(?:-\d)? \S+)*(?: \| Rake \S+)?"
)
_WORDS = re.compile(
    r"a|the|and|to|in|on|for|from|of|with|is|has|out|while|being|at|after|before|left|act|seconds|chips|bounty|all|low?"
    r"|posts|antes?|brings|bets?|calls|raises|checks|completes|fold(?:s|ed)|discards|stands|pat|muck(?:s|ed)|it|capped"
    r"|(?:does|did)n't|show|hand|cards?|collected|wins|won|lost|ties|main|side|pot|small|big|blinds?|table|seat"
    r"|sitting|(?:dis)?connected|timed|returned|joins|leaves|street|river|draw|st|nd|rd|th|badugi|[tjqk]"
    r"|pair|two|kind|straight|flush|high|(?:ace|deuce|three|four|five|sixe?|seven|eight|nine|ten|jack|queen|king)s?",
    re.I,
)


class SiteText(NamedTuple):
    told: list[Told]
    has_header: bool
    is_plain: bool


def read_site(game: Game, text: str, runs: Sequence[Run]) -> SiteText | None:
    """None unless the text deals or shows cards as a site does. A player's seat has the last cards that it gives."""
    starts = [run.start for run in runs]
    players: dict[str, Told] = {}
    shown: dict[str, list[str]] = {}
    states: dict[str, str] = {}
    known: list[str] = []  # In the order written, which in a whole hand is that of the seats.
    spoken_of: set[str] = set()
    headers: list[str] = []
    is_plain = True
    for line in re.finditer(r"\S(?:[^\n]*\S)?", text):
        if holds := _HOLDS[0].fullmatch(text, *line.span()) or _HOLDS[1].fullmatch(text, *line.span()):
            name = holds["name"]
            own = tuple(runs[bisect_left(starts, holds.start("cards")) : bisect_left(starts, holds.end("cards"))])
            cards = [card for run in own for card in run.cards]
            is_plain &= len(cards) == len(re.findall(r"[^\s,\[\]]+", holds["cards"])) and _is_site_talk(holds["rest"])
            if holds.re is _HOLDS[1]:
                is_plain &= shown.setdefault(name, sorted(cards)) == sorted(cards)
                is_plain &= " " not in name or name in known or ":" in text[line.start() : holds.start("cards")]
            known.append(name)
            players[name] = _holding(players.get(name), name, own, game)
        elif (seated := _SEATED.fullmatch(line[0])) and _is_site_talk(seated["rest"]):
            known.append(seated["name"])
        elif (does := _DOES.fullmatch(line[0])) and _is_site_talk(does["rest"]):
            if not line[0].startswith("Seat"):
                spoken_of.add(does["name"])
            if does["rest"].startswith("fold"):
                states[does["name"]] = "folded"
            elif re.search("all.in$", does["rest"]):
                states[does["name"]] = "all in"
            elif does["rest"].startswith(("wins", "ties", "collected")):
                is_plain &= does["name"] in players
        elif chat := _CHAT.fullmatch(line[0]):
            spoken_of.add(chat["name"])
        elif _HEADER.fullmatch(line[0]):
            headers.append(line[0])
            is_plain &= [in_full(each) for each in MENTION.finditer(line[0])] == [game]
        elif not _NOTICE.fullmatch(line[0]):
            is_plain = False
    if not players or (len(players) == 1 and not is_plain and not headers):
        return None
    is_plain &= len(headers) <= 1 and all(name in known or " " not in name for name in spoken_of)
    told = []
    for name in sorted(players, key=known.index):
        player = players[name]
        has_mucked = bool(shown) and name not in shown and sum(len(run.cards) for run in player.runs) <= BOARD_CARDS
        state = "folded" if has_mucked and game.is_stud else states.get(name, "")
        told.append(player._replace(seat=player.seat._replace(state=state), has_button=f"{name} (button)" in text))
    return SiteText(told, bool(headers), is_plain)


def _is_site_talk(words: str) -> bool:
    if words.startswith(("discards", "stands pat")):
        words = re.sub(_CARDS, "", words)
    return all(map(_WORDS.fullmatch, re.findall(r"[^\W\d]+(?:'t)?", words)))


def _holding(earlier: Told | None, name: str, runs: tuple[Run, ...], game: Game) -> Told:
    """A site shows only its own player's hole cards, which are the first two of the three that begin a stud hand."""
    if earlier:
        has_hole_cards = bool(earlier.runs) and earlier.runs[0].board is not None
    else:
        has_hole_cards = game.is_stud and sum(len(run.cards) for run in runs) == game.form.first_cards
    if runs and has_hole_cards:
        runs = (runs[0]._replace(board=runs[0].cards[2 : 2 + BOARD_CARDS]), *runs[1:])
    return Told(SeatEntry(name=name), runs, 0)
