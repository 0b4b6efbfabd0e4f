"""A first guess at the hands in prose. It goes by the cards, and a person confirms it."""

import re
from collections.abc import Iterator, Sequence

from trainer.formats.pastes.lines import Lines, Told, is_a_name
from trainer.formats.pastes.runs import LOW_CARDS, Run
from trainer.quiz.checker.entry import SeatEntry
from trainer.quiz.checker.naming import LONGEST_NAME

Hand = tuple[Run, ...]
MOST_PLAYERS = 8
_OWNER = re.compile(
    r"(?:^|[\n,.;:!?\]] *|\b(?:and|but|vs|while) )(?P<name>[^\W\d]\w*(?: \d\d?)?)"
    r"(?:'s|:(?: (?:and )?I ha(?:d|ve))?| (?:had|has|holds|held|shows|showed|tabled))(?: an?)?[ (\[]*$"
)
_PRONOUNS = {"i": "Me", "he": "Him", "she": "Her"}


def guess_seats(text: str, runs: Sequence[Run], read: Lines, size: int) -> list[Told]:
    """The seats in the order written. `size` is the number of cards in a whole hand."""
    labelled = {told.runs[0]: told for told in read.told if told.runs and is_a_name(told.seat.name)}
    names = {run: labelled[run].seat.name if run in labelled else _name_before(text, run) for run in runs}
    hands = _hands(_without_repeats(runs, names), size)
    seats = [told for told in read.told if not told.runs and told.seat.state]
    for hand in hands:
        told = labelled.get(hand[0], Told(SeatEntry(name=names[hand[0]]), hand, hand[0].start))
        seats.append(told._replace(runs=hand))
    given = [told.seat.name for told in seats]
    seats = [told if given.count(told.seat.name) == 1 else _unnamed(told) for told in seats]
    return sorted(seats, key=lambda told: told.start)


def _unnamed(told: Told) -> Told:
    return told._replace(seat=told.seat._replace(name=""))


def _name_before(text: str, run: Run) -> str:
    """The name that stands just before a run at the start of a clause, as in "Al had", "Al's" or "Al:"."""
    found = _OWNER.search(text, max(run.start - 2 * LONGEST_NAME, 0), run.start)
    if not found or not is_a_name(found["name"]):
        return ""
    return _PRONOUNS.get(found["name"].lower(), found["name"][:LONGEST_NAME])


def _without_repeats(runs: Sequence[Run], names: dict[Run, str]) -> list[Run]:
    """Leave out the runs that only say again what another has said. Two people may hold the same ranks."""
    kept = []
    cards: set[str] = set()
    owners: dict[str, set[str]] = {}
    for run in sorted(runs, key=lambda run: -len(run.cards)):
        if run.is_suited:
            is_new = not cards.issuperset(run.cards)
            cards.update(run.cards)
        else:
            earlier = owners.setdefault("".join(sorted(run.cards)), set())
            is_new = not earlier or len(runs) == 2 or names[run] not in {"", *earlier}
            earlier.add(names[run])
        if is_new:
            kept.append(run)
    return sorted(kept, key=lambda run: run.start)


def _hands(runs: list[Run], size: int) -> list[Hand]:
    suited = [run for run in runs if run.is_suited]
    with_suits = _street_by_street(suited, size) or list(_gathered(suited, size))
    hands = [*with_suits, *_gathered([run for run in runs if not run.is_suited], size)]
    # Beside hands that are given in full, a shorter run is what one of them plays, or what somebody called.
    whole = [hand for hand in hands if _count(hand) == size]
    for best in ([hand for hand in whole if hand in with_suits], with_suits, whole, hands):
        if len(best) > 1:
            return best
    taken = {run for hand in hands for run in hand}
    hands += [(run,) for run in runs if run not in taken]
    second_longest = sorted(map(_count, hands))[-2:]
    return [hand for hand in hands if _count(hand) >= second_longest[0]]


def _count(hand: Sequence[Run]) -> int:
    return sum(len(run.cards) for run in hand)


def _gathered(runs: list[Run], size: int) -> Iterator[Hand]:
    """Neighbouring runs that make a whole hand between them, and any other that is enough to rule on."""
    at = 0
    while at < len(runs):
        pieces = (runs[at : at + count] for count in range(1, size + 1))
        hand = next((each for each in pieces if _count(each) == size), runs[at : at + 1])
        if _count(hand) >= min(size, LOW_CARDS):
            yield tuple(hand)
        at += len(hand)


def _street_by_street(runs: list[Run], size: int) -> list[Hand]:
    """The hands of a report that goes round the table on each street, or none if these runs do not."""
    for players in range(2, MOST_PLAYERS + 1):
        hands = [tuple(runs[first::players]) for first in range(players)]
        shapes = {tuple(len(run.cards) for run in hand) for hand in hands}
        if len(shapes) == 1 and _count(hands[0]) == size and len(runs[0].cards) > 1:
            return hands
    return []
