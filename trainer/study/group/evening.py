"""A study group's evening: the leader's place in a set, the hands that were raised, and the scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from random import Random
from typing import NamedTuple

from trainer.engine.errors import Refused, quoted
from trainer.engine.game import Game
from trainer.engine.games import GAMES, relatives
from trainer.formats.codes import SEEDS, Quiz
from trainer.quiz.dealing.dealer import Dealer
from trainer.quiz.dealing.mix import Mix, read_deals
from trainer.quiz.drills import right_answer
from trainer.quiz.grading.analysis import PartAnalysis, analyse, traps
from trainer.quiz.grading.verdict import Verdict, grade, ruled
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Kind, Part, Question, Reply
from trainer.quiz.model.search import Search
from trainer.quiz.wording.verdicts import reply_words
from trainer.study.group.revisions import new_places

MAX_TEAMS, MAX_TEAM_NAME, MAX_HANDS = 9, 40, 999
NAMED_TEAMS = 4
"""As many as a summary has room for."""
HOMEWORK_LENGTH, HOMEWORK_PITFALLS = 10, 3


class Stage(Enum):
    SHOW = "Work it out"
    COUNT = "Hands up"
    DISCUSS = "Talk it over"
    RECOUNT = "Hands up again"
    REVEAL = "The answer"


class Vote(NamedTuple):
    """An answer that hands can be raised for."""

    part: Part
    words: str
    replies: tuple[Reply, ...]


def _votes(question: Question, analysis: PartAnalysis) -> list[Vote]:
    """The choices are the same whatever the answer is, where the kind of question allows."""
    part = analysis.part
    known = list(dict.fromkeys([*analysis.right, *(r for replies in analysis.predicted.values() for r in replies)]))
    if part.kind is Kind.SEATS:
        votes = [Vote(part, f"Seat {seat}", ((seat,),)) for seat in question.in_hand]
        votes.append(Vote(part, "A tie", tuple(seats for seats in known if len(seats) > 1)))
        if any(half.qualifier for half in part.rules.halves):
            votes.append(Vote(part, "Nobody", ((),)))
        return votes
    if part.kind is Kind.SEAT:
        known = sorted(question.able - question.folded | set(analysis.right))
    elif part.kind is Kind.CHOICE:
        known = [choice.id for choice in part.choices]
    else:
        known = sorted([analysis.right[0], *[reply for reply in known if reply not in analysis.right][:3]])
        if len(known) == 1:  # Listing the only known answer would give it away.
            return [Vote(part, "I have an answer", tuple(known)), Vote(part, "Not sure", ())]
    return [Vote(part, reply_words(question, part, reply), (reply,)) for reply in known]


@dataclass(eq=False)
class Slide:
    question: Question
    stage: Stage = Stage.SHOW
    revealed: int = 0
    """How many parts have been answered on the wall."""
    swapped: bool = False
    counts: dict[Stage, Counter[int]] = field(
        default_factory=lambda: {Stage.COUNT: Counter(), Stage.RECOUNT: Counter()}
    )
    """Hands raised, by index of vote."""
    twin: bool = False
    """Whether it was dealt during the evening, and so is in no set."""

    @property
    def touched(self) -> bool:
        return self.stage is not Stage.SHOW or self.swapped or self.twin or any(self.counts.values())

    @cached_property
    def votes(self) -> list[Vote]:
        return [vote for analysis in analyse(self.question) for vote in _votes(self.question, analysis)]

    @property
    def other_game(self) -> Game | None:
        return None if self.question.versus else next(iter(relatives(self.question.game)), None)

    @property
    def shown(self) -> Question:
        return replace(self.question, game=self.other_game) if self.swapped and self.other_game else self.question

    def was_counted(self, part: Part) -> bool:
        return any(
            hands and self.votes[index].part == part for count in self.counts.values() for index, hands in count.items()
        )

    def is_right(self, vote: Vote) -> bool:
        return any(reply in a.right for a in analyse(self.question) if a.part == vote.part for reply in vote.replies)

    def mistakes(self) -> list[tuple[Verdict, Pitfall, int]]:
        """For each wrong first vote that a pitfall explains: its verdict, the pitfall and the hands."""
        found = []
        for index, hands in self.counts[Stage.COUNT].most_common():
            vote = self.votes[index]
            if hands and vote.replies and not self.is_right(vote):
                verdict = grade(self.question, {**right_answer(self.question), vote.part.id: vote.replies[0]})
                found += [(verdict, pitfall, hands) for pitfall in verdict.pitfalls[:1]]
        return found

    def verdict_on(self, part: int) -> Verdict:
        """What to explain for a part: the group's commonest mistake in it, or else the plain ruling."""
        mistaken = (verdict for verdict, _, _ in self.mistakes() if not verdict.parts[part].correct)
        return ruled(self.shown) if self.swapped else next(mistaken, None) or ruled(self.question)


