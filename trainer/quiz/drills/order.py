"""Who brings in, and who acts first."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from trainer.engine.cards import ACE, SUIT_NAMES, plural
from trainer.engine.citations import Cite
from trainer.engine.errors import Refused
from trainer.engine.game import Draw, Game, Stud
from trainer.engine.order import Boards
from trainer.engine.ranking import Hand, deciding_cards
from trainer.engine.table import due_to_act, first_to_act
from trainer.quiz.checks import check_contested, check_counts, check_mid_hand
from trainer.quiz.drill import Drill, Slip, with_folds
from trainer.quiz.drills.boards import with_boards
from trainer.quiz.pitfall import Bait
from trainer.quiz.question import Kind, Part, Question, Reply
from trainer.quiz.reasons import edge
from trainer.quiz.scene import Caption, Scene, mid_hand, with_blinds
from trainer.quiz.shapes import Pack
from trainer.quiz.sources import bring_in_source
from trainer.quiz.words import capital, seat_words, sentence


def _stud(rules: Game) -> Stud:
    assert isinstance(rules.form, Stud)
    return rules.form


def _boards(question: Question, boards: Boards) -> dict[int, Hand]:
    return {seat: boards.ranking.read(cards) for seat, cards in boards.shown(question.live, question.common).items()}


def door_reason(question: Question, given: int | None) -> str:
    bring_in, seat = _stud(question.rules).bring_in, due_to_act(question.rules, question.table)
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
    boards, seat = _stud(question.rules).boards, due_to_act(question.rules, question.table)
    hands = _boards(question, boards)
    best = hands[seat]
    tied = [number for number, hand in hands.items() if hand.value == best.value]
    joined = "With the common card, " * bool(question.common and boards.common_card_joins)
    if len(tied) > 1 and (given is None or given in tied or given not in hands):
        if boards.ties_by_suit:
            top = max(question.live[seat], key=boards.ranking.ace.order)
            decides = f"seat {seat}'s {top.name} is the highest card by suit ({Cite.TIED_BOARDS_BY_SUIT})"
        else:
            decides = f"seat {seat} is the first of them clockwise from the dealer ({Cite.TIED_BOARDS})"
        return sentence(f"{joined}{seat_words(tied)} show the same {best.name}, and {decides}")
    rival = _rival(hands, tied, given)
    beats = f"is lower than seat {rival}'s {hands[rival].name}: {edge(boards.ranking, best, hands[rival])}"
    return sentence(f"{joined}seat {seat}'s {best.name} {beats} ({Cite.LOW_BOARD})")


def _rival(hands: dict[int, Hand], best: list[int], given: int | None) -> int:
    others = [seat for seat in hands if seat not in best]
    return given if given in others else min(others, key=lambda seat: hands[seat].value)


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


class FirstToAct(Drill):
    id = "first-to-act"
    name = "Who acts first"
    skill = "Order of action"
    keys: tuple[str, ...] = ("street",)
    also_diagnoses: tuple[str, ...] = ("bring-in",)

    def check(self, question: Question) -> None:
        check_mid_hand(question)

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("seat", "First", Kind.SEAT, question.rules),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[int]:
        return (first_to_act(rules, question.table),)

    def house_rules(self, question: Question) -> tuple[str, ...]:
        if not question.game.is_stud or not question.round_number:
            return ()
        return ("tied-boards", "common-card-acts") if question.common else ("tied-boards",)

    def reads(self, rules: Game) -> object:
        return rules.form

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        street = rng.choice((4, 4, 5, 5, 6, 6, 7, 3) if blank.game.is_stud else (3, 3, 3, 4, 5, 6))
        if street == 3 and bait and blank.game.is_stud:
            return None
        live = seats if street == 3 else rng.randint(max(2, (seats + 1) // 2), seats)
        bait = bait or rng.choice((None, None, Bait.ACE, Bait.PAIR, Bait.TWINS))
        question = with_boards(rng, with_folds(rng, blank, seats, live), street, bait)
        if street == 7 and seats == 8 and live >= 7:
            dealt = (card for cards in question.seats for card in cards)
            question = replace(question, common=Pack(rng, blank.rules, dealt).rest()[0], street=None)
        if live > 2 and rng.random() < (0.8 if street == 3 and blank.game.is_stud else 0.15):
            due = due_to_act(question.rules, question.table)
            short = due if due in question.live and rng.random() < 0.7 else rng.choice(list(question.live))
            question = replace(question, all_in=frozenset({short}))
        return question

    def prompt(self, question: Question) -> str:
        return "Who acts first?"

    def scene(self, question: Question) -> Scene:
        return mid_hand(question)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        scene = with_blinds(self.scene(question), question).with_seat(self.right(question), to_act=True)
        if not question.round_number or not question.game.is_stud:
            does = self.outcome(question).split(maxsplit=2)[2]
            scene = scene.with_seat(self.right(question), captions=(Caption("", capital(does), wins=True),))
        if not question.game.is_stud:
            return scene
        due = due_to_act(question.rules, question.table)
        scene = scene.with_seats(lambda seat: {"playing": frozenset(question.live[due] * (seat.number == due))})
        if not question.round_number:
            return scene.with_seat(due, decider=question.live[due][0])
        hands = _boards(question, _stud(question.rules).boards)
        best = [seat for seat in hands if hands[seat].value == hands[due].value]
        for seat, hand in hands.items():
            playing = frozenset(hand.cards * (seat in best or seat == given))
            scene = scene.with_seat(seat, playing=playing, captions=(Caption("", hand.name, seat == due),))
        if len(best) == 1 and (rival := _rival(hands, best, given)):
            for seat, card in zip((due, rival), deciding_cards(hands[due], hands[rival]), strict=True):
                scene = scene.with_seat(seat, decider=card, playing=frozenset(hands[seat].cards))
        return scene

    def outcome(self, question: Question) -> str:
        return f"seat {self.right(question)} acts first"

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        due, first = due_to_act(question.rules, question.table), self.right(question)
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
        form = _stud(believed)
        hands = _boards(question, form.boards)
        return {
            "your_seat": f"seat {chosen}",
            "best_seat": f"seat {best}",
            "yours": f"seat {chosen}'s {question.live[chosen][0].name}",
            "your_believed": hands[chosen].name,
            "best_believed": hands[best].name,
            "believed_ace": (form.boards.ranking.ace if question.round_number else form.bring_in.ace).word,
            "believed_tie": "suit" if form.boards.ties_by_suit else "position",
        }


class BringIn(FirstToAct):
    id = "bring-in"
    name = "Who brings in"
    keys = ()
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

    def usual_seats(self, rules: Game) -> range:
        return range(3, rules.form.max_seats + 1)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        bait = bait or rng.choice((None, Bait.ACE, Bait.TWINS))
        return with_boards(rng, with_folds(rng, blank, seats, seats), 3, bait)

    def prompt(self, question: Question) -> str:
        return "Whose door card is the bring-in?" if question.all_in else "Who brings in?"

    def outcome(self, question: Question) -> str:
        return f"seat {self.right(question)} brings in"
