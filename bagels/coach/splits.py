"""How a guess sorts the codes that are left: into a group for each clue that it could earn."""

from heapq import nlargest
from typing import NamedTuple

from bagels.coach.position import Position
from bagels.core.clues import Clues, counted
from bagels.core.rules import judge

MOST_GROUPS = 14  # as many as four digits can have
_MOST_NAMED = 20  # codes of a group


class Group(NamedTuple):
    clues: Clues
    size: int
    codes: tuple[str, ...]  # the first of them


class Split(NamedTuple):
    guess: str
    fits: bool  # it could be the code, and is then a group by itself
    group_count: int
    groups: tuple[Group, ...]  # the largest, from the very largest down

    @property
    def largest(self) -> int:
        return self.groups[0].size

    @property
    def useless(self) -> bool:
        """It can neither win nor tell anything."""
        return self.group_count == 1 and not self.fits


def split_by(position: Position, guess: str) -> Split:
    rules = position.rules
    codebook = position.codebook
    fits = position.fits(guess)
    sizes = position.sizes(guess)
    parts = nlargest(MOST_GROUPS, codebook.split(position.codes, guess), key=int.bit_count)
    groups = []
    for part in parts:
        codes = codebook.first_few(part, _MOST_NAMED)
        groups.append(Group(judge(rules, codes[0], guess), part.bit_count(), codes))
    if fits:
        groups.append(Group(counted(rules.length, 0, rules.length), 1, (guess,)))
    return Split(guess, fits, len(sizes) + fits, tuple(groups[:MOST_GROUPS]))


class Comparison(NamedTuple):
    """One guess or two sort the same codes."""

    possible: int
    splits: tuple[Split, ...]
    better: Split | None  # the one that is to be praised
    codes: tuple[str, ...] = ()  # themselves, if they are few
