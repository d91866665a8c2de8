"""The commands that choose one thing of many: a mode, a row, a value of a preference."""

from collections.abc import Callable, Iterator
from functools import partial

from bagels import deferred
from bagels.app import games, marking, moves, settings
from bagels.app.controller import Controller
from bagels.app.view_state import ViewState
from bagels.core.modes import LATE, Mode
from bagels.core.phases.kinds import Spot
from bagels.core.preferences import Preferences
from bagels.core.rules import Rules
from bagels.core.slots import GameSlot
from bagels.ui.commands.command import Command
from bagels.ui.text.language import tr
from bagels.ui.text.names import mode_words, presets, rules_title, unfinished_title

OpenDialogs = Callable[[], "deferred.dialogs.Dialogs"]


class Choices:
    def __init__(self, controller: Controller, dialogs: OpenDialogs) -> None:
        self._does = controller.doing
        self._open_progress = controller.open_progress
        self._dialogs = dialogs

    def mode(self, mode: Mode) -> Command:
        words = mode_words(mode)
        if mode is LATE:  # the day has to be chosen first
            return Command(words.menu_item, partial(self._open_progress, Spot.CALENDAR))
        return Command(
            words.menu_item or words.name,
            self._does(partial(games.choose_mode, mode=mode)),
            chosen=lambda view: view.slot.mode is mode,
        )

    def all_rules(self) -> Iterator[Command]:
        yield from map(self.rules, presets())
        yield self.custom_rules()

    def custom_rules(self) -> Command:
        return Command(
            tr("Custom…"),
            lambda: self._dialogs().custom_rules(),
            chosen=lambda view: view.chosen_rules not in presets(),
        )

    def rules(self, rules: Rules) -> Command:
        choose = self._does(partial(games.choose_rules, rules=rules))
        return Command(rules_title(rules), choose, chosen=lambda view: view.chosen_rules == rules)

    def slot(self, slot: GameSlot) -> Command:
        return Command(unfinished_title(slot), self._does(partial(games.open_slot, slot=slot)))

    def row(self, row: int) -> Command:
        return Command("", self._does(partial(moves.choose_row, row=row)))

    def place(self, place: int) -> Command:
        return Command("", self._does(partial(moves.choose_place, place=place)))

    def tile(self, row: int, place: int) -> Command:
        return Command("", self._does(partial(marking.choose_tile, row=row, place=place)))

    def mark(self, symbol: str, index: int | None) -> Command:
        choose = partial(marking.choose_mark, symbol=symbol, index=index)
        return Command("", self._does(choose))

    def value(self, text: str, choose: Callable[[Preferences], Preferences]) -> Command:
        """One of several values of a preference."""

        def is_chosen(view: ViewState) -> bool:
            return choose(view.preferences) == view.preferences

        return Command(text, self.preferring(choose), chosen=is_chosen)

    def switch(self, text: str, turn: Callable[[Preferences, bool], Preferences]) -> Command:
        """A preference that `turn` turns on or off."""

        def is_on(preferences: Preferences) -> bool:
            return turn(preferences, True) == preferences

        toggle = self.preferring(lambda now: turn(now, not is_on(now)))
        return Command(text, toggle, ticked=lambda view: is_on(view.preferences))

    def preferring(self, change: Callable[[Preferences], Preferences]) -> Callable[[], None]:
        return self._does(partial(settings.prefer, change=change))
