"""Making a plan, one question to a page: which games, dealt how, and when."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from trainer.engine.cards import parse_cards
from trainer.engine.game import DEALS, STANDARD, Game
from trainer.engine.games import GAMES
from trainer.phrases import NUMBERS, capital
from trainer.quiz.dealing.mix import read_deals
from trainer.quiz.model.scene import BACK, Spot
from trainer.quiz.talk.table import form_words
from trainer.study.plan.plan import Plan
from trainer.study.plan.words import best_hand, day_name
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.today.tile import ChoiceTile
from trainer.ui.widgets.boxes import Flow, Page, column, holding, row
from trainer.ui.widgets.controls import ENTER_KEYS, Button, Label
from trainer.ui.widgets.speech import announce

DAYS_SHOWN = 14
DOOR_CARD = Spot(parse_cards("4h")[0])
Blocks = Iterator[QWidget]


class PlanPages(QWidget):
    def __init__(
        self,
        preferences: Preferences,
        plan: Plan,
        today: date,
        keep: Callable[[Plan], object],
        leave: Callable[[], object],
    ) -> None:
        """The pages start from `plan`, which may have no games yet."""
        super().__init__()
        self._preferences = preferences
        self._today = today
        self._keep = keep
        self._leave = leave
        self._games = set(plan.games)
        self._deals = dict(plan.deals)
        self._day = plan.day if plan.day and plan.day >= today else None
        self._fortnight = (self._day - today).days // DAYS_SHOWN if self._day else 0
        """Which fortnight of days is on offer, counted from the one that starts today."""
        self._place = 0
        self._tiles = list[ChoiceTile]()
        self.page = Page("Your plan", widest=72)
        self._nudge = Label(role="error")
        self.main = Button("", self._onward, "primary")
        self._back_button = Button("Back (Esc)", self._back, "quiet")
        foot = row(self._back_button, self._nudge, self.main, margin=12)
        foot.setStretch(1, 1)
        self._nudge.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(column(self.page, holding(foot, "foot"), spacing=0))
        self._show()

    @property
    def _chosen(self) -> tuple[Game, ...]:
        return tuple(game for game in GAMES.values() if game in self._games)

    @property
    def _pages(self) -> list[Callable[[], Blocks]]:
        has_stud = any(game.is_stud for game in self._games)
        return [self._which, self._how, self._when] if has_stud else [self._which, self._when]

    def _show(self) -> None:
        self._tiles = []
        self._nudge.setText("")
        question = self._pages[self._place]
        self.page.fill(*question(), spacing=10)
        self.main.set_words("Done (Enter)" if question == self._when else "Next (Enter)")
        buttons = list[QWidget](self.page.findChildren(QPushButton))
        buttons = [button for button in buttons if button.isVisibleTo(self.page)]
        for before, after in pairwise([*buttons, self._back_button, self.main]):
            self.setTabOrder(before, after)
        self.setFocus()

    def setFocus(self, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason) -> None:
        first_chosen = next((tile for tile in self._tiles if tile.isChecked()), self._tiles[0])
        first_chosen.setFocus(reason)

    def _onward(self) -> None:
        if not self._games:
            self._nudge.setText("Choose at least one game.")
            announce(self, self._nudge.text())
        elif self._place + 1 < len(self._pages):
            self._place += 1
            self._show()
        else:
            deals = read_deals({game.id: self._deals.get(game.id) for game in self._games})
            self._keep(Plan(self._chosen, deals, self._day))

    def _back(self) -> None:
        if self._place:
            self._place -= 1
            self._show()
        else:
            self._leave()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.isAutoRepeat() or event.key() not in (*ENTER_KEYS, Qt.Key.Key_Escape):
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape:
            self._back()
        else:
            if isinstance(focus, ChoiceTile) and not self._games:  # With nothing chosen, Enter means the game in focus.
                focus.click()
            self._onward()

    def _move(self, tile: ChoiceTile, way: QPoint) -> None:
        """Move the focus to the nearest tile that way. Among tiles of which only one can be chosen, choose it too."""
        offsets = {other: self._corner(other) - self._corner(tile) for other in self._tiles}
        ahead = [other for other, offset in offsets.items() if QPoint.dotProduct(offset, way) > 0]
        if way.y() == 0:  # Left and Right keep to the row.
            ahead = [other for other in ahead if offsets[other].y() == 0]
        if ahead:
            nearest = min(ahead, key=lambda other: offsets[other].manhattanLength())
            nearest.setFocus()
            self.page.ensureWidgetVisible(nearest)
            if tile.group() and nearest.group() is tile.group():
                nearest.click()

    def _corner(self, tile: ChoiceTile) -> QPoint:
        return tile.mapTo(self, QPointF()).toPoint()

    def _ask(self, question: str, hint: str) -> Blocks:
        announce(self, f"{question} {hint}")
        yield Label(question, "title")
        yield Label(hint, "muted")

    def _choices(self, tiles: Sequence[tuple[ChoiceTile, bool]], ems: float, several: bool = False) -> Flow:
        """Lay out the tiles, each given with whether it is chosen. With `several`, more than one can be."""
        flow = Flow(*(tile for tile, _ in tiles), spacing=8, tile=ems)
        group = QButtonGroup(flow)
        for tile, chosen in tiles:
            if not several:
                group.addButton(tile)
            tile.setChecked(chosen)
            tile.arrowed.connect(partial(self._move, tile))
            self._tiles.append(tile)
        return flow

    def _which(self) -> Blocks:
        def tile(game: Game) -> ChoiceTile:
            cards, _ = best_hand(game)
            spots = [Spot(card) for card in cards]
            toggle = partial(self._toggle_game, game)
            made = ChoiceTile(self._preferences, game.name, form_words(game), toggle, spots)
            made.setToolTip(f"Also called {', '.join(game.also_called)}" if game.also_called else "")
            return made

        hint = "Click each one, or use the arrows and Space. Not sure? Choose Razz: most of the others build on it."
        yield from self._ask("Which games will you play?", hint)
        yield self._choices([(tile(game), game in self._games) for game in GAMES.values()], ems=14.5, several=True)

    def _how(self) -> Blocks:
        hint = "Some rooms deal extra cards face down, to be thrown away. Not sure? Leave it at Standard."
        yield from self._ask("How are they dealt?" if len(self._games) > 1 else "How is it dealt?", hint)
        stud_games = [game for game in self._chosen if game.is_stud]
        for game in stud_games:
            tiles = []
            for deal in sorted(DEALS.values(), key=lambda deal: deal.hole_cards):
                line = f"{capital(NUMBERS[deal.hole_cards])} down, one up"
                spots = [BACK] * deal.hole_cards
                choose = partial(self._choose_deal, game, deal.id)
                tile = ChoiceTile(self._preferences, deal.name, line, choose, [*spots, DOOR_CARD])
                tile.setAccessibleName(f"{deal.name} {game.name}, {line}")
                tiles.append((tile, self._deals.get(game.id, STANDARD.id) == deal.id))
            yield Label(game.name, "heading")
            yield self._choices(tiles, ems=9)

    def _when(self) -> Blocks:
        def tile(title: str, line: str, day: date | None) -> tuple[ChoiceTile, bool]:
            return ChoiceTile(self._preferences, title, line, partial(self._choose_day, day)), day == self._day

        yield from self._ask("When is your game?", "The nearer it is, the more we will suggest for each day.")
        tiles = [tile("No date", "At my own pace", None)]
        for away in range(self._fortnight * DAYS_SHOWN, (self._fortnight + 1) * DAYS_SHOWN):
            day = self._today + timedelta(away)
            tiles.append(tile(day_name(day, away), f"{day.day} {day:%B}", day))
        yield self._choices(tiles, ems=12.2)
        turns = Flow()
        if self._fortnight > 0:
            turns.add(Button("Earlier days", partial(self._turn, -1), "quiet"))
        turns.add(Button("Later days", partial(self._turn, 1), "quiet"))
        yield turns

    def _toggle_game(self, game: Game) -> None:
        if game in self._games:
            self._games.remove(game)
        else:
            self._games.add(game)

    def _choose_deal(self, game: Game, deal_id: str) -> None:
        self._deals[game.id] = deal_id

    def _choose_day(self, day: date | None) -> None:
        self._day = day

    def _turn(self, step: int) -> None:
        self._fortnight += step
        self._show()
