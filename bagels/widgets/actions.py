"""What a key, a menu item and a button have in common."""

import re
from collections.abc import Callable
from typing import NamedTuple


class Command(NamedTuple):
    """A command has a name and keys. What it does is up to the screen that is showing."""

    label: Callable[[], str]  # in a menu, where & marks the underlined letter
    keys: tuple[str, ...] = ()  # as QKeySequence writes them
    confirms: bool = False  # it commits the player to something, so a held key must not repeat it
    role: str = "NoRole"  # a QAction.MenuRole; without one, macOS would guess from the text

    @property
    def text(self) -> str:
        """Chinese gives the underlined letter in brackets, after the words."""
        return re.sub(r"\(&\w\)|&", "", self.label())


class Action(NamedTuple):
    """A command as it stands now."""

    command: Command
    run: Callable[[], object] | None = None  # None while it is unavailable
    tip: str = ""
    ticked: bool | None = None  # for a switch
    chosen: bool | None = None  # for one of several choices

    @classmethod
    def named(cls, text: str, run: Callable[[], object], chosen: bool | None = None) -> "Action":
        """Make one that is in no table, such as the choice of a language."""
        return cls(Command(lambda: text), run, chosen=chosen)

    @property
    def text(self) -> str:
        return self.command.text

    @property
    def checked(self) -> bool | None:
        return self.chosen if self.ticked is None else self.ticked

    def renamed(self, text: str) -> "Action":
        return self._replace(command=Command(lambda: text))

    def trigger(self) -> None:
        if self.run:
            self.run()
