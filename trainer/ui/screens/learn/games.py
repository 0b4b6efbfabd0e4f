"""Learn's first page: the learner's games side by side."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.study.lessons.side_by_side import HOW_TO_READ, MOST_COLUMNS, TITLE, SheetCell, SheetTable, side_by_side
from trainer.ui.printing.dialog import print_side_by_side
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets.boxes import Flow
from trainer.ui.widgets.controls import Button, Label, RichLabel, add_item, menu_button
from trainer.ui.widgets.explanation import link

NARROWEST_EMS = 7.6
"""A column has room for the longest word of a game's name."""
HEADINGS_EMS = 10


def games_blocks(screen: Screen, mix: Mix, *flipped: str) -> Iterator[QWidget]:
    """`flipped` are the ids of other games that were ticked in, and of the learner's own that were ticked out."""
    own = [game for game in mix.games if game.id not in flipped]
    others = [GAMES[game_id] for game_id in flipped if GAMES[game_id] not in mix.games]
    shown = [*own, *others] or list(mix.games)
    played = [mix.rules(game) for game in shown]

    def flip(game: Game) -> None:
        ids = [each for each in flipped if each != game.id] if game.id in flipped else [*flipped, game.id]
        screen.wants_lesson.emit("/".join(["games", *ids]))

    def fill(menu: QMenu) -> None:
        for game in GAMES.values():
            item = add_item(menu, mix.rules(game).title, partial(flip, game), checked=game in shown)
            item.setEnabled(shown != [game])

    yield Label(TITLE, "title")
    yield Flow(
        Button("Print or save as PDF…", partial(print_side_by_side, screen, played)),
        menu_button("Games to compare", fill),
    )
    yield Label(HOW_TO_READ if len(shown) > 1 else "Tick another game to see what differs from this one.", "muted")
    yield SideBySide(screen, played)


class SideBySide(RichLabel):
    """In a narrow window each row's heading goes above it, and then the tables take fewer games each."""

    def __init__(self, screen: Screen, games: Sequence[Game]) -> None:
        super().__init__(on_link=screen.wants_lesson.emit)
        self._preferences = screen.preferences
        self._games = games
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        super().resizeEvent(event)

    def _lay_out(self) -> None:
        ems = self.width() / self._preferences.em
        columns = min(max(int(ems / NARROWEST_EMS), 1), MOST_COLUMNS)
        tables = side_by_side(self._games, columns)
        self.setText("<br>".join(self._table(table, ems) for table in tables))

    def _table(self, table: SheetTable, ems: float) -> str:
        theme = self._preferences.theme
        count = len(table.games)
        has_room = ems >= HEADINGS_EMS + NARROWEST_EMS * count
        share = (100 * (1 - HEADINGS_EMS / ems) if has_room else 100) // count
        names = [link(f"game/{game.id}", game.title, theme.accent) for game in table.games]
        head = "".join(f"<th align=left valign=bottom width={share:.0f}%>{name}</th>" for name in names)
        rows = [f"<td></td>{head}" if has_room else head]
        for aspect, cells in table.rows.items():
            drawn = "".join(map(self._cell, cells))
            if has_room:
                rows.append(f"<th align=left>{aspect}</th>{drawn}")
            else:
                rows += [f'<th align=left colspan={count} style="padding-bottom:0">{aspect}</th>', drawn]
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        return f"<table cellpadding=5 cellspacing=2 width=100%>{body}</table>"

    def _cell(self, cell: SheetCell) -> str:
        theme = self._preferences.theme
        words = escape(cell.words)
        if cell.differs:
            return f'<td bgcolor="{theme.caution_wash}"><b>{words}</b></td>'
        colour = theme.muted if cell.matches else theme.text
        return f'<td bgcolor="{theme.surface}" style="color:{colour}">{words}</td>'
