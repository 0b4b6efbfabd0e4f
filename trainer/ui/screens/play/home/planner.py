"""One page for the learner's games, with their deals, the day, and whether they will play or deal."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QWidget

from trainer.engine.game import DEALS, STANDARD, Game
from trainer.engine.games import GAMES
from trainer.phrases import NUMBERS
from trainer.quiz.dealing.mix import read_deals
from trainer.quiz.model.scene import Spot
from trainer.quiz.talk.table import form_words
from trainer.study.plan.plan import Plan
from trainer.study.plan.words import best_hand, day_name
from trainer.study.visit.visit import Visit
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.home.side_page import SidePage
from trainer.ui.screens.play.home.tile import ChoiceTile
from trainer.ui.widgets.boxes import Flow, Page, column, holding
from trainer.ui.widgets.controls import Button, Combo, Label
from trainer.ui.widgets.speech import announce

DAYS_OFFERED = 90
ROLES = (("I will play them", False), ("I will deal them", True))
QUESTION = "Which games are you learning?"
HINT = "Click each one, or use the arrows and Space. For Super or Pineapple, choose the game first, and then its deal."


class PlanPage(SidePage):
    def __init__(self, preferences: Preferences, visit: Visit, plan: Plan, today: date, is_first: bool) -> None:
        """The page starts from `plan`, which may have no games yet."""
        grid = Page("The games", margin=12)
        super().__init__(preferences, "Your games", grid, Button("Done (Enter)", self._finish))
        self._visit = visit
        self._grid = grid
        self._tiles = {game: self._tile(game, game in plan.games) for game in GAMES.values()}
        tiles = Flow(*self._tiles.values(), spacing=8, tile=12.5)
        grid.fill(Label(QUESTION, "title"), Label(HINT, "muted"), tiles, spacing=8)
        self._deals = {game: _deal_picker(game, plan) for game in GAMES.values() if game.is_stud}
        self._deal_rows = {
            game: holding(column(Label(f"How is {game.name} dealt?", "strong"), picker, spacing=4))
            for game, picker in self._deals.items()
        }
        self.day = Combo("The day of your game", None, _days(today, plan.day), plan.day)
        self._nudge = Label(role="error")
        when = column(Label("When is your game?", "strong"), self.day, spacing=4)
        self.role = Combo("Whether you will play or deal", None, ROLES, plan.for_a_dealer)
        role = column(Label("Will you play them, or deal them?", "strong"), self.role, spacing=4)
        self.words.fill(self._nudge, role, when, *self._deal_rows.values(), spacing=14)
        skip_words = "Skip, and just quiz me (Esc)" if is_first else "Leave them as they were (Esc)"
        self.add_over_the_main_button(Flow(Button(skip_words, visit.escape, "quiet")))
        self.keys[Qt.Key.Key_Escape] = visit.escape
        self._show_deals()
        self.say(f"{QUESTION} {HINT}")

    def setFocus(self, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason) -> None:
        first = next(iter(self._chosen or GAMES.values()))
        self._tiles[first].setFocus(reason)

    @property
    def _chosen(self) -> tuple[Game, ...]:
        return tuple(game for game, tile in self._tiles.items() if tile.isChecked())

    def _tile(self, game: Game, is_chosen: bool) -> ChoiceTile:
        cards, _ = best_hand(game)
        tile = ChoiceTile(self._preferences, game.name, form_words(game), self._show_deals, [*map(Spot, cards)])
        tile.setToolTip(f"Also called {', '.join(game.also_called)}" if game.also_called else "")
        tile.setChecked(is_chosen)
        tile.arrowed.connect(partial(self._move, tile))
        return tile

    def _show_deals(self) -> None:
        self._nudge.say("")
        for game, holder in self._deal_rows.items():
            holder.setVisible(game in self._chosen)

    def _finish(self) -> None:
        if self._chosen:
            deals = {game.id: picker.value for game, picker in self._deals.items() if game in self._chosen}
            self._visit.keep_plan(Plan(self._chosen, read_deals(deals), self.day.value, self.role.value))
        else:
            self._nudge.say("Choose at least one game.")
            announce(self, self._nudge.text())

    def _move(self, tile: ChoiceTile, way: QPoint) -> None:
        """Move the focus to the nearest tile that way."""
        offsets = {other: self._corner(other) - self._corner(tile) for other in self._tiles.values()}
        ahead = [other for other, offset in offsets.items() if QPoint.dotProduct(offset, way) > 0]
        if way.y() == 0:  # Left and Right keep to the row.
            ahead = [other for other in ahead if offsets[other].y() == 0]
        if ahead:
            nearest = min(ahead, key=lambda other: offsets[other].manhattanLength())
            nearest.setFocus()
            self._grid.ensureWidgetVisible(nearest)

    def _corner(self, tile: QWidget) -> QPoint:
        return tile.mapTo(self, QPointF()).toPoint()


def _deal_picker(game: Game, plan: Plan) -> Combo:
    deals = sorted(DEALS.values(), key=lambda deal: deal.hole_cards)
    items = [(f"{deal.name}: {NUMBERS[deal.hole_cards]} down, one up", deal.id) for deal in deals]
    return Combo(f"The deal of {game.name}", None, items, dict(plan.deals).get(game.id, STANDARD.id))


def _days(today: date, planned: date | None) -> list[tuple[str, date | None]]:
    """The days on offer. One that is planned already is among them, however far off it is."""
    days = [today + timedelta(away) for away in range(DAYS_OFFERED)]
    if planned and planned > days[-1]:
        days.append(planned)
    named = ((f"{day_name(day, (day - today).days)}, {day.day} {day:%B}", day) for day in days)
    return [("No date yet", None), *named]
