"""Who wins each half."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from trainer.engine.cards import JACK, spell
from trainer.engine.citations import Cite
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.ranking import deciding_cards
from trainer.engine.showdown import HalfResult, Holdings, Seats, contenders, outcomes, rule_half, scooper
from trainer.quiz.checks import check_contested, check_whole_hands
from trainer.quiz.drill import Drill, Search, Slip
from trainer.quiz.pitfall import Bait, Pitfall
from trainer.quiz.question import Answer, Kind, Part, Question, Reply
from trainer.quiz.reasons import foil, half_reason, titled
from trainer.quiz.scene import Caption, Scene, Seat, lay_out, shown_down
from trainer.quiz.seating import against, seat_among_others, threat
from trainer.quiz.shapes import DECOYS, DUELS, Pack, Shape
from trainer.quiz.words import a_rank, capital, listed, seat_words, sentence


@lru_cache(maxsize=64)
def ruling(question: Question, rules: Game, half_id: str) -> HalfResult:
    return rule_half(rules.halves, rules.half(half_id), question.holdings)


class Showdown(Drill):
    id = "showdown"
    name = "Who wins"
    skill = "Reading hands"
    keys: tuple[str, ...] = ("half",)
    answers_by_part = True
    is_duel = True

    def check(self, question: Question) -> None:
        check_contested(question)
        check_whole_hands(question)
        halves = [half.id for half in question.game.halves]
        if question.half not in (*halves, None):
            raise Refused(f'"half" must be {listed(halves, "or")}')

    def parts(self, question: Question) -> tuple[Part, ...]:
        halves = (half for half in question.rules.halves if question.half in (half.id, None))
        return tuple(Part(half.id, capital(half.id), Kind.SEATS, question.rules) for half in halves)

    def half_id(self, question: Question, part: Part) -> str:
        return part.id

    def holdings(self, question: Question, rules: Game) -> Holdings:
        return question.holdings

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[Seats]:
        half, holdings = rules.half(self.half_id(question, part)), self.holdings(question, rules)
        found = outcomes(rules.halves, half, holdings)
        if found == [()]:  # Nobody qualifies. Naming who takes the half instead is right too.
            other = outcomes(rules.halves, next(other for other in rules.halves if other is not half), holdings)
            found += [tuple(holdings)] if other == [()] else other
        return found

    def can_change(self, question: Question, part: Part, games: Sequence[Game]) -> bool:
        half = part.rules.half(self.half_id(question, part))
        return any(
            game.half(half.id) != half or game.floor.call_binds() or any(each.qualifier for each in game.halves)
            for game in games
        )

    def is_consistent(self, slip: Slip, answer: Answer) -> bool:
        """Somebody who thinks that a half goes to the other half's winner names the same seats for both."""
        halves = slip.believed.halves
        if slip.given and all(half.id in answer for half in halves):
            unclaimed = not contenders(halves, slip.believed.half(slip.part.id), slip.question.holdings)
            return not unclaimed or all(answer[half.id] == slip.given for half in halves)
        return True

    def result(self, question: Question, part: Part) -> HalfResult:
        return ruling(question, part.rules, self.half_id(question, part))

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return question.game.own_house_rules

    def reads(self, rules: Game) -> object:
        return rules.halves

    def usual_seats(self, rules: Game) -> range:
        return range(2, 3)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        return self._with_rival(rng, self._first(rng, blank, seats, rng.choice(DUELS[bait][0])), bait)

    def redraft(self, rng: Random, trap: Question, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        if bait in DECOYS and rng.random() < 0.3:
            trap = self._first(rng, trap, seats, DECOYS[bait])
        return self._with_rival(rng, trap, bait)

    def _first(self, rng: Random, question: Question, seats: int, shape: Shape) -> Question:
        cards = list(shape(Pack(rng, question.rules), ()))
        # Eight stud hands are more than one deck holds.
        common = cards.pop(rng.randrange(3, 7)) if seats * len(cards) > 52 else None
        return replace(question, seats=(tuple(cards),), common=common)

    def _with_rival(self, rng: Random, question: Question, bait: Bait | None) -> Question:
        first = question.holdings[1]
        rival = against(Pack(rng, question.rules, first), rng.choice(DUELS[bait][1]), first, question.common)
        return replace(question, seats=(question.seats[0], rival))

    def leaves_room(self, draft: Question, part: Part) -> bool:
        half = part.rules.half(self.half_id(draft, part))
        return min(half.ranking.value(cards) for cards in draft.holdings.values()) < (0, JACK)

    def fill(self, rng: Random, draft: Question, seats: int, pitfall: Pitfall | None) -> Search[Question]:
        danger = None
        if pitfall and seats > 2:
            games = (draft.rules, *pitfall.tempting_games(draft.rules))
            changed = [half.id for half in draft.rules.halves if any(g.half(half.id) != half for g in games)]
            # A qualifier ties the halves together, and a miscall changes neither.
            tied = not changed or any(half.qualifier for game in games for half in game.halves)
            danger = threat(draft, games, [half.id for half in draft.rules.halves] if tied else changed)
        return seat_among_others(rng, draft, seats, danger)

    def prompt(self, question: Question) -> str:
        half = f"the {parts[0].id}" if len(parts := self.parts(question)) == 1 else "each half"
        if question.all_in:
            return f"Who has the best hand{f' for {half}' * question.game.is_split}?"
        return f"Who wins {half if question.game.is_split else 'the pot'}?"

    def scene(self, question: Question) -> Scene:
        return lay_out(question, lambda cards: shown_down(question.rules, cards))

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        parts = self.parts(question)
        results = [self.result(question, each) for each in parts]
        result = self.result(question, part)
        deciders = {}
        if result.winners and (loser := foil(result, given)):
            for winner in result.winners:
                better, worse = result.hands[winner], result.hands[loser]
                if better.value < worse.value:
                    deciders[winner], deciders[loser] = deciding_cards(better, worse)
                elif result.half.key_card:
                    deciders[winner] = result.half.key_card.among(question.holdings[winner])[0]

        def marks(seat: Seat) -> dict[str, object]:
            if seat.out:
                return {}
            captions = tuple(
                Caption(
                    each.label * (len(parts) > 1),
                    r.hands[seat.number].name,
                    seat.number in r.winners,
                    each == part,
                )
                for each, r in zip(parts, results, strict=True)
            )
            playing = frozenset(result.hands[seat.number].cards)
            return {"playing": playing, "decider": deciders.get(seat.number), "captions": captions}

        return self.scene(question).with_seats(marks)

    def outcome(self, question: Question) -> str:
        won = {part.id: self.result(question, part).winners for part in self.parts(question)}
        if not any(won.values()):
            return "nobody qualifies, so the pot is shared" if self._is_shared(question) else "nobody qualifies"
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
        reason = half_reason(self.result(question, part), question.holdings, given)
        if self._is_shared(question) and part == self.parts(question)[-1]:
            return f"{reason} With no qualifier either way, everyone in the pot shares it ({Cite.NO_QUALIFIER})."
        return reason

    def _is_shared(self, question: Question) -> bool:
        return not any(contenders(question.rules.halves, half, question.holdings) for half in question.rules.halves)

    def facts(self, slip: Slip) -> Mapping[str, object]:
        result = self.result(slip.question, slip.part)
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
        result = self.result(slip.question, slip.part)
        misread = {} if pitfall.slip else self._misread(slip, result)
        if not misread:
            return super().explain(slip, pitfall)
        seen = listed(f"seat {seat} as {name}" for seat, name in misread.items())
        really = listed(f"seat {seat} really plays {titled(result.hands[seat])}" for seat in misread)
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
