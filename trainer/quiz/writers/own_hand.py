"""A player's own hand, in words."""

from trainer.engine.cards import DECK, Cards
from trainer.engine.odds.drawing import GOOD_CARD
from trainer.engine.rankings.badugi import Badugi
from trainer.phrases import NUMBERS, a_rank, counted, draw_name, listed, sentence
from trainer.quiz.drills.discard import (
    CLOSE,
    KeepMark,
    best_keep,
    judgement_call,
    mark_of,
    ranked_keeps,
    wasted_cards,
    without,
    worth,
)
from trainer.quiz.drills.own_hand import halves_in, helps, is_unmade
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Answer, Part, Question, Reply, Slip
from trainer.quiz.talk.calls import called, the_card, what_it_does
from trainer.quiz.talk.hands import passed_over, with_symbols
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.table import share_words
from trainer.quiz.writers.writer import Writer

KEEPS_LISTED = 6
WHAT_HELPS = (
    f"Until you have five cards, a card helps your low if it is {a_rank(GOOD_CARD)} or lower "
    "and does not make {faults}."
)
YARDSTICK = (
    "These are estimates from hands played out to the showdown, with any later draw made by a simple rule. They leave "
    f"out the betting and the other players' cards, so a choice within {CLOSE * 100:.0f} percentage points of the best "
    "is close, and counts as right. Keeping a card that cannot help, when you need not, is always a mistake."
)
MARKS = {KeepMark.BEST: "as good as any", KeepMark.CLOSE: "close", KeepMark.MISTAKE: "a mistake"}
AGAINST = "against one opponent who starts with three good cards and never folds"


class OwnHandWriter(Writer):
    def slip_clause(self, slip: Slip, pitfall: Pitfall) -> str:
        """A pitfall's own sentence is about comparing seats, so the belief is put as it stands."""
        return pitfall.finding(slip.part.rules) if "{game}" in pitfall.habit else pitfall.habit


def _what_helps(question: Question, before: Cards) -> list[str]:
    """What counts as help before there is a low. It does not say whether straights count, which may be the question."""
    unmade = any(is_unmade(half.ranking, before) for half in question.rules.halves if question.half in (None, half.id))
    if not unmade:
        return []
    is_fifth_card = len(before) == 4
    faults = "a pair, or anything else that this game counts against a low" if is_fifth_card else "a pair"
    return [WHAT_HELPS.format(faults=faults)]


class NameHandWriter(OwnHandWriter):
    def prompt(self, question: Question) -> str:
        return f"What is the best {question.half} in your hand?"

    def details(self, question: Question) -> list[str]:
        return ["Give the ranks of the cards that it uses, highest first."]

    def outcome(self, question: Question) -> str:
        part = self.drill.parts(question)[0]
        ranking = part.rules.half(part.id).ranking
        return f"you have {called(ranking, ranking.read(question.seats[0]))}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        ranking = part.rules.half(part.id).ranking
        cards = question.own_hand
        hand = ranking.read(cards)
        plays = f"the {part.id} is {with_symbols(hand.cards)}{passed_over(ranking, cards, hand)}"
        spare = sorted((card for card in cards if card not in hand.cards), key=ranking.ace.order)
        doubted = next((card for card in spare if card.rank in (given or ()) and card.rank not in hand.value[1:]), None)
        if doubted and isinstance(ranking, Badugi):
            return Reason(f"{plays}: {the_card(doubted)} {what_it_does(ranking, hand.cards, doubted)}")
        return Reason(plays)


class HelpedWriter(OwnHandWriter):
    def prompt(self, question: Question) -> str:
        halves = listed((f"your {half.id}" for half in question.rules.halves), "or")
        return f"Did your newest card help {halves}?"

    def details(self, question: Question) -> list[str]:
        return _what_helps(question, question.seats[0][:-1])

    def outcome(self, question: Question) -> str:
        helped = halves_in(question.rules, self.drill.right_reply(question))
        if len(helped) == 1:
            return f"it helped {'only ' if question.game.is_split else ''}your {helped[0]}"
        return "it helped both" if helped else "it is a brick, a card that does not help"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        *before, card = question.seats[0]
        does = {half.id: what_it_does(half.ranking, tuple(before), card) for half in part.rules.halves}
        if len(set(does.values())) == 1:
            return Reason(f"{the_card(card)} {does.popitem()[1]}")
        return Reason("; ".join(f"for the {half} it {words}" for half, words in does.items()))


