"""Each irregularity as it looks on the table."""

from collections.abc import Callable
from dataclasses import replace

from trainer.engine.cards import Cards
from trainer.engine.rules.floor import Mishap, Ruling
from trainer.engine.rules.order import clockwise
from trainer.phrases import STREETS
from trainer.quiz.drills import right_reply
from trainer.quiz.drills.irregularity import SHOWDOWN, due_to_bring_in, incident_of
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.model.scene import BACK, Pile, Scene, Spot
from trainer.quiz.scenes.scenery import Scenery, in_play, lay_out, shown_down

ASTRAY_BACK = Spot(None, hole=True, astray=True)


def _astray(cards: Cards) -> tuple[Spot, ...]:
    return tuple(Spot(card, astray=True) for card in cards)


def _tabled(*holes: int) -> Callable[[Cards], tuple[Spot, ...]]:
    return lambda cards: tuple(Spot(card, index in holes) for index, card in enumerate(cards))


SPOTS: dict[Mishap, Callable[[Cards], tuple[Spot, ...]]] = {
    Mishap.ONE_EXPOSED: lambda cards: (BACK, *_astray(cards)),
    Mishap.BOTH_EXPOSED: lambda cards: (*_astray(cards[:2]), Spot(cards[2])),
    Mishap.WRONG_BRING_IN: lambda cards: (BACK, BACK, *_astray(cards)),
    Mishap.EARLY_CARD: lambda cards: (BACK, BACK, *map(Spot, cards[:2]), *_astray(cards[2:])),
    Mishap.PICKED_UP_FACING_BET: lambda cards: (ASTRAY_BACK,) * 5,
    Mishap.TURNED_DOWN_FACING_BET: lambda cards: (BACK, BACK, *[ASTRAY_BACK] * 3),
    Mishap.PICKED_UP_AT_SHOWDOWN: lambda cards: (ASTRAY_BACK,) * 7,
    Mishap.NO_SEVENTH_CARD: _tabled(0, 1),
    Mishap.CARD_MISSING: _tabled(0, 5),
    Mishap.EXTRA_CARD: _tabled(0, 1, 6, 7),
    Mishap.NO_DISCARD: lambda cards: (BACK, BACK, ASTRAY_BACK, ASTRAY_BACK, *map(Spot, cards)),
    Mishap.TOUCHED_MUCK: lambda cards: (ASTRAY_BACK,) * 7,
    Mishap.LOST_IN_MUCK: lambda cards: (),
}
"""How the unlucky seat's cards lie."""


class IrregularityScenery(Scenery):
    def scene(self, question: Question) -> Scene:
        incident, setting = incident_of(question)

        def spots(cards: Cards) -> tuple[Spot, ...]:
            return (
                shown_down(question.rules, cards)
                if setting.street == SHOWDOWN
                else in_play(question, cards, setting.street)
            )

        moment = "Showdown" if setting.street == SHOWDOWN else f"{STREETS[setting.street].capitalize()} street"
        scene = lay_out(question, spots, moment).with_seat(
            incident.seat, spots=SPOTS[incident.mishap](question.live[incident.seat])
        )
        if setting.has_deadline:
            start = incident.seat if incident.mishap is Mishap.WRONG_BRING_IN else due_to_bring_in(question)
            order = [seat for seat in clockwise(start, len(question.seats)) if seat in question.live]
            for place, seat in enumerate(order[: incident.acted + 1]):
                scene = scene.with_seat(seat, says="Calls" if place else "Brings in")
        if setting.facing_bet:
            scene = scene.with_seat(max(seat for seat in question.live if seat != incident.seat), says="Bets")
        if setting.family is Bait.MUCK:
            lost = 7 - len(scene.seats[incident.seat - 1].spots)
            scene = scene.with_seat(incident.seat, says="Cards in the muck" if lost else "")
            scene = replace(scene, stacks=(Pile("Muck", 3 * len(question.out) + 4 + lost),))
        return scene

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        seat, ruling, scene = incident_of(question)[0].seat, right_reply(question), self.scene(question)
        if ruling == Ruling.DOOR_CARD:
            return scene.with_seat(seat, spots=in_play(question, question.live[seat], 3), says="Door card")
        if ruling == Ruling.RESHUFFLE:
            return scene.with_seat(seat, spots=in_play(question, question.live[seat][:2], 4))
        if ruling == Ruling.CORRECT:
            return scene.with_seat(seat, says="").with_seat(due_to_bring_in(question), says="Brings in", to_act=True)
        if ruling == Ruling.DEAD:
            return scene.with_seat(seat, playing=frozenset(), says="Dead hand")
        return scene.with_seat(seat, says="Live hand") if ruling == Ruling.LIVE else scene
