"""The room's open connections. They are few enough to leave the app its files, and none may dawdle."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from trainer.engine.errors import Refused

MAX_CONNECTIONS = 200
"""Two for each person. macOS lets a program open 256 files, and Windows lets a selector watch 512 sockets."""
REQUEST_SECONDS = 10.0
"""The time that a connection has to take its last reply and to send the whole of its next request."""
BACKLOG = 256


def listening(address: str, port: int) -> socket.socket:
    """A socket on the port that phones already know, if it is free, and otherwise on any."""
    with suppress(OSError):
        return socket.create_server((address, port), backlog=BACKLOG)
    try:
        return socket.create_server((address, 0), backlog=BACKLOG)
    except OSError as error:
        raise Refused(f"no room can be opened on {address} ({error.strerror}): choose another network") from None


@dataclass
class Connection:
    transport: asyncio.Transport
    sender: str
    since: float
    """When the connection was opened, or was last given a reply."""
    is_being_served: bool = False


class Connections:
    def __init__(self, loop: asyncio.AbstractEventLoop, listener: socket.socket) -> None:
        self._loop = loop
        self._listener = listener
        self._listener.setblocking(False)
        self._open: dict[asyncio.BaseTransport | None, Connection] = {}

    async def accept(self, server: Callable[[], asyncio.Protocol]) -> None:
        """Take connections one at a time. asyncio's own server takes hundreds before any of them can be counted."""
        while True:
            try:
                await self._accept_one(server)
            except OSError:  # The phone has hung up already, or the system has no file to spare just now.
                await asyncio.sleep(0)

    async def _accept_one(self, server: Callable[[], asyncio.Protocol]) -> None:
        accepted, (sender, _) = await self._loop.sock_accept(self._listener)
        self.close_the_overdue()
        if len(self._open) >= MAX_CONNECTIONS:
            self._drop(self._least_deserving())
        transport, _ = await self._loop.connect_accepted_socket(server, accepted)
        self._open[transport] = Connection(transport, sender, self._loop.time())

    def _least_deserving(self) -> Connection:
        """The connection that has been silent longest, from the address that has the most silent ones."""
        silent = [each for each in self._open.values() if not each.is_being_served]
        candidates = silent or list(self._open.values())
        held = Counter(each.sender for each in candidates)
        return min(candidates, key=lambda each: (-held[each.sender], each.since))

    @contextmanager
    def serving(self, transport: asyncio.BaseTransport | None) -> Iterator[None]:
        """A connection's clock stops while the room is working on a request that has come whole."""
        connection = self._open.get(transport)
        if connection is None:
            raise ConnectionResetError
        connection.is_being_served = True
        try:
            yield
        finally:
            connection.is_being_served = False
            connection.since = self._loop.time()

    def close_the_overdue(self) -> None:
        cutoff = self._loop.time() - REQUEST_SECONDS
        for connection in list(self._open.values()):
            is_overdue = connection.since < cutoff and not connection.is_being_served
            is_finished = connection.transport.is_closing() and not connection.transport.get_write_buffer_size()
            if is_overdue or is_finished:
                self._drop(connection)

    def _drop(self, connection: Connection) -> None:
        del self._open[connection.transport]
        transport = connection.transport
        if transport.get_write_buffer_size():
            transport.abort()  # Closing would wait for ever on a phone that does not read.
        else:
            transport.close()

    def close(self) -> None:
        self._listener.close()
        for connection in list(self._open.values()):
            self._drop(connection)
