"""A finished hand, with everything turned up: who was paid, and what there is to learn from it."""

from dataclasses import replace
from typing import NamedTuple

from trainer.phrases import listed, sentence
from trainer.quiz.model.scene import Scene
from trainer.quiz.model.search import Search
from trainer.quiz.play.review.chart import Chart, chart_of, who
from trainer.quiz.play.review.decisions import Blunder, costliest_blunder, price_beside_chance
from trainer.quiz.play.seat import OWN_SEAT, SeatedHand
from trainer.quiz.scenes import views_of
from trainer.quiz.scenes.hand import marked_on, spots_of


class Review(NamedTuple):
    """Any part is empty where there is nothing to say."""

    blunder: Blunder | None
    price: str
    chart: Chart | None

    @property
    def turns(self) -> str:
        return self.chart.turns if self.chart else ""

    @property
    def spoken(self) -> str:
        blunder = f"{self.blunder.title}. {self.blunder.words}" if self.blunder else ""
        return " ".join(filter(None, [blunder, self.price, self.chart.spoken if self.chart else "", self.turns]))


def review_of(played: SeatedHand) -> Search[Review]:
    blunder = yield from costliest_blunder(played)
    price = "" if blunder and blunder.is_priced else (yield from price_beside_chance(played))
    return Review(blunder, price, (yield from chart_of(played)))


def result_words(played: SeatedHand) -> str:
    if len(played.paid) == 1:
        seat, chips = next(iter(played.paid.items()))
        verb = "scoop" if played.showdown and played.hand.game.is_split else "take"
        return sentence(f"{who(seat)} {verb}{'' if seat == OWN_SEAT else 's'} the pot of {chips:,}")
    shares = (f"{who(seat)} {'get' if seat == OWN_SEAT else 'gets'} {chips:,}" for seat, chips in played.paid.items())
    return sentence(f"the pot is split: {listed(shares)}")


def turned_up(played: SeatedHand, story: Review) -> Scene:
    """The table with every hand face up, the folded ones too, and the cards that turned the hand marked."""
    scene = played.paid_out(played.paid)
    turning = [course.card for course in story.chart.courses] if story.chart else []
    if played.showdown:
        scene = marked_on(scene, views_of(played.showdown, {})[0].scene)
    for seat, player in played.hand.players.items():
        view = played.hand.seen_by(seat)
        cards = played.cards_of(seat)
        captions = scene.seats[seat - 1].captions if player.shown else ()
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
