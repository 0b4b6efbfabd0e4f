"""The room's server. Its owner gives it a few milliseconds at a time, so an evening needs no lock.

Only waiting for the disk is done in a thread.
"""

import asyncio
import logging
import secrets
import socket
import sys
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import perf_counter
from typing import Protocol

from aiohttp import web

from trainer.engine.errors import Refused
from trainer.formats.codes import tidy_code
from trainer.phrases import sentence
from trainer.study.group.evening import Evening
from trainer.study.group.people import Person
from trainer.web.limits import Allowance
from trainer.web.pages import page, render
from trainer.web.views import Views

USUAL_PORT = 8420
MAX_BODY = 2_000
"""The most bytes in a request."""
MAX_WAITING = 400
"""The most phones or tabs that may be waiting for news."""
WAIT_SECONDS = 20
PASS_BYTES = 24
"""A pass is the random cookie by which a phone is known."""
PASS_SECONDS = 24 * 3_600
SLICE_SECONDS = 0.004
TURNS = 30
"""The most turns of the event loop in one slice of time."""
HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
TOO_FAST = "That is too many tries. Wait a minute."
NOT_STORED = "The leader's computer has not been able to save your vote. Trying again…"
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Keeping(Protocol):
    """Where an evening is stored."""

    def keep(self) -> None:
        """Start storing what has changed."""

    def is_stored(self, name: str) -> bool:
        """Wait until what was kept is on the disk, with this person in it. False if it is not."""

    def mend(self) -> None:
        """Bring the evening and the store back into step."""


def _listening(address: str, port: int) -> socket.socket:
    """A socket on the port that phones already know, if it is free, and otherwise on any."""
    with suppress(OSError):
        return socket.create_server((address, port), backlog=256)
    try:
        return socket.create_server((address, 0), backlog=256)
    except OSError as error:
        raise Refused(f"no room can be opened on {address} ({error.strerror}): choose another network") from None


