"""Hands in the checker that have cards still to come, and their odds in words."""

from trainer.engine.cards import Cards, parse_cards
from trainer.engine.errors import Refused
from trainer.engine.game import STANDARD, Draw, Game, Stud
from trainer.engine.odds.chances import Odds, SeatOdds
from trainer.engine.odds.drawing import has_simple_draws
from trainer.engine.odds.position import Position
from trainer.engine.rules.showdown import Half
from trainer.phrases import NUMBERS, capital, counted, listed
from trainer.quiz.checker.entry import HandEntry
from trainer.quiz.model.scene import Caption, Scene

THIRD_STREET = 3
FOR_ODDS = "For the odds of an unfinished stud hand, give each live seat the same number of cards, three or more."
LATER_DRAWS = "After the next draw, a pat hand stays pat, and the others keep their low cards and draw to them."


def most_draws(game: Game) -> int:
    """The most draws that the odds can play out in this game."""
    return game.form.draws if isinstance(game.form, Draw) and has_simple_draws(game) else 1


def draws_left(entry: HandEntry) -> int:
    return min(entry.draws_left, most_draws(entry.game))


def draws_to_come(count: int) -> str:
    return f"{NUMBERS[count]} {'draw' if count == 1 else 'draws'} to come"


def position_of(entry: HandEntry) -> Position | None:
    """The position, if the cards are sound and could be a moment of a hand. The cards of folded seats are dead."""
    try:
        dealt = {number: parse_cards(seat.cards) for number, seat in enumerate(entry.seats, 1)}
        common = parse_cards(entry.common) if entry.game.is_stud else ()
        live = {number: cards for number, cards in dealt.items() if entry.seats[number - 1].state != "folded"}
        dead = tuple(card for number, cards in dealt.items() if number not in live for card in cards)
        position = Position(entry.rules, live, dead, next(iter(common), None), draws_left(entry))
    except Refused:
        return None
    sizes = {len(cards) for cards in live.values()}
    is_a_moment = len(sizes) == 1 and min(sizes) >= THIRD_STREET if entry.game.is_stud else min(sizes) > 0
    is_unfinished = any(position.to_come.values()) and not entry.mid_hand
    return position if is_a_moment and is_unfinished and len(common) < 2 else None


def percent(chance: float, exact: bool) -> str:
    """Only a certainty is called 0% or 100%."""
    whole = round(chance * 100)
    if whole in (0, 100) and not (exact and abs(chance * 100 - whole) < 1e-9):
        return "under 1%" if whole == 0 else "over 99%"
    return f"{whole}%" if exact else f"about {whole}%"


def held_now(half: Half, cards: Cards) -> str:
    return half.ranking.name(half.ranking.value(cards))


def moment(position: Position) -> str:
    if isinstance(form := position.rules.form, Stud):
        to_come = f"with {counted(max(position.to_come.values()), 'card')} to come"
        return capital(to_come) if form.deal is STANDARD else f"After the discard, {to_come}"
    return f"With {draws_to_come(position.draws_left)}"


def headline(entry: HandEntry, position: Position, odds: Odds | None) -> str:
    if odds is None:
        return f"{moment(position)}: working out the odds…"
    seat = max(odds.seats, key=lambda each: odds.seats[each].share)
    return f"{moment(position)}, {entry.names.of(seat)} has {percent(odds.seats[seat].share, odds.exact)} of the pot."


def method(position: Position, odds: Odds) -> str:
    how = "Exact: every way that the cards can fall was counted." if odds.exact else "Estimates, to within a point."
    later = f" {LATER_DRAWS}" if position.later_draws else ""
    return f"{how} Everybody is taken to stay to the showdown.{later} An out improves a hand and raises its chance."


def seat_line(name: str, position: Position, own: SeatOdds, exact: bool) -> str:
    scoop = f", and scoops {percent(own.scoop, exact)} of the time" if position.rules.is_split else ""
    return f"{name}: {percent(own.share, exact)} of the pot{scoop}"


def half_line(position: Position, seat: int, half: Half, odds: Odds) -> str:
    own = odds.seats[seat]
    outs = odds.seats[seat].outs[half.id]
    chance = f", and will win {percent(own.halves[half.id], odds.exact)} of the time" if position.rules.is_split else ""
    count = counted(len(outs), "out") if odds.exact else f"About {counted(len(outs), 'out')}"
    if not position.to_come[seat]:
        drawing = "Stands pat."
    elif outs:
        drawing = f"{count}:"
    else:
        drawing = "No outs."
    return f"{capital(half.id)} now {held_now(half, position.holdings[seat])}{chance}. {drawing}"


def spoken(entry: HandEntry, position: Position, odds: Odds) -> str:
    """All the odds in words, with the outs by name, for a screen reader."""
    lines = []
    for seat, own in odds.seats.items():
        lines.append(entry.names.sentence(seat_line(entry.names.of(seat), position, own, odds.exact), seat))
        for half in position.rules.halves:
            outs = own.outs[half.id]
            lines += [half_line(position, seat, half, odds), f"{listed(card.name for card in outs)}." if outs else ""]
    return " ".join([*filter(None, lines), method(position, odds)])


def captioned(scene: Scene, position: Position, odds: Odds | None) -> Scene:
    """The scene with what each seat holds now, and its share once that is known."""
    for seat, cards in position.holdings.items():
        halves = position.rules.halves
        captions = tuple(Caption(capital(h.id) if len(halves) > 1 else "", held_now(h, cards)) for h in halves)
        says = percent(odds.seats[seat].share, odds.exact) if odds else ""
        scene = scene.with_seat(seat, captions=captions, says=says)
    return scene
