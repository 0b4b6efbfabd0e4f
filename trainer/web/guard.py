"""What every request to a room must get past: the limits, and the room's code."""

import re
import secrets
import sys
from collections.abc import Awaitable, Callable
from functools import cache

from aiohttp import web
from aiohttp.http import HttpProcessingError

from trainer.engine.errors import Refused
from trainer.formats.codes import tidy_code
from trainer.phrases import sentence
from trainer.study.group.evening import Evening
from trainer.study.group.people import Person
from trainer.web.connections import Connections
from trainer.web.limits import Allowance
from trainer.web.pages import page, render

MAX_BODY = 2_000
"""The most bytes in a request."""
PASS_BYTES = 24
"""A pass is the random cookie by which a phone is known."""
PASS_SECONDS = 60 * 24 * 3_600
PASS_SHAPE = re.compile(r"[A-Za-z0-9_-]{32}")
HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
TOO_FAST = "That is too many tries. Wait a minute."
UNREADABLE = "the room could not read that"
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Guard:
    def __init__(self, evening: Evening, connections: Connections, heard: Callable[[str], None]) -> None:
        """`heard` is given the pass of each request, before the request is answered."""
        self._evening = evening
        self._connections = connections
        self._heard = heard
        self._cookie = f"pass-{evening.id}"
        self._of_people = Allowance(at_once=40, per_second=5)
        self._of_strangers = Allowance(at_once=400, per_second=30)
        self._guesses = Allowance(at_once=10, per_second=1 / 6)
        self.was_reached = False

    def pass_of(self, request: web.Request) -> str:
        """Empty if the phone has no pass, or one that no room could have given."""
        held = request.cookies.get(self._cookie, "")
        return held if PASS_SHAPE.fullmatch(held) else ""

    def give_pass(self, request: web.Request, response: web.Response) -> None:
        held = self.pass_of(request) or secrets.token_urlsafe(PASS_BYTES)
        response.set_cookie(self._cookie, held, max_age=PASS_SECONDS, httponly=True, samesite="Lax")

    def person(self, request: web.Request) -> Person | None:
        return self._evening.door.holder(self.pass_of(request))

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        address = self._evening.door.address
        if request.remote != address or address.startswith("127."):
            self.was_reached = True
        try:
            await request.read()
            with self._connections.serving(request.transport):
                response = await self._answer(request, handler)
        except Refused as error:
            response = reply(sentence(str(error)), 409)
        except web.HTTPRequestEntityTooLarge:
            response = reply(f"That is longer than the limit of {MAX_BODY:,} bytes.", 413)
        except (web.RequestPayloadError, HttpProcessingError):
            response = reply(sentence(UNREADABLE), 400)
        except (web.HTTPNotFound, web.HTTPMethodNotAllowed):  # The code is right, and what follows it is not.
            response = web.Response(status=303, headers={"Location": f"/{self._evening.door.secret}"})
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            sys.excepthook(*sys.exc_info())  # A fault of our own is reported as any other is.
            raise
        if response.status == 429:
            response.force_close()  # Whatever else it has queued on this connection goes unread.
        response.headers.update(HEADERS)
        return response

    async def _answer(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._heard(self.pass_of(request))
        sender = request.remote or ""
        person = self.person(request)
        is_allowed = self._of_people.take(person.name) if person else self._of_strangers.take(sender)
        if not is_allowed:
            return _too_fast(request)
        typed = request.path.strip("/").partition("/")[0]
        if not typed:
            return _asking_for_the_code()
        if not person and self._guesses.is_spent(sender):
            return _too_fast(request)
        code = tidy_code(typed).replace("-", "")
        if not secrets.compare_digest(code.encode(errors="replace"), self._evening.door.secret.encode()):
            if not typed.endswith((".ico", ".png")):  # Browsers ask for icons by themselves.
                self._guesses.take(sender)
            return _asking_for_the_code("That is not this room's code.", 403)
        return await handler(request)


def reply(words: str, status: int = 200) -> web.Response:
    """What the page's script shows under its form."""
    return web.json_response({"words": words}, status=status)


def _too_fast(request: web.Request) -> web.Response:
    """A person who has opened an address is given a page, and the page's script only the words."""
    if "text/html" in request.headers.get("Accept", ""):
        return _asking_for_the_code(TOO_FAST, 429)
    return reply(TOO_FAST, 429)


def _asking_for_the_code(fault: str = "", status: int = 200) -> web.Response:
    return web.Response(text=_code_page(fault), status=status, content_type="text/html")


@cache
def _code_page(fault: str) -> str:
    return page("Lowball Trainer", render("code.html", fault=fault), "code.js")