class Room:
    def __init__(self, evening: Evening, address: str, keeper: Keeping, changed: Callable[[], object]) -> None:
        """`changed` is called when a phone has changed the evening."""
        self._evening = evening
        self._keeper = keeper
        self._changed = changed
        self._disk = ThreadPoolExecutor(1)
        self.views = Views(evening)
        door = evening.door
        listener = _listening(address, door.port or USUAL_PORT)
        door.address = address
        door.port = listener.getsockname()[1]
        self.was_reached = False
        """Whether any other device has got through."""
        self._waiting = Counter[str]()
        self._of_people = Allowance(at_once=40, per_second=5)
        self._of_strangers = Allowance(at_once=400, per_second=10)
        self._guesses = Allowance(at_once=10, per_second=1 / 6)
        self._page = page("Lowball Trainer", render("room.html"), "room.js", connects=True)
        self._loop = asyncio.new_event_loop()
        self._news = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()
        app = web.Application(middlewares=[self._guard], client_max_size=MAX_BODY)
        app.router.add_get("/", self._front)
        app.router.add_get("/{secret}", self._enter)
        app.router.add_get("/{secret}/now", self._now)
        app.router.add_post("/{secret}/join", self._join)
        app.router.add_post("/{secret}/vote", self._vote)
        quiet = logging.Logger(__name__, logging.CRITICAL)  # A phone that hangs up in mid-request is no news.
        self._runner = web.AppRunner(
            app, access_log=None, logger=quiet, handler_cancellation=True, shutdown_timeout=0.1
        )
        self._loop.run_until_complete(self._start(listener))

    async def _start(self, listener: socket.socket) -> None:
        await self._runner.setup()
        await web.SockSite(self._runner, listener, backlog=256).start()

    @property
    def link(self) -> str:
        door = self._evening.door
        return f"http://{door.address}:{door.port}/{door.secret}"

    def is_here(self, person: Person) -> bool:
        return self._waiting[person.name] > 0

    def pump(self) -> None:
        """Do whatever is ready, for one slice of time."""
        end = perf_counter() + SLICE_SECONDS
        for _ in range(TURNS):
            self._loop.call_soon(self._loop.stop)
            self._loop.run_forever()
            if perf_counter() > end:
                break

    def refresh(self) -> None:
        """Wake the phones that are waiting for news, since the evening may have moved on."""
        self._news.set()
        self._news = asyncio.Event()

    def close(self) -> None:
        self._loop.run_until_complete(self._runner.cleanup())
        self._loop.run_until_complete(self._loop.shutdown_asyncgens())
        self._disk.shutdown(cancel_futures=True)
        self._loop.close()

    # Requests

    @property
    def _cookie(self) -> str:
        return f"pass-{self._evening.id}"

    def _person(self, request: web.Request) -> Person | None:
        return self._evening.door.holder(request.cookies.get(self._cookie, ""))

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        sender = request.remote or ""
        person = self._person(request)
        door = self._evening.door
        if sender != door.address or door.address.startswith("127."):
            self.was_reached = True
        typed = request.match_info.get("secret")
        code = tidy_code(typed or "").replace("-", "")
        is_right = secrets.compare_digest(code.encode(errors="replace"), door.secret.encode())
        try:
            is_allowed = self._of_people.take(person.name) if person else self._of_strangers.take(sender)
            if not is_allowed:
                response: web.StreamResponse = _refusal(TOO_FAST, 429)
            elif typed and not person and self._guesses.is_spent(sender):
                response = self._asking_for_the_code(TOO_FAST, 429)
            elif typed and not is_right:
                if not typed.endswith((".ico", ".png")):  # Browsers ask for icons by themselves.
                    self._guesses.take(sender)
                response = self._asking_for_the_code("That is not this room's code.", 403)
            else:
                response = await handler(request)
        except Refused as error:
            response = _refusal(sentence(str(error)), 409)
        except web.HTTPRequestEntityTooLarge:
            response = _refusal(f"That is longer than the limit of {MAX_BODY:,} bytes.", 413)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            sys.excepthook(*sys.exc_info())  # A fault of our own is reported as any other is.
            raise
        response.headers.update(HEADERS)
        return response

    def _asking_for_the_code(self, fault: str = "", status: int = 200) -> web.Response:
        text = page("Lowball Trainer", render("code.html", fault=fault), "code.js")
        return web.Response(text=text, status=status, content_type="text/html")

    async def _front(self, request: web.Request) -> web.Response:
        return self._asking_for_the_code()

    async def _enter(self, request: web.Request) -> web.Response:
        """The pass is given before the name is asked for, so that joining twice is joining once."""
        response = web.Response(text=self._page, content_type="text/html")
        held = request.cookies.get(self._cookie) or secrets.token_urlsafe(PASS_BYTES)
        response.set_cookie(self._cookie, held, max_age=PASS_SECONDS, httponly=True, samesite="Lax")
        return response

    async def _now(self, request: web.Request) -> web.Response:
        """The reply comes once there is something other than what the phone has `seen`, or after a while anyway."""
        seen = request.query.get("seen")
        person = self._person(request)
        name = person.name if person else ""
        if self._waiting.total() >= MAX_WAITING:
            return _refusal(TOO_FAST, 429)
        self._waiting[name] += 1
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(WAIT_SECONDS):
                    while self.views.name(self._person(request)) == seen:
                        await self._news.wait()
        finally:
            self._waiting[name] -= 1
        vote = self._evening.slide.open_vote
        has_voted = vote is not None and name in self._evening.slide.ballots[vote]
        is_vote_stored = has_voted and await self._is_stored(name)
        async with self._one_at_a_time:  # With a turn of the loop each, a roomful never takes more than a slice.
            await asyncio.sleep(0)
            person = self._person(request)
            view = self.views.name(person)
            html = "" if view == seen else self.views.html(person, is_vote_stored)
            return web.json_response({"view": view, "html": html})

    async def _is_stored(self, name: str) -> bool:
        return await self._loop.run_in_executor(self._disk, self._keeper.is_stored, name)

    async def _join(self, request: web.Request) -> web.Response:
        name, team = await _texts(request, "name", "team")
        held = request.cookies.get(self._cookie, "")
        if len(held) < PASS_BYTES:
            raise Refused("this browser is not keeping the room's cookie: allow cookies, and open the address again")
        self._evening.join(held, name, team)
        self._keeper.keep()
        self.refresh()
        self._changed()
        return web.json_response({"words": ""})

    async def _vote(self, request: web.Request) -> web.Response:
        vote, ballot = await _texts(request, "vote", "ballot")
        if not (person := self._person(request)):
            return _refusal("You are not in the room.", 403)
        self._evening.vote(person, "" if self.views.in_lobby else vote, ballot)
        self._keeper.keep()
        self._changed()
        if not await self._is_stored(person.name):
            self._keeper.mend()
            self.refresh()
            return _refusal(NOT_STORED, 503)
        return web.json_response({"words": "Your vote is in. You can change it until the vote closes."})


def _refusal(words: str, status: int) -> web.Response:
    return web.json_response({"words": words}, status=status)


async def _texts(request: web.Request, *names: str) -> list[str]:
    """Only JSON is taken, which another site's page cannot send here."""
    try:
        fields = await request.json() if request.content_type == "application/json" else None
    except (ValueError, LookupError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or not all(isinstance(fields.get(name, ""), str) for name in names):
        raise Refused("the room could not read that")
    return [fields.get(name, "") for name in names]
