"""A study group's evening: the leader's place in a set, who has joined it, and the scores."""

import secrets
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from random import Random

from trainer.engine.errors import Refused, quoted
from trainer.formats.ballots import read_ballot, write_ballot
from trainer.formats.codes import SEEDS, Quiz, quiz_of
from trainer.quiz.dealing.dealer import Dealer
from trainer.quiz.dealing.mix import Mix, read_deals
from trainer.quiz.grading.analysis import analyse, traps
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.study.group.people import Door, Person
from trainer.study.group.pupils import History
from trainer.study.group.register import quiz_on
from trainer.study.group.slide import Slide, Stage
from trainer.study.group.teams import MAX_TEAM_NAME, MAX_TEAMS, place_of, tidy_team

MAX_HANDS = 999
NAMED_TEAMS = 4
"""The most teams that a summary has room to name."""
HOMEWORK_LENGTH = 10
HOMEWORK_PITFALLS = 3


class Evening:
    def __init__(
        self, questions: Sequence[Question], teams: Sequence[str], rng: Random, counts_hands: bool = True
    ) -> None:
        self.title = ""
        self.day = date.min
        self.seconds = 0
        """The time to think on the wall's clock, or 0 for no clock."""
        self.counts_hands = counts_hands
        self.seed = rng.randrange(SEEDS)
        self.slides = [Slide(question) for question in questions]
        self.teams = list(teams)
        self.index = 0
        self.over = False
        self.points: list[int] = []
        """The team that took each point, in order."""
        self.code = ""
        """The homework code, once it has been shown. It never changes, since people may have written it down."""
        self.id = secrets.token_hex(4)
        self.door = Door()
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
            slide.reveal_a_part()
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
        if not self.over and self.slide.stage is not Stage.REVEAL:
            self._set_stage(Stage.REVEAL)

    def swap(self) -> None:
        if not self.over and self.slide.can_swap:
            self.slide.swapped = not self.slide.swapped

    def _stages(self) -> list[Stage]:
        """With no first vote there is nothing to count again."""
        if not self.counts_hands:
            return [Stage.SHOW, Stage.REVEAL]
        counted = self.slide.voted(Stage.COUNT) or self.slide.stage is Stage.RECOUNT
        return [stage for stage in Stage if counted or stage is not Stage.RECOUNT]

    def _set_stage(self, stage: Stage) -> None:
        slide = self.slide
        if slide.open_vote:
            voters = slide.last_ballots
            slide.teams = {each.name: each.team for each in self.door.people if each.phone or each.name in voters}
        slide.stage = stage
        slide.revealed = 0
        slide.swapped = False
        if stage is Stage.REVEAL:
            slide.reveal_a_part()

    def count(self, vote: int, hands: int) -> None:
        self.slide.counts[self.slide.stage][vote] = min(max(hands, 0), MAX_HANDS)

    # Phones

    def join(self, held: str, name: str, team: str = "") -> Person:
        """`held` is the phone's pass. A team that is not yet on the wall is made."""
        person = self.door.check(held, name)
        if person.team is None:
            self.move(person, team)
        self.door.admit(held, person)
        return person

    def remove(self, name: str) -> None:
        """Take a person out of the evening, with all of their votes."""
        self.door.people = [person for person in self.door.people if person.name.casefold() != name.casefold()]
        for slide in self.slides:
            slide.forget(name)

    @property
    def open_vote(self) -> str:
        """What a ballot must name, so that a late one never lands on another question. Empty if none is open."""
        if self.over or not (stage := self.slide.open_vote):
            return ""
        return f"{self.index}-{stage.name}-{self.slide.key}"

    def vote(self, person: Person, vote: str, ballot: str) -> None:
        if not vote or vote != self.open_vote or not self.slide.open_vote:
            raise Refused("that vote had closed before this reached the room")
        question = self.slide.question
        stage = self.slide.open_vote
        self.slide.ballots[stage][person.name] = write_ballot(question, read_ballot(question, ballot))
        if stage is Stage.COUNT:  # If the leader has gone back to the first vote, this is now the person's last word.
            self.slide.ballots[Stage.RECOUNT].pop(person.name, None)

    def history(self, name: str, up_to: Slide | None = None) -> History:
        """A person's first votes, on the questions that have been answered."""
        slides = self.slides[: self.slides.index(up_to) + 1] if up_to else self.slides
        return [(s.question, s.first_ballots[name]) for s in slides if s.is_closed and name in s.first_ballots]

    # Teams

    def _team_called(self, typed: str) -> int | None:
        """The team of this name, which is made if it is new. No name is no team."""
        name = tidy_team(typed)
        if name and place_of(name, self.teams) is None:
            if len(self.teams) >= MAX_TEAMS:
                raise Refused(f"there are {MAX_TEAMS} teams already: choose one of them, or none")
            self.teams.append(name)
        return place_of(name, self.teams)

    def move(self, person: Person, team: str) -> None:
        """The votes that have closed stay with the team that the person was in."""
        person.team = self._team_called(team)

    def choose_team(self, person: Person, team: str) -> None:
        """A phone's own choice. It makes no new team, so one phone cannot fill the wall."""
        if team and team not in self.teams:
            raise Refused("that team is no longer on the big screen")
        self.move(person, team)

    def rename_team(self, team: int, typed: str) -> None:
        name = tidy_team(typed)
        if not name:
            raise Refused("a team needs a name")
        if place_of(name, self.teams) not in (None, team):
            raise Refused(f"there is a team called {quoted(name, MAX_TEAM_NAME)} already: merge the two instead")
        self.teams[team] = name

    def disband(self, team: int, into: int | None = None) -> None:
        """Take a team off the wall. With `into`, the two are scored as if they had been one team from the start."""
        staying = [place for place in range(len(self.teams)) if place != team]
        moved: dict[int | None, int] = {old: new for new, old in enumerate(staying)}
        if into is not None:
            moved[team] = moved[into]
        del self.teams[team]
        self.points = [moved[each] for each in self.points if each in moved]
        for person in self.door.people:
            person.team = moved.get(person.team)
        for slide in self.slides:
            slide.teams = {name: moved.get(each) for name, each in slide.teams.items()}

    # The set, and the scores

    @property
    def questions(self) -> list[Question]:
        """The set that the evening was begun on."""
        return [slide.question for slide in self.slides if not slide.twin]

    def is_finished(self, today: date) -> bool:
        """An evening that the leader has ended is finished, unless it was ended today with questions still to come."""
        has_more = any(not slide.is_closed for slide in self.slides)
        return self.over and not (has_more and self.day == today)

    def deal_twin(self) -> Search[None]:
        """Go on to new cards with the same catch in them."""
        index = self.index
        slide = self.slide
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
        """Each team's points: those that the leader gave, and those that its phones earned."""
        points = Counter(self.points)
        for slide in self.slides:
            points.update(slide.scoring_teams())
        return [(name, points[team]) for team, name in enumerate(self.teams)]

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
        """The pitfalls that took first votes on the questions that were answered, with how many, the worst first."""
        hands = Counter[Pitfall]()
        for slide in (slide for slide in self.slides if slide.is_closed):
            for _, pitfall, count in slide.mistakes():
                hands[pitfall] += count
        return hands.most_common()

    def homework(self) -> Quiz:
        """The code's quiz. Before there is a code, one on what caught the group, or else on the evening's games."""
        with suppress(Refused):
            return quiz_of(self.code)
        pitfalls = tuple(pitfall for pitfall, _ in self.caught()[:HOMEWORK_PITFALLS])
        slides = [s for s in self.slides if any(pitfall in pitfalls for _, pitfall, _ in s.mistakes())] or self.slides
        return quiz_on(pitfalls, [slide.question for slide in slides], HOMEWORK_LENGTH, self.seed)
