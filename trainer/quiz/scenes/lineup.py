"""Lining up the hands that were compared, under the reading that went wrong.

No pitfall is known here. What is marked and noted comes from how a reading differs from the true hand.
"""

from trainer.engine.cards import ACE, RANK_NAMES, Card, Cards, ranks_of
from trainer.engine.play.table import due_to_act
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import FLUSH, KIND_NAMES, NO_PAIR, STRAIGHT, STRAIGHT_FLUSH, Low
from trainer.engine.rankings.ranking import Hand, Ranking
from trainer.engine.rules.order import BringIn
from trainer.phrases import capital, card_count
from trainer.quiz.drills.comparison import Comparison, Seen, is_read_rightly
from trainer.quiz.drills.order import stud_form
from trainer.quiz.drills.own_hand import is_unmade
from trainer.quiz.drills.pick import is_a_hand
from trainer.quiz.kinds import KINDS, compare
from trainer.quiz.model.lineup import HandRow, LineUp, Sign
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.question import Kind, Question
from trainer.quiz.talk.calls import called
from trainer.quiz.talk.hands import A_KIND, kind_name, kind_of, run_avoided
from trainer.quiz.talk.readings import flaw, repeated
from trainer.quiz.talk.you import to_you

LOOKS_LIKE = "Looks like"
YOU_PLAYED = "You played"
MOST_HANDS = 3
"""The most hands that are lined up. In a larger tie the rest are marked only at their seats."""
MOST_DOORS = 5
_RUNS = (STRAIGHT, FLUSH, STRAIGHT_FLUSH)


def line_up_of(question: Question, marked: PartVerdict) -> LineUp | None:
    """The line-up for one marked part. None where the answer turns on no cards."""
    if compared := compare(question, marked):
        return _hands(compared, marked, question.you)
    is_by_doors = KINDS[question.ask].scenery.lines_up_doors and question.game.is_stud
    return _doors(question, marked) if is_by_doors and not marked.correct else None


def _hands(compared: Comparison, marked: PartVerdict, you: int | None) -> LineUp:
    seen = compared.seen
    hands = compared.hands
    rival = next((seat for seat in compared.winners if seat != you), None)
    first = (seen.seat if seen else None, compared.loser, you, rival)
    seats = sorted(hands, key=lambda seat: seat not in first)[:MOST_HANDS]
    rows = [_true_row(compared, seat) for seat in hands if seat in seats]
    column = _column(hands[compared.winners[0]], compared) if compared.winners and compared.loser else None
    if seen:
        rows[:1] = _against(compared, seen, rows[0], marked)
    if marked.part.kind is Kind.CARDS:
        rows[-1] = rows[-1]._replace(label="The best")
        if seen and is_a_hand(compared.ranking, seen.cards):
            rows[-2] = rows[-2]._replace(compared=True)
            column = first_difference(compared.ranking, hands[1], compared.ranking.read(seen.cards))
    if marked.part.kind is Kind.RANKS:
        name = called(compared.ranking, hands[compared.winners[0]])
        rows[-1] = rows[-1]._replace(label="The hand", note=rows[-1].note or name)
    return LineUp(capital(compared.half.id) if compared.half else "Boards", tuple(rows), column)


def _column(best: Hand, compared: Comparison) -> int | None:
    assert compared.loser
    worse = compared.hands[compared.loser]
    return first_difference(compared.ranking, best, worse) if best.value < worse.value else None


def first_difference(ranking: Ranking, better: Hand, worse: Hand) -> int | None:
    """The column that decides between two hands. A shorter badugi loses at the card it lacks; other kinds at none."""
    if better.value[0] != worse.value[0]:
        return len(worse.cards) if isinstance(ranking, Badugi) else None
    places = enumerate(zip(better.value[1:], worse.value[1:], strict=True))
    return next((place for place, (ours, theirs) in places if ours != theirs), None)


def _true_row(compared: Comparison, seat: int) -> HandRow:
    hand = compared.hands[seat]
    winners = compared.winners
    sign = None
    if seat in winners:
        sign = Sign.WINS if len(winners) == 1 else Sign.TIES
    kinds = {other.value[0] for other in compared.hands.values()}
    pairs = _paired(hand.cards) if len(kinds) > 1 else frozenset()
    return HandRow(seat, hand.cards, note=_true_note(compared, seat), sign=sign, marked=pairs)


