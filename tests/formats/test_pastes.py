"""Messages as people write them. `pastes-more.jsonl` and `pastes-prose.jsonl` are model-written and model-labelled."""

import json
import os
import re
from dataclasses import replace
from random import Random

import pytest

from tests.formats.test_fuzz import garbled
from tests.harness import settle
from tests.support import ROOT, SHARED, dealer, lines, needs_shared
from trainer.engine.cards import DECK, RANK_LETTERS, SUIT_NAMES, parse_cards
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.formats.chat import as_text
from trainer.formats.pastes.proposal import COMMON
from trainer.formats.pastes.reader import MAX_PASTE, read_paste
from trainer.formats.settled import low_text, ruling_text
from trainer.quiz.checker.entry import HandEntry, SeatEntry

CASES = lines(ROOT / "tests" / "pastes.jsonl") + lines(ROOT / "tests" / "pastes-more.jsonl")
PROSE = lines(ROOT / "tests" / "pastes-prose.jsonl")
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 1_500))
RAZZ = HandEntry(GAMES["razz"])
CORRECTIONS = ("Sorry, typo, Al's 7 was a 9", "Seat 1's seven was a nine.", "Seat 1 folds.", "Moment, das war eine 9")


def title(case):
    return ascii(case["text"][:40])


def cards_of(text, entry=RAZZ):
    return [seat.cards for seat in read_paste(entry, text).settled().seats]


def is_laid_out_rightly(case):
    """Whether the game and each seat's cards are those of the case, in any order within a hand."""
    entry = read_paste(HandEntry(GAMES[case["selected"]]), case["text"]).settled()
    expected = [sorted(hand.split() if " " in hand or len(hand) == 2 else hand) for hand in case["hands"]]
    return entry.game.id == case["game"] and [sorted(seat.cards.split()) for seat in entry.seats] == expected


@pytest.mark.parametrize("case", CASES, ids=title)
def test_a_message_is_laid_out_as_its_case_says(case):
    found = settle(case["text"], case["selected"])
    expected = {key: case[key] for key in ("winners", "bring_in", "names", "confirm") if key in case}
    assert {key: found.get(key) for key in expected} == expected


def test_the_cases_that_are_nothing_but_hands_do_not_ask():
    plain = [case for case in lines(ROOT / "tests" / "pastes-more.jsonl") if "confirm" not in case]
    assert plain
    assert [case["text"] for case in plain if "confirm" in settle(case["text"], case["selected"])] == []


@needs_shared
def test_nine_in_ten_shared_messages_are_right_as_first_laid_out_and_the_rest_ask():
    cases = lines(SHARED / "cases" / "messages.jsonl")
    right = 0
    for case in cases:
        found = settle(case["text"], case["selected"])
        is_right = found.get("winners") == case["winners"]
        assert found.get("confirm") or (is_right and not case.get("needs_a_look")), case["text"]
        right += is_right
    assert right >= 0.9 * len(cases)


def test_prose_in_any_language_asks_and_is_mostly_right_as_first_laid_out():
    assert all(settle(case["text"], case["selected"])["confirm"] for case in PROSE)
    assert all(is_laid_out_rightly(case) for case in PROSE if not case.get("aside"))
    assert sum(is_laid_out_rightly(case) for case in PROSE if case.get("aside")) >= 23


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("such as 7s 5d 4c 3h 2s or 8s 5c 4d 3c 2h", ["7s 5d 4c 3h 2s", "8s 5c 4d 3c 2h"]),
        ("a board such as K♠ Q♥ against J♠ 2♥", ["Ks Qh", "Js 2h"]),
        ("Kd 9c beats Ks Qc, as the nine is lower", ["Kd 9c", "Ks Qc"]),
        ("As I said, Al has Kd and Bo has As as usual", ["Kd", "As"]),
        ("Al: as 2d 3c\nBo: 4d 5d ah", ["As 2d 3c", "4d 5d Ah"]),
        ("Al had a 9 7 6 5 4 and Bo had a 2 3 4 6", ["9 7 6 5 4", "A 2 3 4 6"]),
    ],
)
def test_a_word_that_is_spelled_like_an_ace_is_told_from_one(text, hands):
    assert cards_of(text) == hands


