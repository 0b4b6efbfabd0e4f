"""A player announces one hand, and the cards say another."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from trainer.engine.cards import ACE, Card, spell
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.showdown import Half, Holdings
from trainer.quiz.drill import Slip
from trainer.quiz.drills.showdown import Showdown
from trainer.quiz.pitfall import Bait
from trainer.quiz.question import Call, Part, Question, Reply
from trainer.quiz.scene import Scene


def called_half(rules: Game) -> Half:
    """Players announce their low, where the game has one."""
    return next((half for half in rules.halves if half.id == "low"), rules.halves[0])


def _call(question: Question) -> Call:
    assert question.called
    return question.called


class Miscall(Showdown):
    id = "miscall"
    name = "Miscalled hands"
    skill = "Procedure"
    keys = ("called",)
    also_diagnoses = ("showdown",)

    def check(self, question: Question) -> None:
        super().check(question)
        size = min(question.game.form.cards, 5)
        if not question.called or question.called.seat not in question.live:
            raise Refused('a miscall needs "called", with a live "seat" and the "hand" that it announces')
        if len(set(question.called.ranks)) != size or len(question.called.ranks) != size:
            raise Refused(f"the hand that is called needs {size} different ranks")

    def parts(self, question: Question) -> tuple[Part, ...]:
        return tuple(part for part in super().parts(question) if part.id == called_half(question.rules).id)

    def holdings(self, question: Question, rules: Game) -> Holdings:
        if not rules.floor.call_binds():
            return question.holdings
        seat, ranks = _call(question)
        key_card = called_half(rules).key_card
        kept = key_card.among(question.holdings[seat]) if key_card else ()
        return {
            **question.holdings,
            seat: (*(Card(rank, index % 4) for index, rank in enumerate(ranks)), *kept),
        }

    def reads(self, rules: Game) -> object:
        return rules.floor

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        draft = super().draft(rng, blank, seats, rng.choice((None, Bait.TWINS, Bait.PAIR)))
        assert draft
        ranking = called_half(draft.rules).ranking
        real = [card.rank for card in ranking.read(draft.holdings[1]).cards]
        heard = list(real)
        heard[rng.randrange(len(heard))] = rng.choice((ACE, *range(2, 10)))
        if len(set(heard)) != min(blank.game.form.cards, 5) or set(heard) == set(real):
            return None
        heard.sort(key=lambda rank: ranking.ace.rank(Card(rank, 0)), reverse=True)
        return replace(draft, called=Call(1, tuple(heard)))

    def details(self, question: Question) -> list[str]:
        seat, ranks = _call(question)
        return [f"Seat {seat} tables the hand and announces “{spell(ranks)}”."]

    def scene(self, question: Question) -> Scene:
        seat, ranks = _call(question)
        return super().scene(question).with_seat(seat, says=f"“{spell(ranks)}!”")

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        reason = super().reason(question, part, given)
        agreed = given is None or given in self.solve(question, part, part.rules)
        return f"The cards speak, whatever seat {_call(question).seat} says (WSOP 144). " * agreed + reason

    def facts(self, slip: Slip) -> Mapping[str, object]:
        seat, ranks = _call(slip.question)
        return {**super().facts(slip), "caller": f"seat {seat}", "call": spell(ranks)}
