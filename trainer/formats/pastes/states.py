"""What the text says of each player beside the cards: folded, all in, the button, and chips put in."""

import re

from trainer.formats.pastes import vocabulary as words
from trainer.formats.pastes.holders import clause_before, line_label, subject
from trainer.formats.pastes.page import PastedText, Role
from trainer.formats.pastes.players import PastedSeat, Players
from trainer.formats.pastes.tokens import Token, TokenKind

_BUTTON = ("button", "btn")


def amount(token: Token) -> str:
    return re.sub(r"\D", "", token.text)


def _is_state(token: Token) -> bool:
    return token.kind in (TokenKind.ALL_IN, TokenKind.PUT_IN) or token.word in (*words.FOLDS, *_BUTTON)


def seat_the_cardless(page: PastedText, players: Players) -> None:
    """A line such as "Seat 2 (folded):" is a seat, so that the seats after it keep their numbers."""
    for line in page.lines.values():
        label = line_label(page, line, set())
        is_bare = all(token.kind is TokenKind.MARK or _is_state(token) for token in line[1:])
        if label and line[0].kind is TokenKind.SEAT and is_bare and not players.named(label):
            players.seated.append(PastedSeat(label, None))
    players.seated.sort(key=_place)


def _place(player: PastedSeat) -> int:
    tokens = player.mentions[0].run.tokens if player.mentions else player.holder.tokens if player.holder else ()
    return tokens[0].index


def read_states(page: PastedText, players: Players, is_copy: bool) -> None:
    """In a copied question only the seats' own lines count: the rest tells of a round that is yet to be played."""
    for token in page.tokens:
        is_dead = token.word == "dead" and "hand" in (each.word for each in page.before(token)[-3:])
        if not (is_dead or _is_state(token)):
            continue
        if is_copy and ":" not in (each.text for each in page.after(token)):
            continue
        is_stack = token.kind is TokenKind.PUT_IN and not token.word.startswith("put") and not is_copy
        if not is_stack and (player := _whose(page, players, token)):
            page.use([token], Role.CHIPS if token.kind is TokenKind.PUT_IN else Role.STATE)
            if token.kind is TokenKind.PUT_IN:
                player.chips = amount(token)
            elif token.word in _BUTTON:
                player.has_button = True
            else:
                player.state = "all in" if token.kind is TokenKind.ALL_IN else "folded"


def _whose(page: PastedText, players: Players, token: Token) -> PastedSeat | None:
    taken = {each for mention in players.mentions for each in mention.run.tokens}
    on_line = [mention for mention in players.mentions if mention.line == token.line]
    earlier = [mention for mention in on_line if mention.run.tokens[-1].index < token.index]
    start = earlier[-1].run.tokens[-1].index if earlier else -1
    clause, rest = clause_before([each for each in page.before(token) if each.index > start])
    if {each.word for each in (*clause, *rest[-1:])} & words.DOUBTS or page.word_after(token) == "?":
        return None
    if owner := next((p for p in players.seated if p.holder and token in p.holder.tokens), None):
        return owner
    holder = subject(page, clause)
    while holder is None and rest:
        clause, rest = clause_before(rest[:-1])
        holder = subject(page, clause)
    label = line_label(page, page.lines[token.line], taken)
    if holder and holder.name == "Me" and label:
        holder = label
    if holder and (players.named(holder) or holder.name not in ("Him", "Her")):
        return players.named(holder)
    if not earlier and label:
        return players.named(label)
    nearest = earlier[-1:] or (on_line[:1] if page.word_after(token) not in ("to", "around") else [])
    return next((player for player in players.seated if nearest and nearest[0] in player.mentions), None)
