"""What the text says of the whole table: the game, its deal, house rules, the round and the smallest chip."""

import re
from dataclasses import replace
from difflib import get_close_matches

from trainer.engine.game import DEALS, STANDARD, Game
from trainer.engine.games import A5, D27, GAMES, find_game
from trainer.engine.house import HOUSE_RULES, House
from trainer.formats.pastes import vocabulary as words
from trainer.formats.pastes.game_talk import HALF, UNSURE, is_doubted, is_played, may_be_a_hand, names_a_half
from trainer.formats.pastes.lookalikes import faces_of
from trainer.formats.pastes.page import PastedText, Role
from trainer.formats.pastes.states import amount
from trainer.formats.pastes.tokens import Token, TokenKind
from trainer.phrases import draw_rounds
from trainer.quiz.checker.entry import HandEntry

BADUGI, ARCHIE = GAMES["badugi"], GAMES["archie"]
_LIKE_A_GAME = re.compile(r"raz|bad[aeu]")


def is_copied_question(page: PastedText) -> bool:
    """Whether it begins as `sharing.as_text` does: a game, a moment in brackets, and then "Seat 1"."""
    first, second = [*page.lines.values(), [], []][:2]
    has_title = any(token.kind is TokenKind.GAME for token in first[:2]) and first[-1].text == ")"
    return has_title and bool(second) and second[0].text == "Seat 1"


def tell_archie_from_the_game(page: PastedText) -> None:
    """Archie is a player if he does something, or if he heads his line as others head theirs."""
    for token in page.of_kind(TokenKind.GAME):
        if find_game(token.text) is ARCHIE:
            others = [line for n, line in page.lines.items() if n != token.line and len(faces_of(line)) > 3]
            after = [each for each in page.after(token) if each.kind is not TokenKind.MARK]
            is_his = bool(after) and (bool(after[0].faces) or after[0].word in words.HOLDS | {"i"})
            heads_line = is_his and len(faces_of(after)) < 10 and bool(others) and all(map(_has_a_name, others))
            if page.word_after(token) in words.HOLDS | words.FOLDS or heads_line:
                token.kind = TokenKind.WORD


def _has_a_name(line: list[Token]) -> bool:
    spoken = [token for token in line if token.kind not in (TokenKind.MARK, TokenKind.TIME)]
    return not spoken[0].faces or (spoken[0].text.isalpha() and spoken[0].kind is not spoken[-1].kind)


def read_game(page: PastedText, selected: Game, longest: int) -> Game | None:
    """The game that the text names, if it names one. `longest` is the size of its longest hand."""
    for token in page.of_kind(TokenKind.OTHER_GAME):
        raise page.refusal([token], "belongs to a game that the trainer does not have")
    _check_spelling(page)
    tokens = page.of_kind(TokenKind.GAME)
    if is_copied_question(page):
        tokens = tokens[:1]
    several = len({find_game(token.text) for token in tokens}) > 1
    halves = [t for t in tokens if names_a_half(page, t) or _is_the_half(page, t, longest, several)]
    played = [t for t in tokens if t not in halves and (is_copied_question(page) or is_played(page, t, selected))]
    named = {find_game(token.text): token for token in played}
    if len(named) > 1:
        first, second, *_ = named
        raise page.refusal([named[second]], f"is a second game, after {first.name}: name only the one that was played")
    page.use(played, Role.GAME)
    game = _narrowed(page, next(iter(named), None), selected, longest)
    for token in tokens:
        if token not in played:
            _check_remark(page, token, game or selected, token in halves, is_named=game is not None)
    if game is None:
        for token in page.tokens:
            is_hi_lo = token.word in ("hi", "high") and page.word_after(token, "-/") in ("lo", "low")
            if token.word == "stud" or (is_hi_lo and selected is not ARCHIE):
                raise page.refusal([token], "suggests a game that the trainer does not have: name the game")
    return game


def _check_remark(page: PastedText, token: Token, game: Game, is_half: bool, is_named: bool) -> None:
    """A game that is only spoken of is ignored if it is the game in force or a half of it."""
    spoken_of = find_game(token.text)
    if spoken_of is game and page.word_after(token) not in HALF:
        if not is_named and is_doubted(page, token):
            raise page.refusal([token], UNSURE)
    elif not is_half:
        raise page.refusal([token], UNSURE)
    elif not game.is_split or (spoken_of is BADUGI and "badugi" not in (half.id for half in game.halves)):
        raise page.refusal([token], f"is no part of {game.name}: name the game that was played")


