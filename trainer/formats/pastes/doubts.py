"""The last look at a reading: a hand, a name or a silence that the words do not bear out is never ruled on."""

from collections.abc import Iterator

from trainer.engine.game import Game
from trainer.engine.rankings.poker import Low
from trainer.formats.pastes import vocabulary as words
from trainer.formats.pastes.clauses import Mention
from trainer.formats.pastes.holders import BREAKS, clause_before, is_name, line_label
from trainer.formats.pastes.lookalikes import EMPHASIS
from trainer.formats.pastes.page import PastedText
from trainer.formats.pastes.players import ONE_A_LINE, Players
from trainer.formats.pastes.runs import Tokens
from trainer.formats.pastes.tokens import Token, TokenKind

_SCENE = words.OTHER_TIMES | {
    "night",
    "this",
    "game",
    "we",
    "were",
    "playing",
    "super",
    "pineapple",
    "limit",
    "lowball",
}
_UNREAL = words.SUPPOSES | words.REPORTS | {"maybe", "perhaps", "hypothetically", "unless"}
_CLAIMS = (words.HOLDS | words.CATCHES | {"won", "wins", "scooped", "scoops"}) - {"with", "w", "playing", "dealt"}
_STOPS = frozenset(".?!")
_GONE = words.FOLDS | {"mucks", "mucked", "out", "left"}


def check_unfinished(players: Players, rules: Game) -> None:
    has_low = any(isinstance(half.ranking, Low) for half in rules.halves)
    remedy = "give each card with its suit" + (", or all five ranks of a low" if has_low else "")
    for mention in players.unfinished:
        if not any(token.word in words.FOLDS for token in (*mention.lead[-2:], *mention.tail[:4])):
            raise players.page.refusal(mention.run.tokens, f"is not enough to rule on: {remedy}")


# Hands


def check_wording(players: Players) -> None:
    """A hand is seated only if every word that leads to it is understood."""
    firsts = [player.mentions[0] for player in players.seated if player.mentions]
    for place, mention in enumerate(firsts):
        is_question = not place and len(firsts) > 1 and firsts[1].is_compared and not mention.said & words.HOLDS
        strange = [] if is_question else _strange_words(players.page, mention, sets_scene=not place)
        if len(firsts) > 2:
            strange += _other_occasions(mention, firsts)
            strange += _afterthoughts(players, mention) if place and mention.said & words.HOLDS else []
        if strange:
            hand = players.page.words(mention.run.tokens)
            raise players.page.refusal(strange[:1], f"leaves it unsure that {hand} was held in this hand: {ONE_A_LINE}")


def _strange_words(page: PastedText, mention: Mention, sets_scene: bool) -> Tokens:
    clause = clause_before(mention.lead)[0]
    start = max((t.index for t in clause if t.text == ":" or t.kind in (TokenKind.GAME, TokenKind.LOWBALL)), default=-1)
    start = max([start, *(t.index for t in clause if t.word == "except" and page.word_before(t) in words.FOLDS)])
    named = {token for holder in (mention.holder, *mention.others) if holder for token in holder.tokens}
    known = words.PLAIN | words.TITLES - {"last"} | (_SCENE if sets_scene else set())
    known |= {"both", "each"} if mention.others else set()
    closed = max((token.index for token in clause if token.text == ")"), default=-1)
    opened = min((token.index for token in clause if token.text == "("), default=-1)
    return [
        token
        for token in clause
        if token.kind is TokenKind.WORD and token.index > start and token not in named and token.word not in known
        if not (opened < token.index < closed and token.word not in words.DOUBTS | _UNREAL | words.OTHER_TIMES)
        if page.word_before(token) != "at" and not token.word.endswith((" card", "-card", " cards"))
    ]


def _other_occasions(mention: Mention, firsts: list[Mention]) -> Tokens:
    """Words that set one hand of several in another time, or only suppose it."""
    lead = _to_first(mention.lead[::-1], _STOPS)
    tail = _to_first(mention.tail, (BREAKS - {"if"}) | {":"})
    if mention is firsts[0]:  # They set the scene for all, if the next hand is in the same sentence.
        runs_on = firsts[1].line == mention.line and not any(token.text in ".?!" for token in mention.tail)
        is_heading = any(token.text == ":" for token in lead) and not mention.said & words.HOLDS
        if runs_on or is_heading:
            return []
    stamp = max((token.index for token in lead if token.kind is TokenKind.TIME), default=-1)
    doubts = words.OTHER_TIMES | _UNREAL
    own = mention.holder.tokens if mention.holder else ()
    near = [t for t in (*lead, *tail) if t.index > stamp and (t not in own or t.word == "last")]
    return [token for token in near if token.word in doubts]


def _afterthoughts(players: Players, mention: Mention) -> Tokens:
    """A further hand that has a sentence to itself may be from any story, so all of the sentence must be plain."""
    page, holder = players.page, mention.holder
    lead = _to_first(mention.lead[::-1], _STOPS)[::-1]
    follows_a_hand = len(lead) == len(mention.lead) and len(page.before(mention.run.tokens[0])) > len(lead)
    if follows_a_hand or mention.others or not holder or holder.is_label or holder.seat or _says(lead, frozenset(":")):
        return []
    tail = _to_first(mention.tail, _STOPS - {"?"})
    if len(mention.tail) < len(page.after(mention.run.tokens[-1])):
        tail = _to_first(tail, BREAKS)
    names = [each for player in players.seated for each in player.aliases if each and each is not holder]
    known = words.PLAIN | words.JOINS | {_stem(token) for name in names for token in name.tokens}
    strange = [t for t in (*lead, *tail) if t.kind is TokenKind.WORD and t not in holder.tokens and t.word not in known]
    # "Pretend Cy" is spelled as "Mary Jane" is.
    if len(holder.tokens) > 1 and len(lead) < len(mention.lead) and all(len(name.tokens) == 1 for name in names):
        strange.append(holder.tokens[0])
    return strange + [token for token in tail[:1] if token.text == "?"]


