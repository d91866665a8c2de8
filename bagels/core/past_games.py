"""A game that has ended, as the history keeps it."""

from datetime import date
from typing import NamedTuple

from bagels.core.game import Game
from bagels.core.phases.base import Over
from bagels.core.phases.kinds import Result
from bagels.core.slots import GameSlot


class PastGame(NamedTuple):
    slot: GameSlot
    game: Game
    # Both are filled in by the app, which has the clock.
    id: str = ""
    ended: date = date.min

    @property
    def phase(self) -> Over:
        return self.slot.mode.last_phase(self.game)

    @property
    def result(self) -> Result:
        return self.phase.result
