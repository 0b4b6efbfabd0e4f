"""Running whole hands as their dealer, with or without mistakes to notice."""

from collections import Counter
from collections.abc import Generator, Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.engine.rules.floor import Ruling, is_unsettled
from trainer.phrases import counted, uncapital
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Bag, Mix
from trainer.quiz.drills.procedure.irregularity import incident_of
from trainer.quiz.grading.analysis import traps
from trainer.quiz.kinds import right_reply
from trainer.quiz.model.scene import Frame, Scene
from trainer.quiz.play.mistakes import mistakes_in
from trainer.quiz.play.mistakes.betting import Capped
from trainer.quiz.play.moments import Beat, Running, Stop, Trouble
from trainer.quiz.play.running import RunningHand
from trainer.quiz.play.tables import Recipe, TableKind, run_hand
from trainer.study.belief.findings import holds
from trainer.study.progress.profile import Profile
from trainer.study.rounds.round import STOP, Pause, Round, Turn
from trainer.study.rounds.scripted import Script, Scripted

FEWEST_WATCHED = 4
"""Hands in a round with mistakes, so that a clean one is no surprise."""
KNOWN_AFTER = 3
"""After this many right in a row, a kind of question is asked less and less."""
LEAST_ASKED = 0.15
"""The share of its chances at which even a well-known kind of question is still asked."""
ASKED_WHILE_WATCHING = 0.35
"""The highest share that is asked while there may be mistakes, so that a question which does not come is no hint."""
CAPPED = 0.15
"""The share of clean hands with a raising war, among watched ones."""
WATCH = "Watch the table."
REPLAY = "Watch it again."


class Sighting(NamedTuple):
    """What became of one mistake."""

    hand: int
    what: str
    caught: bool
    late: bool = False

    @property
    def words(self) -> str:
        fate = "caught" if self.caught else "missed"
        if self.late:
            fate = "caught late" if self.caught else "seen too late"
        return f"Hand {self.hand}: {uncapital(self.what)}, {fate}."


def streaks(latest_first: Sequence[tuple[str, bool]]) -> Counter[str]:
    """For each kind of question, the right answers since the last wrong one."""
    counts = Counter[str]()
    broken = set[str]()
    for ask, correct in latest_first:
        if not correct:
            broken.add(ask)
        elif ask not in broken:
            counts[ask] += 1
    return counts


