"""The panel beside the table: the question and its pad, and then the verdict."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from trainer.quiz.question import Kind
from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.pads import AmountPad, CardPad, ChoicePad, Pad, SeatPad
from trainer.ui.widgets.boxes import Flow, Page, column, holding, row
from trainer.ui.widgets.controls import Button, Label, RichLabel

MAX_VIEWS = 9


def _chip_pad() -> Pad:
    from trainer.ui.screens.play.chips import ChipPad

    return ChipPad()


_PADS: dict[Kind, Callable[[], Pad]] = {
    Kind.SEAT: SeatPad,
    Kind.SEATS: SeatPad,
    Kind.CARDS: CardPad,
    Kind.CHOICE: ChoicePad,
    Kind.AMOUNT: AmountPad,
    Kind.CHIPS: _chip_pad,
}


class Tally(QWidget):
    """A bead for each question: filled if right, crossed if wrong, and plain where that is kept back."""

    SHOWN = 20

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._marks: Sequence[bool | None] = ()
        self._length = 0

    def show_marks(self, marks: Sequence[bool | None], length: int | None) -> None:
        start = (
            len(marks) // self.SHOWN * self.SHOWN
            if len(marks) != length
            else (len(marks) - 1) // self.SHOWN * self.SHOWN
        )
        self._marks = marks[start:]
        self._length = min(length - start, self.SHOWN) if length else len(self._marks) + 1
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, round(self._preferences.em))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, pitch = self._preferences.theme, min(self.width() / max(self._length, 1), self._preferences.em * 1.25)
        size = min(pitch * 0.8, self.height())
        with QPainter(self) as painter:
            canvas = Canvas(painter, ON_FELT, self._preferences.card_style)
            for index in range(self._length):
                bead = QRectF(index * pitch, (self.height() - size) / 2, size, size)
                mark = self._marks[index] if index < len(self._marks) else ...
                canvas.box(
                    bead, size / 2, {True: theme.right, False: theme.wrong, None: theme.muted, ...: theme.line}[mark]
                )
                if isinstance(mark, bool):
                    canvas.sign("tick" if mark else "cross", bead.center(), size * 0.26, theme.surface)


class MainButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of two would skip the verdict that the first asked for."""


class Panel(QFrame):
    view_chosen = Signal(int)
    answer_changed = Signal()

    def __init__(self, preferences: Preferences, on_link: Callable[[str], object]) -> None:
        super().__init__()
        self._preferences = preferences
        self.setProperty("role", "panel")
        self.place, self.clock = Label(role="muted"), Label(role="strong", wrap=False)
        self.tally = Tally(preferences)
        self.prompt, self.details, self.tip = Label(role="heading"), Label(), Label(role="tip")
        self.nudge, self.story = Label(role="error"), Label(role="hint")
        self._pad_box, self._pads = column(), dict[Callable[[], Pad], Pad]()
        self._asking = holding(column(self.prompt, self.details, self._pad_box, self.nudge, self.tip, self.story))

        self.headline, self.body, self.note = RichLabel(), RichLabel(on_link=on_link), Label(role="tip")
        self.said = Label(role="muted")
        self.headline.setProperty("role", "heading")
        self.body.setProperty("role", "reading")
        self.views = [Button("", partial(self.view_chosen.emit, index)) for index in range(MAX_VIEWS)]
        for view in self.views:
            view.setCheckable(True)
        self._view_row, self.other_game = Flow(*self.views, spacing=4), Button("")
        self._telling = holding(
            column(self.headline, self.said, self._view_row, self.body, self.note, Flow(self.other_game))
        )
        self.sheet = RichLabel()

        self.page = Page("Question and explanation", margin=0)
        self.page.fill(self._asking, self._telling, self.sheet)
        self.main = MainButton("", role="primary")
        self.cheat, self.check = Button("Cheat sheet (C)", role="quiet"), Button("Checker (K)", role="quiet")
        foot = column(Flow(self.cheat, self.check, spacing=0), self.main, spacing=4)
        self.setLayout(column(row(self.place, self.clock), self.tally, self.page, foot, margin=14))
        self.show_only(None)

    def pad(self, kind: Kind) -> Pad:
        """The pad for this kind of answer, made when it is first wanted. The others are hidden."""
        if (make := _PADS[kind]) not in self._pads:
            self._pads[make] = make()
            self._pads[make].changed.connect(self.answer_changed)
            self._pad_box.addWidget(self._pads[make])
        for maker, pad in self._pads.items():
            pad.setVisible(maker is make)
        return self._pads[make]

    def show_only(self, shown: QWidget | None) -> None:
        for section in (self._asking, self._telling, self.sheet):
            if section is not shown:
                section.hide()
        if shown:
            shown.show()
        self.page.verticalScrollBar().setValue(0)

    def show_question(self) -> None:
        self.show_only(self._asking)
        self.main.set_words("Check (Enter)")

    def show_verdict(self) -> None:
        self.show_only(self._telling)
        self.main.set_words("Next (Enter)")

    def set_headline(self, text: str, colour: str) -> None:
        word, _, rest = text.partition(": ")
        self.headline.setText(f'<span style="color:{colour}">{escape(word)}:</span> {escape(rest)}')

    def set_views(self, labels: Sequence[str], current: int) -> None:
        self._view_row.setVisible(len(labels) > 1)
        for index, view in enumerate(self.views):
            view.setVisible(index < len(labels))
            if index < len(labels):
                view.set_words(labels[index])
                view.setAccessibleName(f"Show on the table: {labels[index]}")
                view.setChecked(index == current)