def read_teams(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    if len(names) > MAX_TEAMS:
        raise Refused(f"that is {len(names)} teams, and the keys 1 to {MAX_TEAMS} can score only {MAX_TEAMS}")
    if long := next((name for name in names if len(name) > MAX_TEAM_NAME), None):
        raise Refused(f"{quoted(long, 20)} has {len(long)} characters, and a team's name may have {MAX_TEAM_NAME}")
    return names


class Evening:
    def __init__(
        self, questions: Sequence[Question], teams: Sequence[str], rng: Random, counts_hands: bool = True
    ) -> None:
        self.counts_hands, self.seed = counts_hands, rng.randrange(SEEDS)
        self.slides = [Slide(question) for question in questions]
        self.teams = list(teams)
        self.index = 0
        self.over = False
        self.points: list[int] = []
        """The team that took each point, in order."""
        self.code = ""
        """The homework code, once it has been shown. It stands until a first count changes."""
        self._rng = rng

    @property
    def slide(self) -> Slide:
        return self.slides[self.index]

    def forward(self) -> None:
        slide = self.slide
        if self.over:
            return
        if slide.stage is not Stage.REVEAL:
            self._set_stage(self._stages()[self._stages().index(slide.stage) + 1])
        elif slide.revealed < len(analyse(slide.question)):
            slide.revealed += 1
        elif self.index + 1 < len(self.slides):
            self.index += 1
        else:
            self.over = True

    def back(self) -> None:
        slide = self.slide
        if self.over:
            self.over = False
        elif slide.revealed > 1:
            slide.revealed -= 1
        elif slide.stage is not Stage.SHOW:
            self._set_stage(self._stages()[self._stages().index(slide.stage) - 1])
        else:
            self.index = max(self.index - 1, 0)

    def reveal(self) -> None:
        if self.slide.stage is not Stage.REVEAL:
            self._set_stage(Stage.REVEAL)

    def swap(self) -> None:
        self.slide.swapped = not self.slide.swapped and self.slide.other_game is not None

    def _stages(self) -> list[Stage]:
        """With no hands counted there is nothing to count again."""
        if not self.counts_hands:
            return [Stage.SHOW, Stage.REVEAL]
        counted = self.slide.counts[Stage.COUNT].total() or self.slide.stage is Stage.RECOUNT
        return [stage for stage in Stage if counted or stage is not Stage.RECOUNT]

    def _set_stage(self, stage: Stage) -> None:
        self.slide.stage, self.slide.revealed = stage, int(stage is Stage.REVEAL)

    def count(self, vote: int, hands: int) -> None:
        count, hands = self.slide.counts[self.slide.stage], min(max(hands, 0), MAX_HANDS)
        if self.slide.stage is Stage.COUNT and count[vote] != hands:
            self.code = ""
        count[vote] = hands

    def resume(self, questions: Sequence[Question] | None = None) -> None:
        """Go back in, on the set as it now is. A question that remains keeps its counts, and any keeps its twins."""
        self.over = False
        if not questions:
            return
        places = iter(new_places([slide.question for slide in self.slides if not slide.twin], questions))
        slides = [Slide(question) for question in questions]
        twins: dict[int, list[Slide]] = {}
        last = here = -1
        for slide in self.slides:
            if slide.twin:
                twins.setdefault(last, []).append(slide)
                continue
            place, same = next(places)
            if place is not None:
                last = place
                slides[place] = replace(slide, question=questions[place]) if same else slides[place]
            if slide is self.slide:
                here = min(last + 1, len(slides) - 1) if place is None else place
        current = self.slide if self.slide.twin else slides[here]
        self.slides = twins.get(-1, [])
        for place, slide in enumerate(slides):
            self.slides += [slide, *twins.get(place, ())]
        self.index = self.slides.index(current)

    def deal_twin(self) -> Search[None]:
        """Go on to new cards with the same catch in them."""
        index, slide = self.index, self.slide
        question = slide.question
        mix = Mix(seats=len(question.seats), house=question.house, deals=read_deals({question.game.id: question.deal}))
        pitfalls = [*(pitfall for _, pitfall, _ in slide.mistakes()), *traps(question), None]
        requests = [mix.request(question.game, question.ask, pitfall) for pitfall in pitfalls]
        request = next(request for request in requests if not request.refusal())
        twin = yield from Dealer(request, self._rng).search(trap=True)
        self.slides.insert(index + 1, Slide(twin.question, twin=True))
        self.index = index + 1

    def award(self, team: int) -> None:
        if 0 <= team < len(self.teams):
            self.points.append(team)

    def take_back_point(self) -> None:
        del self.points[-1:]

    def scores(self) -> list[tuple[str, int]]:
        return [(name, self.points.count(team)) for team, name in enumerate(self.teams)]

    def summary(self) -> str:
        facts = [f"question {self.index + 1:,} of {len(self.slides):,}"]
        if len(self.teams) > NAMED_TEAMS:
            facts.append(f"{len(self.teams)} teams")
        elif self.teams:
            facts.append(", ".join(f"{name} {points}" for name, points in self.scores()))
        if self.code:
            facts.append(f"homework code {self.code}")
        return "; ".join(facts)

    def caught(self) -> list[tuple[Pitfall, int]]:
        """The pitfalls that took first votes, with how many, the worst first."""
        hands = Counter[Pitfall]()
        for slide in self.slides:
            for _, pitfall, count in slide.mistakes():
                hands[pitfall] += count
        return hands.most_common()

    def homework(self) -> Quiz:
        """On what caught the group or, if nothing did, on the games and questions of the evening."""
        pitfalls = tuple(pitfall for pitfall, _ in self.caught()[:HOMEWORK_PITFALLS])
        slides = [s for s in self.slides if any(pitfall in pitfalls for _, pitfall, _ in s.mistakes())] or self.slides
        questions = [slide.question for slide in slides]
        games = tuple(game for game in GAMES.values() if any(question.game is game for question in questions))
        asks = Mix.asks if pitfalls else tuple(dict.fromkeys(question.ask for question in questions))
        deals = read_deals({question.game.id: question.deal for question in reversed(questions)})
        mix = Mix(games, asks, None, pitfalls, questions[0].house, deals)
        return Quiz(Mix(games) if mix.refusal() else mix, HOMEWORK_LENGTH, self.seed)
