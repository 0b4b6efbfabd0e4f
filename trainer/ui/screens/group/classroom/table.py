"""The class: people by evening and homework, by habit, and by question."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QApplication, QDialog, QTableWidget, QTableWidgetItem

from trainer.engine.errors import Refused
from trainer.formats.codes import SEEDS, deal_quiz
from trainer.formats.results import ResultLine, read_results, set_homework
from trainer.formats.tables.rows import write_rows
from trainer.phrases import counted, sentence
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.storage.atomic import replacing
from trainer.storage.classes import changing_class, class_file, read_class
from trainer.study.group.register import Findings, Register, Rows, by_habit
from trainer.ui.notice import Notice
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Flow, column, row
from trainer.ui.widgets.controls import Button, Combo, Label
from trainer.ui.widgets.working import Working

EMPTY = (
    "Nobody is in the class yet. Save a set as homework and send it round. Then copy the chat with the result lines "
    "in it, and paste it here. An evening with phones comes here by itself."
)
KEY = "“Holds it” is the coach's finding. “Fits” counts misses that a pitfall would explain, which may have been slips."
WIDEST_EMS = 26


class ClassDialog(QDialog):
    def __init__(
        self, screen: Screen, title: str, questions: Sequence[Question], erase: Callable[[str], object]
    ) -> None:
        """Result lines may be for the set with this `title`. `erase` takes a person out of the last evening."""
        self._register, self._findings = read_class(class_file()), dict[str, Findings]()
        super().__init__(screen)
        self.setWindowTitle("The class")
        self._screen, self._open_set, self._erase_elsewhere = screen, (title, questions), erase
        self.dealt: list[Question] = []
        """Next week's set, if that is how the dialog was left."""
        self.notice, self._hint = Notice(), Label(role="muted")
        self.views = Combo("What to show", lambda _: self._show_rows())
        self.table = QTableWidget()
        self.table.setAccessibleName("The class")
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.table.setTabKeyNavigation(False)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.table.currentCellChanged.connect(self._enable)
        paste = Button("Paste results", self._paste, "primary")
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(paste.click)
        self._needing = Button("Export CSV…", self._export), Button("Deal next week's set from this", self._deal)
        self._eraser = Button("Erase this person…", self._erase)
        tools = Flow(paste, self.views, *self._needing)
        closing = row(self._eraser, None, Button("Close", self.reject))
        self.setLayout(layout := column(self.notice, tools, self._hint, self.table, closing, margin=14))
        layout.setStretch(3, 1)
        dialogs.size_in_ems(self, 80, 44)
        self._show(self._register)

    def _work(self, words: str) -> Working:
        return Working(self, words, lambda cause: self.notice.tell(sentence(cause)))

    def _show(self, register: Register, sheet: str = "") -> None:
        def ready(findings: dict[str, Findings]) -> None:
            self._register, self._findings = register, findings
            sheets = [(f"By question: {each.heading}", each.work.id) for each in reversed(register.answered)]
            self.views.fill([("Over time", "time"), ("By habit", "habit"), *sheets], sheet or "time")
            self._show_rows()

        self._enable()
        self._work("Reading the answers…").run(register.findings(), ready)

    def _rows(self) -> Rows:
        if sheet := next((each for each in self._register.sheets if each.work.id == self.views.value), None):
            return sheet.by_question()
        return by_habit(self._findings) if self.views.value == "habit" else self._register.over_time(self._findings)

    def _show_rows(self) -> None:
        (_, *headings), *rows = self._rows()
        table, theme, em = self.table, self._screen.preferences.theme, self._screen.preferences.em
        table.clear()
        table.setColumnCount(len(headings) if self._findings else 0)
        table.setRowCount(len(rows))
        table.setHorizontalHeaderLabels(headings)
        table.setVerticalHeaderLabels([name for name, *_ in rows])
        for line, (_, *cells) in enumerate(rows):
            for place, cell in enumerate(cells):
                table.setItem(line, place, item := QTableWidgetItem(cell))
                if cell.startswith(("✗", "Holds")):
                    item.setData(Qt.ItemDataRole.BackgroundRole, QColor(theme.wrong_wash))
        table.resizeColumnsToContents()
        for place in range(len(headings)):
            table.setColumnWidth(place, round(min(table.columnWidth(place) + em, em * WIDEST_EMS)))
        table.resizeRowsToContents()
        self._hint.say(KEY if self.views.value == "habit" and self._findings else "" if self._findings else EMPTY)
        self._enable()

    @property
    def _chosen(self) -> str | None:
        heading = self.table.verticalHeaderItem(self.table.currentRow())
        is_total = self.views.value not in ("time", "habit") and self.table.currentRow() == self.table.rowCount() - 1
        return heading.text() if heading and not is_total else None

    def _enable(self) -> None:
        self.views.setEnabled(bool(self._findings))
        for button in self._needing:
            button.refuse("" if self._findings else "There are no results yet.")
        self._eraser.refuse("" if self._findings and self._chosen else "Choose a person's row first.")

    def _paste(self) -> None:
        def take(chat: str) -> Search[None]:
            known = {}
            with suppress(Refused):  # The open set may be empty, or no homework at all.
                work = yield from set_homework(*self._open_set)
                known[work.id] = work
            with changing_class(class_file()) as register:
                known |= {sheet.work.id: sheet.work for sheet in register.sheets if sheet.work.replies}
                items = list(read_results(chat, known))
                taken, problems = register.take(items, self._screen.coach.now().date())
            lead = f"{counted(taken, 'new result')} saved." if items else "There is no result line on the clipboard."
            self.notice.tell("\n".join([lead, *(sentence(str(problem)) for problem in problems)]))
            self._show(register, next((item.homework.id for item in items if isinstance(item, ResultLine)), ""))

        self._work("Reading the results…").run(take(QApplication.clipboard().text()), lambda _: None)

    def _attempt(self, action: Callable[[], str]) -> None:
        try:
            self.notice.tell(action())
        except Refused as error:
            self.notice.tell(sentence(str(error)))

    def _export(self) -> None:
        def export() -> str:
            if not (path := dialogs.choose_save_path(self, "Export this table", "Class.csv", "Spreadsheet")):
                return ""
            with replacing(path) as scratch:
                scratch.write_bytes(write_rows(self._rows()))
            return f"Saved {path.name} in {path.parent}."

        self._attempt(export)

    def _erase(self) -> None:
        def erase(name: str) -> str:
            with changing_class(class_file()) as register:
                register.erase(name)
            self._erase_elsewhere(name)
            self._show(register)
            return f"{name} is erased. A file that you exported is not changed."

        name = self._chosen
        if name and dialogs.confirm(self, "Erase a person", f"Erase {name} and all their answers for good?", ["Erase"]):
            self._attempt(lambda: erase(name))

    def _deal(self) -> None:
        def dealt(questions: list[Question]) -> None:
            self.dealt = questions
            self.accept()

        quiz = self._register.next_quiz(self._findings, self._screen.coach.rng.randrange(SEEDS))
        self._work("Dealing…").run(deal_quiz(quiz), dealt)
