"""A player's own hand while cards are still to come: what it is, and which cards help it."""

from collections.abc import Collection, Sequence

from trainer.engine.cards import Card, Cards
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.odds.drawing import GOOD_CARD
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import NO_PAIR, PAIR
from trainer.engine.rankings.ranking import Ranking
from trainer.phrases import capital, listed
from trainer.quiz.drills.comparison import Comparison, believed_ranking, with_seen
from trainer.quiz.drills.drill import HalvesDrill
from trainer.quiz.drills.pick import pickable
from trainer.quiz.drills.validity import BadSeat
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.question import Choice, Kind, Part, Question

MOST_OFFERED = 7


def is_unmade(ranking: Ranking, cards: Cards) -> bool:
    """Whether these cards are too few to make a low."""
    return len(cards) < 5 and not isinstance(ranking, Badugi)


def helps(ranking: Ranking, before: Cards, card: Card) -> bool:
    """Whether the card betters the hand. Short of five cards there is no low yet, so any low card that fits helps."""
    now = ranking.value((*before, card))
    was = ranking.value(before)
    if is_unmade(ranking, before):
        return ranking.ace.rank(card) <= GOOD_CARD and now[0] <= was[0]
    return now < was


def which_halves(rules: Game, ids: Collection[str]) -> str:
    """The id of the choice that stands for these halves."""
    if not rules.is_split:
        return "yes" if ids else "no"
    return "both" if len(ids) == 2 else next(iter(ids), "neither")


def halves_in(rules: Game, choice: str) -> list[str]:
    """The ids of the halves that this choice stands for."""
    return [half.id for half in rules.halves if choice in ("yes", "both", half.id)]


class OwnHandDrill(HalvesDrill):
    skill = "Your own hand"
    also_diagnoses: tuple[str, ...] = ("pick",)

    def refusal(self, rules: Game) -> str | None:
        if rules.has_plain_hands:
            return None
        return f"a hand of {rules.name} is more than its ranks, so this is not asked of it"

    def seat_counts(self, rules: Game) -> range:
        return range(1, 2)

    def sizes(self, rules: Game) -> range:
        """How many cards the hand may have."""
        return range(3 if rules.is_stud else rules.form.cards, rules.form.cards + 1)

    def check(self, question: Question) -> None:
        if len(question.seats) != 1 or question.common:
            raise Refused("this question is about one seat's own cards")
        sizes = self.sizes(question.rules)
        halves = [half.id for half in question.rules.halves]
        if len(question.seats[0]) not in sizes:
            span = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
            raise BadSeat(f'"{self.id}" takes {span} cards in {question.rules.title}, not {len(question.seats[0])}', 1)
        if "half" in self.keys and question.half not in halves:
            raise Refused(f'"half" must be {listed(halves, "or")}')


class NameHand(OwnHandDrill):
    number = 14
    id = "name-hand"
    name = "What do you have?"
    keys: tuple[str, ...] = ("half",)

    def parts(self, question: Question) -> tuple[Part, ...]:
        assert question.half
        return (Part(question.half, capital(question.half), Kind.RANKS, question.rules, cards=question.seats[0]),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[tuple[int, ...]]:
        ranking = rules.half(part.id).ranking
        return ways_to_say(ranking, question.seats[0], is_final=len(question.seats[0]) == 7)

    def compare(self, question: Question, marked: PartVerdict) -> Comparison:
        half = marked.part.rules.half(marked.part.id)
        seat = question.own_seat
        holdings = {seat: question.own_hand}
        hands = {seat: half.ranking.read(question.own_hand)}
        believed = believed_ranking(marked, half)
        plain = Comparison(half.ranking, holdings, hands, (seat,), loser=None, believed=believed, half=half)
        return with_seen(plain, (seat,), marked)

    def reads(self, rules: Game) -> object:
        """Where all five cards play, only the ace's place can change how they are said."""
        return pickable(rules), [half.ranking.ace for half in rules.halves]


def ways_to_say(ranking: Ranking, cards: Cards, is_final: bool) -> list[tuple[int, ...]]:
    """Each way to name a hand, in full first. A low or a whole badugi also goes by its top cards: "eight-six"."""
    ways = []
    for hand in ranking.readings(cards):
        ranks = tuple(card.rank for card in hand.cards)
        from_the_top = tuple(card.rank for card in sorted(hand.cards, key=ranking.ace.order, reverse=True))
        ways += [ranks, from_the_top]
        if isinstance(ranking, Badugi):
            if len(ranks) == 4:
                ways.append(ranks[:2])
        else:
            if hand.value[0] in (NO_PAIR, PAIR):
                ways += [ranks[:count] for count in range(2, len(ranks))]
            if not is_final:  # With cards to come, it is as often named for the draw.
                ways.append(tuple(dict.fromkeys(from_the_top)))
    return list(dict.fromkeys(ways))


class Helped(OwnHandDrill):
    """The hand's last card is the new one."""

    number = 15
    id = "helped"
    name = "Did that card help?"

    def sizes(self, rules: Game) -> range:
        return range(4 if rules.is_stud else rules.form.cards, rules.form.cards + 1)

    def parts(self, question: Question) -> tuple[Part, ...]:
        rules = question.rules
        choices = [Choice("yes", "Yes, it helped"), Choice("no", "No, it is a brick")]
        if rules.is_split:
            only = (Choice(half.id, f"Only the {half.id}") for half in rules.halves)
            choices = [Choice("both", "Both"), *only, Choice("neither", "Neither")]
        return (Part("helped", "Helped", Kind.CHOICE, rules, tuple(choices)),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        *before, card = question.seats[0]
        return (which_halves(rules, [half.id for half in rules.halves if helps(half.ranking, tuple(before), card)]),)


class Outs(OwnHandDrill):
    number = 16
    id = "outs"
    has_cards_to_come = True
    name = "Which cards would help?"
    keys = ("half", "offered", "seen")

    def sizes(self, rules: Game) -> range:
        return range(3 if rules.is_stud else rules.form.cards - 1, rules.form.cards)

    def check(self, question: Question) -> None:
        super().check(question)
        offered = question.offered
        if not 1 <= len(offered) <= MOST_OFFERED:
            raise Refused(f'this question needs 1 to {MOST_OFFERED} cards that are "offered"')
        if twice := [card for card in offered if (*offered, *question.seats[0]).count(card) > 1]:
            raise Refused(f'{twice[0]} appears twice, in "offered" or in the hand')
        if twice := [card for card in question.seen if (*question.seen, *offered, *question.seats[0]).count(card) > 1]:
            raise Refused(f'{twice[0]} appears twice: "seen" is for cards that are neither in the hand nor offered')

    def parts(self, question: Question) -> tuple[Part, ...]:
        assert question.half
        return (Part(question.half, capital(question.half), Kind.SUBSET, question.rules, cards=question.offered),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[Cards]:
        ranking = rules.half(part.id).ranking
        return (tuple(sorted(card for card in question.offered if helps(ranking, question.seats[0], card))),)