@pytest.mark.parametrize(
    "text",
    [
        "76432 vs 86532\n96432",
        "76432 vs 86532 lol",
        "75432 (Flush) vs 86432 (Rainbow)",
        "Al: 76432 (25)\nBo: 86532 (25)",
        "Al: 76432 (240 chips)\nBo: 86532",
        "Al: 76432x\nBo: 86532",
        "Al: 76432\nBo: 86532\nPot: 23456",
        "Al: 76432\nBo: 86532\nAlso Al: 96432",
        "Al: 76432\nBo: 86532\nor maybe: 96432",
        "Al: 76432 ❌\nBo: 86532",
        "Al: 76432\nBo: 86532\nHouse rule: straights count",
        "Razz\nBadugi\n76432 vs 86532",
        "Badugi\nAl: Ac 2d 3h\nBo: 2c 3d 4h\nCommon card: 5s",
    ],
)
def test_hands_with_anything_that_is_not_accounted_for_ask(text):
    assert settle(text, "razz")["confirm"]


@pytest.mark.parametrize("label", ["Fixed", "Correction", "Korrektur", "Perdón", "訂正"])
@pytest.mark.parametrize(
    "text",
    [
        "Al: 97654\nBo: 86432\n{}: 96432",
        "Al: Kd\nBo: Qs\n{}: 2c",
        "Al: 97654\n{}: KQJ32\nBo: 86432",
        "Al: 9h 7d 6c 5s 4h\nBo: 8c 6d 4s 3h 2c\n{}: 9c 6d 4s 3h 2c",
    ],
)
def test_a_correction_in_any_language_is_not_ruled_on_as_another_player(text, label):
    assert read_paste(RAZZ, text.format(label)).needs_a_look


def test_labelled_lines_bring_their_facts():
    text = """Super Razzdugi
    Al (all in, put in 1,200): As 2d 3c 4h 5s Kd
    Bo: 2c 3d 4s 6h 7s Qd, put in 240
    Cy: folded
    Common card: 9s
    The smallest chip is 5
    House rule: equal boards go by the suit of the highest card."""
    proposal = read_paste(RAZZ, text)
    seats = (
        SeatEntry("As 2d 3c 4h 5s Kd", "1200", "all in", "Al"),
        SeatEntry("2c 3d 4s 6h 7s Qd", "240", "", "Bo"),
        SeatEntry("", "", "folded", "Cy"),
    )
    assert not proposal.needs_a_look
    assert proposal.entry == HandEntry(GAMES["razzdugi"], seats, (("tied-boards", "suit"),), "super", "9s", chip="5")


HISTORY = """PokerStars Hand #2345678: Razz Limit ($2/$4 USD) - 2024/03/05 21:14:05 ET
Table 'Archie II' 8-max
Seat 1: big al ($45.50 in chips)
Seat 2: AK47 ($87 in chips)
Seat 5: Hero ($23.45 in chips)
big al: posts the ante $0.25
*** 3rd STREET ***
Dealt to big al [Ks]
Dealt to AK47 [4s]
Dealt to Hero [As 2d 3c]
big al: brings in for $0.75
AK47: raises $1.25 to $2
Hero: calls $2
big al: folds
big al said, "always a king"
*** 4th STREET ***
Dealt to AK47 [4s] [6h]
Dealt to Hero [As 2d 3c] [4h]
Hero: bets $2 and is all-in
*** RIVER ***
Dealt to Hero [As 2d 3c 4h 5s Kd] [Kc]
*** SHOW DOWN ***
AK47: shows [2c 3d 4s 6h 7s Qd Qc] (Lo: 7,6,4,3,2)
Hero: shows [As 2d 3c 4h 5s Kd Kc] (Lo: 5,4,3,2,A)
Hero collected $9.25 from pot
*** SUMMARY ***
Total pot $9.50 | Rake $0.25
Seat 1: big al folded on the 3rd Street
Seat 2: AK47 showed [2c 3d 4s 6h 7s Qd Qc] and lost with Lo: 7,6,4,3,2
Seat 5: Hero showed [As 2d 3c 4h 5s Kd Kc] and won ($9.25) with Lo: 5,4,3,2,A"""


