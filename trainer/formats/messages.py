"""A copied or exported chat, as messages and their senders.

Every repeat in these patterns has a bound, so that the time taken grows no faster than the text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_PIECES = {
    "NAME": r"(?!Lowball:)(?P<name>[^\s:\[\]>][^\n:\[\]]{0,59}?)",
    "STAMP": r"\[(?=[^\]\n]{0,40}\d[:.]\d\d)[^\[\]\n]{4,50}\]",
    "DATE": r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?",
    "TIME": r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\.?)?",
}


def _headers(*forms: str) -> list[re.Pattern[str]]:
    spelled_out = (re.sub("|".join(_PIECES), lambda piece: _PIECES[piece[0]], form) for form in forms)
    return [re.compile(f"^{form}", re.I | re.M) for form in spelled_out]


_STAMPED = _headers(
    r" ?STAMP ?NAME ?:",  # WhatsApp, Telegram, Signal's Markdown export and Discord's compact view
    r"DATE,? [^\n:]{0,12}?TIME[^\n:]{0,14}? [-–] NAME ?:",  # WhatsApp's export on Android
    r"NAME,? {1,2}STAMP:?$",  # Telegram and Slack
    r"STAMP NAME(?: \(pinned\))?$",  # Discord's export
    r"[a-z]{3} \d\d, \d{4} {1,2}TIME(?: \([^\n]{1,100}\))?\nNAME$",  # iMessage's export
    r"From: NAME(?: \([^\n]{0,40}\))?(?:\n(?:Type|Sent|Received): [^\n]{1,60}){2,3}$",  # Signal's text export
)
_PLAIN = _headers(
    r"NAME {1,2}— (?:DATE,? |\w{1,12} \w{1,6} )?TIME$",  # Discord
    r"NAME(?:\n {1,2}|  |\n?:[\w+-]{1,40}: {1,2})TIME$",  # Slack, where a status may follow the name
    r"NAME:\n(?=\t)",  # iMessage on a Mac
)
"""Headers that a line of talk could be mistaken for. They count only in a chat that has no stamped header."""
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_NOBODY = re.compile(r"me|you|unknown|deleted (account|user)|[\W\d]*|\S+@\S+", re.I)


class Message(NamedTuple):
    line: int
    """The line of the chat on which the text begins."""
    sender: str
    """As the chat gives it. Empty for whatever comes before the first header."""
    text: str


def names_a_person(sender: str) -> bool:
    """A chat may give a number or an address in place of a name, or "You" for whoever copied it."""
    return not _NOBODY.fullmatch(sender)


def messages_in(chat: str) -> Iterator[Message]:
    chat = _tidied(chat)
    line = 1
    sender = ""
    start = 0
    for header in _found(_STAMPED, chat) or _found(_PLAIN, chat):
        if header.start() >= start:
            yield Message(line, sender, chat[start : header.start()])
            line += chat.count("\n", start, header.end())
            sender = header["name"].strip("~ ")  # WhatsApp puts a tilde before somebody who is not a contact.
            start = header.end()
    yield Message(line, sender, chat[start:])


def _found(headers: list[re.Pattern[str]], chat: str) -> list[re.Match[str]]:
    return sorted((found for header in headers for found in header.finditer(chat)), key=re.Match.start)


def _tidied(chat: str) -> str:
    """The chat with one kind of line end and of space. A tab or two spaces can mark a header, so they are kept."""
    chat = "\n".join(_INVISIBLE.sub("", chat).splitlines())
    chat = re.sub(r"[^\S\n\t]", " ", chat)
    chat = re.sub(r"([ \t]{2})[ \t]+", r"\1", chat)
    return re.sub(r"[ \t]{1,2}$", "", chat, flags=re.M)
