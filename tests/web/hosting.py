"""A room on loopback, run by a thread as the window would run it, and phones that are only HTTP."""

import json
import socket
import time
from concurrent.futures import Future
from contextlib import contextmanager
from http.cookiejar import CookieJar
from queue import Empty, SimpleQueue
from threading import Thread
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from trainer.storage.evenings import EveningKeeper
from trainer.web.room import Room


class Hosted:
    def __init__(self, evening, database):
        self.database, self.keeper = database, None
        self.evening, self._jobs, self.room = evening, SimpleQueue(), None
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()
        self.open()

    def _run(self):
        while True:
            try:
                action, done = self._jobs.get(timeout=0.002)
            except Empty:
                self.room and self.room.pump()
                continue
            if action is None:
                return
            try:
                result = action()
                self.keeper.keep()
                done.set_result(result)
            except Exception as error:
                done.set_exception(error)
            self.room and self.room.refresh()

    def do(self, *actions):
        """As the leader. Returns what the last one does."""
        for action in actions:
            self._jobs.put((action, done := Future()))
            result = done.result(10)
        return result

    def open(self):
        def opening():
            self.keeper = EveningKeeper(self.database, self.evening)
            self.room = Room(self.evening, "127.0.0.1", self.keeper, lambda: None)

        self.do(opening)
        self.link = self.room.link

    def close(self):
        def closing():
            room, self.room = self.room, None
            room and room.close()

        self.do(closing)

    @contextmanager
    def restarting(self):
        """The room is closed during the block. Its port is kept for it, so that the system gives it to nobody else."""
        self.close()
        with socket.socket() as keeper:
            keeper.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            keeper.bind(("127.0.0.1", self.evening.door.port))
            yield
        self.open()

    def stop(self):
        self.close()
        self._jobs.put((None, None))
        self._thread.join(10)

    def until(self, holds):
        for _ in range(500):
            if self.do(holds):
                return
            time.sleep(0.01)
        raise AssertionError("the room never came to that")


class Phone:
    def __init__(self, link, name=None, team=""):
        self.link, self.cookies = link, CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))
        self.status = self.ask("")[0]
        if name is not None:
            self.status, self.words = self.post("join", name=name, team=team)

    def ask(self, path, data=None, kind="application/json"):
        try:
            with self._opener.open(Request(self.link + path, data, {"Content-Type": kind}), timeout=10) as response:
                return response.status, response.read().decode()
        except HTTPError as error:
            with error:
                return error.code, error.read().decode()

    def post(self, path, **fields):
        status, text = self.ask(f"/{path}", json.dumps(fields).encode())
        return status, json.loads(text)["words"]

    def look(self):
        return json.loads(self.ask("/now")[1])

    def vote(self, ballot):
        return self.post("vote", vote=self.look()["view"], ballot=ballot)[0]