def test_a_sites_whole_hand_is_ruled_on_at_once_and_a_folded_board_is_not_taken_for_hole_cards():
    assert settle(HISTORY, "badugi") == {"winners": {"low": [3]}, "names": ["big al", "AK47", "Hero"]}


def test_a_sites_draw_hand_keeps_the_order_of_its_seats_and_its_button():
    text = """PokerStars Hand #1: Triple Draw 2-7 Lowball Limit ($1/$2 USD) - 2024/03/05 21:14:05 ET
    Table 'Vega' 6-max Seat #1 is the button
    Seat 1: Bo ($25 in chips)
    Seat 2: Hero ($25 in chips)
    Bo: posts small blind $0.50
    Dealt to Hero [2s 3d 7h Kd Qc]
    Hero: discards 2 cards [Kd Qc]
    Dealt to Hero [2s 3d 7h] [4c 9d]
    Bo: shows [8c 6d 5h 3s 2c] (Lo: 8,6,5,3,2)
    Hero: mucks hand
    Seat 1: Bo (button) (small blind) showed [8c 6d 5h 3s 2c] and won ($4) with Lo: 8,6,5,3,2
    Seat 2: Hero (big blind) mucked [9d 2s 4c 3d 7h]"""
    assert settle(text, "razz") == {"winners": {"low": [1]}, "names": ["Bo", "Hero"]}
    assert read_paste(RAZZ, text).entry.button == 1


def test_a_sites_hand_that_stops_early_gives_the_up_cards():
    text = HISTORY.partition("Hero: bets")[0]
    assert cards_of(text) == ["Ks", "4s 6h", "3c 4h"]
    assert settle(text, "badugi")["bring_in"] == 1


@pytest.mark.parametrize(
    "text",
    [
        HISTORY.replace("Razz", "7 Card Stud Hi/Lo"),
        HISTORY.replace("Razz", "Single Draw 2-7 Lowball"),
        HISTORY.replace("showed [2c", "showed [Ac"),
        f"{HISTORY}\n{HISTORY}",
        f"{HISTORY}\nCy wins with 65432",
        f"{HISTORY}\n{CORRECTIONS[0]}",
    ],
    ids=("other game", "half a name", "two hands for one", "two deals", "a stranger", "a remark"),
)
def test_a_sites_text_asks_if_anything_is_amiss(text):
    assert settle(text, "razz")["confirm"]


@pytest.mark.parametrize("case", lines(ROOT / "tests" / "pastes-released.jsonl"), ids=title)
def test_what_the_last_release_copied_is_ruled_on_at_once(case):
    proposal = read_paste(HandEntry(GAMES["badugi"]), case["text"])
    assert not proposal.needs_a_look
    assert proposal.entry.game.id == case["game"]
    assert [seat.cards for seat in proposal.entry.seats] == case["seats"]


@pytest.mark.parametrize("game", ["razzdugi", "badeucey"])
def test_the_trainers_own_text_is_ruled_on_at_once_but_not_with_a_word_added_anywhere(game):
    asked = dealer(game, "payout", 3).deal().question
    entry = HandEntry.of(asked).with_seat(1, name="big al 22")
    low = read_paste(RAZZ, "Al: 76432\nBo: 86532\nCy: 96432").entry
    texts = [as_text(asked), low_text(low, low.low_alone())]
    texts += [ruling_text(ruling.question, entry.names) for ruling in entry.rulings() if ruling.question]
    for text in texts:
        assert not read_paste(RAZZ, text).needs_a_look, text
        for end in re.finditer("$", text, re.MULTILINE):
            for added in (joint + words for joint in " \n" for words in CORRECTIONS):
                changed = text[: end.start()] + added + text[end.start() :]
                assert read_paste(RAZZ, changed).needs_a_look, changed


