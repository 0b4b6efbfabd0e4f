"""Taking over hands in the middle, and watching each for a mistake that nobody points out."""

from collections import Counter
from collections.abc import Generator
from itertools import chain, islice, takewhile
from random import Random
from typing import NamedTuple

from trainer.engine.rules.floor import Ruling, is_unsettled
from trainer.phrases import NUMBERS, capital, counted, listed, uncapital
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills.betting import stakes_of
from trainer.quiz.drills.procedure.irregularity import incident_of
from trainer.quiz.drills.procedure.settings import RULING_WORDS
from trainer.quiz.kinds import right_reply
from trainer.quiz.model.scene import BURNS, Scene
from trainer.quiz.play.excerpts import Excerpt, find_excerpt
from trainer.quiz.play.mistakes import mistakes_in
from trainer.quiz.play.moments import Beat, Running, Trouble
from trainer.quiz.play.running import RunningHand
from trainer.quiz.play.tables import Recipe, TableKind
from trainer.quiz.talk.table import stakes_words
from trainer.quiz.wording.questions import details
from trainer.study.rounds.rota import Rota
from trainer.study.rounds.round import Round, Telling
from trainer.study.rounds.scripted import Script, Scripted
from trainer.study.rounds.turns import STOP, Pause, Turn

HANDS = 12
JOIN = "You take over here."
WATCH = "Watch the table."
MISSED = "Something went wrong in that hand."
TOO_LATE = "Yes, something went wrong there, but it is too late to put it right."
REPLAY = "Watch it again."
CLEAN = "Nothing went wrong there."
REPLAYED = 2
"""How many events before the mistake a replay starts."""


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

    @property
    def verdict(self) -> str:
        what = uncapital(self.what)
        if self.caught:
            return f"You caught {what}."
        return f"You saw {what}, but too late." if self.late else f"You missed {what}."


