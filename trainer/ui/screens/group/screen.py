"""Building a question set, and taking it to the table, the wall or the printer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QListView, QMenu, QPlainTextEdit

from trainer.formats.sets import Entry, QuestionSet
from trainer.phrases import counted
from trainer.quiz.grading.analysis import traps
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import at_once
from trainer.quiz.scenes import scene_of, views_of
from trainer.quiz.wording.questions import givens, prompt, ruling_line
from trainer.study.group.evening import Evening
from trainer.study.rounds.round import Listed
from trainer.ui import opening
from trainer.ui.keyboard import as_named_here
from trainer.ui.notice import Notice
from trainer.ui.printing.dialog import print_set
from trainer.ui.screens.group import codes, generate
from trainer.ui.screens.group.autosaving import Autosaving
from trainer.ui.screens.group.classroom.homework import save_homework
from trainer.ui.screens.group.classroom.table import ClassDialog
from trainer.ui.screens.group.document import SetDocument
from trainer.ui.screens.group.filing import Filing
from trainer.ui.screens.group.presenting.hosting import Hosting
from trainer.ui.screens.group.welcome import welcome
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Flow, Page, column, holding, row
from trainer.ui.widgets.controls import Button, Label, add_item, check_box, menu_button
from trainer.ui.widgets.speech import announce
from trainer.ui.widgets.strip import HandStrip

MOST_MISSES = 50
NEED_NO_SET = ("Print", "Make a code", "Class")
UNDER_THE_LIST = ("Up", "Down", "Remove", "Undo", "Redo")
"""The other buttons are in the row at the top."""


class GroupScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        document = SetDocument(self)
        self.document = document
        self._filing = Filing(self, document)
        self._autosaving = Autosaving(self, document, self.store.database.path.parent)
        self.hosting = Hosting(self, document)
        self._can_go_back = False
        """Whether there is an evening to go back into, which needs no open set."""
        self._notice = Notice()
        self._trouble = Label(role="error")
        self._trouble.hide()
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
            ("Present", "F5; Ctrl+Return", self._present),
            ("Print", "Ctrl+P", lambda: print_set(self, document.title, document.questions)),
            ("Homework", "", lambda: save_homework(self, document.title, at_once(document.questions), self)),
            ("Quiz me", "", lambda: self.wants_round.emit(Listed(document.title, document.questions))),
            ("Make a code", "", partial(codes.new_code, self)),
            ("Class", "", self._open_class),
            ("Up", "Alt+Up", lambda: document.move(self._row, self._row - 1)),
            ("Down", "Alt+Down", lambda: document.move(self._row, self._row + 1)),
            ("Remove", "Del; Backspace", lambda: document.remove(self._row)),
            ("Undo", "Ctrl+Z", partial(document.step, -1)),
            ("Redo", "Ctrl+Shift+Z", partial(document.step, 1)),
        ]
        for words, keys, action in commands:
            self.buttons[words] = Button(words, action, "primary" if words == "Present" else "")
            self.buttons[words].setToolTip(as_named_here(keys.replace(";", " or")))
            shortcut = QShortcut(self)
            shortcut.setKeys(QKeySequence.listFromString(keys))
            shortcut.activated.connect(self.buttons[words].click)
        list_buttons = [self.buttons[words] for words in UNDER_THE_LIST]
        top_buttons = [button for words, button in self.buttons.items() if words not in UNDER_THE_LIST]
        self.menus = {"Set": menu_button("Set", self._fill_set), "Add": menu_button("Add", self._fill_add)}
        self.note = QPlainTextEdit()
        self.note.setAccessibleName("Note, shown after the answer")
        self.note.setPlaceholderText("A note, shown after the answer")
        self.note.setTabChangesFocus(True)
        self.note.textChanged.connect(self._note_typed)
        self.preview = Page("The question", margin=4)
        self._change_it = Button(
            "Change it in the checker", lambda: self.wants_checker.emit(self.current_question()), "quiet"
        )
        self._side = holding(column(self.list, Flow(*list_buttons, self._change_it, spacing=4), spacing=6))
        body = row(self._side, column(self.preview, self.note, spacing=6), spacing=12)
        tools = Flow(*self.menus.values(), *top_buttons, self.answers)
        layout = column(self._title, self._trouble, tools, body, margin=12, spacing=8)
        layout.setStretch(3, 1)
        outer = column(self._notice, layout, spacing=0)
        outer.setStretch(1, 1)
        self.setLayout(outer)
        document.opening.connect(lambda: self.answers.setChecked(False))  # The room may be looking on.
        document.opening.connect(self._notice.hide)
        document.changed.connect(self._changed)
        self._autosaving.troubled.connect(self._show_trouble)
        self.hosting.left_the_wall.connect(self._look_for_an_evening)
        self.preferences.app.aboutToQuit.connect(self._autosaving.flush)
        self.preferences.app.commitDataRequest.connect(self._autosaving.flush)
        self._take_up_work()

    @property
    def _row(self) -> int:
        return self.list.currentIndex().row()

    def current_question(self) -> Question | None:
        return self.document.entries[self._row].question if self._row >= 0 else None

    def refresh(self) -> None:
        self._fit()
        self._changed()
        self._show_question()

    def take_focus(self) -> None:
        if self.document.entries:
            self.list.setFocus()
        else:
            self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._side.setFixedWidth(round(min(self.preferences.em * 30, self.width() * 0.44)))
        self.note.setFixedHeight(round(min(self.preferences.em * 7, self.height() / 5)))

    def open_files(self, paths: Sequence[Path]) -> None:
        self._filing.open(paths)

    # Work that outlasts the app

    def _take_up_work(self) -> None:
        news = [self._autosaving.reopen()]
        evening = self._look_for_an_evening()
        if evening and not evening.over:
            news.append(f"The evening on “{evening.title}” was cut short ({evening.summary()}). Present goes back in.")
        self._notice.tell("\n".join(filter(None, news)))

    def _look_for_an_evening(self) -> Evening | None:
        last = self.hosting.last()
        self._can_go_back = last is not None and not last.is_finished(self.coach.now().date())
        self._changed()
        return last

    def _open_next_unsaved(self) -> None:
        if self._filing.may_drop():
            self.document.load(QuestionSet([], []), None)
            self._notice.tell(self._autosaving.reopen())

    def may_close(self) -> bool:
        return self._filing.may_drop()

    def close_down(self) -> None:
        self.hosting.leave_the_wall()
        self._autosaving.close()

    def _show_trouble(self, trouble: str) -> None:
        if trouble != self._trouble.text():
            self._trouble.say(trouble)
            announce(self, trouble)

    # Adding and mending

    def add(self, questions: Sequence[Question]) -> None:
        self._add_entries(list(map(Entry, questions)))

    def _add_entries(self, entries: Sequence[Entry]) -> None:
        self.attempt(lambda: self.document.add(entries))

    def lend(self, question: Question) -> None:
        """Mark the set's copy, if any, of a question that has gone to the checker, so that it can come back mended."""
        hand = replace(question, note="")  # The note may have been typed since the link was made.
        rows = [row for row, each in enumerate(self.document.questions) if replace(each, note="") == hand]
        self.document.mark(self._row if self._row in rows else next(iter(rows), None))

    def take_back(self, questions: Sequence[Question]) -> None:
        """Take questions from the checker, where the hand may have been mended or made into another."""
        if (row := self.document.marked_row) is None or len(questions) != 1:
            self.add(questions)
            return
        swap = f"Replace question {row + 1}"
        new = "Add as a new question"
        choice = dialogs.confirm(self, "Add to the set", "Where does this hand go?", [swap, new])
        if choice == swap:
            self.document.put(row, questions[0])
        elif choice == new:
            self.add(questions)

    def _ask_for_a_hand(self) -> None:
        self.document.mark(None)
        self.wants_screen.emit("checker")
        self.tells.emit("Enter a hand, and then press “Add to the set”.")

    def _fill_set(self, menu: QMenu) -> None:
        self._filing.fill_menu(menu)
        menu.addSeparator()
        if self._autosaving.waiting():
            add_item(menu, "The next unsaved set", self._open_next_unsaved)
        if last := self.hosting.last():
            add_item(menu, "Homework on what caught the last evening…", partial(self.hosting.save_homework, last, self))

    def _fill_add(self, menu: QMenu) -> None:
        add_item(menu, "Dealt questions…", partial(generate.generate, self))
        add_item(menu, "My misses", self._add_misses)
        add_item(menu, "Questions from files…", self._add_files)
        add_item(menu, "A hand from the checker…", self._ask_for_a_hand)

    def _add_misses(self) -> None:
        have = set(self.document.questions)
        queue = self.coach.journal.queue(MOST_MISSES)
        misses = [each.question for each in queue if not each.slow and each.question not in have]
        if misses:
            self.add(misses)
        else:
            self.tells.emit("You have no missed hands that are not in the set already.")

    def _add_files(self) -> None:
        self._filing.read(
            opening.choose_sets(self), lambda found: self._add_entries(found.entries), self.document.entries
        )

    # The list

    def _changed(self, row: int = -1) -> None:
        """Bring the title and the buttons up to date, and select the row if one is given."""
        document = self.document
        if row >= 0:
            self.list.setCurrentIndex(document.index(row))
        self._side.setVisible(bool(document.entries) or document.can_step(-1) or document.can_step(1))
        if not document.entries:
            self._show_question()
        self.answers.setVisible(bool(document.entries))
        title = f"{document.title} · {counted(len(document.entries), 'question')}"
        self._title.setText(f"{title} · not saved" if document.unsaved else title)
        for words, button in self.buttons.items():
            button.setEnabled(self._is_possible(words))

    def _is_possible(self, command: str) -> bool:
        if command == "Undo":
            return self.document.can_step(-1)
        if command == "Redo":
            return self.document.can_step(1)
        if command == "Present" and self._can_go_back:
            return True
        return bool(self.document.entries) or command in NEED_NO_SET

    def _show_question(self) -> None:
        question = self.current_question()
        for widget in (self.note, self._change_it):
            widget.setVisible(question is not None and self.answers.isChecked())
        if question is None:
            self.preview.fill(welcome(self._filing, partial(generate.generate, self)))
            return
        if not self.answers.isChecked():
            self.preview.fill(
                Label(prompt(question), "strong"),
                HandStrip(self.preferences, scene_of(question)),
                Label("Tick “Show answers” to see the answer and the note.", "muted"),
            )
            return
        catches = ", ".join(pitfall.name for pitfall in traps(question)) or "no known pitfall"
        self.preview.fill(
            Label(prompt(question), "strong"),
            *map(Label, givens(question)),
            HandStrip(self.preferences, views_of(question, right_answer(question))[0].scene),
            Label(ruling_line(question), "strong"),
            Label(f"Would catch: {catches}.", "muted"),
            spacing=8,
        )
        self.note.blockSignals(True)
        self.note.setPlainText(question.note)
        self.note.blockSignals(False)

    def _note_typed(self) -> None:
        if self._row >= 0:
            self.document.set_note(self._row, self.note.toPlainText())

    def _open_class(self) -> None:
        def show() -> None:
            dialog = ClassDialog(self, self.document.title, self.document.questions, self.hosting.forget_the_erased)
            if dialogs.run(dialog) and self._filing.may_drop():
                self.document.load(QuestionSet([], []), None, "Next week")
                self.add(dialog.dealt)

        self.attempt(show)

    def _present(self) -> None:
        self.answers.setChecked(False)  # The projector may be showing this window already.
        self._show_question()
        self._notice.hide()
        self.hosting.present(self._row)
