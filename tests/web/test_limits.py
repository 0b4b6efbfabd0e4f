"""One phone cannot spoil the room. Each test sends a bounded amount, on loopback, to a room that it has opened."""

import asyncio
import gzip
import json
import select
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack, suppress
from random import Random
from urllib.parse import urlsplit

import pytest

from tests.support import ROOT
from tests.web.hosting import Phone
from tests.web.test_room import ACE_TRAP, RIGHT
from trainer.web import connections, limits

HALF_SENT = [b"", b"GET / HT", b"GET / HTTP/1.1\r\nHost: room\r\n"]
HALF_SENT += [b"POST /x/join HTTP/1.1\r\nHost: room\r\nContent-Length: 90\r\n\r\n{"]

LEADER = """import pathlib, random, resource, sys
from tests.web.hosting import Hosted
from tests.web.test_room import ACE_TRAP
from trainer.storage.progress.database import Database
from trainer.study.group.evening import Evening
from trainer.web import room
room.USUAL_PORT = 0
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))  # As on macOS.
print(Hosted(Evening([ACE_TRAP], [], random.Random(1)), Database(pathlib.Path(sys.argv[1]))).link, flush=True)
input()"""


@pytest.fixture
def connect():
    """Opens a bare connection to a room, and sends these bytes."""
    with ExitStack() as opened:

        def open_line(link, data=b"", sender="127.0.0.1"):
            address = ("127.0.0.1", urlsplit(link).port)
            line = opened.enter_context(socket.create_connection(address, 10, source_address=(sender, 0)))
            line.sendall(data)
            return line

        yield open_line


@pytest.fixture
def faults(monkeypatch, caplog):
    """Returns what has been reported to the leader, or logged."""
    reported = []
    monkeypatch.setattr(sys, "excepthook", lambda *fault: reported.append(fault))
    return lambda: reported + caplog.messages


def request(phone, path, headers=b"", body=None):
    cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in phone.cookies)
    method = "GET" if body is None else "POST"
    head = f"{method} {urlsplit(phone.link).path}{path} HTTP/1.1\r\nHost: room\r\nCookie: {cookies}\r\n"
    if body is not None:
        head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
    return head.encode() + headers + b"\r\n" + (body or b"")


def has_news(line, seconds=0):
    return bool(select.select([line], [], [], seconds)[0])


def is_closed(line):
    with suppress(ConnectionResetError):
        return line.recv(1) == b""
    return True


def status(line):
    return int(line.recv(4_096).split()[1])


def test_a_half_sent_request_is_closed_and_a_phone_that_waits_for_news_is_not(host, connect, monkeypatch, faults):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.5)
    room = host(ACE_TRAP)
    sam = Phone(room.link, "Sam")
    waiting = connect(room.link, request(sam, f"/now?seen={sam.look()['view']}"))
    lines = [connect(room.link, data) for data in HALF_SENT]
    assert all(is_closed(line) for line in lines)
    assert not has_news(waiting)
    room.do(room.evening.reveal)
    assert status(waiting) == 200
    assert not faults()


def test_a_request_that_trickles_in_gets_no_more_time(host, connect, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.3)
    line = connect(host(ACE_TRAP).link, b"GET /")
    for _ in range(200):
        if has_news(line, 0.05):
            break
        line.sendall(b"a")
    assert has_news(line) and is_closed(line)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on open files to set")
def test_more_half_sent_requests_than_there_are_files_stop_no_vote_from_being_saved(home, connect):
    resource = pytest.importorskip("resource")
    if resource.getrlimit(resource.RLIMIT_NOFILE)[0] < 1_000:
        pytest.skip("the test itself needs 1,000 open files")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", LEADER, home / "progress.db"], cwd=ROOT, **pipes) as leader:
        try:
            link = leader.stdout.readline().strip()
            sam = Phone(link, "Sam")
            waiting = connect(link, request(sam, f"/now?seen={sam.look()['view']}"))
            for number in range(400):
                connect(link, HALF_SENT[number % len(HALF_SENT)])
            assert [sam.vote(RIGHT), Phone(link, "Kim").vote(RIGHT)] == [200, 200]  # Said only of a stored vote.
            assert not has_news(waiting)
        finally:
            leader.kill()


