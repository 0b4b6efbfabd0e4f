"""Keyboard, zoom, contrast and screen readers."""

import re

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QToolButton

from tests.support import dealer, one_of_each_kind, question
from tests.ui.driver import CTRL, Key, click, in_dialogs, settle, shown_text
from tests.ui.test_checker import PROSE, paste
from tests.ui.test_table import ACE_TRAP, falls_for_it
from trainer.engine.cards import DECK
from trainer.quiz.kinds import right_answer
from trainer.ui.drawing import seats
from trainer.ui.drawing.canvas import ON_FELT
from trainer.ui.drawing.cards import PAPER, SUIT_COLOURS
from trainer.ui.screens.catalogue import SCREENS
from trainer.ui.screens.checker.deck import Tile
from trainer.ui.screens.progress.map import standing_colours
from trainer.ui.theme import DARK, LIGHT

Role = QAccessible.Role
CONTROLS = {
    Role.Button,
    Role.ButtonMenu,
    Role.CheckBox,
    Role.ComboBox,
    Role.EditableText,
    Role.List,
    Role.Table,
    Role.SpinBox,
    Role.ProgressBar,
}


def everywhere(app):
    """Shows the first launch, each screen, each kind of question with its verdict, and a summary."""
    app.window.table.visit.go_home()
    for place in ("welcome", "games", "deals", "date", "today", "lesson"):
        settle()
        yield place
        app.press(Key.Key_Return)
    app.ask(*one_of_each_kind())
    while asked := app.wait():
        yield asked.ask
        app.answer_by_keys(falls_for_it(asked))
        if app.player.sitting.follow_up:
            yield f"{asked.ask} follow-up"
            app.press(Key.Key_Escape)
        yield f"{asked.ask} verdict"
        app.press(Key.Key_Return)
    yield "summary"
    click(app.window.table.summary, "Show")
    yield "the misses"
    for number, name in enumerate(SCREENS, 1):
        app.press(str(number), modifier=CTRL)
        yield name
    click(app.window.go("progress"), "Show every pitfall")
    yield "the map of pitfalls"
    app.window.go("checker").load(dealer("razzdeucey", "payout", 8).deal().question)
    settle()
    yield "a full checker"
    paste(app, PROSE)
    yield "a paste to look over"
    app.window.go("group").add([ACE_TRAP])
    settle()
    yield "a set"
    for address in ("game/razzdeucey/examples", "games", "pitfall/ace-trap"):
        app.window.go("learn").open(address)
        settle()
        yield address


def walk(node):
    if node and not node.state().invisible:
        yield node
        if node.role() not in (Role.ComboBox, Role.MenuBar, Role.Table, Role.List):
            for index in range(node.childCount()):
                yield from walk(node.child(index))


def test_no_control_is_unnamed(app):
    for place in everywhere(app):
        controls = [node for node in walk(QAccessible.queryAccessibleInterface(app.window)) if node.role() in CONTROLS]
        assert len(controls) > len(SCREENS)
        assert [node.object() for node in controls if not node.text(QAccessible.Text.Name)] == [], place


def controls_of(window):
    kinds = (QAbstractButton, QComboBox, QLineEdit)
    return [each for kind in kinds for each in window.findChildren(kind) if each.isVisible() and each.isEnabled()]


def has_arrow_keys(control):
    """The deck, and choices of which only one can be made."""
    group = control.group() if isinstance(control, QAbstractButton) else None
    return isinstance(control, Tile) or bool(group and group.exclusive())


def test_tab_reaches_every_control(app):
    for place in everywhere(app):
        start, reached = QApplication.focusWidget(), set()
        wanted = {each for each in controls_of(app.window) if not has_arrow_keys(each)}
        for _ in range(400):
            app.press(Key.Key_Tab) if wanted - reached else None
            reached.add(QApplication.focusWidget())
        assert [each.accessibleName() or each.text() for each in wanted - reached] == [], place
        start.setFocus()


