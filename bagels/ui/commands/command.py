"""What a command and a menu are declared with."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bagels.app.view_state import ViewState
from bagels.core.phases.kinds import Can


class Command(NamedTuple):
    text: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()  # as QKeySequence writes them
    needs: Can = Can.ALWAYS
    tip: Callable[[ViewState], str] = lambda _: ""
    chosen: Callable[[ViewState], bool] | None = None  # for one of several choices
    ticked: Callable[[ViewState], bool] | None = None  # for a switch
    confirms: bool = False  # it commits the player to something, so a held key must not repeat it
    role: str = "NoRole"  # a QAction.MenuRole; without one, macOS would guess from the text

    def is_on(self, view: ViewState) -> bool:
        test = self.chosen or self.ticked
        return bool(test and test(view))


class Group:
    """Commands that How to Play lists under one title. Each is an attribute."""

    title: str

    def with_keys(self) -> list[Command]:
        declared: list[Command] = []
        for member in vars(self).values():
            if isinstance(member, Command):
                declared.append(member)
            elif isinstance(member, dict):
                declared += member.values()
        return [command for command in declared if command.keys]


class Menu(NamedTuple):
    text: str
    items: Callable[[], Iterable["Item"]]


Item = Command | Menu | None  # None is a separator


def available(view: ViewState, *commands: Command) -> list[Command]:
    return [command for command in commands if command.needs in view.can]
