"""The dealer's routine in words: the draw, and what is announced."""

from trainer.engine.cards import RANK_NAMES, Cards, plural, spell
from trainer.engine.citations import Cite
from trainer.engine.play.table import due_to_act
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.ranking import Ranking
from trainer.engine.rules.routine import BURN
from trainer.engine.rules.showdown import Holdings
from trainer.phrases import NUMBERS, draw_name, listed, sentence
from trainer.quiz.drills.announce import PAIRS, hands_shown, same_top_card, seat_called, ways_to_call
from trainer.quiz.drills.order import board_hands, stud_form
from trainer.quiz.drills.procedure.draws import CANNOT_SAY, discards_of, split_moves
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.talk.calls import called
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.table import moves_words, round_story
from trainer.quiz.writers.order import board_reason, door_reason, lower_door
from trainer.quiz.writers.own_hand import NameHandWriter, OwnHandWriter
from trainer.quiz.writers.writer import Writer


def _draws(question: Question, throws: str, pat: str) -> list[str]:
    each = (f"seat {s} {throws} {NUMBERS[n]}" if n else f"seat {s} {pat}" for s, n in discards_of(question).items())
    return [sentence(listed(each))]


class TakeDiscardsWriter(Writer):
    def prompt(self, question: Question) -> str:
        dealing = (
            "fourth street" if question.game.is_stud else draw_name(question.draws + 1, question.game.form.rounds - 1)
        )
        return f"Take the discards, and deal {dealing}."

    def narration(self, question: Question) -> list[str]:
        return _draws(question, "throws", "stands pat")

    def outcome(self, question: Question) -> str:
        return moves_words(question, self.drill.right_reply(question))

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        taken, dealt = split_moves(question, self.drill.right_reply(question))
        stud = question.game.is_stud
        source = (Cite.SUPER_DEAL if stud else Cite.DRAWING).in_game(question.game.id)
        start = "the dealer's left" if stud else "the button's left"
        own_taken, own_dealt = split_moves(question, given) if given is not None else (taken, dealt)
        if len(own_taken) < len(taken):
            return Reason(f"seat {next(s for s in taken if s not in own_taken)}'s discards were never taken", source)
        if own_dealt[:1] != (BURN,) or own_dealt.count(BURN) > 1:
            return Reason("one card is burned, before any is dealt", source)
        if wrong := [seat for seat in question.live if own_dealt.count(seat) != dealt.count(seat)]:
            due = dealt.count(wrong[0])
            got = own_dealt.count(wrong[0])
            return Reason(f"seat {wrong[0]} is due {NUMBERS[due]}, and got {got or 'none'}", source)
        together = "" if stud else ", and each player gets all their cards before the next"
        return Reason(f"discards and cards both go clockwise from {start}, here from seat {taken[0]}{together}", source)


class HowManyWriter(Writer):
    def prompt(self, question: Question) -> str:
        return f"A player in the hand asks you, “How many did seat {question.about} take?”"

    def recollection(self, question: Question) -> list[str]:
        return _draws(question, "drew", "stood pat")

    def narration(self, question: Question) -> list[str]:
        return round_story(question) or ["Nobody has acted since the draw."]

    def outcome(self, question: Question) -> str:
        count = discards_of(question)[question.about or 0]
        if self.drill.right_reply(question) == CANNOT_SAY:
            return "you may not say"
        return f"seat {question.about} took {NUMBERS[count]}" if count else f"seat {question.about} stood pat"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        source = Cite.HOW_MANY.in_game(question.game.id)
        if question.actions:
            first = question.actions[0].seat
            return Reason(f"seat {first} has acted since the draw, and any action ends the answers", source)
        return Reason("nobody has acted since the draw, so the dealer must answer", source)