def _to_first(tokens: Tokens, stops: set[str] | frozenset[str]) -> Tokens:
    return tokens[: next((place for place, token in enumerate(tokens) if token.word in stops), None)]


# Players


def check_nobody_is_left_out(players: Players) -> None:
    """Somebody who is said to hold something, and has no seat, may be the winner."""
    page = players.page
    firsts = [player.mentions[0] for player in players.seated if player.mentions]
    holders = [holder for player in players.seated for holder in player.aliases if holder]
    holders += [holder for mention in firsts if not mention.holder for holder in mention.others]
    seated = {_stem(token) for holder in holders for token in holder.tokens} | {h.name.lower() for h in holders}
    hands = {token for player in players.seated for mention in player.mentions for token in mention.run.tokens}
    hands |= {
        token for mention in players.scraps if mention.is_denied or mention.is_call for token in mention.run.tokens
    }
    hands |= set(players.common.tokens if players.common else ())
    clauses = [clause for line in page.lines.values() for clause in _clauses(line)]
    sure = (_to_first(clause, words.DOUBTS) for clause in clauses)
    gone = {_stem(token) for clause in sure if _says(clause, _GONE) for token in clause}
    accounted = seated | gone | words.STAFF | {"him", "her", "you", "them"}
    is_list = any(m.holder and m.holder.is_label and not _is_stamped(page, m.line) for m in firsts)
    for clause in clauses if firsts else ():
        label = line_label(page, page.lines[clause[0].line], hands)
        speaker = label.tokens if label else ()
        for token in clause:
            name = _stem(speaker[0] if speaker and _stem(token) == "me" else token)
            if not is_name(token) or name in accounted or not hands.isdisjoint(clause):
                continue
            is_verdict = _says(page.after(token), words.WINS) and any(_stem(t) in seated for t in page.after(token))
            is_entry = is_list and token in speaker[:1] and not is_verdict
            if _is_in_the_hand(page, token, clause) or (is_entry and page.lines[token.line][-1].text not in "?:"):
                cause = "seems to tell of a hand that is not given: give its cards, or leave it out"
                raise page.refusal(clause, cause)


def _is_in_the_hand(page: PastedText, name: Token, clause: Tokens) -> bool:
    rest = [token.word for token in clause if token.index > name.index and token.word not in words.FILLERS]
    rest = [word for word in rest if word not in EMPHASIS]
    if rest[:1] and rest[0] in _CLAIMS:
        return not {"to", "question", "argument", "dispute", "no"}.intersection(rest[1:3])
    is_person = name.text[0].isupper() or name.word in words.PRONOUNS
    before = page.word_before(name)
    is_joined = len(clause) == 1 and is_person and "and" in (before, page.word_after(name))
    echoes = before in ("did", "does", "had", "has") and clause[-1] is name and (is_person or len(clause) == 2)
    is_speaker = page.word_after(name) == ":"
    beats = is_person and page.word_after(name) in ("beat", "beats")
    return is_joined or beats or echoes or ((is_person or is_speaker) and _says(clause, words.SAMENESS))


def _clauses(line: Tokens) -> Iterator[Tokens]:
    clause: Tokens = []
    for token in line:
        if token.word not in BREAKS - words.SAMENESS:
            clause.append(token)
        elif clause:
            yield clause
            clause = []
    if clause:
        yield clause


def _says(tokens: Tokens, wanted: frozenset[str]) -> bool:
    return any(token.word in wanted for token in tokens)


def _stem(token: Token) -> str:
    return words.PRONOUNS.get(token.word, token.word).lower().removesuffix("'s").lstrip("@")


def _is_stamped(page: PastedText, line: int) -> bool:
    return any(token.kind is TokenKind.TIME for token in page.lines[line])


# Names


def drop_doubtful_names(players: Players) -> None:
    """A bare word that opens a sentence is a name only if the other hands are headed in the same way."""
    page, seated = players.page, [player for player in players.seated if player.mentions]
    bare = [player for player in seated if _is_bare(page, player.mentions[0])]
    if len(bare) == len(seated):
        return
    for player in bare:
        mention = player.mentions[0]
        assert mention.holder
        name = mention.holder.tokens
        if page.word_before(name[0]) not in ("", ".", "?", "!") and name[0].text[0].isupper():
            continue
        if len(seated) > 2 and player is not seated[0] and len(bare) == 1:
            raise page.refusal(name, f"may be a player or a remark: {ONE_A_LINE}")
        player.holder = None


def _is_bare(page: PastedText, mention: Mention) -> bool:
    holder = mention.holder
    if not holder or holder.is_label or holder.seat or holder.name in words.PRONOUNS.values():
        return False
    last = holder.tokens[-1]
    is_marked = last.kind is TokenKind.SEAT or last.word.endswith("'s") or last.text.startswith("@")
    return not is_marked and page.word_after(last, ("a", "an")) == mention.run.tokens[0].word and last in mention.lead
