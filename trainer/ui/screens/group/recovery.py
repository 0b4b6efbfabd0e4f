"""Offering the work that an earlier run left, one draft at a time, until each is restored or discarded."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from trainer.engine.errors import Refused
from trainer.formats.sets import Entry, QuestionSet
from trainer.phrases import listed
from trainer.quiz.model.search import Search
from trainer.storage.drafted import EveningDraft, SetDraft, describe, read_evening_draft, read_set_draft
from trainer.storage.drafts import PARTS, DraftFolder, DraftKind, claim_abandoned
from trainer.storage.files import read_set
from trainer.ui import opening
from trainer.ui.notice import Notice
from trainer.ui.screens.group.document import SetDocument
from trainer.ui.screens.group.filing import Filing
from trainer.ui.screens.group.keeper import Keeper
from trainer.ui.screens.group.presenting.hosting import Hosting
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.controls import Button
from trainer.ui.widgets.working import Working

WORK = {"set": "an unsaved set", "evening": "an evening"}


class Recovered(NamedTuple):
    set: SetDraft | None
    evening: EveningDraft | None
    file: QuestionSet | None
    """The evening's set as its file has it now, where there is no draft of the set."""
    faults: list[str]


def _fault(folder: DraftFolder, part: DraftKind, error: Refused) -> str:
    return f"The draft of {WORK[part]} cannot be restored: {error}. Its file is {folder.file(part)}"


def _in_words(folder: DraftFolder) -> str:
    kept, lines, written = [], [], 0.0
    for part in folder.parts:
        try:
            kept.append(describe(folder, part))
            written = max(written, folder.file(part).stat().st_mtime)
        except Refused as error:
            lines.append(_fault(folder, part, error))
    if kept:
        when = datetime.fromtimestamp(written)
        lines.insert(0, f"Kept from {when.day} {when:%B, %H:%M}: {listed(kept)}.")
    return "\n".join(lines)


class Recovery:
    def __init__(self, screen: Screen, document: SetDocument, filing: Filing, hosting: Hosting, keeper: Keeper) -> None:
        self._screen, self._document, self._filing = screen, document, filing
        self._hosting, self._keeper = hosting, keeper
        self._folders: list[DraftFolder] = []
        self.faults: list[str] = []
        """Why any draft could not even be offered."""
        self._reading = False
        self._next = Button("", self._turn)
        self.bar = Notice(*self.buttons(), self._next, dismissable=False)

    def buttons(self) -> list[Button]:
        """For the draft that the bar shows."""
        return [Button("Restore", self._restore, "primary"), Button("Discard…", self._discard)]

    def in_brief(self) -> str:
        """For a screen that has other work to show."""
        if not self._folders:
            return ""
        return f"Groups has a draft of {listed(WORK[part] for part in self._folders[0].parts)}."

    def look_in(self, drafts: Path) -> None:
        self._folders, self.faults = claim_abandoned(drafts)
        self._show()

    def release(self) -> None:
        for folder in self._folders:
            folder.release()
        self._folders = []
        self._show()

    def _show(self) -> None:
        self._folders = [folder for folder in self._folders if folder.parts]
        self._next.set_words(f"Next of {len(self._folders)}")
        self._next.setVisible(len(self._folders) > 1)
        self.bar.tell(_in_words(self._folders[0]) if self._folders else "")

    def _turn(self) -> None:
        self._folders.append(self._folders.pop(0))
        self._show()

    def _discard(self) -> None:
        self._screen.wants_screen.emit("group")
        folder = self._folders[0]
        if dialogs.confirm(self._screen, "Discard the draft", f"{self.bar.text}\n\nDiscard it for good?", ["Discard"]):
            try:
                folder.remove(*PARTS)
            except Refused as error:
                self._screen.tells.emit(f"The draft remains: {error}.")
            self._show()

    def _restore(self) -> None:
        self._screen.wants_screen.emit("group")
        if not self._reading:
            folder = self._folders[0]
            working = Working(self._screen, "Restoring…", self._screen.refuse)
            working.run(self._read(folder), partial(self._restored, folder))

    def _read(self, folder: DraftFolder) -> Search[Recovered]:
        drafted, evening, file, faults = None, None, None, []
        self._reading = True
        try:
            for part in folder.parts:
                try:
                    if part == "set":
                        drafted = yield from read_set_draft(folder)
                    else:
                        evening = yield from read_evening_draft(folder, self._screen.coach.rng)
                except Refused as error:
                    faults.append(_fault(folder, part, error))
            if evening and evening.path and not drafted:
                file = yield from read_set([evening.path])
        finally:
            self._reading = False
        return Recovered(drafted, evening, file, faults)

    def _restored(self, folder: DraftFolder, found: Recovered) -> None:
        news = []
        if (found.set or found.evening) and self._filing.may_drop():
            self._keeper.drop("set")
            try:
                self._take_over(folder, found)
            except Refused as error:
                news.append(f"The draft is restored, but will be offered again: {error}.")
            news += self._open(found)
            self._screen.take_focus()
        self._screen.tells.emit("\n".join([*found.faults, *filter(None, news)]))
        self._show()

    def _take_over(self, folder: DraftFolder, found: Recovered) -> None:
        """What could not be read stays on offer, and an evening that is displaced goes on offer."""
        if found.evening and self._hosting.last:
            self._hosting.leave_the_wall()
            self._folders.append(self._keeper.hand_over())
            self._hosting.last = None
        for part, draft in zip(PARTS, (found.set, found.evening), strict=True):
            if draft:
                self._keeper.folder.take(part, folder)

    def _open(self, found: Recovered) -> list[str]:
        news = []
        if found.set:
            self._document.restore(found.set)
        if not (draft := found.evening):
            return []
        if not found.set:
            if draft.path and found.file and found.file.entries:
                self._filing.load([draft.path], "", found.file)
                news.append(opening.report([draft.path], found.file))
            else:
                entries = [Entry(slide.question) for slide in draft.evening.slides if not slide.twin]
                self._document.load(QuestionSet(entries, []), None, draft.title)
                if draft.path:
                    news.append(f"{draft.path.name} could not be opened, so these are the evening's own questions.")
            draft = draft._replace(on_open_set=True)
        self._hosting.take_up(draft)
        how = "Present goes on with it" if draft.on_open_set else "It is on another set: under Present, choose Go back"
        return [f"The evening is back ({draft.evening.summary()}). {how}.", *news]
