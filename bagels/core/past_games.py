"""A game that has ended, as the history keeps it."""

from datetime import date
from enum import Enum
from typing import NamedTuple

from bagels.core.game import Game
from bagels.core.slots import GameSlot


class Result(Enum):
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave-up"


class PastGame(NamedTuple):
    slot: GameSlot
    game: Game
    # Both are filled in by the app, which has the clock.
    id: str = ""
    ended: date = date.min

    @property
    def result(self) -> Result:
        if self.game.won:
            return Result.WON
        # A puzzle has no limit of guesses to run into.
        return Result.LOST if self.game.finished and not self.slot.mode.level else Result.GAVE_UP
