"""The panel beside the table: the question and its pad, and then the verdict."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from trainer.study.rounds.round import Round, Telling
from trainer.study.rounds.turns import Pause, Turn
from trainer.study.sitting.follow_up import FollowUp, ShowingCards
from trainer.study.sitting.moves import MakingMoves
from trainer.study.sitting.picking import MarkingCards, PickingCards, ThrowingAtASeat
from trainer.study.sitting.replies import Answering, Choosing, NamingSeats, TypingAmount
from trainer.study.sitting.saying import SayingCard, SayingRanks
from trainer.study.sitting.splitting import SplittingStacks
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.beads import Bead, Beads
from trainer.ui.screens.play.home.side_page import panel_width
from trainer.ui.screens.play.pads.plain import AmountPad, CardPad, ChoicePad, MarkingPad, MovesPad, Pad, SeatPad
from trainer.ui.screens.play.pause import PausePage
from trainer.ui.screens.play.verdict import VerdictPage
from trainer.ui.widgets.boxes import ROOMY_EMS, Flow, Page, Sheaf, column, row, scroll_by_pages
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.reader import Reader

FOLLOW_UP_LEAD = "Your answer is in. One quick thing first:"


def _new_pad(answering: Answering, preferences: Preferences) -> Pad[Any]:
    match answering:
        case NamingSeats():
            return SeatPad()
        case ThrowingAtASeat():
            return CardPad()
        case MarkingCards():
            return MarkingPad()
        case SayingRanks():
            from trainer.ui.screens.play.pads.ranks import CardCallPad, RankPad

            return CardCallPad() if isinstance(answering, SayingCard) else RankPad()
        case SplittingStacks():
            from trainer.ui.screens.play.pads.stacks import StackPad

            return StackPad()
        case MakingMoves():
            return MovesPad()
        case PickingCards():
            return CardPad()
        case Choosing():
            return ChoicePad()
        case TypingAmount():
            return AmountPad()
        case ShowingCards():
            from trainer.ui.screens.play.pads.showing import ShowingPad

            return ShowingPad(preferences)
    from trainer.ui.screens.play.pads.chips import ChipPad

    return ChipPad()


class MainButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click of two, which would skip the verdict that the first asked for."""


