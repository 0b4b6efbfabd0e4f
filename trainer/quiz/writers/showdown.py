"""Who wins each half, in words."""

from collections.abc import Mapping

from trainer.engine.cards import spell
from trainer.engine.citations import Cite
from trainer.engine.rules.showdown import scooper
from trainer.phrases import a_rank, listed, seat_words
from trainer.quiz.drills.showdown import call_of, called_half, is_shared, part_result
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.question import Part, Question, Reply, Slip
from trainer.quiz.talk.hands import half_reason, titled
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.sources import miscall_source
from trainer.quiz.writers.writer import Writer


class ShowdownWriter(Writer):
    def prompt(self, question: Question) -> str:
        parts = self.drill.parts(question)
        half = f"the {parts[0].id}" if len(parts) == 1 else "each half"
        if question.all_in:
            return f"Who has the best hand for {half}?" if question.game.is_split else "Who has the best hand?"
        return f"Who wins {half if question.game.is_split else 'the pot'}?"

    def outcome(self, question: Question) -> str:
        won = {part.id: part_result(question, part).winners for part in self.drill.parts(question)}
        if not any(won.values()):
            return "nobody qualifies, so the pot is shared" if is_shared(question) else "nobody qualifies"
        if question.all_in:  # The best hand may not be in every pot.
            prizes = {half if question.game.is_split else "hand": seats for half, seats in won.items()}
            return listed(
                f"{seat_words(s)} {'have' if len(s) > 1 else 'has'} the best {p}" for p, s in prizes.items() if s
            )
        if seat := scooper(list(won.values())):
            return f"seat {seat} scoops"
        if len(won) > 1 and len(set(won.values())) == 1:
            return f"{seat_words(won.popitem()[1])} share both halves"
        prizes = {half if question.game.is_split else "pot": seats for half, seats in won.items()}
        return listed(f"{seat_words(s)} {'share' if len(s) > 1 else 'wins'} the {prize}" for prize, s in prizes.items())

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        reason = half_reason(part_result(question, part), question.holdings, given)
        if is_shared(question) and part == self.drill.parts(question)[-1]:
            shared = Reason("with no qualifier either way, everyone in the pot shares it", Cite.NO_QUALIFIER)
            return shared._replace(working=f"{reason.full} {shared.full}")
        return reason

    def objections(self, question: Question, part: Part, given: Reply) -> list[Reason]:
        result = part_result(question, part)
        winners = result.winners
        if not winners:
            return [self.reason(question, part, given)]
        losers = [seat for seat in given if seat not in winners]
        reasons = [self.reason(question, part, (seat,)) for seat in losers]
        if named := [seat for seat in (*losers, winners[0]) if losers and seat in result.hands]:
            has = (f"seat {seat} has {titled(result.half.ranking, result.hands[seat])}" for seat in named)
            reasons.insert(0, Reason(listed(has)))
        if reasons and len(winners) == 1:
            return reasons
        for seat in winners:
            if seat not in given:
                hand = titled(result.half.ranking, result.hands[seat])
                does = "ties for" if len(winners) > 1 else "has the winning hand for"
                reasons.append(Reason(f"seat {seat} {does} the {result.half.id}, with {hand}"))
        return reasons

    def facts(self, slip: Slip) -> Mapping[str, object]:
        result = part_result(slip.question, slip.part)
        facts = {"half": result.half.id, "your_seats": seat_words(slip.given), "misread": self._misread(slip)}
        if not slip.given:
            return facts
        seat = next((seat for seat in slip.given if seat not in result.winners), slip.given[0])
        hand = result.hands[seat]
        spare = [card for card in slip.question.holdings[seat] if card not in hand.cards]
        return facts | {
            "your_seat": f"seat {seat}",
            "yours": f"seat {seat}'s {hand.name}",
            "top_card": hand.cards[0].name,
            "top_rank": a_rank(hand.value[1]),
            "spare_card": min(spare, key=result.half.ranking.ace.order).name if spare else "",
            "your_cards_up": spell(sorted(map(abs, hand.value[1:]))),
        }

    def _misread(self, slip: Slip) -> str:
        """Which hand the wrong rule misreads and what it takes it for, to follow "you read"."""
        compared = self.drill.compare(slip.question, PartVerdict(slip.part, slip.given, False, believed=slip.believed))
        seen = compared.seen if compared else None
        if not (compared and compared.believed and seen and seen.taken_for):
            return "the hands by that rule"
        return f"seat {seen.seat} as {titled(compared.believed, seen.taken_for)}"


class PlaqueWriter(ShowdownWriter):
    def prompt(self, question: Question) -> str:
        return f"Who wins the {question.half} in each game?"

    def outcome(self, question: Question) -> str:
        first, second = self.drill.parts(question)
        here, there = (seat_words(self.drill.right_reply(question, part)) for part in (first, second))
        return f"{here} in both games" if here == there else f"{here} in {first.label}, {there} in {second.label}"


class MiscallWriter(ShowdownWriter):
    def details(self, question: Question) -> list[str]:
        seat, ranks = call_of(question)
        return [f"Seat {seat} tables the hand and announces “{spell(ranks)}”. Nobody has thrown a hand away."]

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        reason = super().reason(question, part, given)
        return reason._replace(working=f"{self._cards_speak(question)} {reason.full}")

    def _cards_speak(self, question: Question) -> str:
        seat = call_of(question).seat
        ranking = called_half(question.rules).ranking
        held = titled(ranking, ranking.read(question.holdings[seat]))
        return (
            f"Whatever seat {seat} announces, the cards speak ({miscall_source(question.rules)}), and they make {held}."
        )

    def facts(self, slip: Slip) -> Mapping[str, object]:
        seat, ranks = call_of(slip.question)
        return {**super().facts(slip), "caller": f"seat {seat}", "call": spell(ranks)}
