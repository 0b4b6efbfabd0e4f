"""Pick the cards that play. Any equally good pick is right."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from trainer.engine.badugi import Badugi
from trainer.engine.cards import SUIT_NAMES, Cards, plural
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.ranking import Hand, Ranking, deciding_cards
from trainer.engine.showdown import Half
from trainer.quiz.checks import check_whole_hands
from trainer.quiz.drill import Drill, Slip
from trainer.quiz.pitfall import Bait, Pitfall
from trainer.quiz.question import Kind, Part, Question, Reply
from trainer.quiz.reasons import edge, passed_over, titled
from trainer.quiz.scene import Caption, Scene, lay_out, shown_down
from trainer.quiz.shapes import DECOYS, DUELS, Pack, natural
from trainer.quiz.words import NUMBERS, capital, counted, listed, sentence

_WORTH_A_LOOK = (None, Bait.ACE, Bait.RUN, Bait.SUITED, Bait.PAIR, Bait.TANGLE, Bait.SHORT_BADUGI)


def pickable(rules: Game) -> list[Half]:
    """The halves for which some cards may be left out."""
    return [half for half in rules.halves if rules.form.cards > 5 or isinstance(half.ranking, Badugi)]


def flaw(ranking: Ranking, pick: Cards) -> str | None:
    """Why these cards are no hand at all."""
    if not isinstance(ranking, Badugi):
        return None if len(pick) == 5 else f"you picked {counted(len(pick), 'card')}, and a low is always five"
    for names in ([plural(card.rank) for card in pick], [SUIT_NAMES[card.suit] for card in pick]):
        if repeated := next((name for name in names if names.count(name) > 1), None):
            return f"you picked {NUMBERS[names.count(repeated)]} {repeated}, and a badugi repeats no rank and no suit"
    return None if pick else "you picked no cards"


class Pick(Drill):
    id = "pick"
    name = "Pick the cards that play"
    skill = "Reading hands"
    keys = ("half",)

    def refusal(self, rules: Game) -> str | None:
        return None if pickable(rules) else f"all five cards play in {rules.name}, so there is nothing to pick"

    def seat_counts(self, rules: Game) -> range:
        return range(1, 2)

    usual_seats = seat_counts

    def check(self, question: Question) -> None:
        halves = [half.id for half in pickable(question.rules)]
        if question.half not in halves:
            raise Refused(f'"half" must be {listed(halves, "or")}')
        if len(question.seats) != 1 or question.common:
            raise Refused("a pick is made from one seat's own cards")
        check_whole_hands(question)

    def parts(self, question: Question) -> tuple[Part, ...]:
        assert question.half
        return (Part(question.half, capital(question.half), Kind.CARDS, question.rules),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[Cards]:
        return [tuple(sorted(hand.cards)) for hand in rules.half(part.id).ranking.readings(question.seats[0])]

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return question.game.own_house_rules

    def reads(self, rules: Game) -> object:
        return pickable(rules)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        if bait is None and blank.game.form.cards >= 5:
            bait = rng.choice(_WORTH_A_LOOK)
        shapes = [*DUELS[bait][0], *DUELS[bait][0], DECOYS.get(bait, natural)]
        cards = rng.choice(shapes)(Pack(rng, blank.rules), ())
        return replace(blank, seats=(cards,), half=rng.choice(pickable(blank.rules)).id)

    def redraft(self, rng: Random, trap: Question, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        draft = self.draft(rng, blank, seats, bait)
        return draft and replace(draft, half=trap.half)

    def prompt(self, question: Question) -> str:
        return "Pick the best badugi." if question.half == "badugi" else "Pick the five cards of the best low."

    def scene(self, question: Question) -> Scene:
        return lay_out(question, lambda cards: shown_down(question.rules, cards))

    def _best(self, question: Question, part: Part, given: Reply) -> Hand:
        """The best hand, made from the learner's own cards as far as it can be."""
        readings = part.rules.half(part.id).ranking.readings(question.seats[0])
        return max(readings, key=lambda hand: len(set(hand.cards) & set(given or ())))

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        ranking, best = part.rules.half(part.id).ranking, self._best(question, part, given)
        decider = deciding_cards(best, ranking.read(given))[0] if given and not flaw(ranking, given) else None
        return self.scene(question).with_seat(
            1,
            playing=frozenset(best.cards),
            decider=decider,
            captions=(Caption(part.label, best.name, wins=True),),
        )

    def outcome(self, question: Question) -> str:
        part = self.parts(question)[0]
        return f"the best {part.id} is {self._best(question, part, None).name}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        ranking, best = part.rules.half(part.id).ranking, self._best(question, part, given)
        aside = passed_over(ranking, question.seats[0], best)
        if given is None or set(given) == set(best.cards):
            return sentence(f"the {listed(card.name for card in best.cards)} make {titled(best)}{aside}")
        if wrong := flaw(ranking, given):
            return f"{sentence(wrong)} The best {part.id} here is {best.name}."
        picked = ranking.read(given)
        return sentence(f"{best.name} beats your {picked.name}: {edge(ranking, best, picked)}")

    def explain(self, slip: Slip, pitfall: Pitfall) -> str:
        question, part, given, believed = slip
        ranking = part.rules.half(part.id).ranking
        readings = believed.half(part.id).ranking.readings(question.seats[0])
        seen = next(hand.name for hand in readings if set(hand.cards) == set(given))
        start = f"You took {seen} for the best {part.id}. {sentence(pitfall.truth(part.rules))}"
        return f"{start} {sentence(self.outcome(question)) if flaw(ranking, given) else self.reason(*slip[:3])}"