def _paired(cards: Cards) -> frozenset[Card]:
    ranks = ranks_of(cards)
    return frozenset(card for card in cards if ranks.count(card.rank) > 1)


def _true_note(compared: Comparison, seat: int) -> str:
    ranking = compared.ranking
    half = compared.half
    hand = compared.hands[seat]
    cards = compared.holdings[seat]
    others = [other for number, other in compared.hands.items() if number != seat]
    if half and others and half.key_card and half.lacks_key_card(cards):
        return f"no {half.key_card.words}"
    if half and seat not in compared.winners and not half.qualifies(cards):
        return "does not qualify"
    if seat in compared.winners and len(compared.winners) > 1:
        return "a tie"
    if not half and seat in compared.winners and all(other.value == hand.value for other in others):
        return "equal, and goes first"
    if (kind := kind_of(ranking, hand)) != NO_PAIR:
        return A_KIND[kind]
    if len(hand.cards) < max((len(other.cards) for other in others), default=0):
        return f"only {card_count(len(hand.cards))}"
    avoided = run_avoided(ranking, cards, hand)
    return f"avoids {A_KIND[avoided[1]]}" if avoided else ""


def _against(compared: Comparison, seen: Seen, true: HandRow, marked: PartVerdict) -> list[HandRow]:
    """The rows for a reading and for the true hand. Where other cards make the badugi, a row by suit comes first."""
    ranking = compared.ranking
    label = LOOKS_LIKE if seen.taken_for else YOU_PLAYED
    if not seen.taken_for and is_read_rightly(compared):
        return [HandRow(seen.seat, seen.cards, label, "read rightly", compared=False), true]
    dropped = set(seen.cards) - set(true.cards)
    added = set(true.cards) - set(seen.cards)
    if marked.overlooked:
        added = {marked.overlooked}
    elif _is_cut_short(seen, compared):
        added = set()
    moved = _moved(seen.cards, true.cards) if not (dropped or added) else set()
    needless_pairs = _paired(seen.cards) - _paired(true.cards) if dropped else _paired(seen.cards)
    is_badugi = isinstance(ranking, Badugi)
    faulty = (dropped or set(repeated(seen.cards))) if is_badugi else (dropped | needless_pairs)
    # Cards that the learner showed are spoken of as they lie, and not by a belief that is only suspected.
    known = compared if seen.taken_for or marked.sure else compared._replace(believed=None)
    wrong_note = _wrong_note(known, seen)
    true_note = _put_right(compared, seen, added)
    rows = [
        HandRow(seen.seat, seen.cards, label, wrong_note, Sign.WRONG, frozenset(moved or faulty), False),
        true._replace(note=true_note or true.note, marked=frozenset(moved or added) | true.marked),
    ]
    has_other_cards = added or (dropped and not _is_whole(seen, compared))
    if is_badugi and has_other_cards and not _misplaces_the_ace(compared, seen):
        held = tuple(sorted(compared.holdings[seen.seat], key=lambda card: (-card.suit, ranking.ace.rank(card))))
        missed = frozenset(added) if marked.overlooked else frozenset()
        rows.insert(
            0, HandRow(seen.seat, held, "By suit", marked=missed, compared=False, playing=frozenset(true.cards))
        )
    return rows


def _is_whole(seen: Seen, compared: Comparison) -> bool:
    """Whether a wrong rule gets the hand itself right, and goes wrong only in comparing it."""
    return seen.taken_for is not None and seen.taken_for.name == compared.hands[seen.seat].name


def _is_cut_short(seen: Seen, compared: Comparison) -> bool:
    return _is_whole(seen, compared) and len(seen.cards) < len(compared.hands[seen.seat].cards)


def _moved(seen: Cards, true: Cards) -> set[Card]:
    """The cards of one rank whose place is all that differs, such as an ace at the wrong end."""
    if len(seen) != len(true) or ranks_of(seen) == ranks_of(true):
        return set()
    for rank in (ACE, true[0].rank):
        if [card.rank for card in seen if card.rank != rank] == [card.rank for card in true if card.rank != rank]:
            return {card for card in true if card.rank == rank}
    return {true[0]}


