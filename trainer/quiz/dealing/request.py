"""What can be asked of a dealer, and why some things cannot."""

from dataclasses import dataclass

from trainer.engine.game import STANDARD, Game
from trainer.engine.house import House, as_played
from trainer.engine.rules.betting import Stakes
from trainer.phrases import counted, listed
from trainer.quiz.drills.drill import Drill
from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.pitfalls import PITFALLS


@dataclass(frozen=True)
class Request:
    game: Game
    ask: str = "showdown"
    seats: int | None = None
    pitfall: Pitfall | None = None
    house: House = ()
    deal: str = STANDARD.id
    stakes: Stakes | None = None

    @property
    def drill(self) -> Drill:
        return DRILLS[self.ask]

    @property
    def rules(self) -> Game:
        return as_played(self.game, self.house, self.deal)

    def seat_counts(self) -> list[int]:
        counts = self.drill.seat_counts(self.rules)
        return [count for count in counts if not self.pitfall or count in self.pitfall.seats]

    def refusal(self) -> str | None:
        """Why no such deal can exist, if none can."""
        rules = self.rules
        pitfall = self.pitfall
        if self.deal != STANDARD.id and not rules.is_stud:
            return f"the {self.deal} deal is for stud games, and {rules.name} is a draw game"
        if reason := self.drill.refusal(rules):
            return reason
        if pitfall and self.ask not in pitfall.asks:
            return f"{pitfall.id} is dealt for {listed(pitfall.asks)} questions, not for {self.ask}"
        if pitfall and not self.drill.is_bitten_by(pitfall, rules):
            return (
                f"{pitfall.id} cannot change the answer to {self.ask} in {rules.title}: it bites in {pitfall.bites_in}"
            )
        counts = self.seat_counts()
        if self.seats is not None and self.seats not in counts:
            span = f"{counts[0]} to {counts[-1]} seats" if len(counts) > 1 else counted(counts[0], "seat")
            return f"{pitfall.id if pitfall else self.ask} in {rules.title} takes {span}, not {self.seats}"
        return None


def pitfalls_of(rules: Game, asks: tuple[str, ...] = tuple(DRILLS)) -> list[Pitfall]:
    """The pitfalls that one of these drills can deal in this game."""
    drills = [DRILLS[ask] for ask in asks if not DRILLS[ask].refusal(rules)]
    return [pitfall for pitfall in PITFALLS.values() if any(drill.is_bitten_by(pitfall, rules) for drill in drills)]


def ask_for(pitfall: Pitfall, rules: Game) -> str:
    """The drill in which a pitfall is met first."""
    return next((ask for ask in pitfall.asks if pitfall in pitfalls_of(rules, (ask,))), pitfall.asks[0])
