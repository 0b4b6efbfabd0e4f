"""The beginner's path through a game: one half at a time, then both, the betting, and switching games."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.engine.games import GAMES, relatives
from trainer.engine.rules.betting import Verb
from trainer.phrases import uncapital
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Dealers, Mix
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.drills.pick import pickable
from trainer.quiz.grading.analysis import traps
from trainer.quiz.kinds import DRILLS, right_reply
from trainer.quiz.model.pitfall import Bait, Pitfall
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.study.lessons.passages import half_in_brief, texts
from trainer.study.progress.journal import Tally
from trainer.study.rounds.round import Round, Turn

LENGTH = 8
PASS = 7
"""The questions of one try at a step, and the right answers among them that pass it."""
UNNUMBERED_PASS = 5
UNNUMBERED_SHARE = 2 / 3
"""Answers that belong to no numbered try pass a step with this many right, if those are this share of them."""
PLANTED = {1: Bait.ACE, 3: Bait.ACE, 4: Bait.RUN, 5: Bait.SUITED}
"""The questions on a half that turn on the rules in which these games most differ, by their place."""
PLAIN_QUESTIONS = 3
"""The rest of a try have a catch in them."""
GROWING = (2, 2, 3, 3, 3, 3, 4, 4)
"""Seats, question by question. Heads-up, a guess would be right half of the time."""


class Step(NamedTuple):
    id: str
    title: str
    asks: tuple[str, ...]
    """The kinds of question, which are taken in turn."""
    tests: object
    """The rules that it turns on. A step passed in one game is passed in any other where these are the same."""
    seats: tuple[int | None, ...] = (None,) * LENGTH
    half: str | None = None


def steps(rules: Game) -> list[Step]:
    path = []
    form = rules.form
    asks: tuple[str, ...]
    for half in rules.halves:
        asks = ("pick",) * 2 + ("showdown",) * 6 if half in pickable(rules) else ("showdown",)
        seats = (1, 1, 2, 2, 2, 2, 3, 3) if half in pickable(rules) else GROWING
        path.append(Step(half.id, f"Read the {half.id}", asks, (half, form), seats, half.id))
    if rules.is_split:
        path.append(Step("both", "Both halves at once", ("showdown",), (rules.halves, form), (2,) * 5 + (3,) * 3))
    asks = ("bring-in", "first-to-act") if rules.is_stud else ("first-to-act",)
    path.append(Step("order", "Who starts the betting", asks, form, (3, 3, 4, 4, 5, 5, 6, 6)))
    betting = (rules.limit, rules.is_stud, form.rounds)
    path.append(Step("betting", "Limit betting", ("bet-size", "to-call", "to-call"), betting))
    if not DRILLS["name-hand"].refusal(rules):
        keeping = "outs" if DRILLS["discard"].refusal(rules) else "discard"
        asks = ("name-hand", "helped", keeping, "outs", "name-hand", "claim", keeping, "claim")
        path.append(Step("own", "Your own hand", asks, (rules.halves, form)))
    for other in relatives(rules)[:1]:
        asks = ("plaque",) * 2 + ("showdown",) * 6
        pair = {rules.id, other.id}
        path.append(Step("switch", f"Switch with {other.name}", asks, pair, (2, 2, 2, 2, 3, 3, 3, 3)))
    return path


def reminder(rules: Game, step: Step) -> str:
    """The step's rule in a line or two."""
    if step.half:
        return half_in_brief(rules.half(step.half))
    key = step.id
    if key == "order":
        key = "stud-order" if rules.is_stud else "draw-order"
    other = next(iter(relatives(rules)), rules)
    return str(texts("path")[key].format(ace=rules.halves[0].ranking.ace.word, game=rules.name, other=other.name))


class Try(NamedTuple):
    """One go at a step. The log files its answers under `path/GAME/STEP/NUMBER`. Those with no number are try 0."""

    number: int
    answers: int = 0
    right: int = 0

    @property
    def passed(self) -> bool:
        if not self.number:
            return self.right >= max(UNNUMBERED_PASS, self.answers * UNNUMBERED_SHARE)
        return self.answers >= LENGTH and self.right * LENGTH >= PASS * self.answers

    @property
    def is_open(self) -> bool:
        """Whether it was left half done, and can still be passed."""
        return self.number > 0 and self.answers < LENGTH and self.answers - self.right <= LENGTH - PASS


