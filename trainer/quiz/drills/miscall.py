"""A player announces one hand, and the cards say another."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from trainer.engine.cards import ACE, Ace, spell, unsuited
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.showdown import Half, Holdings
from trainer.quiz.drill import Slip
from trainer.quiz.drills.showdown import Showdown
from trainer.quiz.pitfall import Bait, Pitfall
from trainer.quiz.question import Call, Part, Question, Reply
from trainer.quiz.reasons import titled
from trainer.quiz.scene import Scene
from trainer.quiz.sources import miscall_source
from trainer.quiz.words import sentence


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
            seat: (*unsuited(ranks), *kept),
        }

    def reads(self, rules: Game) -> object:
        return rules.floor

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        draft = super().draft(rng, blank, seats, rng.choice((None, Bait.TWINS, Bait.PAIR)))
        assert draft
        ranking = called_half(draft.rules).ranking
        real = [ranking.ace.rank(card) for card in ranking.read(draft.holdings[1]).cards]
        heard, slip = list(real), rng.randrange(len(real))
        heard[slip] += rng.choice((-2, -1, -1, 1))  # A card is taken for one near it, and most often a better one.
        if len(set(heard)) != min(blank.game.form.cards, 5) or not min(ranking.ace, 2) <= heard[slip] <= 9:
            return None
        ranks = tuple(ACE if rank == Ace.LOW else rank for rank in sorted(heard, reverse=True))
        is_boast = ranking.value(unsuited(ranks))[0] == 0  # Nobody announces a straight as a low.
        return replace(draft, called=Call(1, ranks)) if is_boast else None

    def details(self, question: Question) -> list[str]:
        seat, ranks = _call(question)
        return [f"Seat {seat} tables the hand and announces “{spell(ranks)}”. Nobody has thrown a hand away."]

    def scene(self, question: Question) -> Scene:
        seat, ranks = _call(question)
        return super().scene(question).with_seat(seat, says=f"“{spell(ranks)}!”")

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        return f"{self._cards_speak(question)} {super().reason(question, part, given)}"

    def explain(self, slip: Slip, pitfall: Pitfall) -> str:
        if self.id not in pitfall.asks:
            return super().explain(slip, pitfall)
        return f"{sentence(pitfall.slip.format_map(self.facts(slip)))} {self.reason(*slip[:3])}"

    def _cards_speak(self, question: Question) -> str:
        seat = _call(question).seat
        held = titled(called_half(question.rules).ranking.read(question.holdings[seat]))
        return (
            f"Whatever seat {seat} announces, the cards speak ({miscall_source(question.rules)}), and they make {held}."
        )

    def facts(self, slip: Slip) -> Mapping[str, object]:
        seat, ranks = _call(slip.question)
        return {**super().facts(slip), "caller": f"seat {seat}", "call": spell(ranks)}
