"""The fields in which a hand is typed. They keep whatever is typed, readable or not."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QWidget

from trainer.engine.game import DEALS
from trainer.engine.games import GAMES
from trainer.engine.house import HOUSE_RULES, RULEBOOKS
from trainer.phrases import capital, draw_rounds
from trainer.quiz.checker import unfinished
from trainer.quiz.checker.entry import HandEntry, SeatEntry
from trainer.quiz.checker.fields import is_one_hand
from trainer.quiz.checker.naming import LONGEST_NAME
from trainer.ui.widgets.boxes import Flow, column, holding, row
from trainer.ui.widgets.controls import ENTER_KEYS, Button, Combo, Label, add_item, menu_button

STATES = (("Live", ""), ("Folded", "folded"), ("All in", "all in"))


def side_width(em: float, screen: int) -> int:
    """The most that the panel with the form takes of a screen's width."""
    wanted = max(em * 31, min(em * 39, screen * 0.52))
    return round(min(wanted, screen * 0.6))


class Field(QLineEdit):
    focused = Signal()
    entered = Signal()

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMinimumWidth(40)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.entered.emit()

    def show_text(self, text: str, faulty: bool = False) -> None:
        if text != self.text():
            self.setText(text)
            if not self.hasFocus() and self.fontMetrics().horizontalAdvance(text) > self.width() - 20:
                self.home(False)  # Text that does not fit shows its start.
        if faulty != bool(self.property("faulty")):
            self.setProperty("faulty", faulty)
            self.style().unpolish(self)
            self.style().polish(self)


class CardField(Field):
    """Text that is more than one hand's plain cards is handed on, to be read as a paste."""

    to_read = Signal(str)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pasting = event.matches(QKeySequence.StandardKey.Paste)
        if pasting and not is_one_hand(text := QApplication.clipboard().text().strip()):
            self.to_read.emit(text)
        elif event.key() in ENTER_KEYS and not is_one_hand(self.text()):
            self.to_read.emit(self.text())
        else:
            super().keyPressEvent(event)