@pytest.mark.parametrize(
    ("theme", "zooms", "pixels", "width", "height"), [("light", 5, 28, 1024, 640), ("dark", 0, 14, 800, 520)]
)
def test_nothing_is_cut_off_at_200_percent_or_in_the_smallest_window(launch, theme, zooms, pixels, width, height):
    app = launch(theme=theme)
    app.press(*"+" * zooms, modifier=CTRL)
    assert {control.fontInfo().pixelSize() for control in controls_of(app.window.table)} == {pixels}
    app.window.resize(width, height)
    for place in everywhere(app):
        assert app.window.centralWidget().minimumSizeHint().width() <= width, place
        assert app.window.centralWidget().minimumSizeHint().height() <= height - app.window.menuBar().height(), place
        for control in controls_of(app.window):
            rect = QRect(control.mapTo(app.window, QPoint()), control.size())
            assert rect.left() >= 0 and rect.right() <= width, (place, control)
            if isinstance(control, QAbstractButton) and not isinstance(control, QToolButton):
                widest = max(map(control.fontMetrics().horizontalAdvance, control.text().split("\n")))
                assert widest <= control.width(), (place, control.text())


def contrast(one, other):
    def luminance(colour):
        parts = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in QColor(colour).getRgbF()[:3]]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("t", [LIGHT, DARK], ids=["light", "dark"])
def test_all_text_has_a_contrast_of_four_and_a_half(t):
    pairs = [
        (ink, ground)
        for ink in (t.text, t.muted, t.accent, t.right, t.wrong, t.caution)
        for ground in (t.window, t.surface, t.wash)
    ]
    pairs += [
        (t.on_accent, t.accent),
        (t.on_accent, t.accent_lit),
        (t.text, t.caution_wash),
        *((ink, t.wrong_wash) for ink in (t.text, t.wrong, t.accent)),
        *standing_colours(t).values(),
    ]
    pairs += [(ink, ground) for ink in (t.rail_text, t.gold) for ground in (t.rail, t.rail_lit)]
    pairs += [(ink, ground) for ink in ON_FELT[:3] for ground in (t.felt, t.felt_edge, ON_FELT.plate)]
    pairs += [(seats.DARK_TEXT, fill) for fill in (*seats.MARKER_COLOURS, seats.RIGHT_FILL)] + [
        ("#ffffff", seats.WRONG_FILL)
    ]
    pairs += [(suit, PAPER) for colours in SUIT_COLOURS.values() for suit in colours]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_a_placeholder_is_in_a_colour_whose_contrast_is_known(app):
    field = app.go("learn").query
    assert field.palette().placeholderText().color() == QColor(app.services.preferences.theme.muted)


def test_a_whole_drill_can_be_done_from_the_accessible_text_alone(launch):
    app, cards = launch(games=["razzdeucey"], pitfall="ace-trap", seats=8), {card.name: str(card) for card in DECK}
    while app.wait():
        nodes = list(walk(QAccessible.queryAccessibleInterface(app.window)))
        names = [node.text(QAccessible.Text.Name) for node in nodes]
        held = [
            " ".join(cards[c] for c in re.findall(r"\w+ of \w+", n.lower())) for n in names if re.match(r"Seat \d", n)
        ]
        game, common = re.search(r"Table\. (\w+)\..*common card is the (\w+ of \w+)", "\n".join(names)).groups()
        out = [seat for seat, text in enumerate(held, 1) if not text]
        assert "Who wins each half?" in names
        app.answer_by_keys(right_answer(question(game, "showdown", *held, common=cards[common], out=out)))
        assert QApplication.focusWidget().accessibleDescription().startswith("Right: ")
        app.press(Key.Key_Return)
    assert app.window.table.round.score == 10


def test_a_question_mark_lists_the_shortcuts(app):
    seen = []
    in_dialogs(lambda dialog: (seen.append(shown_text(dialog)), click(dialog, "Close")))
    app.press(Key.Key_Question, modifier=Qt.KeyboardModifier.NoModifier)
    assert "The game&#x27;s cheat sheet" in seen[0]
