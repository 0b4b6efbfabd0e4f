"""The odds of unfinished hands as rich text, with the outs drawn as cards."""

from html import escape

from PySide6.QtCore import QRectF, QSize, Qt, QUrl
from PySide6.QtGui import QPainter, QPixmap, QTextDocument

from trainer.engine.cards import Card
from trainer.engine.odds.chances import Odds
from trainer.engine.odds.position import Position
from trainer.quiz.checker import unfinished
from trainer.quiz.checker.naming import Names
from trainer.quiz.model.scene import Spot
from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.drawing.cards import ASPECT
from trainer.ui.preferences import Preferences
from trainer.ui.widgets.explanation import unbroken
from trainer.ui.widgets.reader import Reader

CARD_EMS = 2.1


def odds_html(position: Position, odds: Odds, names: Names, preferences: Preferences, reader: Reader) -> str:
    """The odds as HTML. The pictures of the outs are added to `reader`, which is to show that HTML."""
    html = ""
    muted = preferences.theme.muted
    for seat, own in odds.seats.items():
        line = names.sentence(unfinished.seat_line(names.of(seat), position, own, odds.exact), seat)
        html += f'<p style="margin:12px 0 2px 0"><b>{escape(line)}</b></p>'
        for half in position.rules.halves:
            html += f'<p style="margin:3px 0">{unbroken(unfinished.half_line(position, seat, half, odds))}</p>'
            if outs := own.outs[half.id]:
                html += f'<p style="margin:0">{" ".join(_picture(card, preferences, reader) for card in outs)}</p>'
    return f'{html}<p style="margin:12px 0 0 0; color:{muted}">{unfinished.method(position, odds)}</p>'


def _picture(card: Card, preferences: Preferences, reader: Reader) -> str:
    width = round(preferences.em * CARD_EMS)
    ratio = reader.devicePixelRatioF()
    size = QSize(width, round(width * ASPECT))
    address = f"card/{card}"
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        canvas = Canvas(painter, ON_FELT, preferences.card_style)
        rect = QRectF(1, 1, width - 2, size.height() - 2)
        canvas.card(rect, Spot(card))
        canvas.box(rect, width * 0.09, None, preferences.theme.muted)
    reader.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(address), picture)
    return f'<img src="{address}" alt="{card.name}" width={size.width()} height={size.height()}>'
