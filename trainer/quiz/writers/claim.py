"""Whether to show or muck, in words."""

from trainer.phrases import listed, uncapital
from trainer.quiz.drills.claim import seats_meant
from trainer.quiz.drills.own_hand import halves_in
from trainer.quiz.drills.showdown import half_result
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.talk.hands import half_reason
from trainer.quiz.talk.reason import Reason
from trainer.quiz.writers.own_hand import OwnHandWriter

MUCKING = "To muck is to throw your hand away."


class ClaimWriter(OwnHandWriter):
    def prompt(self, question: Question) -> str:
        return "Which halves of the pot do you win?" if question.game.is_split else "Do you win the pot?"

    def details(self, question: Question) -> list[str]:
        return [f"It is the showdown, and a tie counts as a win. {MUCKING}"]

    def outcome(self, question: Question) -> str:
        rules = question.rules
        yours = halves_in(question.rules, self.drill.right_reply(question))
        shared = [half for half in yours if len(half_result(question, rules, half).winners) > 1]
        if len(yours) == 2 and not shared:
            return "you scoop the whole pot"
        if not yours:
            return "you are beaten"
        prizes = []
        for half in yours:
            verb = "share" if half in shared else "win"
            prizes.append(f"{verb} the {half if rules.is_split else 'pot'}")
        return f"you {listed(prizes)}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        results = {half.id: half_result(question, part.rules, half.id) for half in part.rules.halves}
        meant = {half: seats_meant(question, half, given) for half in results}
        disputed = [half for half, result in results.items() if meant[half] != result.winners]
        reasons = {
            half: half_reason(result, question.holdings, (*meant[half], question.you or 0))
            for half, result in results.items()
        }
        if not part.rules.is_split:
            return reasons.popitem()[1]
        short = "; ".join(f"for the {half}, {reasons[half].clause}" for half in disputed or reasons)
        return Reason(short, working=" ".join(f"For the {half}, {uncapital(r.full)}" for half, r in reasons.items()))
