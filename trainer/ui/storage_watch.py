"""Telling the user when progress is not being saved, and what was done about it."""

from PySide6.QtWidgets import QApplication, QWidget

from trainer.phrases import counted, listed
from trainer.storage.progress.log import AMENDMENT
from trainer.ui.jobs import timer
from trainer.ui.notice import Notice
from trainer.ui.screens.screen import Services

LOOK_MS, RETRY_MS = 250, 5_000


class StorageWatch:
    def __init__(self, window: QWidget, services: Services, notice: Notice, alarm: Notice) -> None:
        self._window, self._notice, self._alarm = window, notice, alarm
        self._database = database = services.store.database
        # Saving goes on in the background. This timer also gives Python its turn to notice a signal.
        timer(window, LOOK_MS, self.check, repeats=True).start()
        timer(window, RETRY_MS, lambda: database.flush_soon() if database.trouble else None, repeats=True).start()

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

    def may_close(self) -> bool:
        database = self._database
        if database.flush() or not database.at_risk:
            return True
        from trainer.ui.widgets.dialogs import confirm

        tables = [entry.table for entry in database.at_risk]
        nouns = {"answers": "answer", "scores": "score", AMENDMENT: "follow-up"}
        lost = listed(counted(tables.count(table), noun) for table, noun in nouns.items() if table in tables)
        warning = f"{database.trouble} Closing now loses {lost}."
        return bool(confirm(self._window, "Answers not saved", warning, ["Close anyway"]))
