"""The leader's lists of who is in an evening and of its teams, where both are put right."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QMenu, QVBoxLayout, QWidget

from trainer.engine.errors import Refused
from trainer.phrases import counted, sentence
from trainer.study.group.evening import Evening
from trainer.study.group.people import Person
from trainer.ui.jobs import timer
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Flow, column, row
from trainer.ui.widgets.controls import Button, Label, add_item, check_box, menu_button
from trainer.ui.widgets.speech import announce

FREEING = "Free a name for somebody who has changed phone or browser. They join again under it."
MERGING = "Merge “{}” into “{}”? Their points are counted again, as if they had been one team from the start."


def _list(name: str) -> QListWidget:
    rows = QListWidget()
    rows.setAccessibleName(name)
    rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    rows.setWordWrap(True)
    return rows


def _fill(rows: QListWidget, lines: Sequence[str]) -> None:
    """The rows that are there are reused, so that the leader keeps their place."""
    while rows.count() > len(lines):
        rows.takeItem(rows.count() - 1)
    rows.addItems([""] * (len(lines) - rows.count()))
    for place, line in enumerate(lines):
        rows.item(place).setText(line)


class PeopleDialog(QDialog):
    """The lists never show a vote, since they may be on the wall."""

    def __init__(
        self, parent: QWidget, evening: Evening, is_here: Callable[[Person], bool] | None, changed: Callable[[], object]
    ) -> None:
        """There is no `is_here` when no room is open."""
        super().__init__(parent)
        self.setWindowTitle("People and teams")
        self._evening = evening
        self._is_here = is_here
        self._changed = changed
        self._listed: list[Person] = []
        self.people = _list("People in the room")
        self.teams = _list("Teams")
        self._move = menu_button("Move to", self._fill_move)
        self._merge = menu_button("Merge into", self._fill_merge)
        self._for_a_person = [self._move, Button("Free the name", self._free), Button("Remove…", self._remove)]
        self._for_a_team = [Button("Rename…", self._rename), self._merge, Button("Disband…", self._disband)]
        self._fault = Label(role="error")
        self.setLayout(self._lay_out())
        self._fault.hide()
        self._timer = timer(self, 500, self._show, repeats=True)
        self._timer.start()
        self._show()
        self.people.currentRowChanged.connect(self._enable)
        self.teams.currentRowChanged.connect(self._enable)
        dialogs.size_in_ems(self, 56 if is_here or evening.door.people else 32, 32)

    def _lay_out(self) -> QVBoxLayout:
        people = QWidget(self)
        people.setLayout(column(Label("People", "strong"), self.people, Flow(*self._for_a_person)))
        teams = QWidget(self)
        teams.setLayout(column(Label("Teams", "strong"), self.teams, Flow(*self._for_a_team)))
        lists = row(people, teams, spacing=16)
        close = Button("Close", self.accept)
        if self._is_here:
            door = check_box("New people may join", self._evening.door.is_open, self._set_open)
            layout = column(lists, self._fault, Label(FREEING, "muted"), row(door, None, close), margin=16)
        else:
            people.setVisible(bool(self._evening.door.people))
            layout = column(lists, self._fault, row(None, close), margin=16)
        layout.setStretch(0, 1)
        return layout

    def _show(self) -> None:
        self._listed = list(self._evening.door.people)
        _fill(self.people, [self._line_for(person) for person in self._listed])
        _fill(self.teams, [f"{name} · {counted(points, 'point')}" for name, points in self._evening.scores()])
        self._enable()

    def _line_for(self, person: Person) -> str:
        facts = [person.name]
        if person.team is not None:
            facts.append(self._evening.teams[person.team])
        if not person.phone:
            facts.append("name is free")
        elif self._is_here and not self._is_here(person):
            facts.append("away")
        return " · ".join(facts)

    def _enable(self) -> None:
        for button in self._for_a_person:
            button.refuse("" if self.people.currentRow() >= 0 else "Choose a person first.")
        for button in self._for_a_team:
            button.refuse("" if self.teams.currentRow() >= 0 else "Choose a team first.")
        if len(self._evening.teams) < 2:
            self._merge.refuse("There is no other team.")

    def _do(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Refused as error:
            self._fault.say(sentence(str(error)))
            announce(self, self._fault.text())
        else:
            self._fault.hide()
            self._changed()
            self._show()

    def _set_open(self, is_open: bool) -> None:
        self._evening.door.is_open = is_open
        self._changed()

    # People

    @property
    def _person(self) -> Person:
        return self._listed[self.people.currentRow()]

    def _fill_move(self, menu: QMenu) -> None:
        for team, name in enumerate(self._evening.teams):
            add_item(menu, name, partial(self._move_to, name), checked=team == self._person.team)
        add_item(menu, "No team", partial(self._move_to, ""), checked=self._person.team is None)
        menu.addSeparator()
        add_item(menu, "A new team…", self._move_to_a_new_team)

    def _move_to(self, team: str) -> None:
        self._do(partial(self._evening.move, self._person, team))

    def _move_to_a_new_team(self) -> None:
        if name := dialogs.ask_text(self, "A new team", f"What is {self._person.name}'s new team called?"):
            self._move_to(name)

    def _free(self) -> None:
        self._person.phone = ""
        self._changed()
        self._show()

    def _remove(self) -> None:
        name = self._person.name
        if dialogs.confirm(self, "Remove a person", f"Remove {name}, with all of their votes?", ["Remove"]):
            self._do(partial(self._evening.remove, name))
            self.people.setCurrentRow(-1)

    # Teams

    def _rename(self) -> None:
        team = self.teams.currentRow()
        name = dialogs.ask_text(self, "Rename a team", "What is the team's new name?", self._evening.teams[team])
        if name is not None:
            self._do(partial(self._evening.rename_team, team, name))

    def _fill_merge(self, menu: QMenu) -> None:
        for other, name in enumerate(self._evening.teams):
            if other != self.teams.currentRow():
                add_item(menu, name, partial(self._merge_into, other))

    def _merge_into(self, other: int) -> None:
        team = self.teams.currentRow()
        names = self._evening.teams
        if dialogs.confirm(self, "Merge two teams", MERGING.format(names[team], names[other]), ["Merge"]):
            kept = names[other]
            self._do(partial(self._evening.disband, team, into=other))
            self.teams.setCurrentRow(self._evening.teams.index(kept))

    def _disband(self) -> None:
        team = self.teams.currentRow()
        asking = f"Disband “{self._evening.teams[team]}”? Its points go. Its people stay, and keep their votes."
        if dialogs.confirm(self, "Disband a team", asking, ["Disband"]):
            self._do(partial(self._evening.disband, team))
            self.teams.setCurrentRow(-1)
