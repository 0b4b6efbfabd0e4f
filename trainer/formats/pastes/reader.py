"""Reading a paste. Each piece of the text is used, or is listed as ignored, or stops the paste with its cause."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from trainer.engine.cards import RANK_LETTERS, Ace, write_cards
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.rankings.poker import Low
from trainer.formats.pastes import vocabulary as words
from trainer.formats.pastes.clauses import mentions
from trainer.formats.pastes.doubts import check_nobody_is_left_out, check_unfinished, check_wording, drop_doubtful_names
from trainer.formats.pastes.game_talk import mark_slang
from trainer.formats.pastes.lookalikes import PLAYS, WHOLE, faces_of
from trainer.formats.pastes.page import PastedText, Role, Span
from trainer.formats.pastes.players import PastedSeat, Players
from trainer.formats.pastes.runs import Run, find_runs
from trainer.formats.pastes.scraps import account_for
from trainer.formats.pastes.setting import is_copied_question, read_game, tell_archie_from_the_game, with_setting
from trainer.formats.pastes.states import read_states, seat_the_cardless
from trainer.formats.pastes.tokens import Face, TokenKind
from trainer.formats.sets import read_line
from trainer.quiz.checker.entry import HandEntry, SeatEntry

MAX_PASTE = 10_000
MAX_RUNS = 300
MAX_TOKENS_IN_A_LINE = 600
MOST_UP_CARDS = 4


class Paste(NamedTuple):
    entry: HandEntry
    text: str
    spans: list[Span]
    """The whole text, in order."""
    names_game: bool

    @property
    def ignored(self) -> list[tuple[str, str]]:
        """Each piece that played no part, with the reason where it looks like cards."""
        return [(self.text[s.start : s.end], s.why) for s in self.spans if s.role is Role.IGNORED]


def read_paste(entry: HandEntry, text: str) -> Paste:
    """`entry` gives the game and the house rules, unless the text names others."""
    if len(text) > MAX_PASTE:
        raise Refused(f"that is more than {MAX_PASTE:,} characters, which is too long for one hand")
    if text.lstrip().startswith('{"') or (text.lstrip().startswith("{") and "game" in text):
        question = read_line(text.strip()).question
        return Paste(HandEntry.of(question), text, [Span(0, len(text), Role.QUESTION)], names_game=True)
    page = PastedText(text)
    if any(len(line) > MAX_TOKENS_IN_A_LINE for line in page.lines.values()):
        raise Refused(f"a line has more than {MAX_TOKENS_IN_A_LINE} words and signs, which is too many for one hand")
    tell_archie_from_the_game(page)
    mark_slang(page)
    page.ignore(page.of_kind(TokenKind.STRUCK), "struck out")
    if len(runs := find_runs(page)) > MAX_RUNS:
        raise Refused("that has too many cards and numbers for one hand: paste one hand at a time")
    is_copy = is_copied_question(page)
    if is_copy:  # Its closing sentences have counts and calls, and never a hand.
        page.ignore((t for run in runs if not run.suited and len(run.faces) >= PLAYS for t in run.tokens), "a call")
        runs = [run for run in runs if run.suited or page.word_before(run.tokens[0]) == ":"]
    named = read_game(page, entry.game, max((len(run.faces) for run in runs), default=0))
    entry = with_setting(page, HandEntry(entry.game, house=entry.house, deal=entry.deal), named)
    players = Players(page, mentions(page, runs))
    for scrap in players.scraps:
        account_for(players, scrap)
    seat_the_cardless(page, players)
    read_states(page, players, is_copy)
    check_unfinished(players, entry.rules)
    if not is_copy:
        check_wording(players)
        check_nobody_is_left_out(players)
        drop_doubtful_names(players)
    entry = _with_players(page, entry, players, is_copy)
    return Paste(entry, text, page.spans(), named is not None)


def _with_players(page: PastedText, entry: HandEntry, players: Players, is_copy: bool) -> HandEntry:
    seated, rules = players.seated, entry.rules
    if not seated:
        raise Refused("no hands were found: write each on its own line, as “Al: 8s 6d 4c 3h 2s”, or with “vs” between")
    if len(seated) > rules.deck_seats:
        raise Refused(f"that is {len(seated)} hands, and one deck serves {rules.deck_seats} seats of {rules.title}")
    live = [player.run for player in seated if player.run and player.state != "folded"]
    for run in live:
        _check_hand(page, run, rules, live)
    if rules.is_stud:
        if not is_copy:
            _find_hole_cards(page, players)
        mid_hand = any(_is_under_way(run, bool(players.common)) for run in live if run.hole)
        mid_hand |= all(len(run.faces) <= MOST_UP_CARDS for run in live)
    else:
        mid_hand = not live
    seats = tuple(_seat(page, player, rules, mid_hand, is_copy) for player in seated)
    button = next((number for number, player in enumerate(seated, 1) if player.has_button), None)
    if players.common and not rules.is_stud:
        raise page.refusal(players.common.tokens, f"cannot be a common card, since {rules.name} has none")
    common = _written(players.common.faces) if players.common else ""
    return replace(entry, seats=seats, mid_hand=mid_hand, button=button, common=common)


def _check_hand(page: PastedText, run: Run, rules: Game, live: Sequence[Run]) -> None:
    if len(run.known) < len(run.faces):
        up = faces_of([token for token in run.tokens if token not in run.hole])
        is_up_known = len(up) <= MOST_UP_CARDS and all(face.rank for face in up) and len(run.known) < WHOLE
        if not (rules.is_stud and run.hole and run.suited and is_up_known):
            raise page.refusal(run.tokens, "has unknown cards: give them, or leave out any that do not play")
    if run.suited:
        return
    low = next((half.ranking for half in rules.halves if isinstance(half.ranking, Low)), None)
    if len(run.faces) not in (PLAYS, WHOLE) and any(len(other.faces) != len(run.faces) for other in live):
        raise page.refusal(run.tokens, f"is {len(run.faces)} cards: give the five that play, or the whole hand")
    if low and low.ace is Ace.HIGH and run.tokens[0].kind is TokenKind.WHEEL:
        raise page.refusal(run.tokens, f"may mean 5-4-3-2-A or 7-5-4-3-2 in {rules.name}: write the cards")
    for token in page.tokens if low and low.flushes else ():
        if token.word in words.FLUSHES and page.word_before(token, words.ARTICLES) not in ("no", "not", "without"):
            raise page.refusal([token], f"matters in {rules.name}, where a flush counts: give each card's suit")


def _find_hole_cards(page: PastedText, players: Players) -> None:
    """Unmarked hole cards: a site shows only its own player's, and three cards on third street are not all up."""
    runs = [p.run for p in players.seated if p.run and p.state != "folded" and len(p.run.faces) < WHOLE]
    sizes = {len(run.faces) for run in runs}
    streets = {words.STREETS[t.word] for t in page.tokens if t.word in words.STREETS}
    if not streets and sizes == {3} and page.says(words.BRING_IN) and not page.says(words.UP - {"door"}):
        streets = {3}
    is_dealt = any(mention.was_dealt for mention in players.mentions)
    for run in runs:
        has_two_more = is_dealt and len(run.faces) == min(sizes) + 2
        is_on_street = sizes == streets and len(streets) == 1 and not players.common and len(run.faces) < PLAYS
        if not run.hole and (has_two_more or is_on_street):
            if len(run.tokens) != len(run.faces):
                raise page.refusal(run.tokens, "seems to include hole cards: put them in brackets, as (As 2d) 3c")
            run.hole = tuple(run.tokens[:2])


