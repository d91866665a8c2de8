"""What a tile or a key shows of the notes."""

from enum import Enum, auto
from typing import NamedTuple

from bagels.core.game import Fact, Game, with_obvious


class Shows(Enum):
    NOTHING = auto()
    OUT = auto()
    IN = auto()
    HERE = auto()
    IN_ELSEWHERE = auto()
    NOT_HERE = auto()  # and perhaps not in the code at all


class Mark(NamedTuple):
    shows: Shows = Shows.NOTHING
    by_coach: bool = False


class Marks:
    """This is a game's notes, ready to be looked up."""

    def __init__(self, game: Game) -> None:
        self.facts = game.marks
        self.notes = game.notes
        self.coachs = self.facts & with_obvious(game.filled, game.rules)

    def shown(self, symbol: str, place: int | None = None) -> Fact | None:
        """Return what a tile shows, which is the most telling fact.

        With no place, the symbol's key.
        """
        present = Fact(symbol, None, True)
        not_here = Fact(symbol, place, False)
        candidates = [present.opposite, not_here.opposite]
        # Placing one symbol rules every other out of that place, which would only be clutter.
        if present in self.facts or not_here in self.notes:
            candidates.append(not_here)
        return next((fact for fact in (*candidates, present) if fact in self.facts), None)

    def in_box(self, symbol: str, index: int | None) -> Fact | None:
        """Return what a box of the notebook shows."""
        holds = Fact(symbol, index, True)
        return next((fact for fact in (holds, holds.opposite) if fact in self.facts), None)

    def on(self, symbol: str, place: int | None = None) -> Mark:
        fact = self.shown(symbol, place)
        return Mark(self._look(fact), fact in self.coachs) if fact else Mark()

    def placed(self, place: int) -> str:
        """Return the symbol that is marked as belonging there, if there is just one."""
        symbols = [fact.symbol for fact in self.notes if fact.holds and fact.index == place]
        return symbols[0] if len(symbols) == 1 else ""

    def _look(self, fact: Fact) -> Shows:
        if fact.index is None:
            return Shows.IN if fact.holds else Shows.OUT
        if fact.holds:
            return Shows.HERE
        return Shows.IN_ELSEWHERE if Fact(fact.symbol, None, True) in self.facts else Shows.NOT_HERE
