"""Telling the user when progress is not being saved, and what was done about a damaged file."""

from PySide6.QtWidgets import QWidget

from trainer.quiz.words import counted
from trainer.ui.notice import Notice
from trainer.ui.screens.screen import Services


class StorageWatch:
    def __init__(self, window: QWidget, services: Services, notice: Notice, alarm: Notice) -> None:
        self._window, self._notice, self._alarm = window, notice, alarm
        self._database = services.store.database

    def check(self) -> None:
        database = self._database
        if database.news:
            news, database.news = database.news, ""
            self._notice.tell(news)
        trouble = database.trouble and f"{database.trouble} You can go on practising, but answers are not being saved."
        if trouble != self._alarm.text:
            self._alarm.tell(trouble)

    def may_close(self) -> bool:
        database = self._database
        if database.flush():
            return True
        from trainer.ui.widgets.dialogs import confirm

        warning = f"{database.trouble} Closing now loses {counted(database.unsaved, 'answer')}."
        return bool(confirm(self._window, "Answers not saved", warning, ["Close anyway"]))
