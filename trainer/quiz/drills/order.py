"""Who brings in, who acts first and who shows first."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.engine.errors import Refused
from trainer.engine.game import Game, Stud
from trainer.engine.play.table import due_to_act, first_to_act
from trainer.engine.rankings.ranking import Hand
from trainer.engine.rules.betting import Verb
from trainer.engine.rules.order import Boards, LastRound, first_able
from trainer.quiz.drills.betting import check_round, replay
from trainer.quiz.drills.comparison import Comparison, with_seen
from trainer.quiz.drills.drill import Drill
from trainer.quiz.drills.validity import check_contested, check_counts, check_mid_hand
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.question import Kind, Part, Question


def stud_form(rules: Game) -> Stud:
    assert isinstance(rules.form, Stud)
    return rules.form


def board_hands(question: Question, boards: Boards) -> dict[int, Hand]:
    return {seat: boards.ranking.read(cards) for seat, cards in boards.shown(question.live, question.common).items()}


def rival_board(hands: dict[int, Hand], best: list[int], given: int | None) -> int:
    """The board worth comparing with the best: the one the learner chose, or else the next best."""
    others = [seat for seat in hands if seat not in best]
    return given if given in others else min(others, key=lambda seat: hands[seat].value)


def last_round(question: Question) -> LastRound:
    betting = replay(replace(question, actions=()), question.rules)
    bettors = list[int]()
    callers = list[int]()
    for action in question.actions:
        before = betting
        betting = betting.after(action)
        if betting.level > before.level:
            bettors.append(action.seat)
            callers.clear()
        elif action.verb in (Verb.CALL, Verb.ALL_IN):
            callers.append(action.seat)
    live = question.in_hand
    opener = first_to_act(question.rules, question.table)
    opener = first_able(opener, len(question.seats), question.able & set(live))
    return LastRound(opener, [seat for seat in bettors if seat in live], callers, sorted(question.all_in))


class FirstToAct(Drill):
    number = 2
    id = "first-to-act"
    name = "Who acts first"
    also_called: tuple[str, ...] = ("Acts first", "Who is first to act", "Who is first", "Who's first")
    skill = "Order of action"
    keys: tuple[str, ...] = ("street", "you")
    also_diagnoses: tuple[str, ...] = ("bring-in",)

    def check(self, question: Question) -> None:
        check_mid_hand(question)

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("seat", "First", Kind.SEAT, question.rules),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[int]:
        return (first_to_act(rules, question.table),)

    def compare(self, question: Question, marked: PartVerdict) -> Comparison | None:
        if not question.game.is_stud or not question.round_number:
            return None
        boards = stud_form(question.rules).boards
        due = due_to_act(question.rules, question.table)
        chosen = due_to_act(marked.believed, question.table) if marked.believed else marked.given
        hands = board_hands(question, boards)
        best = [seat for seat in hands if hands[seat].value == hands[due].value]
        equal = [seat for seat in best if seat != due]
        if equal and (chosen in best or chosen not in hands):
            rival = chosen if chosen in equal else equal[0]
        else:
            rival = rival_board(hands, best, chosen)
        believed = stud_form(marked.believed).boards.ranking if marked.believed else None
        shown = boards.shown(question.live, question.common)
        compared = {seat: hands[seat] for seat in sorted((due, rival))}
        plain = Comparison(boards.ranking, shown, compared, (due,), rival, believed=believed)
        return with_seen(plain, (chosen,), marked)

    def house_rules(self, question: Question) -> tuple[str, ...]:
        if not question.game.is_stud or not question.round_number:
            return ()
        return ("tied-boards", "common-card-acts") if question.common else ("tied-boards",)

    def reads(self, rules: Game) -> object:
        return rules.form


class WhoBringsIn(FirstToAct):
    number = 1
    id = "bring-in"
    name = "Who brings in"
    also_called = ("Who brings it in", "Who is the bring-in")
    keys = ("you",)
    also_diagnoses = ()

    def refusal(self, rules: Game) -> str | None:
        return None if rules.is_stud else f"{rules.name} is a draw game: it has blinds and no bring-in"

    def check(self, question: Question) -> None:
        check_contested(question)
        check_counts(question, 1, "the bring-in, which goes by door cards,")
        if question.common:
            raise Refused("there is no common card on third street")

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("seat", "Bring-in", Kind.SEAT, question.rules),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[int]:
        return (due_to_act(rules, question.table),)


class ShowsFirst(Drill):
    number = 10
    id = "shows-first"
    name = "Who shows first"
    skill = "Order of action"
    keys = ("street", "stakes", "chip", "actions")

    def check(self, question: Question) -> None:
        if check_round(question).waiting:
            raise Refused("the last betting round is not over yet")
        if question.round_number != question.game.form.rounds - 1:
            last = '"street": 7' if question.game.is_stud else f'"draws": {question.game.form.rounds - 1}'
            raise Refused(f"hands are shown after the last round, so this question needs {last}")
        if len(question.able) < 2:
            raise Refused("with no betting left to do, every hand is turned up at once")
        if len(question.in_hand) < 2:
            raise Refused("nobody called, so there is no showdown")

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("seat", "Shows", Kind.SEAT, question.rules),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[int]:
        return (rules.showing.seat(last_round(question)),)

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return ("tied-boards", "common-card-acts") if question.common else ("tied-boards",)
