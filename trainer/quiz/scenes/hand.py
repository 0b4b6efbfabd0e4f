"""A hand in play on the table, as the dealer or one seat sees it."""

from dataclasses import replace

from trainer.engine.game import Draw
from trainer.engine.play.view import HandView, SeatView
from trainer.phrases import capital
from trainer.quiz.model.scene import YOU, Scene, Seat, Spot
from trainer.quiz.talk.table import name_of_round


def spots_of(view: HandView, seat: SeatView) -> tuple[Spot, ...]:
    return tuple(Spot(card, view.game.is_stud and card not in seat.board) for card in seat.cards)


def table_of(view: HandView, own_seat: int | None = None) -> Scene:
    rules = view.game
    blinds = {}
    if isinstance(rules.form, Draw) and not view.round_number:
        posting = rules.form.blinds.posted_by(view.button, len(view.seats))
        blinds = dict(zip(posting, ("small blind", "big blind"), strict=True))
    seats = tuple(
        Seat(
            number,
            spots_of(view, seat) if seat.live else (),
            out=not seat.live,
            all_in=seat.live and not seat.stack,
            blind=blinds.get(number, ""),
            chips=seat.bet,
            name=YOU if number == own_seat else "",
            stack=seat.stack if own_seat else None,
        )
        for number, seat in view.seats.items()
    )
    subtitle = capital(name_of_round(rules, view.round_number))
    button = None if rules.is_stud else view.button
    return Scene(rules.title, subtitle, seats, button, view.opening.common, own_seat=own_seat)


def marked_on(table: Scene, scene: Scene, about: int | None = None) -> Scene:
    """The table with the marks and the line-up of a question's own scene.

    Where the scene has one hand only, its marks go to the seat `about`, or else to the table's own seat.
    """
    lone = (about or table.own_seat) if len(scene.seats) == 1 else None
    line_up = scene.line_up
    for seat in scene.seats:
        marks = {name: getattr(seat, name) for name in ("playing", "decider", "captions", "to_act")}
        table = table.with_seat(lone or seat.number, **marks)
    if won := {seat.number: seat.chips for seat in scene.seats if seat.has_won}:  # The lit pot has been pushed.
        table = replace(table.with_winnings(won), pots=tuple(pot for pot in table.pots if not pot.lit))
    if line_up and lone:
        rows = (row._replace(seat=lone) if row.seat else row for row in line_up.rows)
        line_up = line_up._replace(rows=tuple(rows))
    if about:
        table = table.with_seats(lambda seat: {"to_act": seat.number == about})
    return replace(table, title=scene.title, line_up=line_up)
