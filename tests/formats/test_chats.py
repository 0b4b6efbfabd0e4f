"""Result lines among the headers, quotations and talk of a chat."""

import pytest

from tests.support import question
from trainer.formats.results import MAX_CHAT, read_results, set_homework
from trainer.formats.sets import Problem
from trainer.quiz.model.search import finish

NAMED = "Lowball: Sam got 1 of 1 [NFB32TD]"
LINE = "Lowball: my result [NFB3=2]"
FORMS = {
    "WhatsApp copy": "[20:15, 06/03/2026] {who}: {text}",
    "WhatsApp iPhone export": "\u200e[3/6/26, 8:15:03\u202fPM] ~\u202f{who}: {text}",
    "WhatsApp Android export": "06/03/2026, 20:15 - {who}: {text}",
    "WhatsApp in Spanish": "6/3/26 8:15\u00a0p.\u00a0m. - {who}: {text}",
    "Telegram": "{who}, [06.03.2026 20:15]\n{text}\n",
    "Telegram on a Mac": "{who}, [6 Mar 2026 at 20:15:03]:\n{text}\n",
    "Signal Markdown": "[2026-03-06 20:15:03] {who}: {text}  ",
    "Signal text": "From: {who} (+15550100)\nType: incoming\nSent: Fri, 6 Mar 2026 20:15:03 +0000\n\n{text}\n",
    "iMessage copy": "{who}:\n\t{text}",
    "iMessage export": "Mar 06, 2026  8:15:03 PM (Read by you after 2 minutes)\n{who}\n{text}\n",
    "Discord": "{who} — Yesterday at 8:15 PM\n{text}",
    "Discord dated": "{who} — 06/03/2026 20:15\n{text}",
    "Discord export": "[3/6/2026 8:15 PM] {who}\n{text}\n",
    "Slack": "{who}\n  8:15 PM\n{text}",
    "Slack with a status": "{who}\n:palm_tree:  8:15 PM\n{text}",
    "Slack in a line": "{who}  [8:15 PM]\n{text}",
}
every_form = pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)


@pytest.fixture(scope="module")
def read():
    work = finish(set_homework("One", [question("razz", "bring-in", "Kd", "3c", "9h")]))
    return lambda chat: list(read_results(chat, {work.id: work}))


def chat_of(form, *messages):
    return "\n".join(form.format(who=who, text=text) for who, text in messages)


def names(items):
    return [item.name for item in items]


@every_form
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_nameless_line_is_its_senders_though_two_send_the_same(read, form, line_end):
    chat = chat_of(form, ("Lee", "hello"), ("Tom Lowball", LINE), ("Tom Lowball", "easy"), ("Zoë", f"{LINE} 🎉"))
    items = read(chat.replace("\n", line_end))
    assert [(item.name, item.ballots) for item in items] == [("Tom Lowball", ["0"]), ("Zoë", ["0"])]
    assert [item.line for item in items] == [at for at, row in enumerate(chat.split("\n"), 1) if LINE in row]


@every_form
@pytest.mark.parametrize("reply", ["> {}\nwell done", "Liked “{}”"])
def test_a_line_that_a_reply_repeats_is_never_the_repliers(read, form, reply):
    assert names(read(chat_of(form, ("Sam", LINE), ("Kim", reply.format(LINE))))) == ["Sam"]
    assert names(read(chat_of(form, ("Kim", reply.format(LINE))))) == [""]


@every_form
@pytest.mark.parametrize(
    "words", ['"{}"', "Sam sent {}", "[Forwarded from Sam]\n{}", "hello\n@Sam\n{}", "{} how?", "{}\nwell done"]
)
def test_a_line_that_may_be_passed_on_has_no_name(read, form, words):
    assert names(read(chat_of(form, ("Sam", LINE), ("Kim", words.format(LINE))))) == ["Sam", ""]


@pytest.mark.parametrize("who", ["You", "Me", "+1 (555) 010-0100", "sam@example.com", "x" * 25])
def test_a_sender_that_is_no_name_is_not_made_a_person(read, who):
    (item,) = read(f"[20:15] {who}: {LINE}")
    assert (item.name, item.source.sender) == ("", who)


@pytest.mark.parametrize("before", ["", "Mine: ", "[20:15] ", "[20:15] Sam: hi\nNext game — 20:30\n"])
def test_talk_before_a_line_is_not_taken_for_a_sender(read, before):
    assert names(read(before + LINE)) == [""]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("NFB3=U", '"Sam" is not finished, with 1 question still to answer'),
        ("NFB3=22", "does not fit"),
        ("NFB3=9", "does not fit"),
        ("NFB3=", "cut short"),
        ("NFB3=?", "changed"),
        ("7K3Q=2", "another set"),
    ],
)
def test_a_nameless_line_that_cannot_be_taken_says_why(read, code, cause):
    (problem,) = read(f"[20:15] Sam: Lowball: my result [{code}]")
    assert cause in problem.cause


@pytest.mark.parametrize("lead", ["Tom Lowball: ", "[20:15] Tom Lowball: ", "Tom Lowball: hello\nKim: ", "“", "> > "])
def test_a_name_in_the_line_is_read_whatever_comes_before(read, lead):
    assert names(read(f"{lead}{NAMED}”")) == ["Sam"]


def test_a_contacts_talk_is_not_joined_to_the_end_of_a_line(read):
    (problem,) = read("Tom Lowball: hello\nSam got 1 of 1 [NFB32TD]")
    assert problem.line == 2 and "only part" in problem.cause


@pytest.mark.parametrize("bar", ["", "> ", ">> "])
@pytest.mark.parametrize(("line", "name"), [(NAMED.replace("Sam", "Mary Ann"), "Mary Ann"), (LINE, "")])
def test_a_line_may_be_broken_at_any_space_and_inside_its_code(read, bar, line, name):
    spaced = line.replace("NFB", "NF B")
    for at in (at for at, character in enumerate(spaced) if character == " "):
        (item,) = read(f"{bar}{spaced[:at]}\n{bar}{spaced[at + 1 :]}")
        assert (item.name, item.ballots) == (name, ["0"])


@pytest.mark.parametrize("filler", [" ", "\n", "\t ", "A", "[", "1", "> "])
def test_a_long_run_after_the_first_word_is_read_to_its_end(read, filler):
    """A pattern that tried every way to divide such a run would never finish."""
    problem, result = sorted(read(f"Lowball:{filler * (MAX_CHAT // 10)}\n{NAMED}"), key=lambda item: item.line)
    assert isinstance(problem, Problem) and result.name == "Sam"
