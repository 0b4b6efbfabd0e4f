"""The windows of a presentation, each on its display: the room's, and perhaps one for the leader."""

from collections.abc import Callable, Container, Mapping, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmap

from trainer.quiz.model.scene import Scene
from trainer.ui.screens.group.presenting.displays import Displays, share_of
from trainer.ui.screens.group.presenting.keys import LETTERS
from trainer.ui.screens.group.presenting.wall import Wall
from trainer.ui.screens.screen import Screen


class Walls(QObject):
    key_pressed = Signal(object)
    closed = Signal()

    def __init__(
        self, parent: QObject, screen: Screen, displays: Displays, buttons: Mapping[str, Callable[[], object]]
    ) -> None:
        super().__init__(parent)
        self.is_blank = False
        """Whether the room's window shows nothing."""
        self.room = Wall(screen, screen.preferences, "The room's screen", {} if displays.leader else buttons)
        self.leader: Wall | None = None
        self._up = [self.room]
        if displays.leader:
            self.leader = Wall(screen, screen.preferences, "The leader's screen, with the answers", buttons)
            self._up.append(self.leader)
        self._put_up(displays)
        if not displays.is_windowed:
            screen.preferences.app.screenRemoved.connect(self._screen_lost)

    def _put_up(self, displays: Displays) -> None:
        for wall, display in zip(self._up, (displays.room, displays.leader), strict=False):
            assert display
            for words in LETTERS.keys() & wall.buttons:
                wall.buttons[words].set_words(f"{words} ({LETTERS[words].upper()})")
            wall.key_pressed.connect(self.key_pressed)
            wall.closed.connect(self.closed)
            wall.setScreen(display)
            if displays.is_windowed:
                wall.setGeometry(share_of(display.availableGeometry(), wall is self.room))
                wall.show()
            else:
                wall.setGeometry(display.geometry())
                wall.showFullScreen()
            wall.activateWindow()
            wall.setFocus()

    @property
    def are_up(self) -> bool:
        return bool(self._up)

    @property
    def nearest(self) -> Wall:
        """The window that the leader works in."""
        return self.leader or self.room

    def take_down(self) -> None:
        while self._up:
            self._take_down(self._up[0])

    def _take_down(self, wall: Wall) -> None:
        self._up.remove(wall)
        wall.hide()
        wall.deleteLater()

    def _screen_lost(self) -> None:
        """The system would move the leader's window, answers and all, to whichever screen is left."""
        if self.leader and self.are_up:
            self._take_down(self.leader)
            self.leader = None
            self.room.activateWindow()

    def show_slide(self, scene: Scene | None, html: str, qr_code: QPixmap | None = None, secrets: str = "") -> None:
        """Only the leader is shown the `secrets`."""
        if self.is_blank:
            self.room.show_slide(None, "")
        else:
            self.room.show_slide(scene, html, qr_code=qr_code)
        if self.leader:
            self.leader.show_slide(scene, html, secrets, qr_code)

    def fit(self, teams: int, controls: Container[str]) -> None:
        """Make room for this many teams, and show the buttons of these controls."""
        for wall in self._up:
            wall.make_room_for(teams)
            for words, button in wall.buttons.items():
                button.setVisible(words in controls)

    def show_footer(self, place: str, clock: str, scores: Sequence[tuple[str, int]]) -> None:
        for wall in self._up:
            if self.is_blank and wall is self.room:
                wall.footer.show_scores("", "", ())
            else:
                wall.footer.show_scores(place, clock, scores)
