"""Using the window as a person would: real keys, real clicks, and only what is visible."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QTextBrowser

from trainer.engine.cards import RANK_LETTERS
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.question import Kind
from trainer.study.rounds.round import Listed
from trainer.study.rounds.turns import STAY
from trainer.study.sitting.splitting import SplittingStacks

Key = Qt.Key
CTRL, KEYPAD = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.KeypadModifier


def settle():
    for _ in range(3):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def shown_text(widget):
    labels = [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]
    return "\n".join(labels + [page.toPlainText() for page in widget.findChildren(QTextBrowser) if page.isVisible()])


def button(widget, words):
    named = (b for b in widget.findChildren(QAbstractButton) if b.isVisible())
    found = [b for b in named if b.text().startswith(words) or b.accessibleName().startswith(words)]
    assert found, f"no button {words!r}"
    return found[0]


def click(widget, words=None, at=None):
    target = button(widget, words) if words else widget
    QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=at or target.rect().center())
    settle()


def choose(combo, words):
    """By the arrow keys."""
    while (step := combo.findText(words) - combo.currentIndex()) != 0:
        assert combo.findText(words) >= 0
        QTest.keyClick(combo, Key.Key_Down if step > 0 else Key.Key_Up)
    settle()


def choose_in_menu(menu_button, *path):
    """Open a button's menu and go through it by the keys."""

    def walk():
        for words in path:
            menu = QApplication.activePopupWidget()
            while not (menu.activeAction() and menu.activeAction().text().startswith(words)):
                assert any(action.text().startswith(words) for action in menu.actions()), words
                QTest.keyClick(menu, Key.Key_Down)
            QTest.keyClick(menu, Key.Key_Return)

    QTimer.singleShot(0, walk)
    click(menu_button)


def in_dialogs(*steps, after=None):
    """Run each step on the next dialog that opens."""

    def run(last=None):
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog is last:
            QTimer.singleShot(5, lambda: run(last))
            return
        step = pending.pop(0)
        if pending:
            QTimer.singleShot(5, lambda: run(dialog))
        try:
            step(dialog)
        except BaseException:
            dialog.reject()
            raise

    pending = list(steps)
    QTimer.singleShot(0, lambda: run(after))


def pressing(words):
    return lambda dialog: click(dialog, words)


def typing(text):
    def step(dialog):
        field = next(field for field in dialog.findChildren(QLineEdit) if field.isVisible())
        field.setText(str(text))
        QTest.keyClick(field, Key.Key_Return)

    return step


