"""The table in the middle of a hand: whose turn it is, and what has been bet."""

from trainer.engine.play.table import due_to_act
from trainer.engine.rankings.ranking import deciding_cards
from trainer.engine.rules.betting import Verb
from trainer.quiz.drills.betting import betting_now
from trainer.quiz.drills.order import board_hands, rival_board, stud_form
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.model.scene import Caption, Scene
from trainer.quiz.sceneries.scenery import Scenery, mid_hand, with_blinds
from trainer.quiz.talk.table import table_talk


def round_scene(question: Question) -> Scene:
    """The table with the chips in front of each seat, and what it last did."""
    scene = mid_hand(question)
    chips = betting_now(question).chips
    if not question.round_number:
        scene = with_blinds(scene, question)
    for action in question.actions:
        if action.verb is Verb.FOLD:
            scene = scene.with_seat(action.seat, out=True, spots=(), says="")
        else:
            scene = scene.with_seat(action.seat, says=table_talk(action))
    return scene.with_seats(lambda seat: {"chips": chips[seat.number - 1]})


def with_first_to_act(question: Question, first: int, given: int | None = None, caption: str = "") -> Scene:
    """The table with the seat that starts the round marked, and the cards that decide it lifted.

    The caption goes on that seat where there are no boards to name.
    """
    scene = with_blinds(mid_hand(question), question).with_seat(first, to_act=True)
    if not question.round_number or not question.game.is_stud:
        scene = scene.with_seat(first, captions=(Caption("", caption, wins=True),))
    if not question.game.is_stud:
        return scene
    due = due_to_act(question.rules, question.table)
    scene = scene.with_seats(lambda seat: {"playing": frozenset(question.live[due] if seat.number == due else ())})
    if not question.round_number:
        return scene.with_seat(due, decider=question.live[due][0])
    hands = board_hands(question, stud_form(question.rules).boards)
    best = [seat for seat in hands if hands[seat].value == hands[due].value]
    for seat, hand in hands.items():
        playing = frozenset(hand.cards if seat in best or seat == given else ())
        scene = scene.with_seat(seat, playing=playing, captions=(Caption("", hand.name, wins=seat == due),))
    if len(best) == 1:
        rival = rival_board(hands, best, given)
        for seat, card in zip((due, rival), deciding_cards(hands[due], hands[rival]), strict=True):
            scene = scene.with_seat(seat, decider=card, playing=frozenset(hands[seat].cards))
    return scene


class FirstToActScenery(Scenery):
    lines_up_doors = True
    caption = "Acts first"

    def scene(self, question: Question) -> Scene:
        return mid_hand(question)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        return with_first_to_act(question, self.drill.right_reply(question), given, self.caption)


class BringInScenery(FirstToActScenery):
    caption = "Brings in"


class BettingScenery(Scenery):
    def scene(self, question: Question) -> Scene:
        return round_scene(question).with_seat(betting_now(question).seat, to_act=True)


class ShowsFirstScenery(Scenery):
    def scene(self, question: Question) -> Scene:
        return round_scene(question)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        return self.scene(question).with_seat(
            self.drill.right_reply(question), to_act=True, captions=(Caption("", "Shows first", True),)
        )
