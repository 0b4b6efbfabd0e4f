"""The screens of the rail. Each is imported and made when it is first wanted."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from trainer.ui.screens.play.screen import PlayScreen
from trainer.ui.screens.screen import Screen, Services

if TYPE_CHECKING:
    from trainer.ui.screens.checker.screen import CheckerScreen
    from trainer.ui.screens.dealer import DealerScreen
    from trainer.ui.screens.group.screen import GroupScreen
    from trainer.ui.screens.learn.screen import LearnScreen
    from trainer.ui.screens.progress.screen import ProgressScreen
    from trainer.ui.screens.settings import SettingsScreen

SCREENS = {
    "practice": "Table",
    "learn": "Learn",
    "progress": "Progress",
    "dealer": "Dealer",
    "checker": "Checker",
    "group": "Groups",
    "settings": "Settings",
}
"""The title of each, by name, in the order of the rail."""
Made = TypeVar("Made", bound=Screen)


class Screens:
    def __init__(self, services: Services, on_made: Callable[[Screen], object]) -> None:
        self._services = services
        self._on_made = on_made
        self.made: dict[str, Screen] = {}

    def named(self, name: str) -> Screen:
        makers = (self.practice, self.learn, self.progress, self.dealer, self.checker, self.group, self.settings)
        return dict(zip(SCREENS, makers, strict=True))[name]()

    def name_of(self, screen: Screen) -> str:
        return next(name for name, each in self.made.items() if each is screen)

    def practice(self) -> PlayScreen:
        return self._once("practice", PlayScreen)

    def learn(self) -> "LearnScreen":
        from trainer.ui.screens.learn.screen import LearnScreen

        return self._once("learn", LearnScreen)

    def progress(self) -> "ProgressScreen":
        from trainer.ui.screens.progress.screen import ProgressScreen

        return self._once("progress", ProgressScreen)

    def dealer(self) -> "DealerScreen":
        from trainer.ui.screens.dealer import DealerScreen

        return self._once("dealer", DealerScreen)

    def checker(self) -> "CheckerScreen":
        from trainer.ui.screens.checker.screen import CheckerScreen

        return self._once("checker", CheckerScreen)

    def group(self) -> "GroupScreen":
        from trainer.ui.screens.group.screen import GroupScreen

        return self._once("group", GroupScreen)

    def settings(self) -> "SettingsScreen":
        from trainer.ui.screens.settings import SettingsScreen

        return self._once("settings", SettingsScreen)

    def _once(self, name: str, kind: type[Made]) -> Made:
        screen = self.made.get(name)
        if not isinstance(screen, kind):
            screen = kind(self._services)
            self.made[name] = screen
            self._on_made(screen)
        return screen