class WholeHands(Scripted):
    """One hand of each game in the rotation. `rate` is the share of them in which something goes wrong."""

    mode = "hand"
    reads_chips = True

    def __init__(
        self, mix: Mix, kind: TableKind, rate: float, profile: Profile, known: Counter[str], rng: Random
    ) -> None:
        """`known` is the dealer's streak at each kind of question."""
        super().__init__("Run a hand", None)
        self.mix = mix
        self._kind = kind
        self.rate = rate
        self._profile = profile
        self._known = known
        self._rng = rng
        laps = ceil(FEWEST_WATCHED / len(mix.games)) if rate else 1
        self.rotation = list(mix.games) * laps
        self.number = 0
        self.sightings: list[Sighting] = []
        self.false_alarms = 0
        self.running: RunningHand | None = None
        self._bags = {game: Bag(mistakes_in(mix.rules(game)), rng) for game in mix.games}
        self._frames: list[Frame] = []
        self._saw_it_too_late = False

    def again(self) -> Round:
        return WholeHands(self.mix, self._kind, self.rate, self._profile, self._known, self._rng)

    def place(self, index: int) -> str:
        return f"Hand {self.number} of {len(self.rotation)}"

    @property
    def report(self) -> list[str]:
        caught = sum(each.caught for each in self.sightings)
        alarms = counted(self.false_alarms, "false alarm") if self.false_alarms else "no false alarm"
        found = f"You caught {caught} of {counted(len(self.sightings), 'mistake')}"
        lead = f"{found if self.sightings else 'Every hand was clean'}, with {alarms}."
        return [lead, *(each.words for each in self.sightings)] if self.rate else []

    def script(self) -> Script:
        for game in self.rotation:
            self.number += 1
            self.running = yield from run_hand(self._rng, self.mix, game, self._recipe(game))
            yield from self._hand(self.running)

    def _recipe(self, game: Game) -> Recipe:
        if self._rng.random() < self.rate and mistakes_in(self.mix.rules(game)):
            return Recipe(self._kind, self._bags[game].draw(), watched=True)
        return Recipe(self._kind, Capped if self.rate and self._rng.random() < CAPPED else RunningHand, bool(self.rate))

    def _hand(self, running: RunningHand) -> Script:
        moments = running.moments()
        seen: list[Beat] = []
        caught = False
        self._saw_it_too_late = False
        ruling = None
        while moment := _sent(moments, ruling):
            ruling = None
            if isinstance(moment, Stop):
                yield from self._ask(moment)
            elif not self.rate:
                self._frames.append(moment.frame)
            else:
                seen.append(moment)
                ruling = yield from self._watch(running, moment, _first_trouble(seen))
                caught |= ruling is not None
        last = seen[-1].frame if self.rate else self._frames.pop()
        words = "The hand goes no further." if running.is_void else last.told
        if (first := _first_trouble(seen)) and not caught:
            self.sightings.append(Sighting(self.number, first.what, caught=False, late=self._saw_it_too_late))
            words = "Something went wrong in that hand."
            if self._saw_it_too_late:
                words = f"You saw {uncapital(first.what)}, but too late to put it right."
            yield Pause(running.blank.rules, last.scene, words, onward="Watch it again")
            yield from self._replay(running, seen, first)
            return
        clean = "That hand was clean." if self.rate and not first else ""
        onward = "Next hand" if self.number < len(self.rotation) else "Finish"
        yield Pause(running.blank.rules, last.scene, words, self._lead_in(), onward=onward, details=clean)

    def _lead_in(self) -> tuple[Frame, ...]:
        frames = tuple(self._frames)
        self._frames = []
        return frames

    def _ask(self, stop: Stop) -> Script:
        question = stop.question
        belief = self._profile.belief
        chance = max(KNOWN_AFTER / max(self._known[question.ask], KNOWN_AFTER), LEAST_ASKED)
        chance = min(chance, ASKED_WHILE_WATCHING) if self.rate else chance
        if stop.needed or self._rng.random() < chance or any(holds(belief, p, question.rules) for p in traps(question)):
            yield Turn(Deal(question), self._lead_in(), stop.pots, table=stop.table)
            self._known[question.ask] = self._known[question.ask] + 1 if self.results[-1].verdict.correct else 0

    def _watch(
        self, running: RunningHand, beat: Beat, first: Trouble | None
    ) -> Generator[Turn | Pause, None, Ruling | None]:
        """If the dealer finds what has gone wrong, returns their ruling, or the book's in place of a wrong one."""
        frame, trouble, lapsed = beat
        rules = running.blank.rules
        yield Pause(rules, frame.scene, WATCH, event=frame, can_stop=True)
        if self.way != STOP:
            return None
        seats = tuple(seat.number for seat in frame.scene.seats)  # A seat may have folded since its mistake.
        yield Pause(
            rules,
            frame.scene,
            "The game is stopped. Where is the trouble?",
            onward="Never mind",
            seats=seats,
            details="Click the seat, or press its number.",
        )
        if not self.way:
            return None
        if lapsed and self.way in lapsed.seats:
            self._saw_it_too_late = True
            words = f"Yes, there was {uncapital(lapsed.what)}, but it is too late to put it right."
            yield Pause(rules, frame.scene, words, onward="Play on")
            return None
        if not (trouble and first and self.way in trouble.seats):
            self.false_alarms += 1
            yield Pause(rules, frame.scene, f"Nothing is wrong at seat {self.way}.", onward="Play on")
            return None
        self.sightings.append(Sighting(self.number, trouble.what, True, _is_late(first, trouble)))
        yield _ruling(trouble, frame.scene)._replace(tip=f"You caught {uncapital(trouble.what)}.")
        verdict = self.results[-1].verdict
        return Ruling(verdict.parts[0].given if verdict.correct else right_reply(trouble.question))

    def _replay(self, running: RunningHand, seen: list[Beat], first: Trouble) -> Script:
        """From a little before the mistake to the mistake itself, where the ruling is asked for."""
        at = next(index for index, beat in enumerate(seen) if beat.trouble)
        for beat in seen[max(at - 2, 0) : at + 1]:
            yield Pause(running.blank.rules, beat.frame.scene, REPLAY, event=beat.frame)
        lead = first.what if self._saw_it_too_late else f"You missed {uncapital(first.what)}"
        tip = f"{lead}. This is when it could first be seen."
        yield _ruling(first, seen[at].frame.scene)._replace(tip=tip)


def _sent(moments: Running, ruling: Ruling | None) -> Stop | Beat | None:
    try:
        return moments.send(ruling)
    except StopIteration:
        return None


def _first_trouble(seen: list[Beat]) -> Trouble | None:
    return next((beat.trouble for beat in seen if beat.trouble), None)


def _is_late(first: Trouble, now: Trouble) -> bool:
    """Whether the wait has changed the ruling, or left it in doubt."""
    return right_reply(first.question) != right_reply(now.question) or is_unsettled(incident_of(now.question))


def _ruling(trouble: Trouble, table: Scene) -> Turn:
    return Turn(Deal(trouble.question), table=table, about=incident_of(trouble.question).seat)