def test_a_dropped_run_comes_back_to_its_seat_and_an_emptied_seat_is_left_out():
    first = read_paste(RAZZ, "Al had 76543, Bo had 97654 and Cy had 86432")
    dropped = first.toggled(0)
    assert [seat.name for seat in dropped.settled().seats] == ["Bo", "Cy"]
    assert dropped.fault() is None
    assert dropped.spoken(0) == "Dropped: 7, 6, 5, 4, 3. Run 1 of 3."
    assert dropped.toggled(0).settled() == first.settled()
    assert dropped.toggled(1).toggled(2).settled() is None
    assert first.without_seat(2).places == (1, None, 2)


def test_runs_in_one_seat_make_one_hand_and_what_was_typed_in_another_stays():
    first = read_paste(RAZZ, "so As 2d 3c 4h 5s Kd against 2c 3d 4s 6h 7s Qd, and the 9s fell")
    typed = first.edited(first.entry.with_seat(1, cards="As 2d 3c 4h 5s Kh"))
    common = typed.moved(2, COMMON).entry
    assert [seat.cards for seat in common.seats] == ["As 2d 3c 4h 5s Kh", "2c 3d 4s 6h 7s Qd"]
    assert common.common == "9s"
    assert typed.moved(2, 2).entry.seats[1].cards == "2c 3d 4s 6h 7s Qd 9s"


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("Al: 97654\nBo: 86432\nCorrection: 96432", "9 6 4 3 2"),
        ("Al: Kd 9c 2s\nBo: Qs 8c 3s\nCorrection: Qs 7c 3s", "Qs 7c 3s"),
    ],
)
def test_a_run_that_cannot_fit_beside_a_seats_cards_replaces_them(text, hand):
    moved = read_paste(RAZZ, text).moved(2, 2)
    assert [(seat.name, seat.cards) for seat in moved.settled().seats[1:]] == [("Bo", hand)]
    assert moved.place_of(1) is None and moved.fault() is None
    assert moved.toggled(1).place_of(2) is None


def test_one_corrected_card_does_not_replace_a_whole_hand():
    text = "Anna: As 2d 3c 5h 8s Kd Qc\nBen: 2s 3d 4c 6h 9s Kh Qd\nsorry, Ben had the 7s not the 9s"
    assert read_paste(RAZZ, text).moved(2, 2).entry.seats[1].cards == "2s 3d 4c 6h 9s Kh Qd 7s"


@pytest.mark.parametrize("cards", ["8643296432", "8643", "864322", "8643z", "99992", "8c 8c 4d 3d 2d"])
def test_beside_a_sound_hand_without_suits_the_fault_is_the_other_seats(cards):
    fault = read_paste(RAZZ, "Al: 97654\nBo: 86432").entry.with_seat(2, cards=cards).rulings()[0].fault
    assert fault.seats == (2,) and str(fault).startswith("Bo")


def test_four_cards_become_whole_hands_when_the_game_is_changed_to_badugi():
    first = read_paste(RAZZ, "is Ac 2d 3h 4s better than 5c 6d 7h 8s")
    assert first.entry.mid_hand
    assert first.edited(replace(first.entry, game=GAMES["badugi"])).settled().rulings()[0].title == "Showdown"


def test_garbled_text_is_laid_out_and_survives_any_changes():
    rng = Random(1)
    read = 0
    texts = [HISTORY, *(case["text"] for case in CASES + PROSE)]
    for _ in range(ROUNDS):
        text = garbled(rng, rng.choice(texts))
        try:
            proposal = read_paste(HandEntry(rng.choice(list(GAMES.values()))), text)
        except Refused:
            assert len(text) > MAX_PASTE or not re.search(r"(?:^| )[2-9TJQK][cdhs] [2-9TJQK][cdhs] ", text), text
            continue
        read += 1
        edges = [edge for run in proposal.runs for edge in (run.start, run.end)]
        assert proposal.text == text and edges == sorted(edges)
        for run in rng.choices(range(len(proposal.runs)), k=min(len(proposal.runs), 3)):
            proposal = rng.choice((proposal.toggled(run), proposal.moved(run, rng.randint(0, 4))))
            if len(proposal.entry.seats) > 2:
                proposal = rng.choice((proposal, proposal.without_seat(2)))
            assert proposal.spoken(run)
        assert proposal.settled() or proposal.fault()
    assert read > ROUNDS / 2


