"""Sixty simulated phones on loopback against the real wall. It needs a display.

python -m tests.benchmarks.room
"""

import asyncio
import json
import multiprocessing
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic, sleep

import aiohttp

PHONES, QUESTIONS, DROPPING = 60, 10, 6


async def phone(link, number, news):
    """As the page does: wait for a new view, think, and vote until the room says that it has the vote."""
    rng, seen = Random(number), ""
    async with aiohttp.ClientSession(
        cookie_jar=aiohttp.CookieJar(unsafe=True), connector=aiohttp.TCPConnector()
    ) as web:
        await (await web.get(link)).read()
        await (await web.post(f"{link}/join", json={"name": f"Phone {number}", "team": f"Team {number % 6}"})).read()
        for _ in range(QUESTIONS * 10):
            if (seen := (await (await web.get(f"{link}/now", params={"seen": seen})).json())["view"]) == "end":
                return
            if "-COUNT-" not in seen:
                continue
            index, ballot = int(seen.split("-")[0]), f"{rng.randrange(8)}|{rng.randrange(8)}"
            news.put(("saw", index, monotonic()))
            await asyncio.sleep(rng.random())
            if (number - index * DROPPING) % PHONES < DROPPING:  # It hangs up in mid-vote, and comes back by reloading.
                _, line = await asyncio.open_connection("127.0.0.1", int(link.split(":")[2].split("/")[0]))
                line.write(f"POST /{link.rpartition('/')[2]}/vote HTTP/1.1\r\nContent-Length: 90\r\n\r\n{{".encode())
                line.transport.abort()
                with suppress(TimeoutError):
                    await asyncio.wait_for(web.get(f"{link}/now", params={"seen": seen}), 0.3)
                await (await web.get(link)).read()
                seen = (await (await web.get(f"{link}/now")).json())["view"]
            async with web.post(f"{link}/vote", json={"vote": seen, "ballot": ballot}) as reply:
                news.put(("voted", index, json.dumps([f"Phone {number}", ballot, reply.status])))


def phones(link, news):
    async def everyone():
        await asyncio.gather(*(phone(link, number, news) for number in range(PHONES)))

    asyncio.run(everyone())


def main(folder):
    from tests.benchmarks.seated import application, timed
    from tests.support import dealer
    from trainer.storage.evenings import last_evening
    from trainer.study.group.evening import Evening
    from trainer.ui.app import make_services
    from trainer.ui.screens.group.presenting.displays import Displays
    from trainer.ui.screens.group.presenting.setup import Staging
    from trainer.ui.window import Window

    app, deal, stalls, shown, bare = application(), dealer("razzdeucey", "showdown", 8).deal, [], [], []
    group = (window := Window(make_services(app, folder, Random(1)))).go("group")
    evening = Evening([deal().question for _ in range(QUESTIONS)], [], Random(1))
    group.hosting.stage(Staging(evening, Displays(window.screen()), "127.0.0.1"))
    show, spawning = group.hosting.presentation, multiprocessing.get_context("spawn")
    (crowd := spawning.Process(target=phones, args=(show.phones.room.link, news := spawning.Queue()))).start()

    def run(seconds, until=bool):
        end = monotonic() + seconds
        while monotonic() < end and not until():
            stalls.append(timed(app.processEvents))
            sleep(0.001)

    def press(word):
        bare.append(timed(lambda: (show.room.buttons[word].click(), app.processEvents())))

    run(20, lambda: len(evening.door.people) == PHONES)
    run(1)
    stalls.clear()
    for slide in evening.slides:
        shown.append(monotonic())
        press("Next")
        run(5, lambda slide=slide: len(slide.first_ballots) == PHONES)
        for word in ("Reveal", "Next"):
            press(word)
            run(1)
    press("Next")
    longest = max(stalls)
    run(5, lambda: not crowd.is_alive())
    heard = [news.get(timeout=5) for _ in range(2 * PHONES * QUESTIONS)]
    votes = [(index, *json.loads(vote)) for kind, index, vote in heard if kind == "voted"]
    stored = last_evening(group.store.database, Random(1))
    kept = sum(stored.slides[index].first_ballots.get(name) == ballot for index, name, ballot, _ in votes)
    waits = [at - shown[index] for kind, index, at in heard if kind == "saw"]
    print(f"{kept} of {len(votes)} votes kept; a new question after {median(waits):.3f} s, at worst {max(waits):.3f} s")
    print(f"the wall's longest pause, {longest * 1000:.0f} ms: {longest / median(bare):.1f} x a change of slide")
    show.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["LOWBALL_TRAINER_HOME"] = home
        main(Path(home))
