"""The class: people by evening and homework, by habit, and by question."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QApplication, QDialog, QTableWidget, QTableWidgetItem

from trainer.engine.errors import Refused
from trainer.formats.codes import SEEDS, deal_quiz
from trainer.formats.results import ResultLine, read_results, set_homework
from trainer.formats.sets import Problem
from trainer.formats.tables.rows import write_rows
from trainer.phrases import counted, sentence
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.storage.atomic import replacing
from trainer.storage.classes import ClassStore
from trainer.study.group.register import Findings, Rows, by_habit
from trainer.study.group.senders import spelled_alike, with_sure_names
from trainer.ui.jobs import Job
from trainer.ui.notice import Notice
from trainer.ui.screens.group.classroom.whose import ask_whose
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
FIRST_VOTES = "From an evening, only first votes count here, on the questions whose answers were shown."
WIDEST_EMS = 26
ROWS_MEASURED = 50
"""How many rows a column's width is fitted to. Longer words in other rows are wrapped."""
BATCH = 50
"""How many people's findings are worked out before they are stored and shown."""


class ClassDialog(QDialog):
    def __init__(self, screen: Screen, title: str, questions: Sequence[Question], erased: Callable[[], object]) -> None:
        """Result lines may be for the open set, which has this `title`. `erased` is called when a person has been."""
        super().__init__(screen)
        self.setWindowTitle("The class")
        self._screen = screen
        self._open_set = (title, questions)
        self._erased = erased
        self._class = ClassStore(screen.store.database)
        self._findings: dict[str, Findings] = {}
        self._job = Job(self)
        self.finished.connect(self._job.cancel)
        self.dealt: list[Question] = []
        """Next week's set, if that is how the dialog was left."""
        self.notice = Notice()
        self._hint = Label(role="muted")
        self.views = Combo("What to show", lambda _: self._show_rows())
        self.table = QTableWidget()
        self.table.setAccessibleName("The class")
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.table.setTabKeyNavigation(False)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.table.horizontalHeader().setResizeContentsPrecision(ROWS_MEASURED)
        self.table.currentCellChanged.connect(self._enable)
        paste = Button("Paste results", self._paste, "primary")
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(paste.click)
        self._needing = Button("Export CSV…", self._export), Button("Deal next week's set from this", self._deal)
        self._eraser = Button("Erase this person…", self._erase)
        tools = Flow(paste, self.views, *self._needing)
        closing = row(self._eraser, None, Button("Close", self.reject))
        layout = column(self.notice, tools, self._hint, self.table, closing, margin=14)
        self.setLayout(layout)
        layout.setStretch(3, 1)
        dialogs.size_in_ems(self, 80, 44)
        self._show()

    def _work(self, words: str) -> Working:
        return Working(self, words, lambda cause: self.notice.tell(sentence(cause)))

    def _show(self, sheet: str = "") -> None:
        """Show the class at once. Findings that are not stored are worked out behind the table."""
        self._register = self._class.register()
        self._findings = self._class.findings(self._register)
        sheets = [(f"By question: {heading}", sheet_id) for sheet_id, heading in self._register.headings().items()]
        self.views.fill([("Over time", "time"), ("By habit", "habit"), *sheets], sheet or "time")
        self._job.start(self._catch_up())
        self._show_rows()
        if news := self._class.database.take_news():  # Reading the class may have set off a recovery.
            self.notice.tell(f"{news}\n{self.notice.text}".strip())

    @property
    def waiting(self) -> list[str]:
        """The people whose findings are still to be worked out."""
        return [name for name in self._register.names if name not in self._findings]

    def _catch_up(self) -> Search[None]:
        while names := self.waiting[:BATCH]:
            found = {}
            for name in names:
                found[name] = yield from self._register.findings_of(name)
            self._findings |= found
            self._class.keep_findings(self._register, found)
            self._show_rows()

    def _rows(self) -> Rows:
        if sheet := next((each for each in self._register.sheets if each.work.id == self.views.value), None):
            return sheet.by_question()
        return by_habit(self._findings) if self.views.value == "habit" else self._register.over_time(self._findings)

    def _show_rows(self) -> None:
        (_, *headings), *rows = self._rows()
        table = self.table
        theme = self._screen.preferences.theme
        em = self._screen.preferences.em
        chosen = self._chosen
        table.clear()
        table.setColumnCount(len(headings) if self._register.names else 0)
        table.setRowCount(len(rows))
        table.setHorizontalHeaderLabels(headings)
        table.setVerticalHeaderLabels([name for name, *_ in rows])
        for line, (_, *cells) in enumerate(rows):
            for place, cell in enumerate(cells):
                item = QTableWidgetItem(cell)
                table.setItem(line, place, item)
                if cell.startswith(("✗", "Holds")):
                    item.setData(Qt.ItemDataRole.BackgroundRole, QColor(theme.wrong_wash))
        table.resizeColumnsToContents()
        for place in range(len(headings)):
            table.setColumnWidth(place, round(min(table.columnWidth(place) + em, em * WIDEST_EMS)))
        table.resizeRowsToContents()
        names = [name for name, *_ in rows]
        if chosen in names:
            table.setCurrentCell(names.index(chosen), 0)
        self._hint.say(self._hint_words())
        self._enable()

    def _hint_words(self) -> str:
        if not self._register.names:
            return EMPTY
        if waiting := self.waiting:
            return f"The coach is still reading the answers of {len(waiting):,} of the class."
        return KEY if self.views.value == "habit" else FIRST_VOTES

    @property
    def _chosen(self) -> str | None:
        heading = self.table.verticalHeaderItem(self.table.currentRow())
        is_total = self.views.value not in ("time", "habit") and self.table.currentRow() == self.table.rowCount() - 1
        return heading.text() if heading and not is_total else None

    def _enable(self) -> None:
        self.views.setEnabled(bool(self._register.names))
        reason = ""
        if not self._register.answered:
            reason = "There are no results yet."
        elif self.waiting:
            reason = "The coach is still reading the answers."
        for button in self._needing:
            button.refuse(reason)
        self._eraser.refuse("" if self._chosen else "Choose a person's row first.")

    def _paste(self) -> None:
        def read(chat: str) -> Search[list[ResultLine | Problem]]:
            known = {}
            with suppress(Refused):  # The open set may be empty, or no homework at all.
                work = yield from set_homework(*self._open_set)
                known[work.id] = work
            known |= self._class.homework()
            return with_sure_names(list(read_results(chat, known)), self._class.register())

        reading = read(QApplication.clipboard().text())
        self._work("Reading the results…").run(reading, self._take)

    def _take(self, items: list[ResultLine | Problem]) -> None:
        """The results that have names are saved before the leader is asked whose the others are."""
        nameless = [item for item in items if isinstance(item, ResultLine) and not item.name]
        rest = [item for item in items if isinstance(item, Problem) or item.name]
        sheet = next((item.homework.id for item in items if isinstance(item, ResultLine)), "")
        self.notice.tell("")
        taken, problems = self._save(rest)
        if nameless:
            self._show(sheet)
            named = ask_whose(self, nameless, self._register)
            more, unsaved = self._save(spelled_alike(named, self._register))
            taken += more
            problems = sorted([*problems, *unsaved], key=lambda problem: problem.line or 0)
        lead = f"{counted(taken, 'new result')} saved." if items else "There is no result line on the clipboard."
        if repeated := len(items) - taken - len(problems):
            lead += f" {counted(repeated, 'line')} only repeated a result that is saved."
        told = [self.notice.text, lead, *(sentence(str(problem)) for problem in problems)]
        self.notice.tell("\n".join(told).strip())
        self._show(sheet)
        if taken:
            self._class.database.back_up_daily(self._screen.coach.now())

    def _save(self, items: Sequence[ResultLine | Problem]) -> tuple[int, list[Problem]]:
        """Returns how many results were new, and what is wrong with the rest."""
        try:
            return self._class.take(items, self._screen.coach.now().date())
        except Refused as error:
            cause = f"this result is not saved: {error}"
            return 0, [item if isinstance(item, Problem) else Problem(cause, item.line) for item in items]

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
        def done(name: str, warning: str) -> None:
            self._erased()
            outcome = warning or "A file that you exported or saved yourself is not changed."
            self.notice.tell(f"{name} is erased. {outcome}")
            self._show()

        name = self._chosen
        if name and dialogs.confirm(self, "Erase a person", f"Erase {name} and all their answers for good?", ["Erase"]):
            self._work("Erasing…").run_to_the_end(partial(self._class.erase, name), partial(done, name))

    def _deal(self) -> None:
        def dealt(questions: list[Question]) -> None:
            self.dealt = questions
            self.accept()

        quiz = self._register.next_quiz(self._findings, self._screen.coach.rng.randrange(SEEDS))
        self._work("Dealing…").run(deal_quiz(quiz), dealt)
