"""The map of game by pitfall. A click or Enter on a cell chooses it."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QSizePolicy, QTableWidget, QTableWidgetItem

from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.kinds import SKILLS, skill_of
from trainer.study.progress.mastery import Standing
from trainer.study.progress.profile import Profile
from trainer.ui.theme import Theme
from trainer.ui.widgets.controls import ENTER_KEYS

GLYPHS = {
    Standing.NEW: "·",
    Standing.SHAKY: "✗",
    Standing.UNCLEAR: "?",
    Standing.STARTED: "○",
    Standing.READY: "◐",
    Standing.SOLID: "✓",
}
LEGEND = [f"{glyph} {standing.value}" for standing, glyph in GLYPHS.items()]


def standing_colours(theme: Theme) -> dict[Standing, tuple[str, str]]:
    """For each standing, the colour of a cell's text and of its fill."""
    return {
        Standing.NEW: (theme.muted, theme.window),
        Standing.SHAKY: (theme.wrong, theme.wrong_wash),
        Standing.UNCLEAR: (theme.caution, theme.caution_wash),
        Standing.STARTED: (theme.right, theme.wash),
        Standing.READY: (theme.right, theme.wash),
        Standing.SOLID: (theme.on_accent, theme.accent),
    }


class PitfallMap(QTableWidget):
    chosen = Signal(object, object)

    def __init__(self, games: Sequence[Game], asks: tuple[str, ...], profile: Profile, theme: Theme) -> None:
        self._games = games
        self._pitfalls_by_column = [set(pitfalls_of(game, asks)) for game in games]
        every_pitfall = set().union(*self._pitfalls_by_column)
        self.pitfalls = sorted(every_pitfall, key=lambda pitfall: (SKILLS.index(skill_of(pitfall)), pitfall.name))
        super().__init__(len(self.pitfalls), len(games))
        self.setAccessibleName("Map of pitfalls by game")
        self.setHorizontalHeaderLabels([game.name for game in games])
        self.setVerticalHeaderLabels([pitfall.name for pitfall in self.pitfalls])
        for header, name in ((self.horizontalHeader(), "Games"), (self.verticalHeader(), "Pitfalls")):
            header.setAccessibleName(name)
            header.setSectionsClickable(False)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setCornerButtonEnabled(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        colours = standing_colours(theme)
        for place, game in enumerate(games):
            for line, pitfall in enumerate(self.pitfalls):
                item = QTableWidgetItem()
                words = "does not arise"
                if pitfall in self._pitfalls_by_column[place]:
                    mastery = profile.mastery(game, pitfall)
                    standing = profile.standing(game, pitfall)
                    score = f" {mastery.right}/{len(mastery.recent)}" if mastery.recent else ""
                    words = standing.value + (f", with{score} right" if score else "")
                    item.setText(GLYPHS[standing] + score)
                    text_colour, fill = colours[standing]
                    item.setForeground(QColor(text_colour))
                    item.setBackground(QColor(fill))
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                    item.setToolTip(f"{words}. Click to read about it.")
                item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{pitfall.name} in {game.name}: {words}")
                self.setItem(line, place, item)
        self.cellClicked.connect(self._choose)

    def sizeHint(self) -> QSize:
        bar = self.horizontalScrollBar().sizeHint().height()
        return QSize(200, self.horizontalHeader().sizeHint().height() + self._row_height * self.rowCount() + bar + 6)

    minimumSizeHint = sizeHint

    @property
    def _row_height(self) -> int:
        return round(self.fontInfo().pixelSize() * 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        header = self.horizontalHeader()
        self.verticalHeader().setDefaultSectionSize(self._row_height)
        self.verticalHeader().setMaximumWidth(round(self.width() * 0.5))
        for place in range(self.columnCount()):
            even_share = self.viewport().width() // self.columnCount()
            header.resizeSection(place, max(even_share, header.sectionSizeHint(place)))
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentItem():
            self._choose(self.currentRow(), self.currentColumn())
        else:
            super().keyPressEvent(event)

    def _choose(self, line: int, place: int) -> None:
        if self.pitfalls[line] in self._pitfalls_by_column[place]:
            self.chosen.emit(GAMES[self._games[place].id], self.pitfalls[line])
