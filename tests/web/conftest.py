import shutil
from random import Random

import pytest

from tests.web.hosting import Hosted
from trainer.storage.progress.database import Database
from trainer.study.group.evening import Evening

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def host(home):
    """Opens a room on these questions."""
    rooms = []
    database = Database(home / "progress.db")

    def open_room(*questions, teams=()):
        rooms.append(Hosted(Evening(questions, teams, Random(1)), database))
        return rooms[-1]

    yield open_room
    for room in rooms:
        room.stop()
    database.close()


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("the phone page is tested in Chromium, which is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield (chromium := playwright.chromium.launch(executable_path=program, args=[*FLAGS, "--no-proxy-server"]))
        chromium.close()


@pytest.fixture
def handset(browser):
    """Opens an address on a new phone, 360 pixels wide. A script's error fails the test."""
    contexts, errors = [], []

    def open_page(address, **options):
        size = {"width": 360, "height": 640}
        contexts.append(browser.new_context(viewport=size, has_touch=True, is_mobile=True, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "Security Policy" in message.text and errors.append(message.text))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
