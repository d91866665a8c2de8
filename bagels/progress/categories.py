"""The tallies that Progress shows as one. They are stored apart."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import NamedTuple

from bagels.core.modes import DAILY, DAILY_PUZZLE, PUZZLES, SOLO, GameSlot, Mode, series
from bagels.core.rules import CLASSIC, Rules
from bagels.core.tally import Tally


class Category(NamedTuple):
    modes: tuple[Mode, ...] = (SOLO,)
    rules: Rules = CLASSIC

    @classmethod
    def of(cls, slot: GameSlot) -> "Category":
        together = (modes for modes in (series(slot.mode), PUZZLES) if slot.mode in modes)
        return cls(next(together, (slot.mode,)), slot.kind.rules)

    @property
    def mode(self) -> Mode:
        """The first stands for them all."""
        return self.modes[0]

    @property
    def kinds(self) -> list[GameSlot]:
        return [GameSlot(mode, self.rules) for mode in self.modes]

    def parts(self, tallies: Mapping[GameSlot, Tally]) -> list[Tally]:
        return [tallies.get(kind, Tally()) for kind in self.kinds]

    def total(self, tallies: Mapping[GameSlot, Tally]) -> Tally:
        """Add up the category's tallies. Streaks do not add up, so they are the first mode's."""
        parts = self.parts(tallies)
        spreads = zip_longest(*(part.wins_by_guesses for part in parts), fillvalue=0)
        return parts[0]._replace(
            wins=sum(part.wins for part in parts),
            losses=sum(part.losses for part in parts),
            helped=sum(part.helped for part in parts),
            wins_by_guesses=tuple(map(sum, spreads)),
        )


def categories(played: Iterable[GameSlot]) -> list[Category]:
    """List Classic, the two dailies and Puzzles, and then the rest of what has been played."""
    usual = [Category(), Category(series(DAILY)), Category(series(DAILY_PUZZLE)), Category(PUZZLES)]
    return list(dict.fromkeys([*usual, *map(Category.of, played)]))