class Driver:
    def __init__(self, qtbot, window, services):
        self.qtbot, self.window, self.services = qtbot, window, services

    @property
    def player(self):
        return self.window.table.view

    def activate(self):
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget() or self.window, key, modifier)
        settle()

    def go(self, name):
        click(self.window.rail.buttons[name])
        return self.window.current

    def text(self):
        return shown_text(self.window)

    def ask(self, *questions):
        self.window.play(Listed("Test", questions))
        return self.wait()

    @property
    def shows_a_still(self):
        """Without motion, what a question needs to have been seen waits for Enter."""
        playing = self.player.playing
        return bool(playing and playing.frame) and not self.services.preferences.settings.motion

    def wait(self):
        """The next question, or None at a pause and once the round is over."""
        player, table = self.player, self.window.table
        self.qtbot.waitUntil(lambda: bool(player.answering or player.pause or table.summary or self.shows_a_still))
        if self.shows_a_still:
            self.press(Key.Key_Return)
        return self.player.sitting.turn.deal.question if self.player.answering else None

    def answer_by_keys(self, answer):
        """On the number pad alone."""
        keys = []
        for part in self.player.answering.parts:
            reply = answer[part.id]
            if part.kind is Kind.SEATS:
                keys += "+".join(map(str, reply or [0]))
            elif part.kind in (Kind.CARDS, Kind.SUBSET):
                keys += [str(part.cards.index(card) + 1) for card in reply] or "0"
            elif part.kind in (Kind.RANKS, Kind.RANK_SET):
                keys += [*([Key.Key_Enter] if keys else []), *(RANK_LETTERS[rank].lower() for rank in reply)]
            elif part.kind is Kind.MOVES:
                keys += map(str, reply)
            elif part.kind is Kind.CARD:
                keys += str(reply).lower()
            elif part.kind is Kind.CHOICE:
                keys += str([choice.id for choice in part.choices].index(reply) + 1)
            elif part.kind is Kind.CHIPS:
                self._pay(reply)
            else:
                keys += str(reply)
        self.press(*keys, Key.Key_Enter, modifier=KEYPAD)

    def _pay(self, totals):
        pad = self.player.answering
        if pad.killing:
            self.press(*(str(seat) for seat in pad.question.live if not totals[seat - 1]), Key.Key_Enter)
        while pad.paying.building:
            self.press(
                str(
                    min(
                        (s for s in pad.question.live if pad.paying.in_front[s - 1]),
                        key=lambda s: pad.paying.in_front[s - 1],
                    )
                )
            )
        while isinstance(pad, SplittingStacks) and not pad.paying.done:
            owed = [total - paid for total, paid in zip(totals, pad.paying.paid, strict=True)]
            seat = owed.index(max(owed)) + 1
            if max(owed) >= pad.paying.left:
                self.press("*", str(seat), modifier=KEYPAD)
            else:
                self.press(str(seat) if max(owed) >= pad.piece.worth else "-", modifier=KEYPAD)
        while not pad.paying.done:
            seat = next(seat for seat, paid in enumerate(pad.paying.paid, 1) if paid < totals[seat - 1])
            owed = min(totals[seat - 1] - pad.paying.paid[seat - 1], pad.paying.left)
            parts = min(range(1, 5), key=lambda parts: abs(pad.paying.left // parts - owed))
            self.press(*"/" * (parts - 1), modifier=KEYPAD)
            short = (owed - pad.paying.in_hand) // pad.paying.chip
            self.press(*"+" * short, *"-" * -short, str(seat), modifier=KEYPAD)

    def answer_by_mouse(self, answer):
        table = self.player.table
        for index, part in enumerate(self.player.answering.parts):
            reply = answer[part.id]
            if part.kind in (Kind.CARDS, Kind.SUBSET):
                for card in reply:
                    click(table.cards[part.cards.index(card)])
                if not reply and not self.player.playing.ways:
                    click(self.player.panel.pad.none)
            elif part.kind in (Kind.RANKS, Kind.RANK_SET):
                for target in (self.player.panel.pad.rows[index], *(self.player.panel.pad.ranks[r] for r in reply)):
                    click(target)
            elif part.kind is Kind.CARD:
                click(table.cards[part.cards.index(reply)])
            elif part.kind is Kind.MOVES:
                for move in reply:
                    click(table.seats[move - 1] if move else self.player.panel.pad.burn)
            elif part.kind is Kind.AMOUNT:
                QTest.keyClicks(self.player.panel.pad.field, str(reply))
            elif part.kind is Kind.CHOICE:
                click(self.player.panel.pad.options[[choice.id for choice in part.choices].index(reply)])
            else:
                for seat in reply if part.kind is Kind.SEATS else [reply]:
                    spot = table.seats[seat - 1]
                    click(spot, at=spot.mapFromParent(table.marker_rects(seat)[index].center().toPoint()))
        click(self.player.moves.buttons[STAY] if self.player.playing.ways else self.player.panel.main)

    def stay_in(self, by_mouse=False):
        """At a pause: check or call, or go on."""
        ways = self.player.pause.ways
        if by_mouse:
            click(self.player.moves.buttons[STAY] if ways else self.player.panel.main)
        else:
            self.press(str(STAY) if ways else Key.Key_Return)

    def play_one(self, give=right_answer, by_mouse=False):
        (self.answer_by_mouse if by_mouse else self.answer_by_keys)(give(self.player.answering.question))
        if self.player.sitting.follow_up:
            click(self.player.panel.main) if by_mouse else self.press(Key.Key_Enter, modifier=KEYPAD)
        if self.player.feedback or (self.player.playing and self.player.playing.takes_enter_for_habit):
            click(self.player.panel.main) if by_mouse else self.press(Key.Key_Enter, modifier=KEYPAD)

    def play_out(self, give=right_answer, by_mouse=False):
        """To the end of the round. Returns the questions."""
        asked = []
        while (question := self.wait()) or self.player.pause:
            if not question:
                self.stay_in(by_mouse)
                continue
            asked.append(question)
            self.play_one(give, by_mouse)
        return asked
