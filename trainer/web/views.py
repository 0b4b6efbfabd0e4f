"""What one phone in a room is shown. No answer and no note is put into it before the wall has shown all of it."""

from collections import defaultdict
from zlib import crc32

from markupsafe import Markup

from trainer.formats.ballots import suits_a_phone
from trainer.phrases import counted
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.pitfalls import parts_of_idea
from trainer.quiz.wording.questions import ruling_line
from trainer.study.belief.findings import held, short_of_a_finding
from trainer.study.group.evening import Evening
from trainer.study.group.people import Person
from trainer.study.group.pupils import Pupil, fitting, house_of, is_right, marked, verdicts_of
from trainer.study.group.slide import Stage
from trainer.study.lessons.passages import remedy
from trainer.web.pages import asking, lesson, render

FITS_NAMED = 3


class Views:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._pupils = defaultdict[str, Pupil](Pupil)
        self.in_lobby = False
        """Whether the wall has yet to show a question."""

    def name(self, person: Person | None) -> str:
        """The name of a phone's view, which changes just when there is something else to show. Voting leaves it."""
        evening = self._evening
        slide = self._evening.slide
        if not person:
            return "join"
        if evening.over:
            return "end"
        if self.in_lobby:
            return f"lobby-{crc32(repr((person.team, evening.teams)).encode())}"
        return evening.open_vote or f"{evening.index}-{id(slide):x}-{slide.stage.name}-{slide.is_answered}"

    def html(self, person: Person | None, is_stored: bool) -> Markup:
        """`is_stored` is whether any vote that the person has given is on the disk."""
        evening = self._evening
        slide = self._evening.slide
        if not person:
            return render("joining.html", teams=evening.teams)
        who = {"name": person.name, "team": "" if person.team is None else evening.teams[person.team]}
        if evening.over:
            return self._ending(person, who)
        place = f"Question {evening.index + 1} of {len(evening.slides)}"
        if self.in_lobby:
            return render("lobby.html", **who, teams=evening.teams)
        if slide.is_answered:
            return self._reveal(person, who | {"place": place})
        form = asking(slide.question, slide.last_ballots.get(person.name, ""))
        if vote := slide.open_vote:
            facts = {"is_second": vote is Stage.RECOUNT, "is_in": is_stored and person.name in slide.ballots[vote]}
            facts["has_first"] = person.name in slide.ballots[Stage.COUNT]
            which = {"place": place, "number": evening.index + 1, "vote": evening.open_vote}
            return render("voting.html", **who, **facts, **which, asking=form)
        if not suits_a_phone(slide.question):
            words = "This one is answered aloud."
        elif slide.stage is Stage.DISCUSS:
            words = "Talk it over. The vote opens again after that."
        else:
            words = "Watch the big screen."
        return render("waiting.html", **who, place=place, words=words, asking=form)

    def _reveal(self, person: Person, facts: dict[str, str]) -> Markup:
        """A first vote that was wrong is explained, even if the second was right."""
        slide = self._evening.slide
        name = person.name
        first = slide.first_ballots.get(name)
        last = slide.last_ballots.get(name)
        verdict = ruled(slide.question)
        word = ""
        lead = "You did not vote on this one."
        if first and last:
            verdict = self._pupils[name].last_verdict(self._evening.history(name, slide))
            word = "Right" if is_right(slide.question, last) else "Not quite"
            lead = ""
            if first != last and verdict.correct:
                lead = "Your first vote was right. Your second is explained below."
                verdict = marked(slide.question, last) or verdict
            elif first != last:
                second = "right" if word == "Right" else "wrong too"
                lead = f"Your second vote was {second}. Your first is explained below."
        elif last:
            verdict = marked(slide.question, last) or verdict
            word = "Right" if verdict.correct else "Not quite"
            lead = "You voted only the second time."
        lessons = [lesson(verdict, part) for part in sorted(verdict.parts, key=lambda part: part.correct)]
        told = {"word": word, "lead": lead, "ruling": ruling_line(slide.question), "note": slide.question.note}
        return render("reveal.html", lessons=lessons, **told, **facts)

    def _second_votes_alone(self, name: str) -> str:
        """How a person did on the questions where they voted only after the talk, if there were any."""
        slides = [s for s in self._evening.slides if s.is_closed and name in s.last_ballots.keys() - s.first_ballots]
        right = sum(is_right(slide.question, slide.last_ballots[name]) for slide in slides)
        words = f"On {counted(len(slides), 'question')} you voted only the second time, and got {right} right."
        return words if slides else ""

    def _ending(self, person: Person, who: dict[str, str]) -> Markup:
        history = self._evening.history(person.name)
        belief = self._pupils[person.name].belief(history)
        habits = held(belief, house_of(history))
        explained = {each for habit in habits for each in (habit.pitfall, *parts_of_idea(habit.pitfall))}
        fits = [(pitfall, count) for pitfall, count in fitting(history).most_common() if pitfall not in explained]
        return render(
            "ending.html",
            **who,
            place="",
            right=sum(is_right(*answer) for answer in history),
            count=len(history),
            second_only=self._second_votes_alone(person.name),
            habits=[(habit.rule, habit.mistake, remedy(habit.pitfall)) for habit in habits],
            otherwise=short_of_a_finding(belief, verdicts_of(history)),
            fits=[(pitfall.name, counted(count, "hand"), remedy(pitfall)) for pitfall, count in fits[:FITS_NAMED]],
        )
