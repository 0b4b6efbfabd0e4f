"""Who brings in, acts first and shows first, in words."""

from collections.abc import Mapping

from trainer.engine.cards import ACE, SUIT_NAMES, plural
from trainer.engine.citations import Cite
from trainer.engine.game import Draw
from trainer.engine.play.table import due_to_act
from trainer.engine.rules.betting import Verb
from trainer.phrases import seat_words, sentence
from trainer.quiz.drills.order import board_hands, last_round, rival_board, stud_form
from trainer.quiz.model.question import Part, Question, Reply, Slip
from trainer.quiz.talk.hands import edge
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.sources import bring_in_source
from trainer.quiz.talk.table import round_story
from trainer.quiz.writers.writer import Writer


def door_reason(question: Question, given: int | None) -> Reason:
    bring_in = stud_form(question.rules).bring_in
    seat = due_to_act(question.rules, question.table)
    doors = {number: cards[0] for number, cards in question.live.items()}
    has_ace = any(card.rank == ACE for card in doors.values())
    source = bring_in_source(question.rules) if has_ace else Cite.BRING_IN
    door = doors.pop(seat)
    if equal := [number for number, card in doors.items() if card.rank == door.rank]:
        other = doors[given if given in equal else max(equal, key=doors.__getitem__)]
        suits = f"{SUIT_NAMES[door.suit]} rank above {SUIT_NAMES[other.suit]}"
        return Reason(
            f"the {plural(door.rank)} are the highest door cards, and {suits}, so seat {seat}'s is the highest", source
        )
    ace = f", with the ace {bring_in.ace.word}" if has_ace else ""
    return Reason(f"seat {seat}'s {door.name} is the highest door card{ace}", source)


def lower_door(question: Question, seat: int) -> Reason:
    door = question.live[seat][0]
    highest = question.live[due_to_act(question.rules, question.table)][0]
    by_suit = " by suit" if door.rank == highest.rank else ""
    return Reason(f"seat {seat}'s {door.name} is lower{by_suit}")


def board_reason(question: Question, given: int | None) -> Reason:
    boards = stud_form(question.rules).boards
    seat = due_to_act(question.rules, question.table)
    hands = board_hands(question, boards)
    best = hands[seat]
    tied = [number for number, hand in hands.items() if hand.value == best.value]
    joined = "With the common card, " if question.common and boards.common_card_joins else ""
    if len(tied) > 1:
        if boards.ties_by_suit:
            top = max(question.live[seat], key=boards.ranking.ace.order)
            decides = f"seat {seat}'s {top.name} is the highest card by suit"
            source = Cite.TIED_BOARDS_BY_SUIT
        else:
            decides = f"seat {seat} is the first of them clockwise from the dealer"
            source = Cite.TIED_BOARDS
        beaten = f", lower than seat {given}'s" if given in hands and given not in tied else ""
        return Reason(f"{joined}{seat_words(tied)} show the same {best.name}{beaten}, and {decides}", source)
    rival = rival_board(hands, tied, given)
    why = edge(boards.ranking, best, hands[rival])
    working = f"{joined}seat {seat}'s {best.name} is lower than seat {rival}'s {hands[rival].name}: {why}"
    return Reason(
        f"{joined}seat {seat}'s board is lower than seat {rival}'s: {why}", working=Reason(working, Cite.LOW_BOARD).full
    )


def blind_reason(question: Question) -> Reason:
    assert isinstance(question.rules.form, Draw)
    button = question.button_seat
    seats = len(question.seats)
    due = due_to_act(question.rules, question.table)
    if question.draws:
        return Reason(f"after a draw the action starts left of the button, at seat {due}", Cite.DRAW_ORDER)
    if seats == 2:
        posts = f"with two players the button, seat {button}, posts the small blind"
        opens = "and so acts first before the first draw"
        return Reason(f"{posts}, {opens}", working=sentence(f"{posts} ({Cite.HEADS_UP_BLINDS}), {opens}"))
    small, big = question.rules.form.blinds.posted_by(button, seats)
    return Reason(f"seats {small} and {big} post the blinds, so the first round starts left of them, at seat {due}")