class CallBringInWriter(OwnHandWriter):
    def prompt(self, question: Question) -> str:
        return "Call the bring-in, by rank and suit."

    def outcome(self, question: Question) -> str:
        return f"the {self.drill.right_reply(question).name} brings in"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        return door_reason(question, next((seat for seat, cards in question.live.items() if given in cards), None))

    def objections(self, question: Question, part: Part, given: Reply) -> list[Reason]:
        seat = next(seat for seat, cards in question.live.items() if given in cards)
        return [door_reason(question, seat), lower_door(question, seat)]


def _too_brief(ranking: Ranking, table: Holdings, seat: int, given: Reply) -> Reason | None:
    """Why the right top card, given alone, is not enough of a call. None for any other reply."""
    hand = ranking.read(table[seat])
    top = hand.cards[0].rank
    if given != (top,) or given in ways_to_call(ranking, table, seat):
        return None
    if hand.value[0]:
        plain = "a four-card badugi" if isinstance(ranking, Badugi) else "a hand with no pair"
        return Reason(f"only {plain} goes by its top card alone, and this is {hand.name}")
    rival = same_top_card(ranking, table, seat)[0]
    top_two = spell(card.rank for card in hand.cards[:2])
    return Reason(f"seat {rival} is {RANK_NAMES[top]} high too, so the next card is needed: {top_two}")


def _backwards(ranking: Ranking, cards: Cards, given: Reply) -> Reason | None:
    """Why the right hand's ranks, given from the bottom up, are not its call. None for any other reply."""
    hand = ranking.read(cards)
    from_the_bottom = tuple(card.rank for card in sorted(hand.cards, key=ranking.ace.order))
    if not given or given in ways_to_call(ranking, {1: cards}, 1):
        return None
    if len(set(given)) < 2 or given[0] != from_the_bottom[0] or not set(given) <= set(from_the_bottom):
        return None
    is_paired = len(set(from_the_bottom)) < len(from_the_bottom)
    how = "by its pair first, and then from its highest card down" if is_paired else "from its highest card down"
    return Reason(f"this hand is called {how}, so the call is {hand.name}")


class CallBoardWriter(OwnHandWriter):
    def prompt(self, question: Question) -> str:
        return "Call the low board by its ranks, and then every pair that shows."

    def outcome(self, question: Question) -> str:
        boards = stud_form(question.rules).boards
        pairs = question.rules.routine.pairs(question.live)
        seat = due_to_act(question.rules, question.table)
        low = board_hands(question, boards)[seat]
        paired = f"you announce the {listed(map(plural, pairs))}" if pairs else "no pair shows"
        return f"seat {seat}'s {low.name} is the low board, and {paired}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        if part.id != PAIRS:
            ranking = stud_form(question.rules).boards.ranking
            low = due_to_act(question.rules, question.table)
            too_brief = _too_brief(ranking, question.live, low, given)
            seat = seat_called(question, given)
            backwards = _backwards(ranking, question.live[low], given) if seat == low else None
            return too_brief or backwards or board_reason(question, seat)
        paired = [seat for seat, board in question.live.items() if part.rules.routine.pairs({seat: board})]
        here = f"look at {listed(f'seat {seat}' for seat in paired)}" if paired else "no board has a pair"
        return Reason(f"{here}: every pair is announced, but never a possible straight or flush", Cite.ANNOUNCING)


class CallHandWriter(NameHandWriter):
    def prompt(self, question: Question) -> str:
        is_named = question.about or len(question.seats) > 1
        whose = f"seat {question.about or 1}'s" if is_named else "this"
        return f"Call {whose} {listed(half.id for half in question.rules.halves)}."

    def details(self, question: Question) -> list[str]:
        return []

    def outcome(self, question: Question) -> str:
        rankings = (part.rules.half(part.id).ranking for part in self.drill.parts(question))
        return f"it is {listed(called(ranking, ranking.read(question.own_hand)) for ranking in rankings)}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        ranking = part.rules.half(part.id).ranking
        too_brief = _too_brief(ranking, hands_shown(question), question.own_seat, given)
        return too_brief or _backwards(ranking, question.own_hand, given) or super().reason(question, part, given)
