"""Whether the words around a game's name say that it was played, or only speak of it."""

import re

from trainer.engine.game import Game
from trainer.engine.games import find_game
from trainer.formats.pastes import vocabulary as words
from trainer.formats.pastes.lookalikes import PLAYS, count
from trainer.formats.pastes.page import PastedText
from trainer.formats.pastes.tokens import Token, TokenKind

UNSURE = "may or may not be the game that was played: put the game alone on the first line, and name no other"
HALF = frozenset(("half", "side", "part", "portion", "end"))
_PLAYING = frozenset(("playing", "played", "play"))
_TOPICS = frozenset(("hand", "game", "question", "q", "ruling", "showdown", "tournament", "table", "lowball", "limit"))
_NAMING = (_PLAYING | _TOPICS | words.FILLERS | words.ARTICLES).union(
    [
        "we",
        "we're",
        "i",
        "i'm",
        "were",
        "are",
        "was",
        "is",
        "it",
        "it's",
        "its",
        "this",
        "in",
        "of",
        "at",
        "on",
        "so",
        "and",
    ],
    ["super", "pineapple", "deal", "quick", "fixed", "pot", "cash", "home", "our", "some", "btw", "from", "time"],
    ["last", "night", "tonight", "today", "yesterday", "who", "which", "wins", "win", "takes", "better", "brings"],
)
"""All that may stand in a clause that names the game played."""
_ELSEWHERE = {"but", "next", "usually", "normally", "unlike", "here", "before", "earlier", "until", "then"}
_DOUBTS = (words.DOUBTS | words.REPORTS | _ELSEWHERE) - {"can"}
_SLANG = ("td", "27", "deuce", "deuces")
_NAMES = (TokenKind.GAME, TokenKind.LOWBALL)


def mark_slang(page: PastedText) -> None:
    """Slang is spelled like cards, so it is a game only where a game would stand. An unknown game stops the paste."""
    for token in page.tokens:
        before, after = page.word_before(token), page.after(token)[:1]
        following = page.word_after(token)
        is_led = before == "playing" or page.word_before(token, ("is", "was", ":")) == "game" != before
        if token.word in _SLANG:
            opens = all(t.kind is TokenKind.MARK or t.word in _NAMING for t in page.tokens[: token.index])
            is_card = 0 < count(after) < PLAYS or (token.word == "td" and bool(page.of_kind(TokenKind.CARDS)[1:]))
            is_card |= following in words.HOLDS | words.VERSUS | {"-", "of"} or before in words.ARTICLES
            if following in _TOPICS or (is_led and not count(after)) or ((opens or before == "in") and not is_card):
                token.kind, token.faces = TokenKind.LOWBALL, ()
        elif (
            is_led
            and token.kind in (TokenKind.WORD, TokenKind.GARBLED)
            and not page.of_kind(*_NAMES, TokenKind.OTHER_GAME)
        ):
            is_english = token.word in _NAMING | words.NEVER_NAMES | set(words.PRONOUNS)
            if token.text[0].isalpha() and not is_english:
                raise page.refusal([token], "is not a game that the trainer knows: name the game in full")


def _reach(tokens: list[Token], stops: str) -> list[Token]:
    """As far as the first of these marks."""
    return tokens[: next((place for place, token in enumerate(tokens) if token.text in stops), None)]


def _clause(tokens: list[Token]) -> list[str]:
    near = _reach(tokens, ".?!,;:()[]<>|—–-")
    near = near[: next((place for place, token in enumerate(near) if token.faces and token.word != "a"), None)]
    return [token.word for token in near if token.kind in (TokenKind.WORD, TokenKind.GARBLED)]


def _follows_cards(page: PastedText, token: Token) -> bool:
    return count(page.tokens[: token.index]) >= PLAYS - 1


def is_doubted(page: PastedText, token: Token) -> bool:
    before = {each.word for each in _reach(page.before(token)[::-1], ".?!")}
    return bool(before & _DOUBTS or any(word.endswith("n't") for word in before))


def is_played(page: PastedText, token: Token, selected: Game) -> bool:
    """As a heading, or in "playing Razz", "in Razz, who wins?" and "Razz hand from Tuesday"."""
    before, after = _clause(page.before(token)[::-1]), _clause(page.after(token))
    if is_doubted(page, token) or not _NAMING.issuperset(before):
        return False
    if _DOUBTS.intersection(each.word for each in _reach(page.after(token), ".?!:")[:12]):
        return False
    if _follows_cards(page, token):
        may_be_half = selected.is_split and not (token.kind is TokenKind.GAME and find_game(token.text).is_split)
        if may_be_half and not (_PLAYING | {"game"}).intersection(before):
            return False
        rest = {t.word for t in _reach(page.after(token), ".?!") if t.kind is TokenKind.WORD}
        return rest <= _NAMING
    if not after or after[0] in _TOPICS or _PLAYING.intersection(before):
        return True
    # The words may run on into the first hand: "Razz Al had …".
    return after[0] not in ("is", "was") and (
        _NAMING.issuperset(after) or set(after[1:]) <= words.HOLDS | words.ARTICLES
    )


def names_a_half(page: PastedText, token: Token) -> bool:
    """Dealers call the low half "the razz"."""
    if token.kind is TokenKind.GAME and find_game(token.text).is_split:
        return False
    before, following = page.word_before(token), page.word_after(token)
    is_won = page.word_before(token, ("the",)) in words.WINS | {"gets", "get", "got", "best", "better", "for"}
    return following in HALF or is_won or (before == "the" and following not in ("game", "table", "tournament"))


def may_be_a_hand(page: PastedText, token: Token) -> bool:
    """As "A-5" may in "Cy: A-5"."""
    if not re.fullmatch(r"(a|ace|2|deuce)\W+(to\W)?\w+", token.word) or token.word.endswith("td"):
        return False
    following = page.after(token)[:1]
    if any(each.kind in _NAMES for each in page.before(token)[-1:]):
        return False
    if following and (following[0].kind in _NAMES or following[0].word in _TOPICS | HALF):
        return False
    before = page.word_before(token, words.ARTICLES | {":", "-", "("})
    if before in (words.HOLDS - _PLAYING) | words.VERSUS or page.word_after(token) in words.VERSUS:
        return True
    is_last = not any(each.kind is not TokenKind.MARK for each in page.after(token))
    return before not in _NAMING | words.WINS and (_follows_cards(page, token) or (bool(before) and is_last))
