"""The panel beside the table: the question and its pad, and then the verdict."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from trainer.quiz.question import Kind
from trainer.study.rounds import Round, Telling
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.pads import AmountPad, CardPad, ChoicePad, Pad, SeatPad
from trainer.ui.screens.play.tally import Bead, Tally
from trainer.ui.screens.play.verdict import VerdictPage
from trainer.ui.widgets.boxes import ROOMY_EMS, Flow, Page, Sheaf, column, row
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.reader import Reader

WIDTH_EMS = 24.5


def _chip_pad() -> Pad:
    from trainer.ui.screens.play.chips import ChipPad

    return ChipPad()


PADS: dict[Kind, Callable[[], Pad]] = {
    Kind.SEAT: SeatPad,
    Kind.SEATS: SeatPad,
    Kind.CARDS: CardPad,
    Kind.CHOICE: ChoicePad,
    Kind.AMOUNT: AmountPad,
    Kind.CHIPS: _chip_pad,
}


class MainButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of two would skip the verdict that the first asked for."""


class Panel(QFrame):
    answer_changed = Signal()

    def __init__(self, preferences: Preferences, on_link: Callable[[str], object]) -> None:
        super().__init__()
        self._preferences = preferences
        self.setProperty("role", "panel")
        self.place, self.clock = Label(role="muted"), Label(role="strong", wrap=False)
        self.clock.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.tally = Tally(preferences)
        self.prompt, self.details, self.tip = Label(role="heading"), Label(), Label(role="tip")
        self.nudge, self.story = Label(role="error"), Label(role="hint")
        self._pad_box, self._pads = column(), dict[Callable[[], Pad], Pad]()
        self._asking = Page("Question", margin=0)
        self._asking.fill(self.prompt, self.details, self._pad_box, self.nudge, self.tip, self.story, spacing=10)

        self.verdict, self.sheet = VerdictPage(on_link), Reader("Cheat sheet", on_link)
        self._pause = Label(role="heading")
        self._pause.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._pages = Sheaf(self._pause, self._asking, self.verdict, self.sheet)
        self.main = MainButton("", role="primary")
        self.cheat, self.check = Button("Cheat sheet (C)", role="quiet"), Button("Checker (K)", role="quiet")
        self._extras = Flow(self.cheat, self.check, spacing=0)
        foot = column(self._extras, self.main, spacing=4)
        self.setLayout(column(row(self.place, self.clock), self.tally, self._pages, foot, margin=14))

    def fit(self, room: QSize) -> None:
        """Where height is short, buttons that have a key and another way in make room for the words."""
        em = self._preferences.em
        self.setFixedWidth(round(min(em * WIDTH_EMS, room.width() * 0.42)))
        self.verdict.roomy = room.height() > em * ROOMY_EMS
        self._extras.setVisible(self.verdict.roomy)

    def pad(self, kind: Kind) -> Pad:
        """The pad for this kind of answer, made when it is first wanted. The others are hidden."""
        if (make := PADS[kind]) not in self._pads:
            self._pads[make] = make()
            self._pads[make].changed.connect(self.answer_changed)
            self._pad_box.addWidget(self._pads[make])
        for maker, pad in self._pads.items():
            pad.setVisible(maker is make)
        return self._pads[make]

    @property
    def sheet_closed(self) -> bool:
        return self.sheet.isHidden()

    def scroll_page(self, step: int) -> None:
        for area in (self._asking, self.verdict.reader, self.sheet):
            if area.isVisible():
                bar = area.verticalScrollBar()
                bar.setValue(bar.value() + step * bar.pageStep())

    def show_place(self, current: Round, index: int) -> None:
        self.place.setText(current.place(index))
        beads = [Bead.RIGHT if result.verdict.correct else Bead.WRONG for result in current.results]
        hidden = current.telling is Telling.AT_END
        self.tally.show_beads([Bead.KEPT_BACK] * len(beads) if hidden else beads, current.length)

    def set_question(self, prompt: str, details: Sequence[str], tip: str, story: str) -> None:
        self.prompt.setText(prompt)
        for label, text in ((self.details, "\n".join(details)), (self.tip, tip), (self.story, story), (self.nudge, "")):
            label.say(text)

    def lay_out_unseen(self) -> None:
        """Whichever of the question and the verdict comes next."""
        self._pages.lay_out_unseen(self._asking if self._asking.isHidden() else self.verdict)

    def show_pause(self, words: str) -> None:
        self._pause.setText(words)
        self._show(self._pause, "Skip ahead (Enter)")

    def show_question(self) -> None:
        self._asking.ensureVisible(0, 0)
        self._show(self._asking, "Check (Enter)")

    def show_verdict(self) -> None:
        self._show(self.verdict, "Next (Enter)")

    def show_sheet(self, html: str) -> None:
        self.sheet.setHtml(html)
        self._show(self.sheet, "Back to the hand (C)")

    def _show(self, page: QWidget, next_step: str) -> None:
        self._pages.turn_to(page)
        self.main.set_words(next_step)
