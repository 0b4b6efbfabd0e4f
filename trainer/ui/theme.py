"""Colours and type sizes, light and dark."""

from string import Template
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from trainer.resources import ASSETS

BODY_PIXELS = 14


class Theme(NamedTuple):
    """The app's colours. The style sheet, `style.qss`, uses each by its name here."""

    name: str
    window: str
    surface: str
    wash: str
    line: str
    edge: str
    text: str
    muted: str
    accent: str
    accent_lit: str
    on_accent: str
    focus: str
    right: str
    wrong: str
    wrong_wash: str
    caution: str
    caution_wash: str
    felt: str
    felt_edge: str
    rail: str = "#14201b"
    rail_lit: str = "#273a32"
    rail_text: str = "#d3ddd6"
    gold: str = "#f6cf6b"

    @property
    def flat_felt(self) -> QColor:
        """The felt as one colour, for a strip that has no table round it."""
        return QColor(self.felt).darker(112)

    def mark_for(self, is_right: bool) -> str:
        return self.right if is_right else self.wrong


LIGHT = Theme(
    "light", window="#f3f0e8", surface="#fffefb", wash="#e3f0e8", line="#dcd7c9", edge="#8b9189",
    text="#1c2420", muted="#525c55", accent="#0e6547", accent_lit="#0a523a", on_accent="#ffffff", focus="#9a5b00",
    right="#11663a", wrong="#a8231b", wrong_wash="#fbe2dd", caution="#7a4a00", caution_wash="#fcefcb",
    felt="#19704f", felt_edge="#0e4c36",
)  # fmt: skip
DARK = Theme(
    "dark", window="#121816", surface="#1b2421", wash="#24392f", line="#2d3935", edge="#6c7c74",
    text="#e8efe9", muted="#a9b7af", accent="#6ad3a5", accent_lit="#8be0ba", on_accent="#0b1f17", focus="#f6cf6b",
    right="#7fdca4", wrong="#ff9d92", wrong_wash="#47231f", caution="#f3c969", caution_wash="#3d3214",
    felt="#175a42", felt_edge="#0b3325", rail="#0b100e", rail_lit="#1f2d27",
)  # fmt: skip


def apply_theme(app: QApplication, theme: Theme, zoom: int) -> None:
    body = BODY_PIXELS * zoom / 100
    font = QFont(app.font())
    font.setPixelSize(round(body))
    app.setFont(font)
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.surface), QColor(theme.window))
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText)),
        (theme.surface, (role.Base,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Link, role.LinkVisited)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)
    scales = {
        "small": 0.88,
        "body": 1,
        "reading": 1.08,
        "heading": 1.28,
        "title": 1.75,
        "figure": 2.8,
        "score": 4,
        "arrow_room": 1.9,
    }
    sizes = {name: round(body * scale) for name, scale in scales.items()}
    images = {name: (ASSETS / f"{name}-{theme.name}.svg").as_posix() for name in ("arrow", "tick")}
    sheet = Template((ASSETS / "style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(theme._asdict() | sizes | images))
