"""Random histories of a data folder, against a plain model of what must survive and what must stay erased.

For longer: STORAGE_SEEDS=500 pytest tests/storage/test_sequences.py
"""

import os
import shutil
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import count
from pathlib import Path
from random import Random

import pytest

from tests.storage.answering import NOW, attempt, daily, notes, stored
from tests.support import finish_background_work
from trainer.storage.progress import copies, schema, upkeep
from trainer.storage.progress.database import Database
from trainer.storage.store import Store

SEEDS, STEPS = int(os.environ.get("STORAGE_SEEDS", 3)), 50


@dataclass
class Model:
    """Every answer has a note of its own, and every name is new."""

    names: dict[int, str]
    answers: dict[int, list[str]] = field(default_factory=dict)
    """Those that count. Any that were lost with the file stay here, since they may yet turn up."""
    lost: set[str] = field(default_factory=set)
    backed_up: set[str] = field(default_factory=set)
    erased: set[str] = field(default_factory=set)

    def counting(self):
        return {note for learner in self.names for note in self.answers.get(learner, [])}

    def allows(self, found):
        return set(found) == set(self.names.values()) and all(
            len(set(found[name])) == len(found[name])
            and set(self.answers.get(learner, [])) - self.lost <= set(found[name]) <= set(self.answers.get(learner, []))
            for learner, name in self.names.items()
        )


