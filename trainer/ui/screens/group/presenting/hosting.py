"""The leader's last evening: starting it, going back into it, and keeping its draft."""

from trainer.storage.drafted import Encoder, EveningDraft
from trainer.ui.screens.group.document import SetDocument
from trainer.ui.screens.group.keeper import Keeper
from trainer.ui.screens.group.presenting.presenter import Presentation
from trainer.ui.screens.group.presenting.setup import set_up_evening
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs


class Hosting:
    def __init__(self, screen: Screen, document: SetDocument, keeper: Keeper) -> None:
        self._screen, self._document, self._keeper = screen, document, keeper
        self._encoder = Encoder()
        self.last: EveningDraft | None = None
        self.presentation: Presentation | None = None
        document.loaded.connect(self._set_loaded)
        document.saved.connect(self._set_saved)

    def present(self, selected: int) -> None:
        if plan := set_up_evening(self._screen, self.last, self._document, selected):
            self.take_up(plan.draft)
            evening, seconds = plan.draft.evening, plan.draft.seconds
            self.presentation = Presentation(self._screen, evening, seconds, plan.room, plan.leader)
            self.presentation.changed.connect(self._keep)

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