def _is_under_way(run: Run, has_common: bool) -> bool:
    return len(run.known) + has_common < WHOLE


def _seat(page: PastedText, player: PastedSeat, rules: Game, mid_hand: bool, is_copy: bool) -> SeatEntry:
    if player.holder:
        page.use((token for token in player.holder.tokens if token.word not in ("button", "btn")), Role.NAME)
    for mention in player.mentions[:1]:
        glue = words.HOLDS - {"mucked", "mucks"} | words.ARTICLES | words.VERSUS | {"and"}
        for token in reversed(mention.lead):
            if token.kind is TokenKind.NUMBERING or (
                token.kind is TokenKind.WORD and token.word in glue and token.text != "A"
            ):
                page.use([token], Role.WORDING)
            elif token.kind is not TokenKind.MARK and not (player.holder and token in player.holder.tokens):
                break
    faces = _used_faces(page, player, player.run, rules, mid_hand, is_copy) if player.run else ()
    name = player.holder.name if player.holder else ""
    return SeatEntry(_written(faces), player.chips, player.state, name)


def _used_faces(
    page: PastedText, player: PastedSeat, run: Run, rules: Game, mid_hand: bool, is_copy: bool
) -> tuple[Face, ...]:
    up = [token for token in run.tokens if token not in run.hole]
    page.use(run.tokens, Role.CARDS)
    if mid_hand and run.hole:
        page.ignore((token for token in run.hole if token.kind is not TokenKind.UNKNOWN), "face down, mid-hand")
        return faces_of(up)
    if mid_hand and len(run.faces) == WHOLE and rules.is_stud:
        raise page.refusal(run.tokens, "is a whole hand, but another is not: give every card, or only the up cards")
    # The street on which a folded hand's cards came is known only if its hole cards are.
    is_placed = mid_hand or is_copy or not rules.is_stud or bool(run.hole) or len(run.faces) >= PLAYS
    if player.state == "folded" and not (is_placed and run.known == run.faces and run.suited):
        page.ignore(run.tokens, "folded")
        return ()
    return run.faces


def _written(faces: Sequence[Face]) -> str:
    if faces and faces[0].suit is None:
        return " ".join(RANK_LETTERS[face.rank or 0] for face in faces)
    return write_cards(face.card for face in faces)