class PathRecord:
    """How far a learner has come on every game's path, worked out from the log."""

    def __init__(self, tallies: Iterable[Tally], mix: Mix) -> None:
        self._mix = mix
        self._tries: dict[tuple[str, str], dict[int, Try]] = defaultdict(dict)
        for tally in (tally for tally in tallies if tally.mode.startswith("path/")):
            step, _, suffix = tally.mode.split("/", 2)[-1].partition("/")
            game = tally.mode.split("/")[1]
            number = int(suffix) if suffix.isdecimal() else 0
            before = self._tries[game, step].get(number, Try(number))
            self._tries[game, step][number] = Try(number, before.answers + tally.answers, before.right + tally.right)
        passed = {key for key, tries in self._tries.items() if any(each.passed for each in tries.values())}
        games = (game for game in GAMES.values() if any(game.id == game_id for game_id, _ in passed))
        self._known = [(s.id, s.tests) for game in games for s in steps(mix.rules(game)) if (game.id, s.id) in passed]

    def last_try(self, game: Game, step: Step) -> Try | None:
        return max(self._tries[game.id, step.id].values(), default=None)

    def is_passed(self, step: Step) -> bool:
        return (step.id, step.tests) in self._known

    def steps_left(self, games: Iterable[Game]) -> list[tuple[Game, Step]]:
        """The steps still to pass, in order. A step that several of the games share is there once."""
        left: list[tuple[Game, Step]] = []
        for game in games:
            for step in steps(self._mix.rules(game)):
                if not self.is_passed(step) and all((step.id, step.tests) != (s.id, s.tests) for _, s in left):
                    left.append((game, step))
        return left

    def round(self, game: Game, step: Step, rng: Random) -> "PathRound":
        """The rest of a try that was left open, or a new one. The lesson comes first, unless it has just been had."""
        last = self.last_try(game, step)
        so_far = last if last and last.is_open else Try(last.number + 1 if last else 1)
        teaches = not last or not last.number or (self.is_passed(step) and not last.is_open)
        return PathRound(game, step, self._mix, rng, so_far, teaches)


class PathRound(Round):
    timed = False
    deals_afresh = True

    def __init__(self, game: Game, step: Step, mix: Mix, rng: Random, so_far: Try, teaches: bool) -> None:
        super().__init__(f"{mix.rules(game).title}: {uncapital(step.title)}", LENGTH - so_far.answers)
        self.game = game
        self.step = step
        self.mode = f"path/{game.id}/{step.id}/{so_far.number}"
        self.mix = mix.only(game)
        self.teaches = teaches
        self._so_far = so_far
        self._dealers = Dealers(rng)

    @property
    def earlier(self) -> list[bool]:
        """The log's tallies keep no order, so the right ones come first."""
        return [number < self._so_far.right for number in range(self._so_far.answers)]

    def place(self, index: int) -> str:
        can_pass = self.earlier.count(False) + len(self.misses) <= LENGTH - PASS
        aim = f"{PASS} right to pass" if can_pass else "practice for the next try"
        return f"{self._so_far.answers + index + 1} of {LENGTH} · {aim}"

    def next_turn(self, index: int) -> Search[Turn | None]:
        step = self.step
        index = self._so_far.answers + index
        ask = step.asks[index % len(step.asks)]
        switched = step.id == "switch" and ask == "showdown" and index % 2 == 0
        pitfall = self._planted(ask, PLANTED[index]) if index in PLANTED else None
        game = relatives(self.game)[0] if switched else self.game
        request = replace(self.mix, seats=step.seats[index]).request(game, ask, pitfall)
        while True:
            question = (yield from self._dealers.search(request, True if pitfall else None)).question
            if step.half and ask == "showdown":
                question = replace(question, half=step.half)
            if step.half in (None, question.half) and _was_taught(question) and _suits_its_place(question, index):
                return Turn(Deal(question), tip=reminder(self.mix.rules(self.game), step), for_a_beginner=True)

    def _planted(self, ask: str, bait: Bait) -> Pitfall | None:
        """The mistake that this bait invites in the step's half."""
        rules = self.mix.rules(self.game)
        half = self.step.half
        baited = (pitfall for pitfall in pitfalls_of(rules, (ask,)) if pitfall.bait is bait)
        return next((p for p in baited if half and _changes_only(p, rules, half)), None)


def _suits_its_place(question: Question, index: int) -> bool:
    """The first few questions of a try are plain, and the rest have a catch."""
    if index < PLAIN_QUESTIONS:
        return not _plays_a_pair(question)
    return question.ask == "discard" or bool(traps(question))


def _was_taught(question: Question) -> bool:
    """The path leaves all-ins and the common card to practice, and on third street asks only for the bring-in."""
    shoves = any(action.verb is Verb.ALL_IN for action in question.actions)
    on_third = question.ask == "first-to-act" and question.game.is_stud and not question.round_number
    return not (question.all_in or shoves or question.common or on_third)


def _plays_a_pair(question: Question) -> bool:
    """Whether a low to be picked has no five different ranks, or is paired so as not to be a straight."""
    best = right_reply(question) if question.ask == "pick" and question.half == "low" else ()
    return len({card.rank for card in best}) < len(best)


def _changes_only(pitfall: Pitfall, rules: Game, half_id: str) -> bool:
    return {half.id for game in pitfall.games(rules) for half in game.halves if half not in rules.halves} == {half_id}
