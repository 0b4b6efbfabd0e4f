"""The leader's last evening: starting it, going back into it, and keeping its draft."""

from PySide6.QtWidgets import QWidget

from trainer.formats.codes import deal_quiz
from trainer.storage.classes import changing_class, class_file
from trainer.storage.drafted import Encoder, EveningDraft
from trainer.ui.jobs import Job
from trainer.ui.screens.group.classroom.homework import expect_results, save_homework
from trainer.ui.screens.group.document import SetDocument
from trainer.ui.screens.group.keeper import Keeper
from trainer.ui.screens.group.presenting.presenter import Presentation
from trainer.ui.screens.group.presenting.setup import Staging, set_up_evening
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs


class Hosting:
    def __init__(self, screen: Screen, document: SetDocument, keeper: Keeper) -> None:
        self._screen, self._document, self._keeper = screen, document, keeper
        self._encoder, self._job = Encoder(), Job(screen)
        self.last: EveningDraft | None = None
        self.presentation: Presentation | None = None
        document.loaded.connect(self._set_loaded)
        document.saved.connect(self._set_saved)

    def present(self, selected: int) -> None:
        if plan := set_up_evening(self._screen, self.last, self._document, selected):
            self.leave_the_wall()
            self._screen.attempt(lambda: self._stage(plan))

    def _stage(self, plan: Staging) -> None:
        """A room that cannot be opened leaves the last evening as it was."""
        draft = plan.draft
        show = Presentation(self._screen, draft.evening, draft.seconds, plan.displays, plan.address)
        self.take_up(draft)
        self.presentation = show
        show.changed.connect(self._keep)
        show.ended.connect(lambda: self._record(draft))
        show.wants_homework.connect(self.save_homework)
        show.dealt_homework.connect(
            lambda questions: self._job.start(expect_results(self._screen, f"{draft.title} homework", questions))
        )

    def _record(self, draft: EveningDraft) -> None:
        work, ballots = draft.evening.for_the_class(draft.title)

        def record() -> None:
            with changing_class(class_file()) as register:
                register.record(work, ballots, self._screen.coach.now().date())

        if draft.evening.door.address and (ballots or class_file().exists()):
            self._screen.attempt(record)

    def save_homework(self, parent: QWidget) -> None:
        """On what caught the group in the last evening."""
        if last := self.last:
            save_homework(self._screen, f"{last.title} homework", deal_quiz(last.evening.homework()), parent)

    def erase(self, name: str) -> None:
        if self.last:
            self.last.evening.remove(name)
            self._keep()
            self._keeper.flush()

    def take_up(self, draft: EveningDraft) -> None:
        """In place of the last evening."""
        self.leave_the_wall()
        self.last = draft
        self._keep()

    def leave_the_wall(self) -> None:
        if self.presentation and self.presentation.showing:
            self.presentation.close()

    def may_close(self) -> bool:
        self._keeper.flush()
        if not (trouble := self._keeper.troubles.get("evening")):
            return True
        warning = f"{trouble} Closing now may lose its scores."
        return bool(dialogs.confirm(self._screen, "Evening not kept", warning, ["Close anyway"]))

    def _keep(self) -> None:
        if last := self.last:
            self._keeper.keep("evening", lambda: self._encoder.evening(last))

    def _set_loaded(self) -> None:
        if self.last:
            path, own = self._document.path, self.last.path
            self.last = self.last._replace(on_open_set=bool(path and own and path.resolve() == own.resolve()))
            self._keep()

    def _set_saved(self) -> None:
        if self.last and self.last.on_open_set:
            self.last = self.last._replace(title=self._document.title, path=self._document.path)
            self._keep()
