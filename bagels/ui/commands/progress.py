"""What the Progress page can do."""

from collections.abc import Callable
from datetime import date
from functools import partial

from bagels.app import games
from bagels.app.controller import Controller
from bagels.core.categories import Category
from bagels.core.past_games import PastGame
from bagels.core.slots import GameSlot
from bagels.ui.commands.choices import OpenDialogs
from bagels.ui.commands.command import Command
from bagels.ui.text.language import tr


class ProgressCommands:
    def __init__(self, controller: Controller, dialogs: OpenDialogs) -> None:
        self._controller = controller
        self._dialogs = dialogs
        self.history = controller.history

    def review(self, past: PastGame) -> Command:
        return Command("", self._controller.doing(partial(games.review, past=past)))

    def day(self, day: date) -> Command:
        return Command("", partial(self._open_day, day))

    def reset(self, category: Category) -> Command:
        return Command(tr("Reset…"), lambda: self._dialogs().reset(category))

    def clear(self, then: Callable[[], None]) -> Command:
        return Command(tr("Clear…"), lambda: self._dialogs().clear_history(then))

    def _open_day(self, day: date) -> None:
        finished = day in self._controller.state.record.days_played
        if finished and (past := self.history.of_day(day)):
            self.review(past).run()
        else:
            self._controller.open_slot(GameSlot.of_day(day, late=True))
