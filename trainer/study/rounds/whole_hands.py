"""Running whole hands as their dealer, from the antes to the pushed pot."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.grading.analysis import traps
from trainer.quiz.model.scene import Frame
from trainer.quiz.play.moments import Stop
from trainer.quiz.play.running import RunningHand
from trainer.quiz.play.tables import Recipe, TableKind, run_hand
from trainer.study.belief.findings import holds
from trainer.study.progress.profile import Profile
from trainer.study.rounds.round import Round, Telling
from trainer.study.rounds.scripted import Script, Scripted
from trainer.study.rounds.turns import Pause, Turn

WHEN_KNOWN = 1 / 3
"""Each right answer in a row to a kind of question multiplies the chance of its being asked by this."""
LEAST_ASKED = 0.1
"""The share of its chances at which even a well-known kind of question is still asked."""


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
    """One hand of each game in the rotation, in which nothing goes wrong."""

    mode = "hand"
    telling = Telling.WHEN_WRONG
    reads_chips = True

    def __init__(self, mix: Mix, kind: TableKind, profile: Profile, known: Counter[str], rng: Random) -> None:
        """`known` is the dealer's streak at each kind of question."""
        super().__init__("Run a hand", None)
        self.mix = mix
        self._kind = kind
        self._profile = profile
        self._known = known
        self._rng = rng
        self.number = 0

    def again(self) -> Round:
        return WholeHands(self.mix, self._kind, self._profile, self._known, self._rng)

    def place(self, index: int) -> str:
        return f"Hand {self.number} of {len(self.mix.games)}"

    def script(self) -> Script:
        for game in self.mix.games:
            self.number += 1
            running = yield from run_hand(self._rng, self.mix, game, Recipe(self._kind))
            yield from self._hand(running)

    def _hand(self, running: RunningHand) -> Script:
        frames: list[Frame] = []
        for moment in running.moments():
            if not isinstance(moment, Stop):
                frames.append(moment.frame)
            elif self._is_asked(moment):
                yield from self._ask(moment, tuple(frames))
                frames = []
        last = frames.pop()
        onward = "Next hand" if self.number < len(self.mix.games) else "Finish"
        yield Pause(running.blank.rules, last.scene, last.told, tuple(frames), onward=onward)

    def _is_asked(self, stop: Stop) -> bool:
        question = stop.question
        chance = max(WHEN_KNOWN ** self._known[question.ask], LEAST_ASKED)
        if stop.needed or self._rng.random() < chance:
            return True
        return any(holds(self._profile.belief, pitfall, question.rules) for pitfall in traps(question))

    def _ask(self, stop: Stop, lead_in: tuple[Frame, ...]) -> Script:
        yield Turn(Deal(stop.question), lead_in, stop.pots, table=stop.table, prompt=stop.prompt)
        ask = stop.question.ask
        self._known[ask] = self._known[ask] + 1 if self.results[-1].verdict.correct else 0
