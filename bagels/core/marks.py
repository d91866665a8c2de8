"""What a tile or a key shows of the marks."""

from enum import Enum, auto
from typing import NamedTuple

from bagels.core.draft import BLANK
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
    pretend: bool = False


class Marks:
    """This is a game's marks, real and pretend, ready to be looked up."""

    def __init__(self, game: Game) -> None:
        self._turns = game.turns
        self._length = game.rules.length
        self.made = game.notes.union(game.pretend or ())
        self.pretend = with_obvious(game.pretend or (), game.rules) - game.marks
        self.facts = game.marks | self.pretend

    def on(self, symbol: str, place: int | None = None) -> Mark:
        """Return what a tile shows, which is the most telling fact. With no place, a key."""
        present = Fact(symbol, None, True)
        not_here = Fact(symbol, place, False)
        if present.opposite in self.facts:
            return self._mark(Shows.OUT, present.opposite)
        if place is not None and not_here.opposite in self.facts:
            return self._mark(Shows.HERE, not_here.opposite)
        if present in self.facts:
            moves = not_here in self.facts
            return (
                self._mark(Shows.IN_ELSEWHERE, present, not_here)
                if moves
                else self._mark(Shows.IN, present)
            )
        # Placing one symbol rules every other out of that place, which would only be clutter.
        return self._mark(Shows.NOT_HERE, not_here) if not_here in self.made else Mark()

    def placed(self, place: int) -> str:
        """Return the symbol that is marked as belonging there, if there is just one."""
        symbols = [fact.symbol for fact in self.made if fact.holds and fact.index == place]
        return symbols[0] if len(symbols) == 1 else ""

    @property
    def code(self) -> str:
        """Return what the secret shows, with a blank in each place that is not marked."""
        return "".join(self.placed(place) or BLANK for place in range(self._length))

    def barred(self, place: int) -> str:
        """Return the symbols that are marked Not Here, and have no tile there to show it."""
        shown = {turn.guess[place] for turn in self._turns}
        symbols = {fact.symbol for fact in self.made if fact.minor and fact.index == place} - shown
        return "".join(s for s in sorted(symbols) if self.on(s).shows is not Shows.OUT)

    def _mark(self, shows: Shows, *facts: Fact) -> Mark:
        return Mark(shows, not self.pretend.isdisjoint(facts))
