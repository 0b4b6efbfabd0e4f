"""Knowing the trainer's own copied questions and rulings, with no word added to them."""

import re

from trainer.formats.pastes.lines import Lines
from trainer.formats.settled import low_text, ruling_text
from trainer.quiz.checker.entry import HandEntry

# The story of an irregularity is not here. It can change whose hand is live, so a person should see the table first.
_SEAT = r"seat \d+"
_DEED = (
    r"(?:checks|bets|calls|raises|folds|completes|brings in|is all in for \d+(?:,\d{3})*|has [\d,]+ in front"
    r"|stands pat|stood pat|(?:throws|drew) \w+)"
)
_HALF = "(?:low|badugi|high)"
_GIVENS = (
    "everyone checks|nobody has acted since(?: the draw)?|it is on you",
    r"limit [\d,/]+ (?:bring-in [\d,]+|blinds [\d,]+ and [\d,]+)",
    r"(?:\d players are in the hand|the players are drawing \d+ cards? in all), and the stub has \d+ cards?",
    r"you have burned and begun to deal|the players still need \d+ cards?, and the stub has \d+ cards?",
    rf"{_SEAT} tables the hand and announces “[\w -]{{1,40}}”|nobody has thrown a hand away",
    rf"you are {_SEAT}|it is the showdown, and a tie counts as a win|to muck is to throw your hand away",
    r"until you have five cards, a card helps your low if it is an? \w+ or lower and does not make a pair"
    r"(?:, or anything else that this game counts against a low)?",
    r"give the ranks of the cards that it uses, highest first|the betting is over|\w+ street is next",
    rf"it is the \w+ draw|the round is over, and {_SEAT} is all in|earlier discards are in the muck",
    "both have already discarded",
    # As earlier releases put them:
    rf"you are {_SEAT} at the showdown, and a tie counts as a win",
    "a tie counts as yours, and a mucked hand wins nothing|the showdown",
    r"until you have five cards, one helps the low if it is \w+ or lower and spoils nothing",
    r"give the ranks that play, from the highest down",
)
_OF_THE_CARDS = (
    rf"who (?:wins (?:each half|the pot|the {_HALF}(?: in each game)?)|brings in|acts first)",
    rf"pick the (?:\w+ cards of the )?best {_HALF}|(?:kill the losing hands, and )?pay the pot",
)
_OF_THE_ACTION = (
    r"is this round played for the small bet or the big bet",
    rf"how much more must (?:you|{_SEAT}) put in to call|may (?:you|{_SEAT}) raise",
    r"what does that make it in all|how much of these bets goes on the side(?:, where seat \d+ cannot win it)?",
    r"which halves of the pot do you win|do you win the pot|which start is better",
    rf"what is the best {_HALF} in your hand|did your newest card help your {_HALF}(?: or your {_HALF})?",
    rf"which of these cards would help your {_HALF}|throw away \w+ of your hole cards|what do you throw away",
    r"what do you do(?: for the \w+ draw)?|take the discards, and deal (?:\w+ street|the \w+ draw)",
    r"call the (?:bring-in, by rank and suit|low board by its ranks, and then every pair that shows)",
    rf"call this {_HALF}(?: and {_HALF})?|a player in the hand asks you, “how many did {_SEAT} take|who shows first",
    # As earlier releases put them:
    rf"which bet applies on this round|which halves are yours|is the pot yours|what is your {_HALF} just now",
    r"call the low board, and then every pair that shows",
)
_GIVEN = f"(?:{'|'.join(_GIVENS)})"
_ACTION = rf"{_SEAT} {_DEED}(?:(?:,| and) {_SEAT} {_DEED})*+"
_QUESTION = re.compile(
    rf"(?:offered:(?: (?:10|\w)[♣♦♥♠])++ )?"
    rf"(?:(?:{_GIVEN}\. )*+(?:{'|'.join(_OF_THE_CARDS)})|(?:(?:{_GIVEN}|{_ACTION})\. )*+(?:{'|'.join(_OF_THE_ACTION)}))"
    r"[.?]”?",
    re.I,
)
_SUBTITLE = re.compile(
    r"(?: / [\w -]+)? \((?:(?:stud|triple draw)(?: · split pot)?|\w+ street|(?:before |after )?the \w+ draw"
    r"|discards|drawing|showdown|the first cards|same cards, two games)\)",
    re.I,
)
_REWORDED = {
    r"\bT\b": "10",
    r"at the top, ": "the top cards decide, and ",
    r"the top (two|three|four) match": r"the top \1 cards match",
    r"(\w+) cards always beat (\w+)": r"a \1-card badugi always beats a \2-card badugi",
    r": (\w+) are (lower|higher) than (\w+)": r": a pair of \1 is \2 than a pair of \3",
    r"so it falls to (seat \d)(?!,)": r"so \1's is the highest",
    r"Heads-up the button": "With two players the button",
    r"and so opens the first round": "and so acts first before the first draw",
}
"""Phrases in rulings that earlier releases copied, and what the trainer writes for each now."""


def looks_copied(read: Lines, text: str) -> bool:
    """Whether a text is laid out as the trainer's own are: the game, a line for each seat, and then sentences."""
    if not (read.headings and read.told and read.unread) or read.most_in_a_line > 1:
        return False
    if len(read.told) == 1 and not re.search("[♣♦♥♠]", text):
        return False
    is_in_sentences = all(line.endswith((".", "?", "”", ")", *"♣♦♥♠")) for line in read.unread)
    return is_in_sentences and all(told.seat.name for told in read.told)


def is_untouched(read: Lines, entry: HandEntry) -> bool:
    """Whether every line that was not read as a hand is one that the trainer would write about this table."""
    if len(read.headings) > 1:
        return False
    if subtitle := read.headings[0]["subtitle"]:
        is_in_order = all(told.seat.name == f"Seat {number}" for number, told in enumerate(read.told, 1))
        return is_in_order and bool(_SUBTITLE.fullmatch(subtitle) and _QUESTION.fullmatch(" ".join(read.unread)))
    texts = [ruling_text(ruling.question, entry.names) for ruling in entry.rulings() if ruling.question]
    if low := entry.low_alone():
        texts.append(low_text(entry, low))
    return any(_uncited("\n".join(read.unread)) <= _uncited(text) for text in texts)


def _uncited(text: str) -> set[str]:
    """The lines in today's words and without their rule numbers, since both change from one release to another."""
    for before, now in _REWORDED.items():
        text = re.sub(before, now, text)
    return set(re.sub(r" \((?:[A-Z]+ [\d, -]++)++\)", "", text).splitlines())
