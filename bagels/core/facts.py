"""What can be known, or noted, about one symbol."""

from collections.abc import Iterable
from typing import NamedTuple

from bagels.core.rules import DIGITS, Rules


class Fact(NamedTuple):
    """("4", None, True) is "4 is in the code", and ("4", 0, False) is "4 is not first"."""

    symbol: str
    index: int | None  # type: ignore[assignment]  # hides tuple.index, which nothing needs here
    holds: bool

    @property
    def opposite(self) -> "Fact":
        return Fact(self.symbol, self.index, not self.holds)

    @property
    def minor(self) -> bool:
        """Whether it only rules out one place, as against a symbol that is in, out or placed."""
        return self.index is not None and not self.holds

    def true_of(self, code: str) -> bool:
        found = self.symbol in code if self.index is None else code[self.index] == self.symbol
        return found == self.holds


def with_obvious(facts: Iterable[Fact], rules: Rules) -> frozenset[Fact]:
    """Return the facts together with those that follow without anyone needing to be told."""
    known = set(facts)
    places = range(rules.length)
    for symbol, index, holds in tuple(known):
        if index is None and not holds:
            known.update(Fact(symbol, place, False) for place in places)
        elif index is not None and holds:
            known.add(Fact(symbol, None, True))
            known.update(Fact(other, index, False) for other in DIGITS if other != symbol)
            if not rules.repeats:
                known.update(Fact(symbol, place, False) for place in places if place != index)
    return frozenset(known)
