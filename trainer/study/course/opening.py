"""The three hands that a first launch opens on. They are asked before anything is taught, so they prove nothing."""

from typing import NamedTuple

from trainer.formats.questions import read_question
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.model.search import Search, at_once
from trainer.study.progress.attempt import OPENING
from trainer.study.rounds.round import Round
from trainer.study.rounds.turns import Turn


class FirstHand(NamedTuple):
    game: str
    seats: tuple[str, str]
    prompt: str
    tip: str
    moral: str
    half: str | None = None


HANDS = (
    FirstHand(
        "2-7-triple-draw",
        ("Kh Ks 9d 9c 4h", "8c 6d 4s 3h 2c"),
        "The lowest hand wins. Which of these two is it?",
        "This is poker upside down: small cards are good, and pairs are bad. Click a hand, or press 1 or 2.",
        "The hand that would lose at hold'em wins here.",
    ),
    FirstHand(
        "badeucey",
        ("7c 5c 4c 3d 2d", "9s 8d 6c 4h 3s"),
        "This game splits the pot. Who wins each half?",
        "Half goes to the lowest hand. Half goes to the best badugi, which is four low cards of four different suits.",
        "The best low need not be the best badugi, so two players often share a pot.",
    ),
    FirstHand(
        "badeucey",
        ("As 2h 3d 4c Kc", "8s 6h 5d 2c Qd"),
        "Both have a badugi. Which is lower?",
        "Take four suits from each hand. There is a catch here that costs many new players a pot.",
        "This is the ace trap. The ace is low in some of these games and high in others.",
        half="badugi",
    ),
)


class Opening(Round):
    mode = OPENING
    timed = False

    def __init__(self) -> None:
        super().__init__("Three hands to start", len(HANDS))

    def next_turn(self, index: int) -> Search[Turn | None]:
        hand = HANDS[index]
        line = {"game": hand.game, "ask": "showdown", "seats": list(hand.seats), "note": hand.moral}
        question = read_question(line | {"half": hand.half} if hand.half else line)
        return at_once(Turn(Deal(question), tip=hand.tip, names_house_rules=False, prompt=hand.prompt))