class Form(QWidget):
    edited = Signal(object)
    """The whole entry, as it now stands."""
    seat_focused = Signal(int)
    seat_removed = Signal(int)
    entered = Signal()
    """Enter was pressed in a seat's field."""
    to_read = Signal(int, str)
    """The seat in whose field it was pasted, and the text."""

    def __init__(self, entry: HandEntry) -> None:
        super().__init__()
        self._entry = entry
        self.game = Combo("Game", partial(self._set, "game"), [(game.name, game) for game in GAMES.values()])
        self.shown = Combo(
            "Cards given", partial(self._set, "mid_hand"), [("Whole hands", False), ("Mid-hand: up cards", True)]
        )
        self.deal = Combo(
            "Deal", partial(self._set, "deal"), [(f"{deal.name} deal", deal.id) for deal in DEALS.values()]
        )
        self.button = Combo("Button", partial(self._set, "button"))
        self.draws = Combo("Round", partial(self._set, "draws"))
        self.draws_left = Combo("Draws to come", partial(self._set, "draws_left"))
        self.house = menu_button("House rules", self._fill_house)
        top = Flow(self.game, self.house, spacing=5)
        facts = Flow(self.shown, self.deal, self.button, self.draws, self.draws_left, spacing=5)
        self.cards: dict[int, Field] = {}
        self.chips: dict[int, Field] = {}
        self.names: dict[int, Field] = {}
        self.states: dict[int, Combo] = {}
        self.removers: dict[int, Button] = {}
        self._numbers: list[Label] = []
        self._rows: dict[int, QWidget] = {}
        self._seats = column(spacing=5)
        self.cards[0] = Field("Common card", "Common card, if there is one")
        self.cards[0].textEdited.connect(partial(self._set, "common"))
        self._follow_cards(0)
        self.more = Button("Add a seat", self._add_seat, "quiet")
        self.chip = Field("Smallest chip", "1")
        self.chip.setMaximumWidth(90)
        self.chip.textEdited.connect(partial(self._set, "chip"))
        self._chip_row = holding(row(Label("Smallest chip", "muted", wrap=False), self.chip, spacing=6))
        foot = Flow(self.more, self._chip_row, spacing=12)
        self.setLayout(column(top, self._seats, self.cards[0], foot, facts, spacing=5))
        self._make_rows(len(entry.seats))

    def show_entry(self, entry: HandEntry, faulty: Collection[int], has_odds: bool = False) -> None:
        self._entry = entry
        stud = entry.game.is_stud
        seats = len(entry.seats)
        self.button.fill([(f"Button at seat {seat}", seat) for seat in range(1, seats + 1)], entry.button or seats)
        moments = [] if stud else draw_rounds(entry.game.form.rounds - 1)
        self.draws.fill([(capital(words), number) for number, words in enumerate(moments)], entry.draws)
        counts = range(1, unfinished.most_draws(entry.game) + 1)
        draws_left = unfinished.draws_left(entry)
        self.draws_left.fill([(capital(unfinished.draws_to_come(count)), count) for count in counts], draws_left)
        for combo, value, shown in (
            (self.game, entry.game, True),
            (self.shown, entry.mid_hand, True),
            (self.deal, entry.deal, stud),
            (self.button, min(entry.button or seats, seats), not stud),
            (self.draws, entry.draws, not stud and entry.mid_hand),
            (self.draws_left, draws_left, len(counts) > 1 and has_odds),
        ):
            combo.choose(value)
            combo.setVisible(shown)
        self._make_rows(seats)
        for seat, line in self._rows.items():
            line.setVisible(seat <= seats)
        for seat, (cards, chips, state, name) in enumerate(entry.seats, 1):
            self.cards[seat].show_text(cards, seat in faulty)
            self.cards[seat].setPlaceholderText("No cards needed" if state == "folded" else "Such as 7s 5d 4c")
            self.chips[seat].show_text(chips)
            self.names[seat].show_text(name)
            self.removers[seat].setEnabled(seats > 1)
            self.states[seat].choose(state)
        self.cards[0].show_text(entry.common, 0 in faulty)
        self.cards[0].setVisible(stud and (seats >= 7 or bool(entry.common)))
        self.more.setEnabled(seats < entry.rules.deck_seats)
        self.chip.show_text(entry.chip)
        self._chip_row.setVisible(entry.has_chips)
        for number in self._numbers:
            number.setFixedWidth(number.fontMetrics().horizontalAdvance("00" if seats > 9 else "0") + 4)

    def _make_rows(self, seats: int) -> None:
        """Rows are made only when they are needed, since a screen reader is told of every widget."""
        for seat in range(len(self._rows) + 1, seats + 1):
            self._rows[seat] = self._seat_row(seat)
            self._seats.addWidget(self._rows[seat])
            self._follow_cards(seat)
            before = self.removers.get(seat - 1, self.house)
            fields = (self.names[seat], self.cards[seat], self.chips[seat], self.states[seat], self.removers[seat])
            for one, following in pairwise((before, *fields)):
                QWidget.setTabOrder(one, following)

    def _follow_cards(self, seat: int) -> None:
        self.cards[seat].focused.connect(partial(self.seat_focused.emit, seat))
        self.cards[seat].entered.connect(partial(self._to_next, self.cards, seat))

    def _seat_row(self, seat: int) -> QWidget:
        cards = self.cards[seat] = CardField(f"Seat {seat}'s cards", "")
        name = self.names[seat] = Field(f"Seat {seat}'s name", "Name")
        chips = self.chips[seat] = Field(f"Chips that seat {seat} put in", "Chips")
        state = self.states[seat] = Combo(f"Seat {seat}'s state", partial(self._set_seat, seat, "state"), STATES)
        cards.textEdited.connect(partial(self._set_seat, seat, "cards"))
        chips.textEdited.connect(partial(self._set_seat, seat, "chips"))
        chips.entered.connect(partial(self._to_next, self.chips, seat))
        cards.to_read.connect(partial(self.to_read.emit, seat))
        name.setMaxLength(LONGEST_NAME)
        name.textEdited.connect(partial(self._set_seat, seat, "name"))
        name.entered.connect(partial(self._to_next, self.names, seat))
        remover = self.removers[seat] = Button("×", partial(self.seat_removed.emit, seat), "quiet")
        remover.setAccessibleName(f"Remove seat {seat}")
        remover.setToolTip("Remove this seat")
        number = Label(str(seat), "strong", wrap=False)
        self._numbers.append(number)
        line = row(number, name, cards, chips, state, remover, spacing=4)
        for place, share in enumerate((10, 25, 9), 1):
            line.setStretch(place, share)
        return holding(line)

    def _to_next(self, fields: dict[int, Field], seat: int) -> None:
        fields[seat % len(self._entry.seats) + 1].setFocus()
        self.entered.emit()

    def _set(self, name: str, value: Any) -> None:
        self.edited.emit(replace(self._entry, **{name: value}))

    def _set_seat(self, seat: int, name: str, text: str) -> None:
        self.edited.emit(self._entry.with_seat(seat, **{name: text}))

    def _add_seat(self) -> None:
        self._set("seats", (*self._entry.seats, SeatEntry()))

    def _fill_house(self, menu: QMenu) -> None:
        house = self._entry.house
        for name, preset in RULEBOOKS.items():
            add_item(menu, name, partial(self._set, "house", preset), preset == house)
        for rule in HOUSE_RULES.values():
            if rule.applies_to(self._entry.game):
                menu.addSeparator()
                for option in rule.options:
                    chosen = option is rule.in_force(house)
                    add_item(
                        menu,
                        capital(option.words),
                        partial(self._set, "house", house if chosen else rule.flipped(house)),
                        chosen,
                    )
