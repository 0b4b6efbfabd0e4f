"""Ruling on an irregularity in stud."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from trainer.engine.cards import Cards
from trainer.engine.citations import Cite
from trainer.engine.errors import Refused
from trainer.engine.floor import Incident, Mishap, Ruling
from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.order import clockwise
from trainer.quiz.checks import BadSeat, check_contested
from trainer.quiz.drill import Drill, Slip, with_folds
from trainer.quiz.drills.stories import RULING_WORDS, STORIES, Story
from trainer.quiz.pitfall import Bait
from trainer.quiz.question import Choice, Kind, Part, Question, Reply
from trainer.quiz.scene import Pile, Scene, Spot, in_play, lay_out, shown_down
from trainer.quiz.shapes import Pack
from trainer.quiz.words import STREETS, counted


def _incident(question: Question) -> tuple[Incident, Story]:
    assert question.incident
    return question.incident, STORIES[question.incident.mishap]


def _can_happen(mishap: Mishap, deal: str) -> bool:
    """The books rule on exposed cards for two hole cards only, and only other deals have a discard."""
    if mishap is Mishap.NO_DISCARD:
        return deal != STANDARD.id
    return STORIES[mishap].family is not Bait.EXPOSED or deal == STANDARD.id


def _face_up(story: Story, unlucky: bool) -> int:
    return story.shown if unlucky else 7 if story.street == 8 else story.street - 2


def _brought_in(question: Question) -> int:
    """The seat that should have, going by the last card of each."""
    assert isinstance(question.rules.form, Stud)
    return question.rules.form.bring_in.seat({seat: cards[-1:] for seat, cards in question.live.items()})


class Irregularity(Drill):
    id = "irregularity"
    name = "Irregularities"
    skill = "Procedure"
    keys = ("incident",)

    def refusal(self, rules: Game) -> str | None:
        if not isinstance(rules.form, Stud):
            return f"the irregularities are those of stud, and {rules.name} is a draw game"
        return None if rules.form.deal.graded else f"no rulebook gives the procedure of the {rules.form.deal.name} deal"

    def check(self, question: Question) -> None:
        check_contested(question)
        if not question.incident or question.incident.seat not in question.live:
            raise Refused('this question needs an "incident", with "what" happened and to which live "seat"')
        incident, story = _incident(question)
        if not _can_happen(incident.mishap, question.deal) or question.common:
            raise Refused(f"{incident.mishap} is not ruled on in this deal")
        if incident.acted >= (len(question.live) if story.too_late else 1):
            raise Refused(f'"acted" cannot be {incident.acted} here')
        for seat, cards in question.live.items():
            if len(cards) != (needed := _face_up(story, seat == incident.seat)):
                raise BadSeat(f"seat {seat} needs {counted(needed, 'card')} face up for {incident.mishap}", seat)
        if incident.mishap is Mishap.WRONG_BRING_IN and _brought_in(question) == incident.seat:
            raise Refused(f"seat {incident.seat} has the highest door card, and was right to bring in")

    def parts(self, question: Question) -> tuple[Part, ...]:
        choices = tuple(Choice(ruling.value, RULING_WORDS[ruling]) for ruling in sorted(_incident(question)[1].options))
        return (Part("ruling", "Ruling", Kind.CHOICE, question.rules, choices),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        return (rules.floor.rule(_incident(question)[0]).value,)

    def usual_seats(self, rules: Game) -> range:
        return range(4, 7)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        mishap = rng.choice([m for m, s in STORIES.items() if bait in (None, s.family) and _can_happen(m, blank.deal)])
        story = STORIES[mishap]
        table = with_folds(rng, blank, seats, seats if story.street == 3 else min(seats, rng.randint(2, 3)))
        first = mishap is Mishap.EARLY_CARD
        unlucky = min(table.live) if first else rng.choice(list(table.live))
        pack = Pack(rng, blank.rules)
        ranks = pack.ladder[: 13 if story.street == 3 else 11]
        dealt = tuple(
            tuple(pack.take(ranks) for _ in range(_face_up(story, seat == unlucky) * (seat in table.live)))
            for seat in range(1, seats + 1)
        )
        acted = rng.choice((0, 0, 1, 2, 2, 3)) if story.too_late else 0
        question = replace(table, seats=dealt, incident=Incident(mishap, unlucky, min(acted, seats - 1)))
        return None if mishap is Mishap.WRONG_BRING_IN and _brought_in(question) == unlucky else question

    def prompt(self, question: Question) -> str:
        return "What is the ruling?"

    def details(self, question: Question) -> list[str]:
        incident, story = _incident(question)
        told = [story.told.format(seat=incident.seat)]
        if story.too_late:
            acted = f"{counted(incident.acted, 'player')} {'has' if incident.acted == 1 else 'have'}"
            told.append(f"When it is noticed, {acted if incident.acted else 'nobody has'} acted after the bring-in.")
        return [*told, "Procedure goes by the WSOP's live-action rules."]

    def scene(self, question: Question) -> Scene:
        incident, story = _incident(question)

        def spots(cards: Cards) -> tuple[Spot, ...]:
            return shown_down(question.rules, cards) if story.street == 8 else in_play(question, cards, story.street)

        moment = "Showdown" if story.street == 8 else f"{STREETS[story.street].capitalize()} street"
        scene = lay_out(question, spots, moment).with_seat(
            incident.seat, spots=story.spots(question.live[incident.seat])
        )
        if story.too_late:
            start = incident.seat if incident.mishap is Mishap.WRONG_BRING_IN else _brought_in(question)
            order = [seat for seat in clockwise(start, len(question.seats)) if seat in question.live]
            for place, seat in enumerate(order[: incident.acted + 1]):
                scene = scene.with_seat(seat, says="Calls" if place else "Brings in")
        if story.facing_bet:
            scene = scene.with_seat(max(seat for seat in question.live if seat != incident.seat), says="Bets")
        if story.family is Bait.MUCK:
            lost = 7 - len(scene.seats[incident.seat - 1].spots)
            scene = scene.with_seat(incident.seat, says="Cards in the muck" * bool(lost))
            scene = replace(scene, stacks=(Pile("Muck", 3 * len(question.out) + 4 + lost),))
        return scene

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        seat, ruling, scene = _incident(question)[0].seat, self.right(question), self.scene(question)
        if ruling == Ruling.DOOR_CARD:
            return scene.with_seat(seat, spots=in_play(question, question.live[seat], 3), says="Door card")
        if ruling == Ruling.RESHUFFLE:
            return scene.with_seat(seat, spots=in_play(question, question.live[seat][:2], 4))
        if ruling == Ruling.CORRECT:
            return scene.with_seat(seat, says="").with_seat(_brought_in(question), says="Brings in", to_act=True)
        if ruling == Ruling.DEAD:
            return scene.with_seat(seat, playing=frozenset(), says="Dead hand")
        return scene.with_seat(seat, says="Live hand") if ruling == Ruling.LIVE else scene

    def outcome(self, question: Question) -> str:
        return RULING_WORDS[Ruling(self.right(question))].lower()

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        incident, story = _incident(question)
        why = story.too_late if self.right(question) == Ruling.PLAY_ON else story.why
        return why.format(seat=incident.seat, cite=Cite)

    def facts(self, slip: Slip) -> Mapping[str, object]:
        incident = _incident(slip.question)[0]
        return {"seat": f"seat {incident.seat}", "acted": counted(incident.acted, "player")}

    def elsewhere(self, question: Question, given: Reply) -> str | None:
        other = _incident(question)[1].elsewhere
        return other[1] if other and other[0] == given and self.right(question) != Ruling.PLAY_ON else None
