"""Playing a hand history through, for the questions that it raises."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from trainer.engine.cards import Card
from trainer.engine.errors import Refused
from trainer.quiz.format import check
from trainer.quiz.histories import HandText, History, Seen, Step, parse_hand, split_hands
from trainer.quiz.question import Question

UP_CARDS = slice(2, 6)
LAST_STREET = 7


def read_history(text: str) -> list[Question]:
    """The questions of every hand in the text. Any fault refuses them all."""
    return [question for hand in split_hands(text) for question in read_hand(hand)]


def read_hand(hand: HandText) -> list[Question]:
    """The bring-in, first-to-act and showdown questions that the known cards allow."""
    history = parse_hand(hand)
    replay = _Replay(history)
    questions: list[Question] = []
    for name, step in history.steps.items():
        try:
            questions += replay.apply(step)
        except Refused as error:
            raise Refused(f"{name}: {error}") from None
    questions += replay.ending()
    for question in questions:
        check(question)
    return [replace(question, note=history.note) for question in questions]


def _plain_blinds(blinds: list[Decimal]) -> bool:
    """Whether the first round starts left of the usual big blind, as it does not with a straddle or a lone blind."""
    small, big, *others = blinds[::-1] if len(blinds) == 2 else blinds
    return big > 0 and big >= small and all(blind <= 0 for blind in others)


class _Replay:
    def __init__(self, history: History) -> None:
        self.history, self.game = history, history.game
        self.seats = seats = range(1, len(history.stacks) + 1)
        self.stacks = {
            seat: stack - min(stack, ante)
            for seat, stack, ante in zip(seats, history.stacks, history.antes, strict=True)
        }
        self.bets = dict.fromkeys(seats, Decimal())
        self.draws = dict.fromkeys(seats, 0)
        self.dealt: dict[int, Seen] = dict.fromkeys(seats, ())
        """As they came. A later show cannot say which of its cards lay face up."""
        self.hands: dict[int, list[Card | None]] = {seat: [] for seat in seats}
        self.common: Seen = ()
        self.out: set[int] = set()
        self.hiding: set[int] = set()
        """Seats that stayed in at the showdown without showing every card."""
        self.round_begun = self.shown = False
        for seat, blind in zip(seats, history.blinds, strict=True):
            self._bet_to(seat, abs(blind))

    @property
    def live(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.out]

    def apply(self, step: Step) -> Iterator[Question]:
        match step.verb:
            case "deal":
                self._between_rounds()
                self.dealt[step.seat] += step.cards
                self.hands[step.seat] += step.cards
            case "common":
                self._between_rounds()
                self.common += step.cards
            case "discard":
                self._between_rounds()
                self._discard(step.seat, step.cards)
            case "show" | "show-as-dealt" | "muck":
                self._show(step)
            case _:
                if not self.round_begun:
                    self.round_begun = True
                    yield from self._opening()
                self._act(step)

    def ending(self) -> Iterator[Question]:
        """The showdown or, where the history stops as a round is about to begin, who opens it."""
        live = self.live
        if len(live) < 2 or self._shares_early():
            return
        hands = [(*self.hands[seat], *self.common) for seat in live]
        whole = all(len(hand) == self.game.form.cards for hand in hands)
        if self.shown:
            if whole and all(map(all, hands)) and self.hiding.isdisjoint(live):
                yield self._question("showdown", {seat: self.hands[seat] for seat in live})
        elif not self.round_begun and self._has_betting():
            if self.game.is_stud:
                sizes = set(map(len, hands))
                is_dealt = len(sizes) == 1 and min(sizes) >= self.game.form.first_cards
            else:
                is_dealt = whole and len({self.draws[seat] for seat in live}) == 1
            if is_dealt:
                yield from self._opening()

    def _shares_early(self) -> bool:
        """A question has no place for a common card before seventh street, which nine seats or more can need."""
        return bool(self.common) and max(map(len, self.dealt.values())) < LAST_STREET - 1

    def _has_betting(self) -> bool:
        able = [seat for seat in self.live if self.stacks[seat]]
        return len(able) > 1 or any(self.bets[seat] < max(self.bets.values()) for seat in able)

    def _opening(self) -> Iterator[Question]:
        if not self.game.is_stud:
            draws = max(self.draws.values())
            if draws or _plain_blinds(self.history.blinds):
                yield replace(self._question("first-to-act", {}), draws=draws)
            return
        boards = {seat: self.dealt[seat][UP_CARDS] for seat in self.live}
        street = max(map(len, self.dealt.values())) + len(self.common)
        if all(map(all, boards.values())) and all(self.common) and not self._shares_early():
            question = self._question("bring-in" if street == 3 else "first-to-act", boards)
            yield replace(question, street=street if street == LAST_STREET else None)

    def _question(self, ask: str, cards: Mapping[int, Sequence[Card | None]]) -> Question:
        all_in = frozenset(seat for seat in self.live if not self.stacks[seat])
        known = tuple(tuple(filter(None, cards.get(seat, ()))) for seat in self.seats)
        return Question(self.game, ask, known, frozenset(self.out), all_in, common=next(iter(self.common), None))

    def _between_rounds(self) -> None:
        if self.round_begun:
            self.round_begun, self.bets = False, dict.fromkeys(self.seats, Decimal())

    def _bet_to(self, seat: int, total: Decimal) -> None:
        added = max(min(total - self.bets[seat], self.stacks[seat]), Decimal())
        self.stacks[seat] -= added
        self.bets[seat] += added

    def _act(self, step: Step) -> None:
        if step.verb == "fold":
            self.out.add(step.seat)
        else:
            totals = {"raise": step.amount, "bring-in": self.history.bring_in, "call": max(self.bets.values())}
            self._bet_to(step.seat, totals[step.verb])

    def _discard(self, seat: int, discards: Seen) -> None:
        self.draws[seat] += 1
        hand = self.hands[seat]
        if None in discards:  # Nobody can say any longer which of the known cards are still held.
            hand[:] = [None] * len(hand)
        for card in discards:
            if card not in hand and None not in hand:
                raise Refused(f"the player does not hold {card or 'that many cards'}")
            hand.remove(card if card in hand else None)

    def _show(self, step: Step) -> None:
        self.shown = True
        self.hiding.discard(step.seat)
        if step.verb == "muck":  # Those cards could not win, whatever they were.
            self.out.add(step.seat)
        elif step.verb == "show":
            hand = self.hands[step.seat]
            faces = [card for card in step.cards if card and card not in self.common]
            news = [card for card in faces if card not in hand]
            if len(news) > hand.count(None):
                raise Refused("the cards shown are not the cards dealt")
            hand[:] = [card or (news.pop(0) if news else None) for card in hand]
            if not set(hand) <= set(faces):
                self.hiding.add(step.seat)
