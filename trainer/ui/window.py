"""The one window: a rail, the screen that it points to, and the errands that screens send each other."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from trainer import NAME
from trainer.quiz.model.question import Question
from trainer.study.rounds.round import Round
from trainer.ui.jobs import Job
from trainer.ui.keyboard import press_shortcut
from trainer.ui.menus import build_menus
from trainer.ui.notice import Notice
from trainer.ui.rail import Rail
from trainer.ui.screens.catalogue import SCREENS, Made, Screens
from trainer.ui.screens.play.screen import Origin, PlayScreen
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.storage_watch import StorageWatch
from trainer.ui.widgets.boxes import column, holding, row
from trainer.ui.widgets.speech import announce

SHARE_OF_SCREEN = 0.88
"""The rest is for the frame, and for the desktop's panels, which Wayland does not tell of."""


class Window(QMainWindow):
    def __init__(self, services: Services, files: Sequence[Path] = ()) -> None:
        super().__init__()
        self._services = services
        self._preferences = services.preferences
        self.screens = Screens(services, self._adopt)
        self.rail = Rail(self._preferences, SCREENS)
        self.rail.chosen.connect(self._choose_screen)
        self.notice = Notice()
        self.alarm = Notice()
        self._storage = StorageWatch(self, services, self.notice, self.alarm)
        self._stack = QStackedWidget()
        body = column(self.alarm, self.notice, self._stack, spacing=0)
        body.setStretch(2, 1)
        self.setCentralWidget(holding(row(self.rail, body, spacing=0)))
        self._job = Job(self)
        self._handed = list[Path]()
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 520)
        if not self.restoreGeometry(QByteArray.fromHex(self._preferences.settings.geometry.encode())):
            self.resize(QSize(1280, 720).boundedTo(self.screen().availableSize() * SHARE_OF_SCREEN))
        build_menus(self.menuBar(), self, SCREENS)
        self._preferences.changed.connect(self._refresh)

        self.table = self._turn_to(self.screens.practice())
        self.table.answered.connect(self._storage.check)
        self.table.visit.go_home()
        self._preferences.apply()
        if files:
            self.open_files(files)
            self._job.hurry()
        self._storage.check()
        QTimer.singleShot(0, self, self._storage.tell_of_unsaved_sets)

    def _adopt(self, screen: Screen) -> None:
        screens = self.screens
        screen.wants_round.connect(self.play)
        screen.wants_quiz.connect(self._quiz)
        screen.wants_checker.connect(partial(self._to_checker, screen))
        screen.wants_lesson.connect(self.open_lesson)
        screen.wants_in_set.connect(partial(self._to_set, screen))
        screen.wants_screen.connect(self.go)
        screen.wants_house_rules.connect(lambda: self._turn_to(screens.settings()).show_house_rules())
        screen.tells.connect(self.notice.tell)
        screen.learner_changed.connect(lambda: self.table.visit.go_home())  # Nobody's round runs on as another's.
        self._stack.addWidget(screen)

    def _to_checker(self, source: Screen, question: Question) -> None:
        if source is not self.screens.made.get("checker") and "group" in self.screens.made:
            self.screens.group().lend(question)
        self._turn_to(self.screens.checker()).load(question)

    def _to_set(self, source: Screen, questions: list[Question]) -> None:
        group = self._turn_to(self.screens.group())
        if source is self.screens.made.get("checker"):
            group.take_back(questions)
        else:
            group.add(questions)

    def open_lesson(self, address: str) -> None:
        self._turn_to(self.screens.learn()).open(address)

    def toggle_cheat_sheet(self) -> None:
        self._turn_to(self.table).show_cheat_sheet()

    def go(self, name: str) -> Screen:
        return self._turn_to(self.screens.named(name))

    def _choose_screen(self, name: str) -> None:
        """Whatever is on the table belongs to Table once that has been clicked."""
        if name == "practice":
            self.table.forget_origin()
        self.go(name)

    def _light_the_rail(self, screen: Screen) -> str:
        """A round belongs to the screen on which it was started. Returns the name that is lit."""
        origin = screen.came_from if isinstance(screen, PlayScreen) else None
        name = origin.name if origin else self.screens.name_of(screen)
        self.rail.show_current(name)
        self.setWindowTitle(f"{SCREENS[name]} – {NAME}")
        return name

    def _turn_to(self, screen: Made) -> Made:
        was = self._stack.currentWidget()
        if isinstance(was, PlayScreen) and was is not screen and not was.visit.may_look_away():
            self._light_the_rail(was)
            return screen
        name = self._light_the_rail(screen)
        if screen is not was:
            self.notice.tell("")
            self._stack.setCurrentWidget(screen)
            screen.take_focus()
            self._refresh()
            focus = self.focusWidget() or self
            if not focus.accessibleDescription():  # A description is read out, and says where the user is.
                announce(self, f"{SCREENS[name]} screen.")
        return screen

    @property
    def current(self) -> Screen:
        screen = self._stack.currentWidget()
        assert isinstance(screen, Screen)
        return screen

    def play(self, new: Round) -> None:
        self._to_the_table(partial(self.table.visit.begin, new))

    def _quiz(self, focus: str) -> None:
        self._to_the_table(partial(self.table.visit.quiz, focus))

    def _to_the_table(self, start: Callable[[], object]) -> None:
        if self.table.visit.may_leave():
            name = self.screens.name_of(self.current)
            self.table.came_from = None if self.current is self.table else Origin(name, SCREENS[name])
            start()
        self.go("practice")

    def open_files(self, paths: Sequence[Path]) -> None:
        """The files go to the set builder if that is showing, and otherwise straight to the table."""
        if self.current is self.screens.made.get("group"):
            self.screens.group().open_files(paths)
        elif paths:
            from trainer.storage.files import read_set
            from trainer.ui.opening import quiz_on

            self._job.start(read_set(paths), partial(quiz_on, self.table, paths))

    def open_soon(self, path: Path) -> None:
        """Files that are handed over one by one are opened together."""

        def open_them() -> None:
            paths = self._handed
            self._handed = []
            self.open_files(paths)

        if not self._handed:
            QTimer.singleShot(0, self, open_them)
        self._handed.append(path)

    def _refresh(self) -> None:
        self.current.refresh()
        self._storage.check()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.notice.tell("")
            if self.current is not self.table or not self.table.visit.escape():
                self.go("practice").refresh()
        elif event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            press_shortcut(self, event)
        elif self.current is self.table and not self.table.summary and not self.table.isAncestorOf(self.focusWidget()):
            self.table.take_key(event)  # The table's keys work from the rail too.

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.open_files([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        may_close = all(screen.may_close() for screen in self.screens.made.values()) and self._storage.may_close()
        event.setAccepted(may_close)
        if may_close:
            for screen in self.screens.made.values():
                screen.close_down()
            self._preferences.set(geometry=bytes(self.saveGeometry().toHex().data()).decode())
            self.table.visit.clear_the_table()