def _check_spelling(page: PastedText) -> None:
    names = {name.lower(): game for game in GAMES.values() for name in (game.name, *game.also_called)}
    for token in page.of_kind(TokenKind.WORD):
        is_name = page.word_after(token) in words.HOLDS or token.word == "badugis"
        if _LIKE_A_GAME.match(token.word) and not is_name:
            for name in get_close_matches(token.word, names, 1, 0.76):
                raise page.refusal(
                    [token], f"is not a game that the trainer knows: if it is {names[name].name}, say so"
                )


def _is_the_half(page: PastedText, token: Token, longest: int, beside_a_game: bool) -> bool:
    """ "Badugi" is also half of the pot in other games."""
    if find_game(token.text) is not BADUGI:
        return False
    return beside_a_game or longest > BADUGI.form.cards or (page.word_before(token) == "the" and longest != 4)


def _narrowed(page: PastedText, named: Game | None, selected: Game, longest: int) -> Game | None:
    """ "2-7" and "triple draw" each fit several games."""
    tokens = page.of_kind(TokenKind.LOWBALL)
    if not tokens or is_copied_question(page):
        return named
    fitting = [game for game in GAMES.values() if all(_fits(game, token) for token in tokens)]
    for token in tokens:
        if may_be_a_hand(page, token):
            raise page.refusal([token], "may be a hand or a game: give a hand's five ranks, or the game's full name")
    played = [token for token in tokens if not names_a_half(page, token) and is_played(page, token, selected)]
    page.use(played, Role.GAME)
    if (named or selected) in fitting:
        return named
    for token in tokens:
        if token not in played and not _fits(named or selected, token):
            raise page.refusal([token], UNSURE)
    is_stud = named.is_stud if named else longest > 5 or (selected.is_stud and longest < 5)
    plain = [game for game in fitting if not game.is_split and game.halves[0] in (A5, D27)]
    plain = [game for game in plain if game.is_stud == is_stud] or plain
    if len(plain) != 1 or (named and (named.halves != (A5,) or plain[0].is_stud != named.is_stud)):
        raise page.refusal(tokens[:1], f"does not fit {(named or selected).name}: name the game in full")
    return plain[0]


def _fits(game: Game, token: Token) -> bool:
    if token.word in ("triple draw", "td"):
        return not game.is_stud
    low = A5 if token.word.startswith("a") else D27
    return low.ranking in (half.ranking for half in game.halves) and not (token.word.endswith("td") and game.is_stud)


def with_setting(page: PastedText, entry: HandEntry, named: Game | None) -> HandEntry:
    entry = replace(entry, game=named, deal=STANDARD.id) if named else entry
    for token in page.tokens:
        if token.word in DEALS and token.word != STANDARD.id and _is_deal(page, token):
            if not entry.game.is_stud:
                raise page.refusal([token], f"is a deal for stud games, and {entry.game.name} is a draw game")
            entry = replace(entry, deal=token.word)
            page.use([token], Role.DEAL)
        elif token.kind is TokenKind.HOUSE:
            entry = replace(entry, house=_with_rule(page, token, entry.house, entry.game))
            page.use([token], Role.HOUSE)
        elif token.kind is TokenKind.CHIP:
            entry = replace(entry, chip=amount(token))
            page.use([token], Role.CHIPS)
    for draws, moment in enumerate([] if entry.game.is_stud else draw_rounds(entry.game.form.rounds - 1)):
        if found := re.search(moment, page.text, re.IGNORECASE):
            page.use((t for t in page.of_kind(TokenKind.WORD) if found.start() <= t.start < found.end()), Role.ROUND)
            entry = replace(entry, draws=draws)
    return entry


def _is_deal(page: PastedText, token: Token) -> bool:
    """Whether a word such as "super" names the deal here, and is not ordinary speech as in "super close"."""
    following = next((each for each in page.after(token) if each.text != "-"), None)
    if following is None or following.kind is TokenKind.MARK:
        return any(each.kind is TokenKind.GAME for each in page.before(token)[-2:])
    return following.kind is TokenKind.GAME or following.word == "deal"


def _with_rule(page: PastedText, token: Token, house: House, game: Game) -> House:
    """Two games have a rule in the same words, so those of this game and of its look-alike are tried first."""
    games = (game, GAMES[game.look_alike or game.id])
    for rule in sorted(HOUSE_RULES.values(), key=lambda rule: not any(map(rule.applies_to, games))):
        for option in rule.options:
            if token.word.endswith(option.wordings):
                return house if option is rule.in_force(house) else rule.flipped(house)
    raise page.refusal([token], "is not a house rule that the trainer knows: leave it out, and use House rules")