class FirstToActWriter(Writer):
    def prompt(self, question: Question) -> str:
        return "Who acts first?"

    def outcome(self, question: Question) -> str:
        return f"seat {self.drill.right_reply(question)} acts first"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        due = due_to_act(question.rules, question.table)
        first = self.drill.right_reply(question)
        if not question.game.is_stud:
            reason = blind_reason(question)
            source = None
        elif question.round_number:
            reason = board_reason(question, given)
            source = Cite.LOW_BOARD_ALL_IN
        else:
            reason = door_reason(question, given)
            source = Cite.BRING_IN_ALL_IN
        if due == first:
            return reason
        state = "has folded" if due in question.out else "is all in"
        passes = f"{state}, so the action passes clockwise to seat {first}"
        working = f"{reason.full} {Reason(f'seat {due} {passes}', source).full}"
        return Reason(f"seat {due} would be first but {passes}", working=working)

    def objections(self, question: Question, part: Part, given: Reply) -> list[Reason]:
        reason = self.reason(question, part, given)
        due = due_to_act(question.rules, question.table)
        first = self.drill.right_reply(question)
        if given in question.all_in:
            return [reason] if given == due else [reason, Reason(f"seat {given} is all in, and does not act")]
        if due != first or not question.game.is_stud:
            return [reason, Reason(f"seat {given}'s turn comes after seat {first}'s")]
        if question.round_number:
            return [reason]
        return [reason, lower_door(question, given)]

    def facts(self, slip: Slip) -> Mapping[str, object]:
        question, _, given, believed = slip
        if not question.game.is_stud:
            return {"your_seat": f"seat {given}"}
        chosen = due_to_act(believed, question.table)
        form = stud_form(believed)
        hands = board_hands(question, form.boards)
        door = f"seat {chosen}'s {question.live[chosen][0].name}"
        board = f"seat {chosen}'s {hands[chosen].name} as the lowest board"
        return {
            "your_seat": f"seat {chosen}",
            "yours": door,
            "misread": board if question.round_number else f"{door} as the highest door card",
            "your_believed": hands[chosen].name,
            "believed_ace": (form.boards.ranking.ace if question.round_number else form.bring_in.ace).word,
            "believed_tie": "suit" if form.boards.ties_by_suit else "position",
        }


class BringInWriter(FirstToActWriter):
    def prompt(self, question: Question) -> str:
        return "Whose door card is the bring-in?" if question.all_in else "Who brings in?"

    def outcome(self, question: Question) -> str:
        return f"seat {self.drill.right_reply(question)} brings in"

    def objections(self, question: Question, part: Part, given: Reply) -> list[Reason]:
        return [self.reason(question, part, given), lower_door(question, given)]


class ShowsFirstWriter(Writer):
    def prompt(self, question: Question) -> str:
        return "The betting is over. Who shows first?"

    def narration(self, question: Question) -> list[str]:
        return round_story(question)

    def outcome(self, question: Question) -> str:
        return f"seat {self.drill.right_reply(question)} shows first"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        last = last_round(question)
        seat = self.drill.right_reply(question)
        if last.bettors:
            raised = sum(action.verb in (Verb.BET, Verb.RAISE) for action in question.actions) > 1
            did = "made the last raise" if raised else "bet"
            return Reason(f"the last player to bet or raise shows first, and seat {seat} {did}", Cite.SHOWING)
        return Reason(f"nobody bet on the last round, so seat {seat}, who was first to act, shows first", Cite.SHOWING)

    def objections(self, question: Question, part: Part, given: Reply) -> list[Reason]:
        return [self.reason(question, part, given), Reason(f"seat {given}'s turn to show comes later")]

    def facts(self, slip: Slip) -> Mapping[str, object]:
        return {"your_seat": f"seat {slip.given}"}