def _misplaces_the_ace(compared: Comparison, seen: Seen) -> bool:
    """Whether the reading has the ace at the wrong end of the ranks."""
    ace = compared.ranking.ace
    true = compared.hands[seen.seat].cards
    if not any(card.rank == ACE for card in (*seen.cards, *true)):
        return False
    if compared.believed:
        return compared.believed.ace is not ace
    ranks = [ace.other.rank(card) for card in seen.cards]
    return len(ranks) > 1 and ace.other in ranks and ranks == sorted(ranks, reverse=True)


def _wrong_note(compared: Comparison, seen: Seen) -> str:
    ranking = compared.ranking
    true = compared.hands[seen.seat]
    if _is_cut_short(seen, compared):
        return "the top card alone"
    if _is_whole(seen, compared):
        return "with a spare card" if len(seen.cards) > len(true.cards) else "from the bottom"
    if not compared.half and len(seen.cards) < len(true.cards):
        return "as a badugi"
    if compared.half and not is_unmade(ranking, true.cards) and (wrong := flaw(ranking, seen.cards)):
        return wrong
    if _misplaces_the_ace(compared, seen):
        return f"with the ace {ranking.ace.other.word}"
    if set(seen.cards) != set(true.cards):
        kind = kind_of(ranking, ranking.read(seen.cards))
        if kind not in (NO_PAIR, kind_of(ranking, true)):
            return f"makes {A_KIND[kind]}"
        return f"only {card_count(len(seen.cards))}" if len(seen.cards) < len(true.cards) else ""
    if not seen.taken_for:
        return "out of order"
    taken = abs(seen.taken_for.value[0])
    kind = kind_of(ranking, true)
    return f"as if it were {A_KIND[taken]}" if taken != NO_PAIR else f"ignores the {kind_name(kind)}"


def _put_right(compared: Comparison, seen: Seen, added: set[Card]) -> str:
    """The note on a true hand that stands under a mistaken reading."""
    ranking = compared.ranking
    believed = compared.believed
    true = compared.hands[seen.seat]
    if _misplaces_the_ace(compared, seen):
        return f"the ace is {ranking.ace.word}"
    if isinstance(believed, Low) and kind_of(ranking, true) == NO_PAIR and believed.value(true.cards)[0] in _RUNS:
        run = KIND_NAMES[believed.value(true.cards)[0]]
        runs_count = isinstance(ranking, Low) and ranking.straights
        return f"this is no {run}" if runs_count else f"no {run} counts here"
    dropped = {card.rank for card in seen.cards if card not in true.cards}
    if added and (kind := kind_of(ranking, true)) not in (NO_PAIR, kind_of(ranking, ranking.read(seen.cards))):
        return f"{A_KIND[kind]} instead"
    if len(added) == 1:
        card = min(added)
        name = card.name if card.rank in dropped else RANK_NAMES[card.rank]
        return f"the {name} instead" if dropped else f"the {name} plays too"
    return ""


def _doors(question: Question, marked: PartVerdict) -> LineUp:
    """The highest door cards in order, with the one that was chosen."""
    doors = {seat: cards[0] for seat, cards in question.live.items()}
    true = stud_form(question.rules).bring_in
    due = due_to_act(question.rules, question.table)
    chosen = due_to_act(marked.believed, question.table) if marked.believed else marked.given
    ranked = sorted(doors, key=lambda seat: true.weight(doors[seat]), reverse=True)
    kept = sorted(ranked, key=lambda seat: seat not in (due, chosen))[:MOST_DOORS]

    def in_order(rule: BringIn) -> Cards:
        return tuple(sorted((doors[seat] for seat in kept), key=rule.weight, reverse=True))

    rows = [HandRow(None, in_order(true), "Highest first", to_you(f"seat {due} brings in", question.you), Sign.WINS)]
    if marked.believed and (seen := in_order(stud_form(marked.believed).bring_in)) != rows[0].cards:
        moved = frozenset(_moved(seen, rows[0].cards) or {doors[due]})
        note = to_you(f"puts seat {chosen} first", question.you)
        wrong = HandRow(None, seen, LOOKS_LIKE, note, Sign.WRONG, moved, compared=False)
        rows = [wrong, rows[0]._replace(marked=moved)]
    return LineUp("Door cards", tuple(rows), 0)