class History:
    def __init__(self, folder, seed):
        self.folder, self.path, self.rng = folder, folder / "home" / "progress.db", Random(seed)
        self.now, self.numbers, self.saved, self.older, self.ever = NOW, count(1000), [], [], {}
        self.store = Store(Database(self.path))
        self.store.rename("<first>")
        self.model = Model(self.store.learners())

    def word(self):
        word = f"<{next(self.numbers)}>"
        self.ever.setdefault(self.store.learner, set()).add(word)
        return word

    # What a user does

    def answer(self):
        for _ in range(self.rng.choice((1, 3, 12))):
            self.store.append(attempt(self.rng.random() < 0.5, note=(note := f"n{self.word()}"), at=self.now))
            self.model.answers.setdefault(self.store.learner, []).append(note)
        finish_background_work(self.store.database)

    def switch(self):
        self.store.learner = self.rng.choice(list(self.model.names))

    def add(self):
        name = f"<{next(self.numbers)}>"
        self.store.learner = self.store.add_learner(name)
        self.model.names[self.store.learner] = name
        self.ever[self.store.learner] = {name}

    def rename(self):
        self.model.names[self.store.learner] = name = self.word()
        self.store.rename(name)

    def reset(self):
        self.model.answers[self.store.learner] = []
        self.model.erased |= {f"n{word}" for word in self.ever.get(self.store.learner, ())}
        assert self.store.reset() == ""

    def delete_learner(self):
        if len(self.model.names) > 1:
            del self.model.names[self.store.learner]
            self.model.erased |= self.ever.get(self.store.learner, set())
            assert self.store.delete() == ""

    def back_up(self):
        self.store.database.back_up(path := self.folder / f"{next(self.numbers)}.db")
        found = notes(self.store)
        self.saved.append((path, dict(self.model.names), {key: found[name] for key, name in self.model.names.items()}))

    def restore(self):
        if self.saved:
            path, names, answers = deepcopy(self.rng.choice(self.saved))
            back = {note for own in answers.values() for note in own}
            words = back | {note[1:] for note in back} | set(names.values())
            self.model = Model(names, answers, set(), back, self.model.erased - words)
            self.store.database.restore(path, self.now)
            self.switch()

    def back_up_daily(self):
        daily(self.store, self.now)
        self.model.backed_up = self.model.counting() - self.model.lost
        self.older.append(self.path.read_bytes())

    # What befalls them

    def change_clock(self):
        self.now += timedelta(self.rng.choice((1, 1, 1, 365, -365)))

    def relaunch(self):
        self.store.database.close()
        self.store = Store(Database(self.path), self.store.learner)

    def spoil_file(self, spoil):
        self.model.lost |= self.model.counting() - self.model.backed_up
        spoil()
        if self.rng.random() < 0.5:
            self.relaunch()

    def delete_file(self):
        self.spoil_file(self.path.unlink)

    def truncate_file(self):
        self.spoil_file(lambda: self.truncate(self.path))

    def put_back_an_older_file(self):
        if self.older:
            self.spoil_file(lambda: self.path.write_bytes(self.rng.choice(self.older)))
            daily(self.store, self.now)

    def truncate_backup(self):
        if backups := copies.backups(self.path):
            self.truncate(self.rng.choice(backups))
            self.model.backed_up = set()

    def truncate(self, path):
        size = path.stat().st_size
        os.truncate(path, max(self.rng.choice((0, size - 100, size - 4096, self.rng.randint(0, size))), 0))

    def kill(self):
        """Half way through something: the folder goes back to how it stood at a random moment of it."""
        before, records, moments = deepcopy(self.model), self.records(), []
        steps = (self.reset, self.delete_learner, self.rename, self.restore, self.back_up_daily, self.recover)
        with self.photographed(moments):
            (step := self.rng.choice(steps))()
        if moments:
            shutil.rmtree(self.path.parent)
            moments[-1].rename(self.path.parent)
            self.relaunch()
            daily(self.store, self.now)
            if step == self.restore:  # Whether or not it took effect, a copy may have the backup's answers.
                before.erased &= self.model.erased
            if step not in (self.recover, self.back_up_daily) and self.records() == records:  # It never happened.
                self.model = before
            self.switch()

    def records(self):
        return self.store.database.read("SELECT * FROM learners")

    def recover(self):
        self.truncate_file()
        self.relaunch()

    @contextmanager
    def photographed(self, moments):
        """Copy the folder before a rename, a removal or a commit, each as likely as any other to be the last copied."""
        seen, transaction = count(1), schema.transaction
        rng = Random(self.rng.random())

        def photograph():
            if rng.randrange(next(seen)) == 0:
                moments.append(shutil.copytree(self.path.parent, self.folder / f"moment-{next(self.numbers)}"))

        def before(action):
            return lambda *arguments, **keywords: photograph() or action(*arguments, **keywords)

        @contextmanager
        def watched(db):
            with transaction(db):
                yield
                photograph()

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, "replace", before(Path.replace))
            patch.setattr(Path, "unlink", before(Path.unlink))
            patch.setattr(schema, "transaction", watched)
            yield

    def check(self):
        found = notes(self.store)
        assert self.model.allows(found) and not self.store.database.trouble, (found, self.model)
        assert stored(self.store) == len(found[self.model.names[self.store.learner]])
        self.model.lost -= {note for own in found.values() for note in own}
        files = {file.name: file.read_bytes() for file in self.path.parent.rglob("*") if file.is_file()}
        assert [(word, name) for word in self.model.erased for name in files if word.encode() in files[name]] == []
        assert not list(self.path.parent.rglob(".saving-*"))


CHANCES = {
    **{History.answer: 8, History.back_up_daily: 4, History.kill: 4, History.change_clock: 3, History.switch: 2},
    **dict.fromkeys((History.add, History.rename, History.reset, History.delete_learner, History.back_up), 1),
    **dict.fromkeys((History.restore, History.relaunch, History.delete_file, History.truncate_file), 1),
    **dict.fromkeys((History.truncate_backup, History.put_back_an_older_file), 1),
}


@pytest.mark.parametrize("seed", range(SEEDS))
def test_what_must_survive_does_and_what_was_erased_stays_erased(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(upkeep, "DAYS_KEPT", 3)
    monkeypatch.setattr(os, "urandom", Random(seed).randbytes)
    history = History(tmp_path, seed)
    history.check()
    for step in history.rng.choices(list(CHANCES), list(CHANCES.values()), k=STEPS):
        print(step.__name__)  # Shown if it fails.
        step(history)
        history.check()
    history.store.database.close()
    shutil.rmtree(tmp_path)