class OutsWriter(OwnHandWriter):
    def prompt(self, question: Question) -> str:
        return f"Which of these cards would help your {question.half}?"

    def details(self, question: Question) -> list[str]:
        return _what_helps(question, question.seats[0])

    def outcome(self, question: Question) -> str:
        good = self.drill.right_reply(question)
        return f"{listed(map(the_card, good))} would help" if good else "none of them would help"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        ranking = part.rules.half(part.id).ranking
        held = question.seats[0]
        good = self.drill.right_reply(question)
        misjudged = [card for card in question.offered if given is not None and (card in given) != (card in good)]
        misjudged.sort(key=lambda card: card in good)  # What was chosen comes before what was left out.
        helping = sorted(
            (card for card in DECK if card not in held and helps(ranking, held, card)), key=ranking.ace.order
        )
        outs = [card for card in helping if card not in question.seen]
        among = "of the cards that you have not seen" if question.seen else "in the whole deck"
        in_all = f"{among}, {counted(len(outs), 'card')} would help"
        does = {card: f"{the_card(card)} {what_it_does(ranking, held, card)}" for card in question.offered}
        mistakes = [does[card] for card in misjudged[:2]]
        working = list(dict.fromkeys([*mistakes, *does.values()]))
        working.append(f"{in_all}: {with_symbols(tuple(outs))}" if outs else in_all)
        if gone := tuple(card for card in helping if card in question.seen):
            working.append(f"you have already seen {with_symbols(gone)}")
        return Reason("; ".join(mistakes) or in_all, working=" ".join(map(sentence, working)))

    def objections(self, question: Question, part: Part, given: Reply) -> list[Reason]:
        ranking = part.rules.half(part.id).ranking
        good = self.drill.right_reply(question)
        misjudged = [card for card in given if card not in good] + [card for card in good if card not in given]
        return [Reason(f"{the_card(card)} {what_it_does(ranking, question.seats[0], card)}") for card in misjudged]


class DiscardWriter(OwnHandWriter):
    def prompt(self, question: Question) -> str:
        if count := self.drill.parts(question)[0].needed:
            return f"Throw away {NUMBERS[count]} of your hole cards."
        return f"It is {draw_name(question.draws + 1, question.game.form.rounds - 1)}. What do you throw away?"

    def outcome(self, question: Question) -> str:
        return f"the best choice is to {_action(self.drill.right_reply(question))}"

    def right_outcome(self, question: Question, answer: Answer) -> str:
        thrown = answer["thrown"]
        if thrown == self.drill.right_reply(question):
            return self.outcome(question)
        if mark_of(question, thrown) is KeepMark.BEST:
            return f"to {_action(thrown)} is one of the best choices"
        is_judgement = _is_a_matter_of_judgement(question, without(question, thrown))
        how = "a matter of judgement" if is_judgement else "nearly as good as any"
        return f"that is {how}, though {self.outcome(question)}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        best = best_keep(question)
        clause = f"on average that wins about {share_words(worth(question, best))} of the pot {AGAINST}"
        if given is not None and (kept := without(question, given)) != best:
            wins = f"the best choice wins about {share_words(worth(question, best))} of the pot {AGAINST}"
            clause = f"{_marked(question, kept)}; {wins}"
        ranked = ranked_keeps(question)
        keeps = [f"{with_symbols(kept) or 'nothing'} wins {share_words(share)}" for kept, share in ranked.items()]
        return Reason(clause, working=f"{sentence(clause)} Keeping {'; '.join(keeps[:KEEPS_LISTED])}. {YARDSTICK}")


def _action(thrown: Cards) -> str:
    return f"throw away {with_symbols(thrown)}" if thrown else "keep every card"


def _is_a_matter_of_judgement(question: Question, kept: Cards) -> bool:
    """Whether the keep is spared only because it breaks a weak made hand."""
    behind = worth(question, best_keep(question)) - worth(question, kept)
    return kept == judgement_call(question) and behind > CLOSE


def _marked(question: Question, kept: Cards) -> str:
    """Which mark the keep gets, and why, as a clause."""
    if wasted := wasted_cards(question, kept):
        cannot = "can help neither half" if question.game.is_split else "cannot help your hand"
        return f"your choice is a mistake, because {listed(map(the_card, wasted))} {cannot}"
    wins = f"wins about {share_words(worth(question, kept))}"
    if _is_a_matter_of_judgement(question, kept):
        return f"your choice {wins}, but breaking a weak hand can be right when the others look strong"
    return f"your choice is {MARKS[mark_of(question, without(question, kept))]}, and {wins}"
