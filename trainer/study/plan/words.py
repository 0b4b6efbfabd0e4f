"""A plan and its games, in words and cards."""

from datetime import date

from trainer.engine.cards import Ace, Cards, parse_cards, spell
from trainer.engine.game import Game
from trainer.phrases import counted
from trainer.quiz.drills.showdown import called_half


def best_hand(rules: Game) -> tuple[Cards, str]:
    """The best low, or the best badugi where there is no low, with a caption."""
    half = called_half(rules)
    cards = parse_cards("5s 4h 3d 2c As" if half.ranking.ace is Ace.LOW else "7s 5h 4d 3c 2s")[-rules.form.cards :]
    words = f"The best {half.id}: {spell(card.rank for card in cards)}"
    return cards, f"{words}, with a face card" if half.key_card else words


def day_name(day: date, days_away: int) -> str:
    return {0: "Today", 1: "Tomorrow"}.get(days_away, f"{day:%A}")


def countdown(day: date | None, days_left: int | None) -> str:
    if day is None or days_left is None:
        return "Today"
    if days_left < 2:
        return f"Your game is {day_name(day, days_left).lower()}"
    return f"{days_left} days to {day:%A}" if days_left < 7 else f"{days_left} days to your game"


def time_left(minutes: int, is_ready: bool, for_a_dealer: bool) -> str:
    if minutes:
        return f"About {counted(minutes, 'minute')} of lessons to go."
    if not is_ready:
        return "You have had every lesson."
    return "You have had every lesson, and passed the audition." if for_a_dealer else "You are ready to play."


def run_words(days: int) -> str:
    if days > 1:
        return f"You have practised {days} days in a row."
    return (
        "This is day one of your run. Practise each day to keep it going."
        if days
        else "Practise today to start a run of days."
    )
