"""Check the plaque: one half of the same cards, under two games."""

from dataclasses import replace
from random import Random

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.games import relatives
from trainer.engine.house import as_played
from trainer.quiz.drill import Search
from trainer.quiz.drills.showdown import Showdown
from trainer.quiz.pitfall import Bait, Pitfall
from trainer.quiz.question import Kind, Part, Question, Reply
from trainer.quiz.scene import Scene
from trainer.quiz.seating import seat_among_others, threat
from trainer.quiz.words import listed, seat_words


class Plaque(Showdown):
    id = "plaque"
    name = "Check the plaque"
    keys = ("versus", "half")
    also_diagnoses = ("showdown",)

    def refusal(self, rules: Game) -> str | None:
        return None if relatives(rules) else f"no other game is dealt and split like {rules.name}"

    def check(self, question: Question) -> None:
        others = relatives(question.game)
        if question.versus not in others:
            raise Refused(f'"versus" must be {listed((game.id for game in others), "or")}')
        if question.half is None:
            raise Refused('this question needs the "half" to compare')
        super().check(question)

    def parts(self, question: Question) -> tuple[Part, ...]:
        assert question.versus
        games = (question.rules, as_played(question.versus, question.house, question.deal))
        return tuple(Part(rules.id, rules.name, Kind.SEATS, rules) for rules in games)

    def half_id(self, question: Question, part: Part) -> str:
        assert question.half
        return question.half

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return tuple(rule for part in self.parts(question) for rule in part.rules.own_house_rules)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        versus, half = relatives(blank.game)[0], rng.choice(blank.game.halves).id
        planted = bait or rng.choice((Bait.ACE, Bait.ACE, Bait.RUN, Bait.NO_FACE if blank.game.is_stud else None))
        draft = super().draft(rng, replace(blank, versus=versus, half=half), seats, planted)
        assert draft
        agree = len({self.right(draft, part) for part in self.parts(draft)}) == 1
        return None if agree and not bait and rng.random() < 0.75 else draft

    def fill(self, rng: Random, draft: Question, seats: int, pitfall: Pitfall | None) -> Search[Question]:
        assert draft.half
        return seat_among_others(rng, draft, seats, threat(draft, [p.rules for p in self.parts(draft)], [draft.half]))

    def prompt(self, question: Question) -> str:
        return f"Who wins the {question.half} in each game?"

    def scene(self, question: Question) -> Scene:
        names = " / ".join(part.rules.name for part in self.parts(question))
        return replace(super().scene(question), title=names, subtitle="Same cards, two games")

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        return replace(super().reveal(question, part, given), title=part.rules.title)

    def outcome(self, question: Question) -> str:
        first, second = self.parts(question)
        here, there = (seat_words(self.right(question, part)) for part in (first, second))
        return f"{here} in both games" if here == there else f"{here} in {first.label}, {there} in {second.label}"
