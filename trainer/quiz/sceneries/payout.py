"""The chips in front of each seat, and then each pot as it is pushed."""

from dataclasses import replace

from trainer.engine.rules.pots import Payout
from trainer.phrases import capital
from trainer.quiz.drills.payout import bettors, payout
from trainer.quiz.drills.showdown import half_result
from trainer.quiz.model.question import Answer, Part, Question, Reply
from trainer.quiz.model.scene import Caption, Pile, Scene, Seat, View
from trainer.quiz.sceneries.scenery import Scenery, mid_hand, tabled
from trainer.quiz.talk.table import pot_name


def _with_chips(scene: Scene, question: Question) -> Scene:
    """The table with what each seat has put in. A live seat that put in less than the most is all in."""
    most = max(question.put_in)
    for seat, chips in zip(scene.seats, question.put_in, strict=True):
        is_short = not seat.out and chips < most
        scene = scene.with_seat(seat.number, chips=chips, all_in=seat.all_in or is_short)
    return scene


class PayoutScenery(Scenery):
    replaces_the_table = True

    def scene(self, question: Question) -> Scene:
        return _with_chips(tabled(question), question)

    def views(self, question: Question, answer: Answer) -> list[View]:
        paid = payout(question, question.rules)
        piles = [Pile(pot_name(index, len(paid.awards)), a.pot.chips) for index, a in enumerate(paid.awards)]
        views = [View("Paid", "paid", self._paying(question, paid, ()))]
        if len(piles) > 1:
            for pile, award in reversed(list(zip(piles, paid.awards, strict=True))):
                views.append(View(pile.label, "paid", self._paying(question, Payout((award,), {}), (pile,))))
        return views

    def _paying(self, question: Question, paid: Payout, pots: tuple[Pile, ...]) -> Scene:
        """The table with these pots pushed, and the cards that won them lifted."""
        rules = question.rules
        totals = paid.totals(len(question.seats))
        won: dict[tuple[int, str], bool] = {}
        for award in paid.awards:
            for share in award.shares:
                halves = [half for half in rules.halves if len(award.shares) == 1 or half is share.half]
                won |= {
                    (seat, half.id): half is share.half or half.qualifies(question.holdings[seat])
                    for seat in share.paid
                    for half in halves
                }

        def marks(seat: Seat) -> dict[str, object]:
            number = seat.number
            if seat.out or not paid.awards:
                return {}
            hands = {half.id: half_result(question, rules, half.id).hands[number] for half in rules.halves}
            wins = {half: won.get((number, half), False) for half in hands}
            return {
                "captions": tuple(Caption(capital(h) if rules.is_split else "", hands[h].name, wins[h]) for h in hands),
                "playing": frozenset(card for half in hands if wins[half] for card in hands[half].cards),
            }

        pushed = self.scene(question).with_winnings(dict(enumerate(totals, 1)))
        return replace(pushed.with_seats(marks), pots=pots)


class SidePotScenery(Scenery):
    replaces_the_table = True

    def scene(self, question: Question) -> Scene:
        """Only the chips say who is all in."""
        table = mid_hand(question).with_seats(lambda seat: {"all_in": False})
        return _with_chips(table, question)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        """What the all-in can win still lies in front of each seat."""
        level = min(bettors(question).values())
        aside = self.drill.right_reply(question)
        scene = self.scene(question).with_seats(lambda seat: {"chips": min(seat.chips, level)})
        is_one_pot = len(set(bettors(question).values())) == 2
        return replace(scene, pots=(Pile("New side pot" if is_one_pot else "New side pots", aside, lit=True),))