def test_a_full_room_closes_its_oldest_silent_connections(host, connect, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 5)
    room = host(ACE_TRAP)
    lines = [connect(room.link) for _ in range(8)]
    assert all(is_closed(line) for line in lines[:3])
    assert not any(has_news(line) for line in lines[3:])


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_an_address_that_fills_the_room_loses_its_own_connections_and_nobody_elses(host, connect, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 5)
    room = host(ACE_TRAP)
    slow = connect(room.link, b"GET / HTTP/1.1\r\nHost: room\r\n", sender="127.0.0.2")
    lines = [connect(room.link) for _ in range(10)]
    assert all(is_closed(line) for line in lines[:6])
    slow.sendall(b"\r\n")
    assert status(slow) == 200


def test_the_room_has_a_selector_loop_whatever_the_systems_usual_one(host, monkeypatch):
    monkeypatch.setattr(asyncio, "new_event_loop", lambda: pytest.fail("on Windows this is the other kind of loop"))
    room = host(ACE_TRAP)
    assert isinstance(room.room._loop, asyncio.SelectorEventLoop)
    assert connections.MAX_CONNECTIONS + 10 < 512  # The most sockets that select() takes on Windows.


def test_phones_that_reset_as_they_connect_leave_the_room_listening(host, connect, faults):
    room = host(ACE_TRAP)
    for _ in range(30):
        line = connect(room.link)
        line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        line.close()
    assert Phone(room.link, "Sam").vote(RIGHT) == 200
    assert not faults()


def test_a_person_has_one_place_to_wait_and_a_stranger_none(host, connect):
    room = host(ACE_TRAP)
    stranger = Phone(room.link)
    assert status(connect(room.link, request(stranger, "/now?seen=join"))) == 200
    sam = Phone(room.link, "Sam")
    asking = request(sam, f"/now?seen={sam.look()['view']}")
    tabs = [connect(room.link, asking) for _ in range(20)]
    assert [status(tab) for tab in tabs[:-1]] == [200] * 19
    assert not has_news(tabs[-1], 0.1)
    assert room.room.is_here(room.evening.door.people[0])


def test_sixty_phones_at_one_address_join_and_wait_and_further_names_come_slowly(host, connect, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    room = host(ACE_TRAP)
    phones = [Phone(room.link, f"Phone {number}") for number in range(99)]
    assert [phone.status for phone in phones] == [200] * 60 + [429] * 39
    view = phones[0].look()["view"]
    waiting = [connect(room.link, request(phone, f"/now?seen={view}")) for phone in phones[:60]]
    room.until(lambda: all(map(room.room.is_here, room.evening.door.people)))
    room.do(room.evening.reveal)
    assert [status(line) for line in waiting] == [200] * 60
    monkeypatch.setattr(limits, "monotonic", lambda: 6)
    assert [phones[n].post("join", name=f"Phone {n}")[0] for n in (0, 60, 61)] == [200, 200, 429]


@pytest.mark.parametrize("coding", [b"gzip", b"deflate", b"br", b"zstd"])
def test_a_compressed_body_is_refused_and_the_leader_is_shown_no_error(host, connect, faults, coding):
    room = host(ACE_TRAP)
    sam = Phone(room.link)
    for body in (b"this is not compressed", gzip.compress(b" " * 1_000_000)):
        assert status(connect(room.link, request(sam, "/join", b"Content-Encoding: %s\r\n" % coding, body))) == 409
    assert not faults()


def test_no_garbled_request_shows_the_leader_an_error(host, connect, faults, monkeypatch):
    monkeypatch.setattr(limits.Allowance, "is_spent", lambda *_: False)
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.1)
    room = host(ACE_TRAP)
    sam = Phone(room.link)
    joining = request(sam, "/join", body=json.dumps({"name": "Sam", "team": "Hearts"}).encode())
    chunked = joining.partition(b"Content-Length")[0] + b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n"
    whole = [request(sam, ""), request(sam, "/now?seen=join"), joining, chunked]
    junk = [b"\xff", b"%ff", b"%00", b'"\\012"', b"; charset=x", b"//", b"\\ud800", b"zz\r\n", b"=", b"[", b"\t"]
    rng = Random(1)
    for _ in range(300):
        data = rng.choice(whole)
        place = rng.randrange(len(data))
        with connect(room.link, data[:place] + rng.choice(junk) + data[place:]) as line:
            assert has_news(line, 10)
    cookie = f"pass-{room.evening.id}=".encode()
    for held in (b"\xff" * 32, b'"\\012\\000"'):
        with connect(room.link, request(sam, "").replace(cookie, cookie + held + b"; other=")) as line:
            assert has_news(line, 10)
    assert not faults()
