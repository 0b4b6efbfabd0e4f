"""The settings, live: changing one saves it, restyles the app and tells whoever listens."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from trainer.storage.settings import load_settings, save_settings
from trainer.ui.drawing.cards import CardStyle
from trainer.ui.theme import BODY_PIXELS, DARK, LIGHT, Theme, apply_theme


class Preferences(QObject):
    changed = Signal()

    def __init__(self, app: QApplication, path: Path) -> None:
        super().__init__()
        self.app = app
        self._path = path
        self.settings = load_settings(path)
        self._saved = self.settings
        self._applied: tuple[Theme, int] | None = None
        app.styleHints().colorSchemeChanged.connect(self._change)

    @property
    def theme(self) -> Theme:
        choice = self.settings.theme
        follows_dark = choice == "system" and self.app.styleHints().colorScheme() is Qt.ColorScheme.Dark
        return DARK if choice == "dark" or follows_dark else LIGHT

    @property
    def em(self) -> float:
        """The height of body text, in pixels."""
        return BODY_PIXELS * self.settings.zoom / 100

    @property
    def card_style(self) -> CardStyle:
        return CardStyle(self.settings.classic_cards, 4 if self.settings.four_colours else 2)

    def set(self, **values: Any) -> None:
        settings = replace(self.settings, **values)
        if settings != self.settings:
            self.settings = settings
            if save_settings(self._path, self._saved, settings):
                self._saved = settings
            self._change()

    def _change(self) -> None:
        self.apply()
        self.changed.emit()

    def apply(self) -> None:
        """Style the app. A window calls this once its first page is built, since styled widgets are slow to arrange."""
        look = (self.theme, self.settings.zoom)
        if self._applied != look:
            self._applied = look
            apply_theme(self.app, *look)
