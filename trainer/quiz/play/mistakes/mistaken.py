"""A hand in which one thing goes wrong, and nobody says so."""

from dataclasses import dataclass, replace
from typing import Any

from trainer.engine.rules.betting import Verb
from trainer.engine.rules.floor import Incident, Mishap, Ruling
from trainer.phrases import uncapital
from trainer.quiz.drills.procedure.irregularity import MOST_SINCE, incident_of, most_acting, setting_of
from trainer.quiz.drills.procedure.settings import RULING_WORDS
from trainer.quiz.kinds import only_its_keys
from trainer.quiz.model.question import Question
from trainer.quiz.play.asking import round_question
from trainer.quiz.play.moments import Running, Trouble
from trainer.quiz.play.running import RunningHand


@dataclass
class Mistaken(RunningHand):
    """A hand with one mistake in it, which can be caught until the next betting round begins."""

    from_round: int = 0
    """The mistake happens at the first chance from this round on."""
    has_happened: bool = False
    _is_stale: bool = False

    @property
    def is_due(self) -> bool:
        return not self.has_happened and self.hand.round_number >= self.from_round

    @property
    def kept_its_promise(self) -> bool:
        return self.has_happened

    def goes_wrong(self, what: str, mishap: Mishap, seat: int, *also: int, **facts: Any) -> None:
        """Record the mishap, with the table as it stands. The dealer finds it by pointing at `seat` or at `also`."""
        question = replace(round_question(self.blank, self.view, "irregularity"), incident=Incident(mishap, seat))
        self.trouble = Trouble(only_its_keys(replace(question, **facts)), frozenset({seat, *also}), what)
        self.has_happened = True
        self.is_spoiled = True

    def becomes(self, **changes: Any) -> None:
        """Change the incident into the one that it becomes once play has moved on."""
        if self.trouble:
            question = self.trouble.question
            self.trouble = self.trouble._replace(
                question=replace(question, incident=incident_of(question)._replace(**changes))
            )

    def turn(self, verb: Verb) -> Running:
        is_forced = self.hand.betting.bring_in > 0
        if self.trouble and not is_forced:
            question = self.trouble.question
            since = incident_of(question).since
            if setting_of(question).timed and len(since) < min(MOST_SINCE, most_acting(question)):
                self.becomes(since=(*since, verb))
        return super().turn(verb)

    def betting_round(self) -> Running:
        self._lapse()
        return super().betting_round()

    def show_down(self) -> Running:
        self._lapse()
        return super().show_down()

    def end_round(self) -> Running:
        self._is_stale = self.has_happened
        return super().end_round()

    def _lapse(self) -> None:
        if self._is_stale:
            self.let_it_lapse()
            self.is_spoiled = False

    def rule_on(self, found: Question, ruling: Ruling) -> None:
        """A floor that is called late rules as the book would have in time."""
        incident = incident_of(found)
        if ruling is Ruling.FLOOR:
            ruling = found.rules.floor.rule(incident._replace(since=()))
            if ruling is not Ruling.FLOOR:
                self.tell(f"The floor rules: {uncapital(RULING_WORDS[ruling])}.")
        if ruling is Ruling.MISDEAL:
            self._void()
        else:
            self.put_right(found, ruling)

    def put_right(self, found: Question, ruling: Ruling) -> None:
        """Move whatever chips and cards the ruling moves, and tell of it."""

    def _void(self) -> None:
        self.is_void = True
        for player in self.hand.players.values():
            player.stack += player.put_in
            player.put_in = 0
            player.bet = 0
        self._says = {}
        self.tell("It is a misdeal, and all the chips go back.")
