"""The home page: the map of the learner's games, and beside it the three doors."""

from trainer.study.plan.words import countdown, run_words, time_left
from trainer.study.visit.visit import Visit
from trainer.ui.screens.play.home.map import game_map
from trainer.ui.screens.play.home.side_page import SidePage
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets.boxes import Flow, column, holding
from trainer.ui.widgets.controls import Button, Label


def home_page(screen: Screen, visit: Visit) -> SidePage:
    guide = visit.guide()
    task = guide.task()
    quiz = Button("Quiz me (Q)", visit.quiz, "door")
    seat = Button("Take a seat (S)", visit.take_a_seat, "door")
    others = Flow(quiz, seat, tile=10)
    page = SidePage(screen.preferences, "Home", game_map(screen, visit, guide), Button("Continue (Enter)", visit.enter))
    page.add_to_foot(others)
    page.letters = {"q": visit.quiz, "s": visit.take_a_seat}
    heading = countdown(guide.plan.day if guide.plan else None, guide.days_left)
    state = time_left(guide.minutes_left, guide.is_ready, guide.for_a_dealer)
    run = run_words(guide.days_running)
    upcoming = column(Label(task.title, "heading"), Label(task.why), spacing=4, margin=12)
    page.words.fill(
        Label(heading, "title"), Label(state, "reading"), Label(run, "muted"), holding(upcoming, "right"), spacing=10
    )
    page.say(f"{heading}. {state} {run} Continue: {task.title}. {task.why}")
    return page