CARD_STYLES = (
    str,
    lambda card: str(card).lower(),
    lambda card: str(card).upper(),
    lambda card: str(card).replace("T", "10"),
    lambda card: RANK_LETTERS[card.rank] + "♣♦♥♠"[card.suit] + "\ufe0f",
    lambda card: f"{RANK_LETTERS[card.rank]}:{SUIT_NAMES[card.suit]}:",
)
LABELS = ("{}: {}", "**{}**: [{}]", "> {} - {}")
SENTENCES = ("{} had {}", "[9:14 PM] {}: I had {}", "{} tabled a {}")
NAMES = ("Al", "AJ", "Player77", "K", "Jack", "big_al", "Seat 9", "Ada")
CHATTER = ("Ah, a close one at table 4.", "As I said, the pot was 2345", "who wins??", "$20/40, 3/4/25")


@pytest.mark.parametrize("is_prose", [False, True])
def test_dealt_hands_written_in_any_mix_of_styles_come_back_as_dealt(is_prose):
    rng = Random(2)
    for _ in range(ROUNDS // 6):
        deck = rng.sample(DECK, 28)
        hands = {name: tuple(deck[n * 7 : n * 7 + 7]) for n, name in enumerate(rng.sample(NAMES, rng.randint(2, 4)))}
        write = rng.choice(CARD_STYLES)
        style = rng.choice(LABELS + SENTENCES if is_prose else LABELS)
        joint = rng.choice((" ", ", ", "-", ""))
        told = [style.format(name, joint.join(map(write, hand))) for name, hand in hands.items()]
        text = "\n".join([rng.choice(CHATTER), *told, rng.choice(CHATTER)] if is_prose else told)
        proposal = read_paste(RAZZ, text)
        assert [(seat.name, parse_cards(seat.cards)) for seat in proposal.entry.seats] == list(hands.items()), text
        assert proposal.needs_a_look == is_prose, text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_is_found_in_every_spelling(game):
    hands = "Ac 2d 3h 4s vs 5c 6d 7h 8s"
    for name in (game.id, game.name.upper(), *game.also_called):
        for text in (f"{name}\n{hands}", f"{hands}, and we were playing {name} at the time"):
            proposal = read_paste(HandEntry(GAMES["badacey"]), text)
            assert (proposal.entry.game, proposal.names_game) == (game, True)
            assert proposal.needs_a_look == ("playing" in text)


def test_a_line_of_a_set_is_read_whole():
    line = {"game": "badugi", "ask": "showdown", "seats": ["Ac 2d 3h 4s", "5c 6d 7h 8s"], "note": "Easy"}
    assert settle(json.dumps(line), "razz") == {"winners": {"badugi": [1]}}


@pytest.mark.parametrize(("text", "cause"), [("7" * (MAX_PASTE + 1), "too long"), ("See you at 8", "no cards")])
def test_a_text_past_the_limit_or_without_cards_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        read_paste(RAZZ, text)


def test_each_way_that_the_manual_gives_to_write_cards_is_read():
    manual = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    for row, cards in (("Cards", "Td"), ("Ranks alone", "8 6 4 3 2"), ("Hole cards", "As 2d 3c 4h 5s Kd Kc")):
        ways = re.findall("`(.*?)`", re.search(rf"^\| {row} \|.*", manual, re.MULTILINE)[0])
        assert len(ways) > 2
        for way in ways:
            assert cards_of(f"Al: {way}") == [cards], way
            assert not read_paste(RAZZ, f"Al: {way}").needs_a_look, way
