"""The mock audition: single questions and two whole hands, the same for everybody who has its code."""

from dataclasses import replace
from math import ceil
from random import Random
from statistics import fmean

from trainer.engine.house import HOUSE_RULES, RULEBOOKS
from trainer.formats.codes import SEEDS, AuditionPaper, audition_code
from trainer.phrases import counted, listed, sentence
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Bag, Dealers, Mix
from trainer.quiz.kinds import DRILLS, SKILLS
from trainer.quiz.model.scene import Frame, Scene, Seat
from trainer.quiz.model.search import Search
from trainer.quiz.play.moments import Beat, Stop
from trainer.quiz.play.tables import TABLE_KINDS, Recipe, run_hand
from trainer.study.progress.attempt import Result, par
from trainer.study.rounds.round import Round, Telling
from trainer.study.rounds.scripted import Script, Scripted
from trainer.study.rounds.sprint import course
from trainer.study.rounds.turns import Pause, Turn

SINGLES = {
    "showdown": 9, "bring-in": 2, "first-to-act": 3, "payout": 2, "side-pot": 1, "to-call": 1, "raise-to": 1,
    "may-raise": 1, "shows-first": 1, "short-stub": 1, "irregularity": 5, "miscall": 1,
}  # fmt: skip
HANDS = ("ordinary", "side-pots")
CALLS_IN_A_HAND = 6
QUESTIONS = sum(SINGLES.values()) + len(HANDS) * CALLS_IN_A_HAND


def skill_table(results: list[Result]) -> list[tuple[str, ...]]:
    """Accuracy and time by skill, under a row of headings."""
    rows = [("Skill", "Right", "Accuracy", "Right but slow", "Average time", "Par")]
    skills = {skill: [r for r in results if DRILLS[r.deal.question.ask].skill == skill] for skill in SKILLS}
    for skill, own in (skills | {"All": results}).items():
        if own:
            right = sum(r.verdict.correct for r in own)
            slow = sum(r.slow for r in own)
            seconds = fmean(r.seconds or 0 for r in own)
            allowed = fmean(par(r.deal.question) for r in own)
            rows.append(
                (
                    skill,
                    f"{right} of {len(own)}",
                    f"{right / len(own):.0%}",
                    str(slow),
                    f"{seconds:.1f} s",
                    f"{allowed:.0f} s",
                )
            )
    return list(rows)


class Audition(Scripted):
    mode = "audition"
    telling = Telling.AT_END
    against_the_clock = True
    classic_cards = True
    reads_chips = True
    withholds_amounts = True

    def __init__(self, paper: AuditionPaper) -> None:
        super().__init__("Mock audition", QUESTIONS)
        self.paper = paper
        self.mix = paper.mix
        self.code = audition_code(paper)
        self._rng = Random(paper.seed)
        self._dealers = Dealers(self._rng)
        self._written_out = set[int]()

    @classmethod
    def fresh(cls, mix: Mix, pass_mark: int, rng: Random) -> "Audition":
        deals = tuple(pair for pair in mix.deals if pair[0] in [game.id for game in mix.games])
        return cls(AuditionPaper(Mix(mix.games, house=mix.house, deals=deals), pass_mark, rng.randrange(SEEDS)))

    def again(self) -> Round:
        return Audition.fresh(self.mix, self.paper.pass_mark, self._rng)

    def final_score(self) -> tuple[str, int]:
        return course(self.mix), self.score

    @property
    def needed(self) -> int:
        return ceil(self.paper.pass_mark * QUESTIONS / 100)

    @property
    def terms(self) -> list[str]:
        """The games, rules and pass mark. They are given once, and the questions do not repeat them."""
        book = next((name for name, house in RULEBOOKS.items() if house == self.mix.house), None)
        changes = [HOUSE_RULES[rule].in_force(self.mix.house).words for rule, _ in self.mix.house]
        rulebook = f"{book}, with the WSOP's procedure" if book else f"WSOP, except that {listed(changes or [''])}"
        titles = (self.mix.rules(game).title for game in self.mix.games)
        return [
            sentence(f"games: {listed(titles)}"),
            sentence(f"rulebook: {rulebook if changes else 'WSOP Live-Action Rules'}"),
            f"Pass mark: {self.needed} of {QUESTIONS} ({self.paper.pass_mark}%).",
            f"Code, to repeat it exactly: {self.code}",
        ]

    def note_amounts_written_out(self) -> None:
        self._written_out.add(self.answered)

    @property
    def remarks(self) -> list[str]:
        """What a reader of the result should know about how it was got."""
        count = sum(index < self.answered for index in self._written_out)
        if not count:
            return []
        why = "for a screen reader or a window too small to count chips in"
        return [f"Amounts were written out in {counted(count, 'question')}, {why}."]

    def script(self) -> Script:
        rules = self.mix.rules(self.mix.games[0])
        plaque = Scene(self.title, f"{QUESTIONS} questions", tuple(map(Seat, range(1, 7))))
        yield Pause(
            rules,
            plaque,
            "No feedback until the end. Going to another screen ends it.",
            onward="Begin",
            details="\n".join(self.terms),
        )
        asks = Bag([ask for ask, count in SINGLES.items() for _ in range(count)], self._rng)
        games = Bag(self.mix.games, self._rng)
        for kind in HANDS:
            for _ in range(sum(SINGLES.values()) // len(HANDS)):
                yield Turn((yield from self._single(asks.draw())), names_house_rules=False)
            one_game = Mix((games.draw(),), house=self.mix.house, deals=self.mix.deals)
            turns = yield from self._whole_hand(one_game, kind)
            yield from turns

    def _single(self, wanted: str) -> Search[Deal]:
        requests = []
        for ask in (wanted, "showdown"):  # Draw games have no bring-in, so they get another showdown.
            seats = self._rng.choice((2, 2, 3, 4)) if ask == "showdown" else None
            asked = (replace(self.mix, seats=seats).request(game, ask) for game in self.mix.games)
            if requests := [request for request in asked if not request.refusal()]:
                break
        return self._dealers.search(self._rng.choice(requests))

    def _whole_hand(self, mix: Mix, kind: str) -> Search[list[Turn]]:
        """The questions of one hand: `CALLS_IN_A_HAND` of its stops, with those that matter most chosen first."""
        moments: list[Stop | Beat] = []
        stops: list[Stop] = []
        while len(stops) < CALLS_IN_A_HAND:
            running = yield from run_hand(self._rng, mix, mix.games[0], Recipe(TABLE_KINDS[kind]))
            moments = list(running.moments())
            stops = [moment for moment in moments if isinstance(moment, Stop)]
        stops = sorted(self._rng.sample(stops, len(stops)), key=lambda stop: not stop.needed)[:CALLS_IN_A_HAND]
        turns = []
        frames = list[Frame]()
        for moment in moments:
            if isinstance(moment, Beat):
                frames.append(moment.frame)
            elif any(moment is stop for stop in stops):
                lead_in = tuple(frames)
                frames = []
                turn = Turn(Deal(moment.question), lead_in, moment.pots, table=moment.table, prompt=moment.prompt)
                turns.append(turn._replace(names_house_rules=False))
        return turns
