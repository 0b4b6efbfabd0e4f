"""One player's cards on the table, with what a card does to them or what each keep is worth."""

from dataclasses import replace

from trainer.engine.cards import Cards
from trainer.engine.game import Stud
from trainer.engine.rankings.ranking import Ranking
from trainer.phrases import STREETS, capital
from trainer.quiz.drills.discard import KeepMark, mark_of, nearest_best_keep, ranked_keeps, without, worth
from trainer.quiz.drills.own_hand import helps
from trainer.quiz.model.lineup import HandRow, LineUp, Sign
from trainer.quiz.model.question import Answer, Part, Question, Reply
from trainer.quiz.model.scene import Caption, Scene, Spot, View
from trainer.quiz.sceneries.scenery import Scenery, lay_out, shown_down
from trainer.quiz.talk.table import share_words

KEEPS_SHOWN = 3
LABELS = {KeepMark.BEST: "As good", KeepMark.CLOSE: "Close", KeepMark.MISTAKE: "A mistake"}
OWN_SIGNS = {KeepMark.BEST: Sign.TIES, KeepMark.CLOSE: None, KeepMark.MISTAKE: Sign.WRONG}


class NameHandScenery(Scenery):
    def scene(self, question: Question) -> Scene:
        street = f"{capital(STREETS[len(question.own_hand)])} street" if question.game.is_stud else ""
        return lay_out(question, lambda cards: shown_down(question.rules, cards), street)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        hand = part.rules.half(part.id).ranking.read(question.own_hand)
        return self.scene(question).with_seat(
            question.own_seat, playing=frozenset(hand.cards), captions=(Caption(part.label, hand.name),)
        )


class HelpedScenery(NameHandScenery):
    def scene(self, question: Question) -> Scene:
        return super().scene(question).with_seat(1, decider=question.seats[0][-1])

    def views(self, question: Question, answer: Answer) -> list[View]:
        """A row for each half, as it is with the new card."""
        cards = question.seats[0]
        rows = []
        for half in question.rules.halves:
            helped = helps(half.ranking, cards[:-1], cards[-1])
            now = half.ranking.read(cards)
            was = half.ranking.read(cards[:-1])
            playing = now.cards if helped or now.value != was.value else was.cards
            note = "helped" if helped else "no help"
            sign = Sign.WINS if helped else None
            rows.append(HandRow(None, playing, capital(half.id), note, sign, frozenset(cards[-1:]) & set(playing)))
        return [View("Helped", "helped", replace(self.scene(question), line_up=LineUp("Your hand now", tuple(rows))))]


class OutsScenery(NameHandScenery):
    def scene(self, question: Question) -> Scene:
        offer = LineUp(capital(question.half or ""), (HandRow(None, question.offered, "Which help?"),))
        return replace(super().scene(question), line_up=offer)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        good = self.drill.right_reply(question)
        misjudged = frozenset(() if given is None else set(given) ^ set(good))
        rows = []
        helping = tuple(card for card in question.offered if card in good)
        others = tuple(card for card in question.offered if card not in good)
        if helping:
            rows.append(HandRow(None, helping, "Help", sign=Sign.WINS, marked=misjudged & set(helping)))
        if others:
            rows.append(HandRow(None, others, "No help", marked=misjudged & set(others)))
        line_up = LineUp(part.label, tuple(rows))
        return replace(super().reveal(question, part), line_up=line_up)


class DiscardScenery(Scenery):
    def scene(self, question: Question) -> Scene:
        form = question.rules.form
        hole = form.deal.hole_cards if isinstance(form, Stud) else 0
        return lay_out(
            question, lambda cards: tuple(Spot(card, at < hole) for at, card in enumerate(cards)), "Discards"
        )

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        ranked = ranked_keeps(question)
        ranking = question.rules.halves[0].ranking
        best = next(iter(ranked))
        own = best if given is None else without(question, given)
        others = [kept for kept in ranked if kept != own][: KEEPS_SHOWN - 1]
        rows = []
        for kept in sorted(filter(None, (*others, own)), key=lambda kept: (kept != best, -worth(question, kept))):
            mark = mark_of(question, without(question, kept))
            label = "The best" if kept == best else LABELS[mark]
            sign = Sign.WINS if kept == best else None
            if kept == own and kept != best:
                label = "You kept"
                sign = OWN_SIGNS[mark]
            note = f"{share_words(worth(question, kept))} of the pot"
            marked = frozenset(kept) - frozenset(nearest_best_keep(question, kept))
            rows.append(HandRow(None, _from_the_top(ranking, kept), label, note, sign, marked))
        scene = self.scene(question).with_seat(1, playing=frozenset(own))
        return replace(scene, line_up=LineUp("What to keep", tuple(rows)) if rows else None)


def _from_the_top(ranking: Ranking, cards: Cards) -> Cards:
    return tuple(sorted(cards, key=ranking.ace.order, reverse=True))
