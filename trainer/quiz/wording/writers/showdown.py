"""Who wins each half, in words."""

from collections.abc import Mapping

from trainer.engine.cards import spell
from trainer.engine.citations import Cite
from trainer.engine.rules.showdown import HalfResult, scooper
from trainer.phrases import a_rank, listed, seat_words, sentence
from trainer.quiz.drills import parts_of, right_reply
from trainer.quiz.drills.showdown import call_of, called_half, is_shared, part_result
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Part, Question, Reply, Slip
from trainer.quiz.wording.hands import half_reason, titled
from trainer.quiz.wording.sources import miscall_source
from trainer.quiz.wording.writers.writer import Writer


class ShowdownWriter(Writer):
    def prompt(self, question: Question) -> str:
        half = f"the {parts[0].id}" if len(parts := parts_of(question)) == 1 else "each half"
        if question.all_in:
            return f"Who has the best hand for {half}?" if question.game.is_split else "Who has the best hand?"
        return f"Who wins {half if question.game.is_split else 'the pot'}?"

    def outcome(self, question: Question) -> str:
        won = {part.id: part_result(question, part).winners for part in parts_of(question)}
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

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        reason = half_reason(part_result(question, part), question.holdings, given)
        if is_shared(question) and part == parts_of(question)[-1]:
            return f"{reason} With no qualifier either way, everyone in the pot shares it ({Cite.NO_QUALIFIER})."
        return reason

    def facts(self, slip: Slip) -> Mapping[str, object]:
        result = part_result(slip.question, slip.part)
        facts = {"half": result.half.id, "your_seats": seat_words(slip.given)}
        if not slip.given:
            return facts
        seat = next((seat for seat in slip.given if seat not in result.winners), slip.given[0])
        hand, best = result.hands[seat], result.hands[(result.winners or slip.given)[0]]
        spare = [card for card in slip.question.holdings[seat] if card not in hand.cards]
        return facts | {
            "your_seat": f"seat {seat}",
            "yours": f"seat {seat}'s {hand.name}",
            "top_card": hand.cards[0].name,
            "top_rank": a_rank(hand.value[1]),
            "spare_card": min(spare, key=result.half.ranking.ace.order).name if spare else "",
            "your_cards_up": spell(sorted(map(abs, hand.value[1:]))),
            "best_cards_up": spell(sorted(map(abs, best.value[1:]))),
        }

    def explain(self, slip: Slip, pitfall: Pitfall) -> str:
        result = part_result(slip.question, slip.part)
        misread = {} if pitfall.slip else self._misread(slip, result)
        if not misread:
            return super().explain(slip, pitfall)
        seen = listed(f"seat {seat} as {name}" for seat, name in misread.items())
        really = listed(
            f"seat {seat} really plays {titled(result.half.ranking, result.hands[seat])}" for seat in misread
        )
        truth = sentence(f"{pitfall.truth(slip.part.rules)}, so {really}")
        return f"You read {seen}. {truth} {self.reason(slip.question, slip.part, slip.given)}"

    def _misread(self, slip: Slip, result: HalfResult) -> dict[int, str]:
        """What the learner took the two hands that matter for, where that is not what they are."""
        ranking = slip.believed.half(result.half.id).ranking
        chosen = [seat for seat in slip.given if seat not in result.winners]
        passed_over = [seat for seat in result.winners if seat not in slip.given]
        misread = {}
        for seat in dict.fromkeys([*(chosen or slip.given)[:1], *(passed_over or result.winners)[:1]]):
            readings = sorted(ranking.readings(slip.question.holdings[seat]), key=lambda hand: hand.value)
            seen = readings[0 if seat in slip.given else -1].name
            if seen != result.hands[seat].name:
                misread[seat] = seen
        return misread


class PlaqueWriter(ShowdownWriter):
    def prompt(self, question: Question) -> str:
        return f"Who wins the {question.half} in each game?"

    def outcome(self, question: Question) -> str:
        first, second = parts_of(question)
        here, there = (seat_words(right_reply(question, part)) for part in (first, second))
        return f"{here} in both games" if here == there else f"{here} in {first.label}, {there} in {second.label}"


class MiscallWriter(ShowdownWriter):
    def details(self, question: Question) -> list[str]:
        seat, ranks = call_of(question)
        return [f"Seat {seat} tables the hand and announces “{spell(ranks)}”. Nobody has thrown a hand away."]

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        return f"{self._cards_speak(question)} {super().reason(question, part, given)}"

    def explain(self, slip: Slip, pitfall: Pitfall) -> str:
        if slip.question.ask not in pitfall.asks:
            return super().explain(slip, pitfall)
        return (
            f"{sentence(pitfall.slip.format_map(self.facts(slip)))} {self.reason(slip.question, slip.part, slip.given)}"
        )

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
