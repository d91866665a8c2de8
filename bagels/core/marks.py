"""What a tile or a key shows of the marks."""

from enum import Enum, auto
from typing import NamedTuple

from bagels.core.draft import BLANK
from bagels.core.game import Game, Mark, with_obvious


class Shows(Enum):
    NOTHING = auto()
    OUT = auto()
    IN = auto()
    HERE = auto()
    IN_ELSEWHERE = auto()
    NOT_HERE = auto()  # and perhaps not in the code at all


class Look(NamedTuple):
    shows: Shows = Shows.NOTHING
    pretend: bool = False


class Marks:
    """A game's marks, real and pretend, ready to be looked up."""

    def __init__(self, game: Game) -> None:
        self._turns = game.turns
        self._length = game.rules.length
        self.made = game.marks.union(game.pretend or ())
        self.pretend = with_obvious(game.pretend or (), game.rules) - game.known
        self.known = game.known | self.pretend

    def on(self, symbol: str, place: int | None = None) -> Look:
        """Return what a tile shows, which is the most telling mark. With no place, a key."""
        present = Mark(symbol, None, True)
        not_here = Mark(symbol, place, False)
        if present.opposite in self.known:
            return self._look(Shows.OUT, present.opposite)
        if place is not None and not_here.opposite in self.known:
            return self._look(Shows.HERE, not_here.opposite)
        if present in self.known:
            moves = not_here in self.known
            return (
                self._look(Shows.IN_ELSEWHERE, present, not_here)
                if moves
                else self._look(Shows.IN, present)
            )
        # Placing one symbol rules every other out of that place, which would only be clutter.
        return self._look(Shows.NOT_HERE, not_here) if not_here in self.made else Look()

    def placed(self, place: int) -> str:
        """Return the symbol that is marked as belonging there, if there is just one."""
        symbols = [mark.symbol for mark in self.made if mark.holds and mark.index == place]
        return symbols[0] if len(symbols) == 1 else ""

    @property
    def code(self) -> str:
        """Return what the secret shows, with a blank in each place that is not marked."""
        return "".join(self.placed(place) or BLANK for place in range(self._length))

    def barred(self, place: int) -> str:
        """Return the symbols that are marked Not Here, and have no tile there to show it."""
        shown = {turn.guess[place] for turn in self._turns}
        symbols = {mark.symbol for mark in self.made if mark.minor and mark.index == place} - shown
        return "".join(s for s in sorted(symbols) if self.on(s).shows is not Shows.OUT)

    def _look(self, shows: Shows, *marks: Mark) -> Look:
        return Look(shows, not self.pretend.isdisjoint(marks))
