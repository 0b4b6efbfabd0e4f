"""Copying a question for a chat. Neither form gives the answer away."""

from PySide6.QtWidgets import QApplication

from trainer.formats.chat import as_text
from trainer.quiz.model.question import Question
from trainer.quiz.scenes import scene_of
from trainer.quiz.wording.questions import givens, prompt
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets.strip import picture


def copy_text(screen: Screen, question: Question) -> None:
    QApplication.clipboard().setText(as_text(question))
    screen.tells.emit("The question is copied as text.")


def copy_picture(screen: Screen, question: Question) -> None:
    caption = " ".join([*givens(question), prompt(question)])
    QApplication.clipboard().setImage(picture(screen.preferences, scene_of(question), caption))
    screen.tells.emit("The question is copied as a picture.")
