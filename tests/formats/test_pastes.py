"""Messages as people write them. The expected values in `pastes-more.jsonl` were worked out by a model."""

import json
import os
import re
from random import Random

import pytest

from tests.formats.test_fuzz import garbled
from tests.harness import settle
from tests.support import ROOT, lines
from trainer.engine.cards import DECK, RANK_LETTERS, SUIT_NAMES, parse_cards
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.formats.pastes.page import Role
from trainer.formats.pastes.reader import MAX_PASTE, read_paste
from trainer.quiz.checker.entry import HandEntry

CASES = lines(ROOT / "tests" / "pastes.jsonl") + lines(ROOT / "tests" / "pastes-more.jsonl")
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 1_500))
RAZZ = HandEntry(GAMES["razz"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["text"][:40]))
def test_a_message_is_settled_rightly_or_refused_with_its_cause(case):
    found = settle(case["text"], case["selected"])
    if "refused" in case:
        with pytest.raises(Refused, match=case["refused"]):
            read_paste(HandEntry(GAMES[case["selected"]]), case["text"])
        assert found is None
    else:
        expected = {key: case[key] for key in ("winners", "bring_in", "names") if key in case}
        assert {key: found.get(key) for key in expected} == expected


def test_the_spans_cover_the_text_and_every_card_is_on_the_table_or_listed_as_ignored():
    rng, read = Random(1), 0
    cases = CASES + [case for case in CASES if "refused" not in case]  # A refusal leaves nothing to check.
    for _ in range(ROUNDS):
        text = garbled(rng, rng.choice(cases)["text"])
        try:
            reading = read_paste(RAZZ, text)
        except Refused:
            continue
        read += 1
        assert "".join(text[span.start : span.end] for span in reading.spans) == text
        entry = reading.entry
        table = {card for seat in range(len(entry.seats) + 1) for card in entry.readable_cards(seat)}
        for start, end, role, _ in reading.spans:
            cards = parse_cards(" ".join(re.findall(r"\b[2-9TJQK][cdhs]\b(?!['’])", text[start:end])))
            assert role is not Role.LAYOUT or not any(map(str.isalnum, text[start:end])), text
            assert role in (Role.IGNORED, Role.NAME) or table.issuperset(cards), text
    assert read > ROUNDS / 3


CARD_STYLES = (
    str,
    lambda card: str(card).lower(),
    lambda card: str(card).upper(),
    lambda card: str(card).replace("T", "10"),
    lambda card: RANK_LETTERS[card.rank] + "♣♦♥♠"[card.suit] + "\ufe0f",
    lambda card: f"{RANK_LETTERS[card.rank]}:{SUIT_NAMES[card.suit]}:",
)
SEAT_STYLES = ("{}: {}", "{} had {}", "**{}** shows [{}]", "[9:14 PM] {}: I had {}", "> {} - {}", "{} tabled a {}")
NAMES = ("Al", "AJ", "Player77", "Mary Jane", "K", "Jack", "big_al", "Seat 9", "Ada", "Archie")
CHATTER = ("", "Ah, a close one at table 4.", "As I said, the pot was 2345", "who wins??", "$20/40, 3/4/25")


def test_dealt_hands_written_in_any_mix_of_styles_come_back_as_dealt():
    rng = Random(2)
    for _ in range(ROUNDS // 3):
        count, deck, write = rng.randint(2, 4), rng.sample(DECK, 28), rng.choice(CARD_STYLES)
        hands, names = [tuple(deck[n * 7 : n * 7 + 7]) for n in range(count)], rng.sample(NAMES, count)
        style, joint = rng.choice(SEAT_STYLES), rng.choice((" ", ", ", "-", ""))
        told = [style.format(name, joint.join(map(write, hand))) for name, hand in zip(names, hands, strict=True)]
        text = "\n".join([rng.choice(CHATTER), *told, rng.choice(CHATTER)])
        try:
            entry = read_paste(RAZZ, text).entry
        except Refused as cause:
            pytest.fail(f"{text}\n{cause}")
        assert [(seat.name, parse_cards(seat.cards)) for seat in entry.seats] == list(zip(names, hands, strict=True))
        assert entry.game is RAZZ.game


def test_what_is_ignored_is_listed_and_cards_come_with_the_reason():
    reading = read_paste(RAZZ, "Friday's hand. Al had a 97654 (he called it 76543) vs Bo had 87654, pot was 2345")
    assert reading.ignored == [
        ("Friday's hand", ""),
        ("he called it", ""),
        ("76543", "spoken of, not shown"),
        ("pot was 2345", ""),
    ]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_is_found_in_every_spelling(game):
    hands = "Ac 2d 3h 4s vs 5c 6d 7h 8s"
    for name in (game.id, game.name.upper(), *game.also_called):
        reading = read_paste(HandEntry(GAMES["badacey"]), f"{hands}, and we were playing {name} at the time")
        assert (reading.entry.game, reading.names_game) == (game, True)


def test_a_line_of_a_set_is_read_whole():
    line = {"game": "badugi", "ask": "showdown", "seats": ["Ac 2d 3h 4s", "5c 6d 7h 8s"], "note": "Easy"}
    assert settle(json.dumps(line), "razz") == {"winners": {"badugi": [1]}}


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(Refused, match="too long"):
        read_paste(RAZZ, "a" * (MAX_PASTE + 1))


def test_each_text_that_the_manual_lists_as_refused_is():
    section = (ROOT / "docs" / "checker.md").read_text(encoding="utf-8").partition("## When a paste is refused")[2]
    texts = re.findall(r"^\| `(.*?)`", section, re.MULTILINE)
    assert len(texts) > 5
    for text in texts:
        with pytest.raises(Refused):
            read_paste(RAZZ, f"{text}\nZoe: K8765")
