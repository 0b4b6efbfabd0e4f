"""Building a question set, and taking it to the table, the wall or the printer."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QListView, QMenu, QPlainTextEdit

from trainer.quiz.analysis import traps
from trainer.quiz.drills import DRILLS
from trainer.quiz.grading import right_answer, ruling_line
from trainer.quiz.question import Question
from trainer.quiz.sharing import givens
from trainer.quiz.words import counted
from trainer.study.rounds import Listed
from trainer.ui import opening
from trainer.ui.printing.dialog import print_set
from trainer.ui.screens.group import codes, generate
from trainer.ui.screens.group.document import SetDocument
from trainer.ui.screens.group.filing import Filing
from trainer.ui.screens.group.presenter import Presentation
from trainer.ui.screens.group.setup import Plan, set_up_evening
from trainer.ui.screens.group.welcome import welcome
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Flow, Page, column, holding, row
from trainer.ui.widgets.controls import Button, Label, add_item, check_box, menu_button
from trainer.ui.widgets.strip import HandStrip

MISSES = 50


class GroupScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.document = document = SetDocument(self)
        self._filing = Filing(self, document)
        self.presentation: Presentation | None = None
        self._editing: Question | None = None
        self._plan = Plan()
        self.answers = check_box("Show answers", True, lambda shown: self._show_question())
        self._title = Label(role="heading")
        self.list = QListView()
        self.list.setAccessibleName("Questions in the set")
        self.list.setUniformItemSizes(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setModel(document)
        self.list.selectionModel().currentChanged.connect(self._show_question)
        self.buttons: dict[str, Button] = {}
        commands: list[tuple[str, str, Callable[[], object]]] = [
            ("Save", "Ctrl+S", self._filing.save),
            ("Present", "F5", self._present),
            ("Print", "Ctrl+P", lambda: print_set(self, document.title, document.questions)),
            ("Quiz me", "", lambda: self.wants_round.emit(Listed(document.title, document.questions))),
            ("Up", "Alt+Up", lambda: document.move(self._row, self._row - 1)),
            ("Down", "Alt+Down", lambda: document.move(self._row, self._row + 1)),
            ("Remove", "Del", lambda: document.remove(self._row)),
            ("Undo", "Ctrl+Z", partial(document.step, -1)),
            ("Redo", "Ctrl+Shift+Z", partial(document.step, 1)),
        ]
        for words, keys, action in commands:
            self.buttons[words] = Button(words, action, "primary" * (words == "Present"))
            self.buttons[words].setToolTip(keys)
            QShortcut(QKeySequence(keys), self).activated.connect(self.buttons[words].click)
        buttons = list(self.buttons.values())
        self.menus = {
            words: menu_button(words, fill)
            for words, fill in (
                ("Set", self._filing.fill_menu),
                ("Add", self._fill_add),
                ("Quiz code", self._fill_codes),
            )
        }
        self.note = QPlainTextEdit()
        self.note.setAccessibleName("Note, shown after the answer")
        self.note.setPlaceholderText("A note, shown after the answer")
        self.note.setTabChangesFocus(True)
        self.note.textChanged.connect(self._note_typed)
        self.preview = Page("The question", margin=4)
        self._side = holding(column(self.list, Flow(*buttons[4:], spacing=4), spacing=6))
        body = row(self._side, column(self.preview, self.note, spacing=6), spacing=12)
        layout = column(self._title, Flow(*self.menus.values(), *buttons[:4], self.answers), body, margin=12, spacing=8)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        document.changed.connect(self._changed)
        document.loaded.connect(self._loaded)

    @property
    def _row(self) -> int:
        return self.list.currentIndex().row()

    def current_question(self) -> Question | None:
        return self.document.entries[self._row].question if self._row >= 0 else None

    def refresh(self) -> None:
        self._fit()
        self._changed(-1)
        self._show_question()

    def take_focus(self) -> None:
        self.list.setFocus() if self.document.entries else self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._side.setFixedWidth(round(min(self.preferences.em * 30, self.width() * 0.44)))
        self.note.setFixedHeight(round(min(self.preferences.em * 7, self.height() / 5)))

    def may_close(self) -> bool:
        return self._filing.may_drop()

    def open_files(self, paths: Sequence[Path]) -> None:
        self._filing.open(paths)

    def _loaded(self) -> None:
        self._editing, self._plan = None, self._plan._replace(resumes=False)

    # Adding

    def add(self, questions: Sequence[Question]) -> None:
        """While a question is out for mending, a hand that comes back may take its place."""
        if self._editing is not None and len(questions) == 1 and self._editing == self.current_question():
            swap = f"Replace question {self._row + 1}"
            choice = dialogs.confirm(self, "Add to the set", "Where does this hand go?", [swap, "Add at the end"])
            if choice == swap:
                self.document.put(self._row, questions[0])
                self._editing = self.current_question()
            if choice in (swap, None):
                return
        self.attempt(lambda: self.document.add(questions))

    def _edit(self, question: Question) -> None:
        self._editing = question
        self.wants_checker.emit(question)

    def _fill_add(self, menu: QMenu) -> None:
        add_item(menu, "Dealt questions…", partial(generate.generate, self))
        add_item(menu, "My misses", self._add_misses)
        add_item(menu, "Questions from files…", self._add_files)
        add_item(menu, "A hand from the checker…", partial(self.wants_screen.emit, "checker"))

    def _fill_codes(self, menu: QMenu) -> None:
        add_item(menu, "Make a code…", partial(codes.new_code, self))
        add_item(menu, "Enter a code…", partial(codes.enter_code, self))

    def _add_misses(self) -> None:
        have = set(self.document.questions)
        misses = [
            each.question for each in self.coach.journal.queue(MISSES) if not each.slow and each.question not in have
        ]
        self.add(misses) if misses else self.tells.emit("You have no missed hands that are not in the set already.")

    def _add_files(self) -> None:
        self._filing.read(opening.choose_sets(self), lambda found: self.add(found.questions))

    # The list

    def _changed(self, row: int) -> None:
        document = self.document
        if row >= 0:
            self.list.setCurrentIndex(document.index(row))
        self._side.setVisible(bool(document.entries) or document.can_step(-1) or document.can_step(1))
        if not document.entries:
            self._show_question()
        self._title.setText(
            f"{document.title} · {counted(len(document.entries), 'question')}{' · not saved' * document.unsaved}"
        )
        for words, button in self.buttons.items():
            step = {"Undo": -1, "Redo": 1}.get(words)
            button.setEnabled(document.can_step(step) if step else bool(document.entries) or words == "Print")

    def _show_question(self) -> None:
        question = self.current_question()
        self.note.setVisible(question is not None and self.answers.isChecked())
        if question is None:
            deal, code = partial(generate.generate, self), partial(codes.new_code, self)
            self.preview.fill(*welcome(self._filing, deal, code))
            return
        drill = DRILLS[question.ask]
        if not self.answers.isChecked():
            self.preview.fill(
                Label(drill.prompt(question), "strong"),
                HandStrip(self.preferences, drill.scene(question)),
                Label("Tick “Show answers” to see the answer and the note.", "muted"),
            )
            return
        self.preview.fill(
            Label(drill.prompt(question), "strong"),
            *map(Label, givens(question)),
            HandStrip(self.preferences, drill.views(question, right_answer(question))[0].scene),
            Label(ruling_line(question), "strong"),
            Label(
                f"Would catch: {', '.join(pitfall.name for pitfall in traps(question)) or 'no known pitfall'}.", "muted"
            ),
            Flow(Button("Change it in the checker", partial(self._edit, question), "quiet")),
            spacing=8,
        )
        self.note.blockSignals(True)
        self.note.setPlainText(question.note)
        self.note.blockSignals(False)

    def _note_typed(self) -> None:
        if self._row >= 0:
            self.document.set_note(self._row, self.note.toPlainText())

    def _present(self) -> None:
        self.answers.setChecked(False)  # The projector may be showing this window already.
        self._show_question()
        if plan := set_up_evening(self, self._plan, self.document.questions, self._row):
            assert plan.evening and plan.room
            self._plan, self.presentation = plan, Presentation(self, plan.evening, plan.seconds, plan.room, plan.leader)
