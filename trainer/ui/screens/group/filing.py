"""Opening and saving the set that is being built, so that no work is lost on the way."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from trainer.engine.games import GAMES
from trainer.formats.sets import Entry, QuestionSet
from trainer.resources import ASSETS
from trainer.storage.files import read_set
from trainer.ui import opening
from trainer.ui.screens.group.document import SetDocument
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.controls import add_item
from trainer.ui.widgets.working import Working

RECENT = 4
Named = list[tuple[str, Callable[[], object]]]


class Filing:
    def __init__(self, screen: Screen, document: SetDocument) -> None:
        self._screen = screen
        self._document = document

    def may_drop(self) -> bool:
        """Whether the open set may be put away. If it has unsaved changes, the user is asked."""
        if not self._document.unsaved:
            return True
        warning = f"“{self._document.title}” has changes that are not saved."
        choice = dialogs.confirm(self._screen, "Unsaved set", warning, ["Save", "Discard"])
        return choice == "Discard" or (choice == "Save" and self.save())

    def save(self) -> bool:
        if not (path := self._document.path):
            return self.save_as()
        if self._document.changed_elsewhere:
            warning = f"{path.name} was changed by another program after you opened it. Saving over it loses that."
            choice = dialogs.confirm(self._screen, "The file has changed", warning, ["Save a copy…", "Save over it"])
            if choice != "Save over it":
                return choice is not None and self.save_as(" copy", path.suffix)
        return self._save_to(path)

    def save_as(self, added: str = "", suffix: str = ".jsonl") -> bool:
        path = dialogs.choose_save_path(
            self._screen, "Save the set", self._document.title + added + suffix, "Question set"
        )
        return path is not None and self._save_to(path)

    def open(self, paths: Sequence[Path], title: str = "") -> None:
        """A set that is given a title is opened as a copy."""
        self.read(paths, partial(self._opened, paths, title))

    def load(self, paths: Sequence[Path], title: str, found: QuestionSet) -> None:
        """Open the set as a copy, unless saving to its file would lose nothing that the file holds."""
        whole = not found.from_histories and all(problem.text for problem in found.problems)
        in_place = len(paths) == 1 and paths[0].suffix.lower() == ".jsonl" and not title and whole
        self._document.load(found, paths[0] if in_place else None, title or Path(opening.title_of(paths)).stem)
        self._remember()

    def choose_and_open(self) -> None:
        self.open(opening.choose_sets(self._screen))

    def read(self, paths: Sequence[Path], then: Callable[[QuestionSet], object], have: Sequence[Entry] = ()) -> None:
        def report(found: QuestionSet) -> None:
            opening.tell_of(self._screen, paths, found)
            then(found)

        if paths:
            Working(self._screen, "Reading…", self._screen.refuse).run(read_set(paths, have), report)

    def starters(self) -> Named:
        sets = {f"{game.name} starter": ASSETS / "sets" / f"{game.id}.jsonl" for game in GAMES.values()}
        return [(name, partial(self.open, [path], name)) for name, path in sets.items() if path.exists()]

    def recent(self) -> Named:
        paths = map(Path, self._screen.preferences.settings.recent_sets)
        return [(path.stem, partial(self.open, [path])) for path in paths]

    def fill_menu(self, menu: QMenu) -> None:
        commands: Named = [("New", self._new), ("Open…", self.choose_and_open), ("Save as…", self.save_as)]
        commands.append(("Save as CSV…", partial(self.save_as, suffix=".csv")))
        for group in (commands, self.recent(), self.starters()):
            menu.addSeparator()
            for words, action in group:
                add_item(menu, words, action)

    def _new(self) -> None:
        if self.may_drop():
            self._document.load(QuestionSet([], []), None)

    def _opened(self, paths: Sequence[Path], title: str, found: QuestionSet) -> None:
        if found.entries and self.may_drop():
            self.load(paths, title, found)

    def _save_to(self, path: Path) -> bool:
        saved = self._screen.attempt(lambda: self._document.save(path))
        self._remember()
        return saved

    def _remember(self) -> None:
        if path := self._document.path:
            preferences = self._screen.preferences
            latest = dict.fromkeys([str(path.absolute()), *preferences.settings.recent_sets])
            preferences.set(recent_sets=list(latest)[:RECENT])
