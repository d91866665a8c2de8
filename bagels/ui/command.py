"""What a command and a menu are declared with."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from bagels.app.view_state import Can, ViewState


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


class Menu(NamedTuple):
    text: str
    items: Callable[[], Iterable["Item"]]


Item = Command | Menu | None  # None is a separator


def commands_in(items: Iterable[Item]) -> Iterator[Command]:
    for item in items:
        if isinstance(item, Menu):
            yield from commands_in(item.items())
        elif item:
            yield item
