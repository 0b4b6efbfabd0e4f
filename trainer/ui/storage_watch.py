"""Telling the user when progress is not being saved, and what was done about it."""

from PySide6.QtWidgets import QApplication, QWidget

from trainer.phrases import counted, listed
from trainer.storage.autosave import count_left
from trainer.storage.progress.log import AMENDMENT
from trainer.ui.jobs import timer
from trainer.ui.notice import Notice
from trainer.ui.screens.screen import Services

LOOK_MS = 250
RETRY_MS = 5_000


class StorageWatch:
    def __init__(self, window: QWidget, services: Services, notice: Notice, alarm: Notice) -> None:
        self._window = window
        self._notice = notice
        self._alarm = alarm
        self._database = services.store.database
        # Saving goes on in the background. This timer also gives Python its turn to notice a signal.
        timer(window, LOOK_MS, self.check, repeats=True).start()
        timer(window, RETRY_MS, self._retry, repeats=True).start()

    def _retry(self) -> None:
        if self._database.trouble:
            self._database.flush_soon()

    def check(self) -> None:
        database = self._database
        if not QApplication.activeModalWidget() and (news := database.take_news()):
            self._notice.tell(f"{self._notice.text} {news}" if self._notice.isVisible() else news)
        trouble = database.trouble
        if trouble and database.at_risk:
            trouble += " You can go on practising, but answers are not being saved."
        elif trouble:
            trouble += " You can go on practising. Answers are held, to be added when that is put right."
        if trouble != self._alarm.text:
            self._alarm.tell(trouble)

    def tell_of_unsaved_sets(self) -> None:
        data = self._database.path.parent
        if sets := count_left(data):
            self._notice.tell(f"{self._notice.text} Groups has {counted(sets, 'unsaved set')}.".strip())

    def may_close(self) -> bool:
        database = self._database
        if database.flush() or not database.at_risk:
            return True
        from trainer.ui.widgets.dialogs import confirm

        tables = [entry.table for entry in database.at_risk]
        nouns = {"answers": "answer", "scores": "score", AMENDMENT: "follow-up", "facts": "evening change"}
        lost = listed(counted(tables.count(table), noun) for table, noun in nouns.items() if table in tables)
        warning = f"{database.trouble} Closing now loses {lost}."
        return bool(confirm(self._window, "Answers not saved", warning, ["Close anyway"]))
