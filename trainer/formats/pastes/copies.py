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
    "everyone checks|nobody has acted since|it is on you",
    r"limit [\d,/]+ (?:bring-in [\d,]+|blinds [\d,]+ and [\d,]+)",
    r"(?:\d players are in the hand|the players are drawing \d+ cards? in all), and the stub has \d+ cards?",
    rf"{_SEAT} tables the hand and announces “[\w -]{{1,40}}”|nobody has thrown a hand away",
    rf"you are {_SEAT}|a tie counts as yours, and a mucked hand wins nothing|earlier discards are in the muck",
    r"until you have five cards, one helps the low if it is \w+ or lower and spoils nothing",
    r"give the ranks that play, from the highest down|the showdown|the betting is over|\w+ street is next",
    rf"it is the \w+ draw|the round is over, and {_SEAT} is all in",
)
_OF_THE_CARDS = (
    rf"who (?:wins (?:each half|the pot|the {_HALF}(?: in each game)?)|brings in|acts first)",
    rf"pick the (?:\w+ cards of the )?best {_HALF}|(?:kill the losing hands, and )?pay the pot",
)
_OF_THE_ACTION = (
    rf"which bet applies on this round|how much more must (?:you|{_SEAT}) put in to call|may (?:you|{_SEAT}) raise",
    r"what does that make it in all|how much of these bets goes on the side|which halves are yours|is the pot yours",
    rf"what is your {_HALF} just now|did your newest card help your {_HALF}(?: or your {_HALF})?",
    rf"which of these cards would help your {_HALF}|throw away \w+ of your hole cards|what do you throw away",
    r"what do you do(?: for the \w+ draw)?|take the discards, and deal (?:\w+ street|the \w+ draw)",
    r"call the (?:bring-in, by rank and suit|low board, and then every pair that shows)",
    rf"call this {_HALF}(?: and {_HALF})?|a player in the hand asks you, “how many did {_SEAT} take|who shows first",
)
_GIVEN = f"(?:{'|'.join(_GIVENS)})"
_ACTION = rf"{_SEAT} {_DEED}(?:(?:,| and) {_SEAT} {_DEED})*+"
_QUESTION = re.compile(
    rf"(?:offered:(?: \w[♣♦♥♠])++ )?"
    rf"(?:(?:{_GIVEN}\. )*+(?:{'|'.join(_OF_THE_CARDS)})|(?:(?:{_GIVEN}|{_ACTION})\. )*+(?:{'|'.join(_OF_THE_ACTION)}))"
    r"[.?]”?",
    re.I,
)
_SUBTITLE = re.compile(
    r"(?: / [\w -]+)? \((?:(?:stud|triple draw)(?: · split pot)?|\w+ street|(?:before |after )?the \w+ draw"
    r"|discards|drawing|showdown|same cards, two games)\)",
    re.I,
)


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
    """The lines without their rule numbers, which change from one version of the trainer to another."""
    return set(re.sub(r" \((?:[A-Z]+ [\d, -]++)++\)", "", text).splitlines())
