"""Cards that are nobody's hand. Each is the common card, is ignored for a stated reason, or stops the paste."""

from trainer.engine.cards import ACE, JACK
from trainer.formats.pastes import vocabulary as words
from trainer.formats.pastes.clauses import Mention
from trainer.formats.pastes.lookalikes import PLAYS, WHOLE
from trainer.formats.pastes.page import Role
from trainer.formats.pastes.players import ONE_A_LINE, PastedSeat, Players
from trainer.formats.pastes.tokens import TokenKind


def account_for(players: Players, mention: Mention) -> None:
    run, page = mention.run, players.page
    owner = players.named(mention.holder)
    if players.is_common(mention):
        if (players.common and players.common.faces != run.faces) or not run.suited:
            raise page.refusal(run.tokens, "cannot be the common card: give one card, with its suit")
        players.common = run
        page.use(run.tokens, Role.CARDS)
        page.use((t for t in mention.lead if t.word in words.COMMON | {"card"}), Role.WORDING)
    elif mention.is_denied:
        page.ignore(run.tokens, "not held")
    elif mention.is_call:
        is_stranger = not owner and mention.holder and mention.holder.name not in words.PRONOUNS.values()
        is_copy = any(player.run and run.within(player.run) for player in players.seated)
        is_remark = is_copy or len(run.known) < PLAYS or (mention.holder and mention.holder.is_label)
        if len(players.seated) < 2 <= len(run.known) or (is_stranger and not is_remark):
            raise page.refusal(run.tokens, "is only what was said or hoped for: give the cards that were shown")
        is_amount = run.tokens[0].text.isdecimal() and len(run.tokens) == 1 and len(run.faces) < PLAYS  # Calls 75.
        page.ignore(run.tokens, "" if is_amount else "spoken of, not shown")
    elif players.is_winnings(mention) or mention.near & words.DEAD:
        page.ignore(run.tokens, "in nobody's hand")
    else:
        _check_scrap(players, mention, owner)


def _check_scrap(players: Players, mention: Mention, owner: PastedSeat | None) -> None:
    """A few ranks, a stray card or something garbled may be ignored only if no hand can depend on it."""
    run, page = mention.run, players.page
    following = page.after(run.tokens[-1])[:1]
    if run.known and not run.suited and following and " of " in following[0].word:
        raise page.refusal([*run.tokens, *following], "has one suit for several cards: give each its own, as 7s 5s 4s")
    neighbour = _touched(players, mention)
    hands = [player.run for player in ([owner] if owner else players.seated) if player.run]
    is_inner = any(map(run.within, hands))
    if neighbour and neighbour.run and len(neighbour.run.faces) < WHOLE and not _is_apart(players, mention, neighbour):
        hand = page.words(neighbour.run.tokens)
        raise page.refusal(run.tokens, f"may or may not be part of {hand}: write every card of a hand in one way")
    is_talk = len(players.seated) > 1 and mention.holder and mention.holder.name in ("Him", "Her")
    is_new = not (owner or neighbour or is_talk or (is_inner and (run.suited or mention.is_aside)))
    is_beside = any(p.run and run.within(p.run) and p.mentions[-1].line == mention.line for p in players.seated)
    is_remark = (is_inner and len(run.faces) < 4) or (
        is_beside and not mention.is_compared and any(hand.suited for hand in hands)
    )
    is_item = mention.is_listed and _is_item(mention) and not is_remark
    if is_new and _looks_like_a_hand(players, mention) and (mention.is_told or is_item):
        players.unfinished.append(mention)
        page.ignore(run.tokens, "not a whole hand")
        return
    is_caught = mention.said & words.CATCHES and len(run.faces) == 1 and any(len(h.faces) < WHOLE for h in hands)
    is_stray = (run.suited or is_caught) and not is_inner and not mention.near & words.FOLDS
    corrects = mention.lead_words & words.CORRECTIONS and _looks_like_a_hand(players, mention)
    if run.known and (is_stray or corrects):
        raise page.refusal(run.tokens, f"looks like cards, but is in none of the hands: {ONE_A_LINE}")
    if run.suited or len(run.faces) > 2 or not (run.faces or run.tokens[0].text.isalpha()):
        page.ignore(run.tokens, "the same cards again" if is_inner else "in nobody's hand")


def _touched(players: Players, mention: Mention) -> PastedSeat | None:
    """The player whose hand has no word between it and this scrap."""
    place = players.mentions.index(mention)
    for other, gap in ((place - 1, mention.lead), (place + 1, mention.tail)):
        if 0 <= other < len(players.mentions) and all(t.kind is TokenKind.MARK and t.text not in ".?!:" for t in gap):
            for player in players.seated:
                if players.mentions[other] in player.mentions and players.mentions[other].line == mention.line:
                    return player
    return None


def _is_apart(players: Players, mention: Mention, player: PastedSeat) -> bool:
    """Whether a scrap beside a hand is plainly its name, a count of something else, or its owner's initials."""
    run, hand = mention.run, player.run
    assert hand
    text = players.page.words(run.tokens)
    ranks = sorted((face.rank or 0 for face in hand.faces if face.rank != ACE), reverse=True)
    is_its_name = bool(run.faces) and [face.rank for face in run.faces] == ranks[: len(run.faces)]
    is_count = text.isdecimal() and mention.next_word.isalpha() and mention.next_word not in words.NEVER_NAMES
    is_initials = hand.suited and not run.suited and text.isalpha() and len(text) > 1 and bool(run.known)
    is_part = hand.suited and run.within(hand)
    is_wording = not run.faces and (text.split()[0].isalpha() or players.page.word_before(run.tokens[0]) == "of")
    return is_its_name or is_count or is_initials or is_part or is_wording


def _looks_like_a_hand(players: Players, mention: Mention) -> bool:
    """As against the "2" of "we had 2 drinks"."""
    run, following = mention.run, mention.next_word
    counts_something = following.isalpha() and following not in words.NEVER_NAMES
    if not run.known:
        return not counts_something and (len(run.tokens[0].text) > 2 or len(run.faces) > 1)
    is_bare_number = run.tokens[0].text.isdecimal() and not mention.said & {*words.HOLDS, *words.ARTICLES, ":"}
    if is_bare_number and len(run.faces) < 3 and not mention.is_compared and following not in words.VERSUS:
        return False
    is_named = players.page.word_before(run.tokens[0]) in ("a", "an") or (run.known[0].rank or 0) >= JACK
    is_short = len(run.faces) == 1 and following not in words.HAND_KINDS and following.isalpha()
    return run.suited or len(run.faces) > 2 or ((is_named or not is_short) and not counts_something)


def _is_item(mention: Mention) -> bool:
    """Whether it stands where the next hand of a list would."""
    text = mention.run.tokens[0].text
    is_long = len(mention.run.faces) > 1 or (len(text) >= PLAYS and not text.isalpha())
    return mention.is_compared or mention.next_word in words.VERSUS or (is_long and not mention.is_aside)
