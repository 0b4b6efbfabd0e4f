"""How the learner's chance of each half moved from round to round, with everybody's cards known."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.odds.chances import standing, work_out
from trainer.engine.odds.drawing import to_keep
from trainer.engine.odds.position import Position
from trainer.engine.rules.showdown import Half, Holdings
from trainer.phrases import STREETS, capital, draw_name, listed
from trainer.quiz import players
from trainer.quiz.drills.own_hand import helps
from trainer.quiz.model.search import Search
from trainer.quiz.play.seat import OWN_SEAT, SeatedHand
from trainer.quiz.talk.calls import the_card

DEALS = 10_000
A_TURN = 0.15
"""The least change in a chance that is told as a turn in the hand."""
Chances = Mapping[int, float]


class Overtaking(NamedTuple):
    """Who took the lead, in words, and when and with what."""

    who: str
    how: str


class Course(NamedTuple):
    """One half, round by round."""

    half: str
    chances: tuple[float, ...]
    turn: Overtaking | None = None
    turned_at: int | None = None
    card: Card | None = None


class Chart(NamedTuple):
    heading: str
    rounds: tuple[str, ...]
    """A short name for each round."""
    courses: tuple[Course, ...]

    @property
    def turns(self) -> str:
        """Where each half turned. A card that turned both is told once."""
        sentences = []
        for turn in dict.fromkeys(course.turn for course in self.courses if course.turn):
            halves = listed(f"the {course.half}" for course in self.courses if course.turn == turn)
            prize = f" for {halves}" if len(self.courses) > 1 else ""
            sentences.append(f"{capital(turn.who)} took the lead{prize} {turn.how}.")
        return " ".join(sentences)

    @property
    def spoken(self) -> str:
        lines = [f"{self.heading}."]
        for course in self.courses:
            figures = (f"{at} {chance:.0%}" for at, chance in zip(self.rounds, course.chances, strict=True))
            lines.append(f"{capital(course.half)}: {listed(figures)}.")
        return " ".join(lines)


def who(seat: int) -> str:
    return "you" if seat == OWN_SEAT else f"seat {seat}"


def chart_of(played: SeatedHand) -> Search[Chart | None]:
    """The learner against those who stayed as long. There is none for a hand that they left on its first round."""
    rules = played.hand.game
    rounds = [hands for hands in played.dealt if OWN_SEAT in hands]
    if len(rounds) < 2:
        return None
    stayed = rounds[-1]
    held = [{seat: _kept(played, seat, hands[seat], at) for seat in stayed} for at, hands in enumerate(rounds)]
    chances = []
    for number, hands in enumerate(held):
        so_far = rounds[: number + 1] if rules.is_stud else [hands]  # Discards can come round again.
        dealt = {card for each in so_far for cards in each.values() for card in cards}
        chances.append((yield from _chances(rules, hands, dealt, number)))
    is_played_out = len(rounds) == rules.form.rounds
    courses = []
    for half in rules.halves:
        odds = [each[half.id] for each in chances]
        course = Course(half.id, tuple(each[OWN_SEAT] for each in odds))
        courses.append(_with_its_turn(course, rules, half, held, odds) if is_played_out else course)
    rivals = listed(who(seat) for seat in stayed if seat != OWN_SEAT) if len(stayed) < 4 else "the others"
    names = ("3rd", "4th", "5th", "6th", "7th") if rules.is_stud else ("Deal", "Draw 1", "Draw 2", "Draw 3")
    return Chart(f"Your chances against {rivals}, with all the cards known", names[: len(rounds)], tuple(courses))


def _chances(rules: Game, hands: Holdings, dealt: set[Card], round_number: int) -> Search[dict[str, Chances]]:
    draws = rules.form.rounds - 1 - round_number
    if draws and not rules.is_stud:
        hands = {seat: to_keep(rules, cards, draws) for seat, cards in hands.items()}
    dead = tuple(sorted(dealt.difference(*hands.values())))
    odds = yield from work_out(Position(rules, hands, dead, draws_left=draws), Random(0), samples=DEALS)
    return {half.id: {seat: own.halves[half.id] for seat, own in odds.seats.items()} for half in rules.halves}


def _kept(played: SeatedHand, seat: int, cards: Cards, round_number: int) -> Cards:
    if round_number or not played.hand.game.is_stud:
        return cards
    thrown = played.thrown.get(seat) or players.spare_hole_cards(played.hand.game, cards)
    return tuple(card for card in cards if card not in thrown)


def _with_its_turn(course: Course, rules: Game, half: Half, held: Sequence[Holdings], odds: list[Chances]) -> Course:
    """A half turned where the seat that ends with the best hand took the lead for good, by catching a good card.

    It is told only if the learner gained or lost the lead there, and the cards as they lay bear the chances out.
    """
    leaders = [max(each, key=each.__getitem__) for each in odds]
    winner = leaders[-1]
    at = max((number + 1 for number, leader in enumerate(leaders) if leader != winner), default=0)
    if not at or odds[-1][winner] < 1 or OWN_SEAT not in (winner, leaders[at - 1]):
        return course
    if not all(_is_ahead(half, hands, winner) for hands in held[at:]):
        return course
    before = held[at - 1][winner]
    after = held[at][winner]
    good = [card for card in after if card not in before and _helps(half, after, card)]
    if not good or odds[at][winner] - odds[at - 1][winner] < A_TURN:
        return course
    when = f"{STREETS[at + 3]} street" if rules.is_stud else draw_name(at, rules.form.rounds - 1)
    turn = Overtaking(who(winner), f"on {when}, with {listed(map(the_card, good))}")
    return course._replace(turn=turn, turned_at=at, card=good[0])


def _is_ahead(half: Half, hands: Holdings, seat: int) -> bool:
    return standing(half, hands[seat]) == min(standing(half, cards) for cards in hands.values())


def _helps(half: Half, hand: Cards, card: Card) -> bool:
    return helps(half.ranking, tuple(each for each in hand if each != card), card)
