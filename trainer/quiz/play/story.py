"""A finished hand, with everything turned up: who was paid, and how the chances moved."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.odds.chances import work_out
from trainer.engine.odds.drawing import to_keep
from trainer.engine.odds.position import Position
from trainer.engine.rules.showdown import Half, Holdings
from trainer.phrases import STREETS, capital, counted, draw_name, listed, sentence
from trainer.quiz import players
from trainer.quiz.drills.own_hand import helps
from trainer.quiz.model.scene import Scene
from trainer.quiz.model.search import Search
from trainer.quiz.play.seat import OWN_SEAT, SeatedHand
from trainer.quiz.scenes import views_of
from trainer.quiz.scenes.hand import marked_on, spots_of
from trainer.quiz.talk.calls import the_card

A_TURN = 0.15
"""The least change in a chance that is told as a turn in the hand."""


class Course(NamedTuple):
    """One half, round by round."""

    half: str
    chances: tuple[float, ...]
    words: str
    turned_at: int | None = None
    card: Card | None = None


class Review(NamedTuple):
    heading: str
    rounds: tuple[str, ...]
    """A short name for each round."""
    courses: tuple[Course, ...]

    @property
    def spoken(self) -> str:
        lines = [f"{self.heading}."]
        for course in self.courses:
            figures = (f"{at} {chance:.0%}" for at, chance in zip(self.rounds, course.chances, strict=True))
            lines += [f"{capital(course.half)}: {listed(figures)}.", course.words]
        return " ".join(lines)


def _who(seat: int) -> str:
    return "you" if seat == OWN_SEAT else f"seat {seat}"


def result_words(played: SeatedHand) -> str:
    if played.mucked:
        return f"You mucked a winner, which cost you {counted(played.mucked, 'chip')}."
    if len(played.paid) == 1:
        seat, chips = next(iter(played.paid.items()))
        verb = "scoop" if played.showdown and played.hand.game.is_split else "take"
        return sentence(f"{_who(seat)} {verb}{'' if seat == OWN_SEAT else 's'} the pot of {chips:,}")
    shares = (f"{_who(seat)} {'get' if seat == OWN_SEAT else 'gets'} {chips:,}" for seat, chips in played.paid.items())
    return sentence(f"the pot is split: {listed(shares)}")


def turned_up(played: SeatedHand, story: Review) -> Scene:
    """The table with every hand face up, the folded ones too, and the cards that turned the hand marked."""
    scene = played.paid_out(played.paid)
    turning = [course.card for course in story.courses]
    if played.showdown:
        scene = marked_on(scene, views_of(played.showdown, {})[0].scene)
    for seat, player in played.hand.players.items():
        view = played.hand.seen_by(seat)
        cards = played.cards_of(seat)
        captions = scene.seats[seat - 1].captions if player.live else ()
        gone = "Mucked" if player.shown else "Folded"
        scene = scene.with_seat(
            seat,
            spots=spots_of(view, view.seats[seat]),
            out=False,
            blind="",
            says="" if player.live else gone,
            playing=None if player.live or seat == OWN_SEAT else frozenset(),
            decider=next((card for card in turning if card in cards), None),
            captions=tuple(caption._replace(current=True) for caption in captions),
        )
    return replace(scene, subtitle="All cards up", line_up=None)


def story_of(played: SeatedHand, known: dict[object, Mapping[str, Mapping[int, float]]]) -> Search[Review]:
    """How the own seat's chances moved against those who stayed as long. If it folded at once, a winner's are told.

    `known` keeps the chances that have been worked out, so that this can be begun early and dropped.
    """
    rules = played.hand.game
    folded_at_once = len(played.dealt) > 1 and OWN_SEAT not in played.dealt[1]
    seat = next(iter(played.paid)) if folded_at_once else OWN_SEAT
    rounds = [hands for hands in played.dealt if seat in hands]
    stayed = rounds[-1]
    chances = []
    held = [{rival: _kept(played, rival, hands[rival], at) for rival in stayed} for at, hands in enumerate(rounds)]
    for number, hands in enumerate(held):
        if (key := tuple(hands.items())) not in known:
            gone = {card for dealt in rounds[: number + 1] for cards in dealt.values() for card in cards}
            dead = tuple(gone) if rules.is_stud else ()
            draws = 1 if rules.is_stud else rules.form.rounds - 1 - number
            known[key] = yield from _chances(rules, hands, dead, draws)
        chances.append(known[key])
    courses = tuple(_course(rules, half, seat, held, [each[half.id] for each in chances]) for half in rules.halves)
    rivals = listed(_who(rival) for rival in stayed if rival != seat) if len(stayed) < 4 else "the others"
    whose = "Your" if seat == OWN_SEAT else f"Seat {seat}'s"
    names = ("3rd", "4th", "5th", "6th", "7th") if rules.is_stud else ("Deal", "Draw 1", "Draw 2", "Draw 3")
    return Review(f"{whose} estimated chances against {rivals}", names[: len(rounds)], courses)


def _chances(rules: Game, hands: Holdings, dead: Cards, draws: int) -> Search[dict[str, dict[int, float]]]:
    seen = {*dead, *(card for cards in hands.values() for card in cards)}
    if draws and not rules.is_stud:
        hands = {seat: to_keep(rules, cards, draws) for seat, cards in hands.items()}
    gone = tuple(seen.difference(*hands.values()))
    odds = yield from work_out(Position(rules, hands, gone, draws_left=draws), Random(0), samples=10_000)
    return {half.id: {seat: own.halves[half.id] for seat, own in odds.seats.items()} for half in rules.halves}


def _kept(played: SeatedHand, seat: int, cards: Cards, round_number: int) -> Cards:
    if round_number or not played.hand.game.is_stud:
        return cards
    thrown = played.thrown.get(seat) or players.spare_hole_cards(played.hand.game, cards)
    return tuple(card for card in cards if card not in thrown)


def _course(rules: Game, half: Half, seat: int, held: Sequence[Holdings], odds: list[Mapping[int, float]]) -> Course:
    own = tuple(each[seat] for each in odds)
    name = half.id if rules.is_split else "pot"
    moved_most = None
    for at in sorted(range(1, len(own)), key=lambda number: -abs(own[number] - own[number - 1])):
        gains = {rival: odds[at][rival] - odds[at - 1][rival] for rival in odds[at]}
        loser, *_, gainer = sorted(gains, key=gains.__getitem__)
        good = _good_cards(half, held[at - 1][gainer], held[at][gainer])
        if abs(gains[seat]) >= A_TURN and (cards := good or _new(held[at - 1][loser], held[at][loser])):
            when = f"{STREETS[at + 3]} street" if rules.is_stud else draw_name(at, rules.form.rounds - 1)
            did = f"{_who(gainer)} caught" if good else f"{_who(loser)} missed with"
            # A favourite whose lead merely holds up has turned nothing.
            turned = bool(good) or odds[at - 1][gainer] < odds[at - 1][loser]
            words = (
                f"The {name} {'turned' if turned else 'moved most'} on {when}: {did} {listed(map(the_card, cards))}."
            )
            course = Course(half.id, own, words, at, cards[0])
            if turned:
                return course
            moved_most = moved_most or course
    return moved_most or Course(half.id, own, f"No one card turned the {name}." if len(own) > 1 else "")


def _new(before: Cards, after: Cards) -> Cards:
    return tuple(card for card in after if card not in before)


def _good_cards(half: Half, before: Cards, after: Cards) -> Cards:
    """The new cards that help, each judged against the rest of the hand."""
    return tuple(card for card in _new(before, after) if helps(half.ranking, _new((card,), after), card))
