"""Building a question set, and taking it to the table, the wall or the printer."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QListView, QMenu, QPlainTextEdit

from trainer.engine.games import GAMES
from trainer.quiz.analysis import traps
from trainer.quiz.drills import DRILLS
from trainer.quiz.grading import right_answer, ruling_line
from trainer.quiz.question import Question
from trainer.quiz.sets import QuestionSet
from trainer.quiz.sharing import givens
from trainer.quiz.words import counted
from trainer.resources import ASSETS
from trainer.study.rounds import Listed
from trainer.ui import opening
from trainer.ui.printing.dialog import print_set
from trainer.ui.screens.group import codes, generate
from trainer.ui.screens.group.document import SetDocument
from trainer.ui.screens.group.presenter import Presentation
from trainer.ui.screens.group.setup import Plan, set_up_evening
from trainer.ui.screens.group.welcome import welcome
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Flow, Page, column, holding, row
from trainer.ui.widgets.controls import Button, Label, add_item, check_box, menu_button
from trainer.ui.widgets.strip import HandStrip
from trainer.ui.widgets.working import Working

MISSES = 50


class GroupScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.document = document = SetDocument(self)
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
            ("Save", "Ctrl+S", self.save),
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
            for words, fill in (("Set", self._fill_set), ("Add", self._fill_add), ("Quiz code", self._fill_codes))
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
        self.note.setFixedHeight(round(self.preferences.em * 4.6))

    # Files

    def add(self, questions: Sequence[Question]) -> None:
        editing, self._editing = self._editing, None
        if editing is not None and len(questions) == 1 and editing == self.current_question():
            swap = f"Replace question {self._row + 1}"
            choice = dialogs.confirm(self, "Add to the set", "Where does this hand go?", [swap, "Add at the end"])
            if choice == swap:
                self.document.put(self._row, questions[0])
            if choice in (swap, None):
                return
        self.attempt(lambda: self.document.add(questions))

    def _edit(self, question: Question) -> None:
        self._editing = question
        self.wants_checker.emit(question)

    def may_close(self) -> bool:
        """Whether the set may be dropped. Unsaved work never is without asking."""
        if not self.document.unsaved:
            return True
        choice = dialogs.confirm(
            self, "Unsaved set", f"“{self.document.title}” has changes that are not saved.", ["Save", "Discard"]
        )
        return choice == "Discard" or (choice == "Save" and self.save())

    def save(self, ask: bool = False) -> bool:
        path = None if ask else self.document.path
        chosen = path or dialogs.choose_save_path(self, "Save the set", f"{self.document.title}.jsonl", "Question set")
        return chosen is not None and self.attempt(lambda: self.document.save(chosen))

    def open_files(self, paths: Sequence[Path], title: str = "") -> None:
        """A set that is given a title is opened as a copy."""
        if paths:
            Working(self, "Reading…", self.refuse).run(opening.read_set(paths), partial(self._opened, paths, title))

    def _opened(self, paths: Sequence[Path], title: str, found: QuestionSet) -> None:
        if found.entries and self.may_close():
            whole = all(problem.text for problem in found.problems)
            in_place = len(paths) == 1 and paths[0].suffix.lower() == ".jsonl" and not title and whole
            self.document.load(found, paths[0] if in_place else None, title or Path(opening.title_of(paths)).stem)
        self.tells.emit(opening.report(paths, found))

    def _open(self) -> None:
        self.open_files(opening.choose_sets(self))

    def _new(self) -> None:
        if self.may_close():
            self.document.load(QuestionSet([], []), None)

    def _starters(self) -> list[tuple[str, Callable[[], object]]]:
        sets = ((game.name, ASSETS / "sets" / f"{game.id}.jsonl") for game in GAMES.values())
        return [
            (f"{name} starter", partial(self.open_files, [path], f"{name} starter"))
            for name, path in sets
            if path.exists()
        ]

    def _fill_set(self, menu: QMenu) -> None:
        add_item(menu, "New", self._new)
        add_item(menu, "Open…", self._open)
        add_item(menu, "Save as…", partial(self.save, ask=True))
        menu.addSeparator()
        for words, action in self._starters():
            add_item(menu, words, action)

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
        def add(found: QuestionSet) -> None:
            self.tells.emit(opening.report(paths, found))
            self.add(found.questions)

        if paths := opening.choose_sets(self):
            Working(self, "Reading…", self.refuse).run(opening.read_set(paths), add)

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
            self.preview.fill(*welcome(self._starters(), deal, self._open, code))
            return
        drill = DRILLS[question.ask]
        if not self.answers.isChecked():
            self.preview.fill(
                Label(drill.prompt(question), "strong"), HandStrip(self.preferences, drill.scene(question))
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
