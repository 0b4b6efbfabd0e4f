"""Who brings in, acts first and shows first, in words."""

from collections.abc import Mapping

from trainer.engine.cards import ACE, SUIT_NAMES, plural
from trainer.engine.citations import Cite
from trainer.engine.game import Draw
from trainer.engine.play.table import due_to_act
from trainer.engine.rules.betting import Verb
from trainer.phrases import seat_words, sentence
from trainer.quiz.drills import right_reply
from trainer.quiz.drills.order import board_hands, last_round, rival_board, stud_form
from trainer.quiz.model.question import Part, Question, Reply, Slip
from trainer.quiz.wording.hands import edge
from trainer.quiz.wording.sources import bring_in_source
from trainer.quiz.wording.table import round_story
from trainer.quiz.wording.writers.writer import Writer


def door_reason(question: Question, given: int | None) -> str:
    bring_in, seat = stud_form(question.rules).bring_in, due_to_act(question.rules, question.table)
    doors = {number: cards[0] for number, cards in question.live.items()}
    has_ace = any(card.rank == ACE for card in doors.values())
    source = bring_in_source(question.rules) if has_ace else Cite.BRING_IN
    door = doors.pop(seat)
    if equal := [number for number, card in doors.items() if card.rank == door.rank]:
        other = doors[given if given in equal else max(equal, key=doors.__getitem__)]
        suits = f"{SUIT_NAMES[door.suit]} rank above {SUIT_NAMES[other.suit]}"
        return (
            f"The {plural(door.rank)} are the highest door cards, and {suits}, so it falls to seat {seat} ({source})."
        )
    ace = f", with the ace {bring_in.ace.word}" if has_ace else ""
    return f"Seat {seat}'s {door.name} is the highest door card{ace} ({source})."


def board_reason(question: Question, given: int | None) -> str:
    boards, seat = stud_form(question.rules).boards, due_to_act(question.rules, question.table)
    hands = board_hands(question, boards)
    best = hands[seat]
    tied = [number for number, hand in hands.items() if hand.value == best.value]
    joined = "With the common card, " if question.common and boards.common_card_joins else ""
    if len(tied) > 1 and (given is None or given in tied or given not in hands):
        if boards.ties_by_suit:
            top = max(question.live[seat], key=boards.ranking.ace.order)
            decides = f"seat {seat}'s {top.name} is the highest card by suit ({Cite.TIED_BOARDS_BY_SUIT})"
        else:
            decides = f"seat {seat} is the first of them clockwise from the dealer ({Cite.TIED_BOARDS})"
        return sentence(f"{joined}{seat_words(tied)} show the same {best.name}, and {decides}")
    rival = rival_board(hands, tied, given)
    beats = f"is lower than seat {rival}'s {hands[rival].name}: {edge(boards.ranking, best, hands[rival])}"
    return sentence(f"{joined}seat {seat}'s {best.name} {beats} ({Cite.LOW_BOARD})")


def blind_reason(question: Question) -> str:
    assert isinstance(question.rules.form, Draw)
    button, seats = question.button_seat, len(question.seats)
    due = due_to_act(question.rules, question.table)
    if question.draws:
        return f"After a draw the action starts left of the button, at seat {due} ({Cite.DRAW_ORDER})."
    if seats == 2:
        posts = f"posts the small blind ({Cite.HEADS_UP_BLINDS})"
        return f"Heads-up the button, seat {button}, {posts}, and so opens the first round."
    small, big = question.rules.form.blinds.posted_by(button, seats)
    return f"Seats {small} and {big} post the blinds, so the first round starts left of them, at seat {due}."


class FirstToActWriter(Writer):
    def prompt(self, question: Question) -> str:
        return "Who acts first?"

    def outcome(self, question: Question) -> str:
        return f"seat {right_reply(question)} acts first"

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        due, first = due_to_act(question.rules, question.table), right_reply(question)
        if not question.game.is_stud:
            reason, source = blind_reason(question), ""
        elif question.round_number:
            reason, source = board_reason(question, given), f" ({Cite.LOW_BOARD_ALL_IN})"
        else:
            reason, source = door_reason(question, given), f" ({Cite.BRING_IN_ALL_IN})"
        if due == first:
            return reason
        state = "has folded" if due in question.out else "is all in"
        return f"{reason} Seat {due} {state}, so the action passes clockwise to seat {first}{source}."

    def facts(self, slip: Slip) -> Mapping[str, object]:
        question, _, given, believed = slip
        if not question.game.is_stud:
            return {"your_seat": f"seat {given}"}
        chosen, best = due_to_act(believed, question.table), due_to_act(question.rules, question.table)
        form = stud_form(believed)
        hands = board_hands(question, form.boards)
        return {
            "your_seat": f"seat {chosen}",
            "best_seat": f"seat {best}",
            "yours": f"seat {chosen}'s {question.live[chosen][0].name}",
            "your_believed": hands[chosen].name,
            "best_believed": hands[best].name,
            "believed_ace": (form.boards.ranking.ace if question.round_number else form.bring_in.ace).word,
            "believed_tie": "suit" if form.boards.ties_by_suit else "position",
        }


class BringInWriter(FirstToActWriter):
    def prompt(self, question: Question) -> str:
        return "Whose door card is the bring-in?" if question.all_in else "Who brings in?"

    def outcome(self, question: Question) -> str:
        return f"seat {right_reply(question)} brings in"


class ShowsFirstWriter(Writer):
    def prompt(self, question: Question) -> str:
        return "The betting is over. Who shows first?"

    def details(self, question: Question) -> list[str]:
        return round_story(question)

    def outcome(self, question: Question) -> str:
        return f"seat {right_reply(question)} shows first"

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        last, seat = last_round(question), right_reply(question)
        if last.bettors:
            raised = sum(action.verb in (Verb.BET, Verb.RAISE) for action in question.actions) > 1
            did = "made the last raise" if raised else "bet"
            return f"The last player to bet or raise shows first, and seat {seat} {did} ({Cite.SHOWING})."
        return f"Nobody bet on the last round, so it falls to seat {seat}, who was first to act ({Cite.SHOWING})."

    def facts(self, slip: Slip) -> Mapping[str, object]:
        return {"your_seat": f"seat {slip.given}"}
