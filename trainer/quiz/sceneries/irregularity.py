"""Each irregularity as it looks on the table."""

from collections.abc import Callable
from dataclasses import replace

from trainer.engine.cards import Cards, spell
from trainer.engine.play.table import due_to_act
from trainer.engine.rules.betting import Action, Verb
from trainer.engine.rules.floor import Mishap, Ruling
from trainer.engine.rules.order import clockwise
from trainer.phrases import STREETS, capital
from trainer.quiz.drills.betting import betting_now
from trainer.quiz.drills.procedure.irregularity import due_to_bring_in, incident_of, next_live, put_out, setting_of
from trainer.quiz.drills.procedure.settings import ANY_ROUND, SHOWDOWN
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.model.scene import BACK, Pile, Scene, Spot
from trainer.quiz.sceneries.order import round_scene
from trainer.quiz.sceneries.scenery import Scenery, in_play, lay_out, mid_hand, shown_down, with_blinds
from trainer.quiz.talk.table import table_talk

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
    **dict.fromkeys(
        (Mishap.DISCARD_DUE, Mishap.NO_DISCARD), lambda cards: (BACK, BACK, ASTRAY_BACK, ASTRAY_BACK, *map(Spot, cards))
    ),
    Mishap.BURN_ERROR_SEEN: lambda cards: (BACK, BACK, *map(Spot, cards), ASTRAY_BACK),
    **dict.fromkeys(
        (Mishap.SEVENTH_UP_FIRST, Mishap.SEVENTH_UP_LATER, Mishap.SEVENTH_UP_ALL_IN),
        lambda cards: (BACK, BACK, *map(Spot, cards[:4]), *_astray(cards[4:])),
    ),
    Mishap.TOUCHED_MUCK: lambda cards: (ASTRAY_BACK,) * 7,
    Mishap.LOST_IN_MUCK: lambda cards: (),
}
"""How the unlucky seat's cards lie in stud."""
_OVER = {Mishap.CARD_SHORT: -1, Mishap.BUTTON_CARD_SHORT: -1, Mishap.WRONG_COUNT: 1}
"""How many cards the unlucky seat has over a whole hand, in draw."""
_MAKES_ONE_MUCK = (
    Mishap.MISCALL_HEADS_UP,
    Mishap.MISCALL_MULTIWAY,
    Mishap.SECOND_CARD_MISCALLED,
    Mishap.PAIR_UNSAID_MUCK,
)
_SAYS = {
    Mishap.LOST_IN_MUCK: "Cards in the muck",
    Mishap.WRONG_FIRST_SEAT: "Dealt to first",
    Mishap.STRING_RAISE: "Reaches for more",
    Mishap.OVERSIZED_ANNOUNCED: "“Raise”",
    Mishap.EXTRA_RAISE: "Raises",
    **dict.fromkeys((Mishap.SHORT_CALL, Mishap.SHORT_CALL_SWEPT), "Calls"),
    **dict.fromkeys((Mishap.WRONG_SIZE, Mishap.WRONG_SIZE_SWEPT), "Bets"),
    **dict.fromkeys((Mishap.CHANGE_OF_DRAW, Mishap.CHANGE_AFTER_BURN, Mishap.CHANGE_AFTER_NEXT), "“Make it two”"),
}


def _in_the_betting(question: Question) -> Scene:
    mishap, seat, _ = incident_of(question)
    setting = setting_of(question)
    betting = betting_now(question)
    scene = round_scene(question)
    passes = "Calls" if betting.level else "Checks"
    scene = scene.with_seat(seat, chips=put_out(mishap, betting, question))
    if mishap in (Mishap.OVERSIZED_CHIP, Mishap.OVERSIZED_ANNOUNCED):
        return scene.with_seat(seat, oversized=scene.seats[seat - 1].chips)
    if setting.family is not Bait.OUT_OF_TURN:
        return scene
    scene = scene.with_seat(seat, says=passes)
    skipped = betting.seat
    if mishap is Mishap.OUT_OF_TURN_CHANGED:
        return scene.with_seat(skipped, says=f"{capital(betting.raise_verb)}s", chips=betting.raise_to)
    if mishap is Mishap.OUT_OF_TURN_UNCHANGED:
        return scene.with_seat(skipped, says=passes, chips=betting.level)
    if mishap is Mishap.TWO_OUT_OF_TURN:
        scene = scene.with_seat(betting.waiting[2], says=passes, chips=betting.level)
    return scene.with_seat(skipped, to_act=True)


