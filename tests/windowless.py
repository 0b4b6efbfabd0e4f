"""A front for a visit that needs no window. Work is done at once, and what the window would be told is kept."""

from dataclasses import replace
from random import Random

from tests.journal import MemoryJournal
from trainer.quiz.model.search import finish
from trainer.storage.settings import Settings
from trainer.study.coach import Coach, local_now
from trainer.study.visit.visit import Visit


class Windowless:
    def __init__(self, seed=1, now=local_now, **settings):
        self.settings = Settings(**{"motion": False} | settings)
        self.seconds = 0.0
        self.says_yes = True
        self.changes = []
        self.asked = []
        self.refusals = []
        self.lessons = []
        self.journal = MemoryJournal()
        self.coach = Coach(self.journal, Random(seed), now)
        self.visit = Visit(self.coach, self.journal, self, lambda: self.seconds)

    def choose(self, values):
        self.settings = replace(self.settings, **values)

    def show_page(self, page):
        self.changes.append(page)

    def show_change(self, change):
        self.changes.append(change)

    def work(self, search, then):
        finish(search)
        then()

    def confirm(self, title, question, yes):
        self.asked.append(question)
        return self.says_yes

    def refuse(self, cause):
        self.refusals.append(cause)

    def open_lesson(self, address):
        self.lessons.append(address)
