"""An open room as the wall has it: keeping its server running, and the leader's list of who is in."""

from collections.abc import Callable
from io import BytesIO
from ipaddress import ip_address
from time import monotonic

import segno
from PySide6.QtCore import QObject
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from trainer.study.group.evening import Evening
from trainer.study.group.people import Person
from trainer.ui.jobs import timer
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Flow, column
from trainer.ui.widgets.controls import Button, Label, check_box
from trainer.web.room import Keeping, Room

PUMP_MS = 6
UNREACHED_SECONDS = 40


class Phones(QObject):
    def __init__(
        self, parent: QObject, evening: Evening, address: str, keeper: Keeping, changed: Callable[[], object]
    ) -> None:
        self.room = Room(evening, address, keeper, changed)
        super().__init__(parent)
        self.is_local = ip_address(address).is_loopback
        self._opened = monotonic()
        self._timer = timer(self, PUMP_MS, self.room.pump, repeats=True)
        self._timer.start()
        picture = BytesIO()
        self.qr_code = QPixmap()
        segno.make_qr(self.room.link, error="m").save(picture, kind="png")
        self.qr_code.loadFromData(picture.getvalue())

    @property
    def is_unreached(self) -> bool:
        return not self.room.was_reached and monotonic() - self._opened > UNREACHED_SECONDS

    def close(self) -> None:
        self._timer.stop()
        self.room.close()


class PeopleDialog(QDialog):
    """The list never shows a vote, since it may be on the wall."""

    def __init__(self, parent: QWidget, evening: Evening, room: Room, changed: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle("People")
        self._evening = evening
        self._room = room
        self._changed = changed
        self.list = QListWidget()
        self.list.setAccessibleName("People in the room")
        self._buttons = Button("Remove…", self._remove), Button("Free the name", self._free)
        door = check_box("New people may join", evening.door.is_open, self._set_open)
        hint = Label("Free a name for somebody who has changed phone or browser. They join again under it.", "muted")
        self.setLayout(column(self.list, hint, door, Flow(*self._buttons, Button("Close", self.accept)), margin=16))
        self._people: list[Person] = []
        self._timer = timer(self, 500, self._show, repeats=True)
        self._timer.start()
        self._show()
        self.list.currentRowChanged.connect(self._enable)
        dialogs.size_in_ems(self, 36, 30)

    def _show(self) -> None:
        self._people = list(self._evening.door.people)
        while self.list.count() > len(self._people):
            self.list.takeItem(self.list.count() - 1)
        self.list.addItems([""] * (len(self._people) - self.list.count()))
        for row, person in enumerate(self._people):
            team = "" if person.team is None else self._evening.teams[person.team]
            state = self._state_of(person)
            self.list.item(row).setText(" · ".join(filter(None, [person.name, team, state])))
        self._enable()

    def _state_of(self, person: Person) -> str:
        if not person.phone:
            return "name is free"
        return "" if self._room.is_here(person) else "away"

    def _set_open(self, is_open: bool) -> None:
        self._evening.door.is_open = is_open
        self._changed()

    def _enable(self) -> None:
        for button in self._buttons:
            button.refuse("" if self.list.currentRow() >= 0 else "Choose a person first.")

    def _remove(self) -> None:
        name = self._people[self.list.currentRow()].name
        if dialogs.confirm(self, "Remove a person", f"Remove {name}, with all of their votes?", ["Remove"]):
            self._evening.remove(name)
            self._changed()
            self._show()
            self.list.setCurrentRow(-1)

    def _free(self) -> None:
        self._people[self.list.currentRow()].phone = ""
        self._changed()
        self._show()