def _in_stud(question: Question) -> Scene:
    mishap, seat, _ = incident_of(question)
    setting = setting_of(question)
    street = min(setting.moment, 7)
    if setting.moment == SHOWDOWN:
        scene = lay_out(question, lambda cards: shown_down(question.rules, cards), "Showdown")
    else:
        scene = lay_out(question, lambda cards: in_play(question, cards, street), f"{capital(STREETS[street])} street")
    if setting.family is Bait.SEVENTH_UP:
        for other, board in question.live.items():
            scene = scene.with_seat(other, spots=in_play(question, board, 6 if other > seat else 7))
    if mishap is Mishap.DISCARD_DUE:
        scene = scene.with_seats(lambda each: {"spots": each.spots[-3:]})
    if mishap in SPOTS:
        scene = scene.with_seat(seat, spots=SPOTS[mishap](question.live[seat]))
    if setting.facing_bet:
        scene = scene.with_seat(max(other for other in question.live if other != seat), says="Bets")
    if setting.family is Bait.MUCK:
        # A likely size for the muck: three cards for each fold, four more, and the hand that is lost in it.
        lost = 7 - len(scene.seats[seat - 1].spots)
        return replace(scene, stacks=(Pile("Muck", 3 * len(question.out) + 4 + lost),))
    burns = {Mishap.NO_BURN: 1, Mishap.TWO_BURNS: 2, Mishap.BURN_ERROR_SEEN: 3}.get(mishap)
    return replace(scene, stacks=(Pile("Burns", burns),)) if burns else scene


def _in_draw(question: Question) -> Scene:
    mishap, seat, _ = incident_of(question)
    setting = setting_of(question)
    if setting.moment == SHOWDOWN:
        scene = lay_out(question, lambda cards: shown_down(question.rules, cards), "Showdown")
        if mishap in _MAKES_ONE_MUCK:
            return scene.with_seat(next_live(question, seat), spots=(), says="Mucks")
        return scene
    scene = mid_hand(question)
    exposed = _astray(question.live[seat])
    backs = (Spot(None),) * (question.game.form.cards + _OVER.get(mishap, 0) - len(exposed))
    place = len(backs) if question.draws else 0
    if mishap is Mishap.LATER_CARD_EXPOSED:
        place = 2
    scene = scene.with_seat(seat, spots=(*backs[:place], *exposed, *backs[place:]))
    if setting.family is Bait.CHANGE:
        scene = replace(
            scene, subtitle="Drawing", stacks=(Pile("Burned", 1),) if mishap is Mishap.CHANGE_AFTER_BURN else ()
        )
    if mishap is Mishap.CHANGE_AFTER_NEXT:
        scene = scene.with_seat(next_live(question, seat), says="Pat")
    return scene if question.draws else with_blinds(scene, question)


def _with_what_followed(scene: Scene, question: Question) -> Scene:
    mishap, seat, since = incident_of(question)
    setting = setting_of(question)
    if question.game.is_stud and setting.moment == 3:
        start = seat if mishap is Mishap.WRONG_BRING_IN else due_to_bring_in(question)
        since = (Verb.BRING_IN, *since)
    elif setting.moment == ANY_ROUND:
        start = seat + 1
    else:
        start = due_to_act(question.rules, question.table)
        if question.round_number and since[:1] == (Verb.CALL,):  # There is nothing to call until somebody bets.
            since = (Verb.BET, *since[1:])
    order = (other for other in clockwise(start, len(question.seats)) if other in question.in_hand)
    for other, verb in zip(order, since, strict=False):
        scene = scene.with_seat(other, says=table_talk(Action(other, verb)))
    return scene


class IrregularityScenery(Scenery):
    def scene(self, question: Question) -> Scene:
        mishap, seat, _ = incident_of(question)
        setting = setting_of(question)
        if setting.moment == ANY_ROUND:
            scene = _in_the_betting(question)
        elif question.game.is_stud:
            scene = _in_stud(question)
        else:
            scene = _in_draw(question)
        if setting.timed:
            scene = _with_what_followed(scene, question)
        says = f"“{spell(question.called.ranks)}!”" if question.called else _SAYS.get(mishap)
        return scene.with_seat(seat, says=says) if says else scene

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        incident = incident_of(question)
        seat = incident.seat
        scene = self.scene(question)
        ruling = given if given in part.rules.floor.also_supported(incident) else self.drill.right_reply(question)
        match ruling:
            case Ruling.DOOR_CARD:
                return scene.with_seat(seat, spots=in_play(question, question.live[seat], 3), says="Door card")
            case Ruling.RESHUFFLE:
                return scene.with_seat(seat, spots=in_play(question, question.live[seat][:2], 4))
            case Ruling.CORRECT:
                return scene.with_seat(seat, says="").with_seat(
                    due_to_bring_in(question), says="Brings in", to_act=True
                )
            case Ruling.DEAD:
                return scene.with_seat(seat, playing=frozenset(), says="Dead hand")
            case Ruling.LIVE:
                return scene.with_seat(seat, says="Live hand")
            case Ruling.CALL:
                return scene.with_seat(seat, says="Calls", chips=betting_now(question).level)
            case Ruling.RAISE:
                return scene.with_seat(seat, says="Raises", chips=betting_now(question).raise_to)
            case Ruling.MAKE_GOOD:
                return scene.with_seat(seat, chips=betting_now(question).level or betting_now(question).bet)
        return scene
