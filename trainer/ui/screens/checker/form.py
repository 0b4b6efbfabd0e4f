"""The fields in which a hand is typed. They keep whatever is typed, readable or not."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QWidget

from trainer.engine.game import DEALS
from trainer.engine.games import GAMES
from trainer.engine.house import HOUSE_RULES, RULEBOOKS
from trainer.quiz.checker import MAX_SEATS, SEVERAL_HANDS, HandEntry, SeatEntry
from trainer.quiz.words import DRAW_ROUNDS, capital
from trainer.ui.widgets.boxes import Flow, column, holding, row
from trainer.ui.widgets.controls import ENTER_KEYS, Button, Combo, Label, add_item, menu_button

STATES = (("Live", ""), ("Folded", "folded"), ("All in", "all in"))


class CardField(QLineEdit):
    focused = Signal()
    entered = Signal()
    several_pasted = Signal(str)

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMinimumWidth(40)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pasting = event.matches(QKeySequence.StandardKey.Paste)
        if pasting and SEVERAL_HANDS.search(text := QApplication.clipboard().text().strip()):
            self.several_pasted.emit(text)
        elif event.key() in ENTER_KEYS and SEVERAL_HANDS.search(self.text()):
            self.several_pasted.emit(self.text())
        elif event.key() in ENTER_KEYS:
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def show_text(self, text: str, faulty: bool) -> None:
        if text != self.text():
            self.setText(text)
        if faulty != bool(self.property("faulty")):
            self.setProperty("faulty", faulty)
            self.style().unpolish(self)
            self.style().polish(self)


class Form(QWidget):
    edited = Signal(object)
    """The whole entry, as it now stands."""
    seat_focused = Signal(int)
    several_pasted = Signal(str)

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
        self.draws = Combo(
            "Round", partial(self._set, "draws"), [(capital(words), n) for n, words in enumerate(DRAW_ROUNDS)]
        )
        self.house = menu_button("House rules", self._fill_house)
        top = Flow(self.game, self.house, spacing=5)
        facts = Flow(self.shown, self.deal, self.button, self.draws, spacing=5)
        self.cards, self.chips, self.states = dict[int, CardField](), dict[int, CardField](), dict[int, Combo]()
        self._rows = {seat: self._seat_row(seat) for seat in range(1, MAX_SEATS + 1)}
        self.cards[0] = CardField("Common card", "Common card, if there is one")
        self.cards[0].textEdited.connect(partial(self._set, "common"))
        for seat, field in self.cards.items():
            field.focused.connect(partial(self.seat_focused.emit, seat))
            field.entered.connect(partial(self._to_next, self.cards, seat))
            field.several_pasted.connect(self.several_pasted)
        self.more, self.fewer = (
            Button("Add a seat", partial(self._resize, 1), "quiet"),
            Button("Remove the last", partial(self._resize, -1), "quiet"),
        )
        self.setLayout(
            column(top, *self._rows.values(), self.cards[0], Flow(self.more, self.fewer, spacing=0), facts, spacing=5)
        )

    def show_entry(self, entry: HandEntry, faulty: Collection[int]) -> None:
        self._entry, stud, seats = entry, entry.game.is_stud, len(entry.seats)
        self.button.fill([(f"Button at seat {seat}", seat) for seat in range(1, seats + 1)], entry.button or seats)
        for combo, value, shown in (
            (self.game, entry.game, True),
            (self.shown, entry.mid_hand, True),
            (self.deal, entry.deal, stud),
            (self.button, min(entry.button or seats, seats), not stud),
            (self.draws, entry.draws, not stud and entry.mid_hand),
        ):
            combo.choose(value)
            combo.setVisible(shown)
        for seat, line in self._rows.items():
            line.setVisible(seat <= seats)
        for seat, (cards, chips, state) in enumerate(entry.seats, 1):
            self.cards[seat].show_text(cards, seat in faulty)
            self.cards[seat].setPlaceholderText("No cards needed" if state == "folded" else "Such as 7s 5d 4c")
            self.chips[seat].show_text(chips, False)
            self.states[seat].choose(state)
        self.cards[0].show_text(entry.common, 0 in faulty)
        self.cards[0].setVisible(stud and (seats >= 7 or bool(entry.common)))
        self.more.setEnabled(seats < MAX_SEATS)
        self.fewer.setEnabled(seats > 1)

    def _seat_row(self, seat: int) -> QWidget:
        cards = self.cards[seat] = CardField(f"Seat {seat}'s cards", "")
        chips = self.chips[seat] = CardField(f"Chips that seat {seat} put in", "Chips")
        state = self.states[seat] = Combo(f"Seat {seat}'s state", partial(self._set_seat, seat, "state"), STATES)
        cards.textEdited.connect(partial(self._set_seat, seat, "cards"))
        chips.textEdited.connect(partial(self._set_seat, seat, "chips"))
        chips.entered.connect(partial(self._to_next, self.chips, seat))
        line = row(Label(str(seat), "strong", wrap=False), cards, chips, state, spacing=4)
        line.setStretch(1, 8)
        line.setStretch(2, 3)
        return holding(line)

    def _to_next(self, fields: dict[int, CardField], seat: int) -> None:
        fields[seat % len(self._entry.seats) + 1].setFocus()

    def _set(self, name: str, value: Any) -> None:
        self.edited.emit(replace(self._entry, **{name: value}))

    def _set_seat(self, seat: int, name: str, text: str) -> None:
        self.edited.emit(self._entry.with_seat(seat, **{name: text}))

    def _resize(self, step: int) -> None:
        self._set("seats", (*self._entry.seats, SeatEntry()) if step > 0 else self._entry.seats[:-1])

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