class Panel(QFrame):
    answer_changed = Signal()

    def __init__(self, preferences: Preferences, on_link: Callable[[str], object]) -> None:
        super().__init__()
        self._preferences = preferences
        self.setProperty("role", "panel")
        self.place = Label(role="muted")
        self.clock = Label(role="strong", wrap=False)
        self.clock.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.sign = Label(role="good", wrap=False)
        self.sign.hide()
        self.beads = Beads(preferences)
        self.prompt = Label(role="heading")
        self.details = Label()
        self.tip = Label(role="tip")
        self._lead = Label(role="muted")
        self.nudge = Label(role="error")
        self.story = Label(role="hint")
        self._pad_box = column()
        self._pads = dict[type[Answering], Pad[Any]]()
        self.pad: Pad[Any]
        self._asking = Page("Question", margin=0)
        self._asking.fill(
            self._lead, self.prompt, self.details, self._pad_box, self.nudge, self.tip, self.story, spacing=10
        )

        self.verdict = VerdictPage(on_link)
        self.sheet = Reader("Cheat sheet", on_link)
        self._meanwhile = Label(role="heading")
        self._meanwhile.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.pause = PausePage(preferences)
        self._pages = Sheaf(self._meanwhile, self.pause, self._asking, self.verdict, self.sheet)
        self.main = MainButton("", role="primary")
        self.cheat = Button("Cheat sheet (C)", role="quiet")
        self.check = Button("Checker (K)", role="quiet")
        self.words = Button("", role="quiet")
        self._extras = Flow(self.cheat, self.check, self.words, spacing=0)
        foot = column(self._extras, self.main, spacing=4)
        self.setLayout(column(row(self.place, self.sign, self.clock), self.beads, self._pages, foot, margin=14))

    def fit(self, room: QSize) -> None:
        """Where height is short, buttons that have a key and another way in make room for the words."""
        em = self._preferences.em
        self.setFixedWidth(panel_width(em, room.width()))
        self.verdict.roomy = room.height() > em * ROOMY_EMS
        self._extras.setVisible(self.verdict.roomy and self.sheet_closed)
        role = "heading" if self.verdict.roomy else "strong"
        if role != self.prompt.property("role"):
            self.prompt.setProperty("role", role)
            self.prompt.style().polish(self.prompt)

    @property
    def sheet_closed(self) -> bool:
        return self.sheet.isHidden()

    def scroll_page(self, step: int) -> None:
        for area in (self._asking, self.pause, self.verdict.reader, self.sheet):
            if area.isVisible():
                scroll_by_pages(area, step)

    def show_place(self, current: Round, index: int) -> None:
        self.place.setText(current.place(index))
        marks = [result.verdict.correct for result in current.results]
        if current.telling is Telling.AT_END:
            beads = [Bead.KEPT_BACK] * len(marks)
        else:
            beads = [Bead.RIGHT if is_right else Bead.WRONG for is_right in marks]
        self.beads.show_beads(beads, current.horizon)

    def set_question(self, turn: Turn, answering: Answering, wants_words: bool) -> None:
        in_words = wants_words or turn.has_figures
        details = "\n".join(turn.givens(in_words))
        story = turn.story if in_words else ""
        self._set(answering, turn.asked, details=details, tip=turn.tip, story=story)

    def offer_words(self, is_offered: bool) -> None:
        self.words.set_words("Hide amounts (W)" if self._preferences.settings.words else "Amounts (W)")
        self.words.setVisible(is_offered)

    def set_follow_up(self, follow_up: FollowUp) -> None:
        self._set(follow_up, follow_up.prompt, lead=FOLLOW_UP_LEAD if self.verdict.roomy else "")

    def _set(
        self, answering: Answering, asked: str, lead: str = "", details: str = "", tip: str = "", story: str = ""
    ) -> None:
        self._lead.say(lead)
        self.prompt.say(asked)
        self.details.say(details)
        self.tip.say(tip)
        self.story.say(story)
        self.nudge.say("")
        if type(answering) not in self._pads:
            pad = _new_pad(answering, self._preferences)
            self._pads[type(answering)] = pad
            pad.changed.connect(self.answer_changed)
            self._pad_box.addWidget(pad)
        self.pad = self._pads[type(answering)]
        self.pad.start(answering)
        for each in self._pads.values():
            each.setVisible(each is self.pad)

    def show_meanwhile(self, words: str, onward: str = "Skip ahead (Enter)") -> None:
        self._meanwhile.setText(words)
        self._show(self._meanwhile, onward)

    def show_pause(self, pause: Pause) -> None:
        self.pause.show_pause(pause)
        onward = "Next event" if pause.event else pause.onward
        self._show(self.pause, f"{onward} (Enter)" if onward else "")

    def show_question(self) -> None:
        self._asking.ensureVisible(0, 0)
        self._show(self._asking, "")
        self.show_next_step()
        if isinstance(self.pad.answering, SayingRanks):  # There K is a king.
            self.check.set_words("Checker")

    def show_next_step(self) -> None:
        answering = self.pad.answering
        self.main.set_words(f"{'Next part' if answering.has_next_step else answering.hand_in_words} (Enter)")
        self.main.setVisible(not answering.ways)

    def show_follow_up(self, follow_up: FollowUp) -> None:
        self._show(self._asking, "Done (Enter)" if follow_up.begun else "Skip (Enter)")

    def show_verdict(self) -> None:
        self._show(self.verdict, "Next (Enter)")

    def show_sheet(self, html: str) -> None:
        self.sheet.setHtml(html)
        self._show(self.sheet, "Back to the hand (C)")

    def _show(self, page: QWidget, next_step: str) -> None:
        self._pages.turn_to(page)
        self.main.set_words(next_step)
        self.main.setVisible(bool(next_step))
        self._extras.setVisible(self.verdict.roomy and self.sheet_closed)
        self.check.set_words("Checker (K)")
