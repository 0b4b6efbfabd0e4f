"""The room's server. Its owner gives it a few milliseconds at a time, so an evening needs no lock.

Only waiting for the disk is done in a thread.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import perf_counter
from typing import Protocol

from aiohttp import web

from trainer.engine.errors import Refused
from trainer.study.group.evening import Evening
from trainer.study.group.people import Person
from trainer.web.connections import Connections, listening
from trainer.web.guard import MAX_BODY, UNREADABLE, Guard, reply
from trainer.web.limits import Allowance
from trainer.web.pages import page, render
from trainer.web.presence import Presence
from trainer.web.views import Views

USUAL_PORT = 8420
WAIT_SECONDS = 20
SLICE_SECONDS = 0.004
TURNS = 30
"""The most turns of the event loop in one slice of time."""
NAMES_AT_ONCE = 60
"""The most names that one address may take at once. A whole class may be behind one router."""
SECONDS_A_NAME = 5
TOO_MANY_NAMES = "A lot of people have just joined from your network. Waiting for your turn…"
NOT_STORED = "The leader's computer has not been able to save your vote. Trying again…"


class Keeping(Protocol):
    """Where an evening is stored."""

    def keep(self) -> None:
        """Start storing what has changed."""

    def is_stored(self, name: str) -> bool:
        """Wait until what was kept is on the disk, with this person in it. False if it is not."""

    def mend(self) -> None:
        """Bring the evening and the store back into step."""


class Room:
    def __init__(self, evening: Evening, address: str, keeper: Keeping, changed: Callable[[], object]) -> None:
        """`changed` is called when a phone has changed the evening."""
        self._evening = evening
        self._keeper = keeper
        self._changed = changed
        self._disk = ThreadPoolExecutor(1)
        self.views = Views(evening)
        door = evening.door
        listener = listening(address, door.port or USUAL_PORT)
        self._presence = Presence(evening, has_moved=address != door.address)
        door.address = address
        door.port = listener.getsockname()[1]
        self._waiting: dict[str, web.Request] = {}
        """Each person's one place to wait for news, with the request that holds it."""
        self._last_votes: dict[str, tuple[str, str]] = {}
        self._names = Allowance(at_once=NAMES_AT_ONCE, per_second=1 / SECONDS_A_NAME)
        self._page = page("Lowball Trainer", render("room.html"), "room.js", connects=True)
        # The usual loop on Windows stops listening if a phone hangs up while it is being accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._news = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()
        self._connections = Connections(self._loop, listener)
        self._guard = Guard(evening, self._connections, self._hear)
        self._runner = self._make_runner()
        self._loop.run_until_complete(self._runner.setup())
        assert self._runner.server
        self._accepting = self._loop.create_task(self._connections.accept(self._runner.server))

    def _make_runner(self) -> web.AppRunner:
        app = web.Application(middlewares=[self._guard.middleware], client_max_size=MAX_BODY)
        app.router.add_get("/{secret}", self._enter)
        app.router.add_get("/{secret}/now", self._now)
        app.router.add_post("/{secret}/join", self._join)
        app.router.add_post("/{secret}/team", self._team)
        app.router.add_post("/{secret}/vote", self._vote)
        quiet = logging.Logger(__name__, logging.CRITICAL)  # A phone that hangs up in mid-request is no news.
        return web.AppRunner(
            app, access_log=None, logger=quiet, handler_cancellation=True, shutdown_timeout=0.1, auto_decompress=False
        )

    @property
    def was_reached(self) -> bool:
        """Whether any other device has got through."""
        return self._guard.was_reached

    @property
    def link(self) -> str:
        door = self._evening.door
        return f"http://{door.address}:{door.port}/{door.secret}"

    def is_here(self, person: Person) -> bool:
        return person.name in self._waiting

    def pump(self) -> None:
        """Do whatever is ready, for one slice of time."""
        end = perf_counter() + SLICE_SECONDS
        for _ in range(TURNS):
            self._loop.call_soon(self._loop.stop)
            self._loop.run_forever()
            if perf_counter() > end:
                break
        self._connections.close_the_overdue()

    def refresh(self) -> None:
        """Wake the phones that are waiting for news, since the evening may have moved on."""
        self._news.set()
        self._news = asyncio.Event()

    def close(self) -> None:
        self._accepting.cancel()
        self._loop.run_until_complete(asyncio.wait([self._accepting]))
        self._connections.close()
        self._loop.run_until_complete(self._runner.cleanup())
        self._loop.run_until_complete(self._loop.shutdown_asyncgens())
        self._disk.shutdown(cancel_futures=True)
        self._loop.close()

    # Requests

    def _hear(self, held: str) -> None:
        if self._presence.give_back(held):
            self._people_changed()
        self._presence.hear(held)

    def _people_changed(self) -> None:
        self._keeper.keep()
        self.refresh()
        self._changed()

    async def _enter(self, request: web.Request) -> web.Response:
        """The pass is given before the name is asked for, so that joining twice is joining once."""
        response = web.Response(text=self._page, content_type="text/html")
        self._guard.give_pass(request, response)
        return response

    async def _now(self, request: web.Request) -> web.Response:
        """The reply comes once there is something other than what the phone has `seen`, or after a while anyway."""
        seen = request.query.get("seen")
        person = self._guard.person(request)
        name = person.name if person else ""
        if person:  # Somebody who has yet to join has no news to wait for.
            await self._wait_for_news(request, name, seen)
        vote = self._evening.slide.open_vote
        has_voted = vote is not None and name in self._evening.slide.ballots[vote]
        is_vote_stored = has_voted and await self._is_stored(name)
        async with self._one_at_a_time:  # With a turn of the loop each, a roomful never takes more than a slice.
            await asyncio.sleep(0)
            person = self._guard.person(request)
            view = self.views.name(person)
            html = "" if view == seen else self.views.html(person, is_vote_stored)
            return web.json_response({"view": view, "html": html})

    async def _wait_for_news(self, request: web.Request, name: str, seen: str | None) -> None:
        """A person's newest request takes their place, since the one before may be on a connection that has died."""
        if self.views.name(self._guard.person(request)) != seen:
            return
        if name in self._waiting:
            self.refresh()
        self._waiting[name] = request
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(WAIT_SECONDS):
                    while self._waiting.get(name) is request and self.views.name(self._guard.person(request)) == seen:
                        await self._news.wait()
        finally:
            if self._waiting.get(name) is request:
                del self._waiting[name]

    async def _is_stored(self, name: str) -> bool:
        return await self._loop.run_in_executor(self._disk, self._keeper.is_stored, name)

    async def _join(self, request: web.Request) -> web.Response:
        name, team = await _texts(request, "name", "team")
        held = self._guard.pass_of(request)
        if not held:
            raise Refused("this browser is not keeping the room's cookie: allow cookies, and open the address again")
        sender = request.remote or ""
        is_new = self._guard.person(request) is None
        if is_new and self._names.is_spent(sender):
            return reply(TOO_MANY_NAMES, 429)
        self._presence.join(held, name, team)
        if is_new:
            self._names.take(sender)
        self._people_changed()
        return reply("")

    async def _team(self, request: web.Request) -> web.Response:
        (team,) = await _texts(request, "team")
        if not (person := self._guard.person(request)):
            return reply("You are not in the room.", 403)
        if not self.views.in_lobby:
            raise Refused("the questions have begun, so ask the leader to move you")
        self._evening.choose_team(person, team)
        self._people_changed()
        return reply("")

    async def _vote(self, request: web.Request) -> web.Response:
        vote, ballot = await _texts(request, "vote", "ballot")
        if not (person := self._guard.person(request)):
            return reply("You are not in the room.", 403)
        # A phone that missed the reply sends its vote again. That vote was in time, even if it has closed since.
        was_in_time = vote != self._evening.open_vote and self._last_votes.get(person.phone) == (vote, ballot)
        if not was_in_time:
            self._evening.vote(person, "" if self.views.in_lobby else vote, ballot)
            self._last_votes[person.phone] = (vote, ballot)
        self._keeper.keep()
        self._changed()
        if not await self._is_stored(person.name):
            self._keeper.mend()
            self.refresh()
            return reply(NOT_STORED, 503)
        return reply("Your vote is in. You can change it until the vote closes.")


async def _texts(request: web.Request, *names: str) -> list[str]:
    """Only JSON is taken, which another site's page cannot send here."""
    try:
        fields = await request.json() if request.content_type == "application/json" else None
    except (ValueError, LookupError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or not all(isinstance(fields.get(name, ""), str) for name in names):
        raise Refused(UNREADABLE)
    return [fields.get(name, "") for name in names]
