"""What a tile or a key shows of the notes."""

from enum import Enum, auto
from typing import NamedTuple

from bagels.core.facts import Fact, with_obvious
from bagels.core.game import Game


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
    """A game's notes, ready to be looked up."""

    def __init__(self, game: Game) -> None:
        self.facts = game.marks
        self.notes = game.notes
        self.coachs = self.facts & with_obvious(game.filled, game.rules)

    def on(self, symbol: str, place: int | None = None) -> Mark:
        """With no place, the mark of the symbol's key."""
        out = Fact(symbol, None, False)
        present = Fact(symbol, None, True)
        here = Fact(symbol, place, True)
        not_here = Fact(symbol, place, False)
        if out in self.facts:
            return self._mark(Shows.OUT, out)
        if place is not None and here in self.facts:
            return self._mark(Shows.HERE, here)
        if present in self.facts and not_here in self.facts:
            return self._mark(Shows.IN_ELSEWHERE, not_here)
        if present in self.facts:
            return self._mark(Shows.IN, present)
        # Placing one symbol rules every other out of that place, which would only be clutter.
        return self._mark(Shows.NOT_HERE, not_here) if not_here in self.notes else Mark()

    def _mark(self, shows: Shows, fact: Fact) -> Mark:
        return Mark(shows, fact in self.coachs)
