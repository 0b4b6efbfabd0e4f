"""Who shows first."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from trainer.engine.betting import Verb
from trainer.engine.citations import Cite
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.order import LastRound, first_able
from trainer.engine.table import first_to_act
from trainer.quiz.drill import Drill, Slip
from trainer.quiz.drills import rounds
from trainer.quiz.pitfall import Bait
from trainer.quiz.question import Kind, Part, Question, Reply
from trainer.quiz.scene import Caption, Scene


def last_round(question: Question) -> LastRound:
    betting = rounds.replay(replace(question, actions=()), question.rules)
    bettors, callers = list[int](), list[int]()
    for action in question.actions:
        before, betting = betting, betting.after(action)
        if betting.level > before.level:
            bettors.append(action.seat)
            callers.clear()
        elif action.verb in (Verb.CALL, Verb.ALL_IN):
            callers.append(action.seat)
    live = [seat for seat in question.live if seat not in question.folded]
    opener = first_to_act(question.rules, question.table)
    opener = first_able(opener, len(question.seats), question.able & set(live))
    return LastRound(opener, [seat for seat in bettors if seat in live], callers, sorted(question.all_in))


class ShowsFirst(Drill):
    id = "shows-first"
    name = "Who shows first"
    skill = "Order of action"
    keys = ("street", "stakes", "chip", "actions")

    def check(self, question: Question) -> None:
        if rounds.check_round(question).waiting:
            raise Refused("the last betting round is not over yet")
        if question.round_number != question.game.form.rounds - 1:
            last = '"street": 7' if question.game.is_stud else '"draws": 3'
            raise Refused(f"hands are shown after the last round, so this question needs {last}")
        if len(question.able) < 2:
            raise Refused("with no betting left to do, every hand is turned up at once")
        if len(question.live) - len(question.folded) < 2:
            raise Refused("nobody called, so there is no showdown")

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("seat", "Shows", Kind.SEAT, question.rules),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[int]:
        return (rules.showing.seat(last_round(question)),)

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return ("tied-boards", "common-card-acts") if question.common else ("tied-boards",)

    def usual_seats(self, rules: Game) -> range:
        return range(3, 6)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        question = rounds.draft_table(rng, blank, seats, 7, rng.choice((2, 3, 3, 4)), None)
        if len(question.live) > 2 and (bait is Bait.SIDE_POT or rng.random() < 0.15):
            question = replace(question, all_in=frozenset({rng.choice(list(question.live))}))
        betting = rounds.replay(question, question.rules)
        while betting.waiting:
            action = rounds.draft_action(rng, betting, question.chip, 0.35 if betting.full_bets < 3 else 0, 0.15)
            question, betting = replace(question, actions=(*question.actions, action)), betting.after(action)
        return question

    def prompt(self, question: Question) -> str:
        return "The betting is over. Who shows first?"

    def details(self, question: Question) -> list[str]:
        return rounds.round_story(question)

    def scene(self, question: Question) -> Scene:
        return rounds.round_scene(question)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        return self.scene(question).with_seat(
            self.right(question), to_act=True, captions=(Caption("", "Shows first", True),)
        )

    def outcome(self, question: Question) -> str:
        return f"seat {self.right(question)} shows first"

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        last, seat = last_round(question), self.right(question)
        if last.bettors:
            raised = sum(action.verb in (Verb.BET, Verb.RAISE) for action in question.actions) > 1
            did = "made the last raise" if raised else "bet"
            return f"The last player to bet or raise shows first, and seat {seat} {did} ({Cite.SHOWING})."
        return f"Nobody bet on the last round, so it falls to seat {seat}, who was first to act ({Cite.SHOWING})."

    def facts(self, slip: Slip) -> Mapping[str, object]:
        return {"your_seat": f"seat {slip.given}"}
