"""Copying a question for a chat. Neither form gives the answer away."""

from PySide6.QtWidgets import QApplication

from trainer.quiz.drills import DRILLS
from trainer.quiz.question import Question
from trainer.quiz.sharing import as_text, givens
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets.strip import picture


def copy_text(screen: Screen, question: Question) -> None:
    QApplication.clipboard().setText(as_text(question))
    screen.tells.emit("The question is copied as text.")


def copy_picture(screen: Screen, question: Question) -> None:
    drill = DRILLS[question.ask]
    caption = " ".join([*givens(question), drill.prompt(question)])
    QApplication.clipboard().setImage(picture(screen.preferences, drill.scene(question), caption))
    screen.tells.emit("The question is copied as a picture.")