class Watching(Scripted):
    """Only rulings are asked for, since a question that came or failed to come would be a hint."""

    mode = "hand"
    telling = Telling.WHEN_WRONG
    reads_chips = True
    running: RunningHand

    def __init__(self, mix: Mix, kind: TableKind, rate: float, dealt: Counter[object], rng: Random) -> None:
        """`rate` is the share of hands in which something goes wrong. `dealt` is the rota's count."""
        super().__init__("Run a hand", None)
        self.mix = mix
        self._kind = kind
        self._rate = rate
        self._kinds_dealt = dealt
        self._rng = rng
        self.number = 0
        self.sightings: list[Sighting] = []
        self.false_alarms = 0

    def again(self) -> Round:
        return Watching(self.mix, self._kind, self._rate, self._kinds_dealt, self._rng)

    def place(self, index: int) -> str:
        return f"Hand {self.number} of {HANDS}"

    @property
    def report(self) -> list[str]:
        caught = sum(each.caught for each in self.sightings)
        alarms = counted(self.false_alarms, "false alarm") if self.false_alarms else "no false alarm"
        found = f"You caught {caught} of {counted(len(self.sightings), 'mistake')}"
        lines = [f"{found if self.sightings else 'Every hand was clean'}, with {alarms}."]
        lines += [each.words for each in self.sightings if each.late or not each.caught]
        if left_out := [game.name for game in self.mix.games if not mistakes_in(self.mix.rules(game))]:
            lines.append(f"No hand of {listed(left_out)} came up, since no book gives the procedure for its deal.")
        return lines

    def script(self) -> Script:
        rota = Rota(self.mix, self._rate, self._kinds_dealt, self._rng)
        while self.number < HANDS:
            game, mistake, is_clean = rota.next_slot()
            recipe = Recipe(self._kind, mistake, watched=True)
            excerpt = yield from find_excerpt(self._rng, self.mix, game, recipe, is_clean)
            self.number += 1
            self.running = excerpt.running
            yield from self._hand(excerpt)

    def _hand(self, excerpt: Excerpt) -> Script:
        moments = self.running.moments()
        beats = (moment for moment in moments if isinstance(moment, Beat))
        for _ in islice(beats, excerpt.start):
            yield None
        seen = [next(beats)]
        rules = self.running.blank.rules
        yield Pause(rules, seen[0].frame.scene, JOIN, onward="Watch", details=self._briefing(), hides_amounts=True)
        for beat in islice(beats, excerpt.length - 1):
            seen.append(beat)
            place = yield from self._watch(beat)
            if beat.trouble and place in beat.trouble.seats:
                yield from self._caught(seen, moments)
                return
            if beat.lapsed and place in beat.lapsed.seats:
                yield from self._missed(seen, is_seen_late=True)
                return
            if place:
                self.false_alarms += 1
                where = "with the burn cards" if place == BURNS else f"at seat {place}"
                yield Pause(rules, beat.frame.scene, f"Nothing is wrong {where}.", onward="Play on", hides_amounts=True)
        if any(beat.trouble for beat in seen):
            yield from self._missed(seen, is_seen_late=False)
        else:
            yield self._leave(seen[-1].frame.scene, CLEAN)

    def _cap(self) -> str:
        """The cap is told in every hand, so that it points to no mistake."""
        return f"The cap is a bet and {NUMBERS[self.running.blank.rules.limit.raises]} raises."

    def _briefing(self) -> str:
        """What the last dealer would say. The table cannot show whether a round began heads-up, and so has no cap."""
        blank = self.running.blank
        told = [stakes_words(blank.rules, stakes_of(blank)), self._cap()]
        if self.running.is_betting:
            began = len(self.running.view.opening.able)
            told.append(f"{capital(NUMBERS[began])} players began this round of betting.")
        return " ".join(told)

    def _watch(self, beat: Beat) -> Generator[Pause, None, int]:
        """Show one event. Returns the place at which the dealer points, or 0."""
        rules = self.running.blank.rules
        scene = beat.frame.scene
        yield Pause(rules, scene, WATCH, event=beat.frame, can_stop=True, closes_the_round=beat.closes_the_round)
        if self.way != STOP:
            return 0
        seats = tuple(seat.number for seat in scene.seats)  # A seat may have folded since its mistake.
        yield Pause(
            rules,
            scene,
            "The game is stopped. Where is the trouble?",
            onward="Never mind",
            seats=(*seats, BURNS),
            details="Click the seat, or press its number.",
            hides_amounts=True,
        )
        return self.way

    def _caught(self, seen: list[Beat], moments: Running) -> Script:
        """The hand goes by the dealer's ruling if it is right, and else by the book's."""
        first = next(beat.trouble for beat in seen if beat.trouble)
        trouble = seen[-1].trouble
        scene = seen[-1].frame.scene
        assert trouble
        sighting = Sighting(self.number, trouble.what, caught=True, late=_is_late(first, trouble))
        self.sightings.append(sighting)
        ruling = yield from self._rule(trouble, scene)
        done = _carried_out(moments, ruling)
        told = [beat.frame.told for beat in done]
        yield self._leave(done[-1].frame.scene if done else scene, sighting.verdict, _account(trouble, ruling, told))

    def _missed(self, seen: list[Beat], is_seen_late: bool) -> Script:
        """Replay from a little before the mistake to the mistake itself, and ask for the ruling there."""
        rules = self.running.blank.rules
        at = next(index for index, beat in enumerate(seen) if beat.trouble)
        trouble = seen[at].trouble
        scene = seen[at].frame.scene
        assert trouble
        sighting = Sighting(self.number, trouble.what, caught=False, late=is_seen_late)
        self.sightings.append(sighting)
        yield Pause(rules, seen[-1].frame.scene, TOO_LATE if is_seen_late else MISSED, onward="Watch it again")
        for beat in seen[max(at - REPLAYED, 0) : at + 1]:
            yield Pause(rules, beat.frame.scene, REPLAY, event=beat.frame)
        ruling = yield from self._rule(trouble, scene, "This is when it could first be seen. ")
        yield self._leave(scene, sighting.verdict, _account(trouble, ruling, []))

    def _rule(self, trouble: Trouble, table: Scene, lead: str = "") -> Generator[Turn, None, Ruling]:
        """Ask for the ruling, from the table alone. Returns the dealer's if it is right, and else the book's."""
        seat = None if BURNS in trouble.seats else incident_of(trouble.question).seat
        where = f"at seat {seat}" if seat else "with the burn cards"
        tip = f"{lead}The trouble is {where}. {self._cap()}"
        yield Turn(Deal(trouble.question), tip=tip, table=table, about=seat, tells_the_facts=False)
        verdict = self.results[-1].verdict
        return Ruling(verdict.parts[0].given if verdict.correct else right_reply(trouble.question))

    def _leave(self, scene: Scene, words: str, account: str = "") -> Pause:
        onward = "Next hand" if self.number < HANDS else "Finish"
        return Pause(self.running.blank.rules, scene, words, onward=onward, details=account)


def _carried_out(moments: Running, ruling: Ruling) -> list[Beat]:
    """Send the hand a ruling, and return the events that tell what it did."""
    try:
        following = chain([moments.send(ruling)], moments)
    except StopIteration:
        return []
    beats = (moment for moment in following if isinstance(moment, Beat))
    return list(takewhile(lambda beat: beat.frame.of_a_ruling, beats))


def _account(trouble: Trouble, ruling: Ruling, done: list[str]) -> str:
    """What happened, the ruling, and what the ruling did."""
    happened = " ".join(details(trouble.question))
    return "\n\n".join([happened, " ".join([f"The ruling: {uncapital(RULING_WORDS[ruling])}.", *done])])


def _is_late(first: Trouble, now: Trouble) -> bool:
    """Whether the wait has changed the ruling, or left it in doubt."""
    return right_reply(first.question) != right_reply(now.question) or is_unsettled(incident_of(now.question))
