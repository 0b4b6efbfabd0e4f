"""What the checker can say of the hand that has been entered: the headline, the panel's text and the table."""

from collections.abc import Mapping
from html import escape
from typing import NamedTuple

from trainer.engine.errors import Refused
from trainer.engine.odds.chances import Odds
from trainer.engine.odds.position import Position
from trainer.phrases import sentence
from trainer.quiz.checker import unfinished
from trainer.quiz.checker.entry import HandEntry, Settlement
from trainer.quiz.checker.lows import LowAlone
from trainer.quiz.checker.naming import low_headline, named_headline
from trainer.quiz.drills.validity import BadSeat, ShortHand
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.scenes import views_of
from trainer.ui.preferences import Preferences
from trainer.ui.screens.checker.odds import odds_html
from trainer.ui.screens.checker.rulings import OnTable, key_html, low_alone_html, ruling_html
from trainer.ui.widgets.reader import Reader

IF_UNFINISHED = "If there are cards still to come"
INVITATION = (
    "Type each seat's cards, or click them from the deck. You can also paste a whole message from a chat, "
    "or a poker site's showdown. Add the chips that each seat put in to see the payout. "
    "Hands with cards still to come get their outs and odds."
)


class HandReport(NamedTuple):
    entry: HandEntry
    rulings: list[Settlement]
    fault: Refused | None = None
    """What is wrong with the cards, if anything is."""
    low: LowAlone | None = None
    position: Position | None = None
    """The hands as a moment with cards to come, if they could be one."""

    @classmethod
    def of(cls, entry: HandEntry) -> "HandReport":
        blank = not any(seat.cards.strip() for seat in entry.seats) and (entry.game.is_stud or not entry.mid_hand)
        rulings = [] if blank else entry.rulings()
        fault = rulings[0].fault if rulings else None
        if not isinstance(fault, ShortHand):
            return cls(entry, rulings, fault)
        return cls(entry, rulings, fault, entry.low_alone(), unfinished.position_of(entry))

    @property
    def faulty_seats(self) -> tuple[int, ...]:
        """The seats to mark in the form. A short hand is no fault if something can be said of it."""
        if isinstance(self.fault, BadSeat) and not (self.low or self.position):
            return tuple(self.fault.seats)
        return ()

    def question(self, on_table: OnTable) -> Question | None:
        return self.rulings[on_table.ruling].question if on_table.ruling < len(self.rulings) else None

    def headline(self, on_table: OnTable, odds: Odds | None) -> str:
        """The line above the table. It is empty where the cards have a fault that is not mere shortness."""
        if question := self.question(on_table):
            return named_headline(question, self.entry.names)
        if self.low:
            return low_headline(self.low, self.entry.names)
        if self.position:
            return unfinished.headline(self.entry, self.position, odds)
        if self.fault:
            return sentence(str(self.fault)) if isinstance(self.fault, ShortHand) else ""
        return "Settle a hand"

    def html(
        self, on_table: OnTable, was: Mapping[str, str], odds: Odds | None, preferences: Preferences, reader: Reader
    ) -> str:
        """The panel's text, for `reader` to show. `was` has each ruling's earlier headline, by its title."""
        entry = self.entry
        theme = preferences.theme
        html = key_html(entry.names, theme)
        if self.question(on_table):
            for index, ruling in enumerate(self.rulings):
                html += ruling_html(ruling, entry.names, index, on_table, was.get(ruling.title), theme)
        elif self.low:
            html += low_alone_html(self.low, entry.names, theme)
        elif not self.fault:
            html += escape(INVITATION)
        elif isinstance(self.fault, ShortHand) and not self.position and entry.game.is_stud and not entry.mid_hand:
            html += unfinished.FOR_ODDS
        if self.position and self.low:
            line = unfinished.headline(entry, self.position, odds)
            html += f"<p><big><b>{IF_UNFINISHED}</b></big></p><p>{escape(line)}</p>"
        if self.position and odds:
            html += odds_html(self.position, odds, entry.names, preferences, reader)
        return html

    def spoken_odds(self, odds: Odds | None) -> str:
        return unfinished.spoken(self.entry, self.position, odds) if self.position and odds else ""

    def scene(self, on_table: OnTable, odds: Odds | None, aimed_at: int) -> Scene:
        """The table. Until there is a ruling to show, it marks the seat that the deck's cards go to."""
        if question := self.question(on_table):
            views = views_of(question, right_answer(question))
            scene = views[on_table.view % len(views)].scene
        else:
            scene = self.entry.scene().with_seat(aimed_at, to_act=True)
            if self.low:
                for number, caption in self.low.captions.items():
                    scene = scene.with_seat(number, captions=(caption,))
            elif self.position:
                scene = unfinished.captioned(scene, self.position, odds)
        return self.entry.names.on(scene)
