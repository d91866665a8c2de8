"""One step of reasoning, as a plain value that can cross to another process."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from bagels.core.facts import Fact


class Technique(Enum):
    """What a step looks at. A clue here is a Fermi or a Pico."""

    # The rules alone.
    NO_LEADING_ZERO = auto()
    CODE_LENGTH = auto()  # the code has room for only so many symbols
    FILL_PLACE = auto()  # every place holds a symbol
    FIND_PLACE = auto()  # a symbol in the code has a place
    # One row.
    CLUES = auto()
    FERMIS = auto()
    PICOS = auto()
    BY_POSITION = auto()
    # Several rows, although a single row can be added up too.
    COMPARE = auto()
    ADD_UP = auto()
    # Levels 3 and 4.
    SUPPOSE = auto()
    CODES_LEFT = auto()


class Reasoning(NamedTuple):
    """How a step is argued: all that its wording needs beyond the rows and the facts."""

    technique: Technique
    # The facts among which it counts the true ones.
    counted: frozenset[Fact] = frozenset()
    # Whether the count has no room for more, as against needing all that is left.
    full: bool = False
    # What would follow from the opposite of what is learnt. The last link learns nothing, because
    # it is the contradiction: too many if it is `full`, and otherwise too few.
    chain: tuple["Step", ...] = ()
    # How many codes fit the rows of a level 4 step, and which, if they are few.
    possible: int = 0
    codes: tuple[str, ...] = ()


class Step(NamedTuple):
    """`learns` follows from the rows `turns` and the earlier facts `given`, and nothing else."""

    learns: tuple[Fact, ...]
    turns: tuple[int, ...]
    given: tuple[Fact, ...]
    level: int
    reason: Reasoning

    @property
    def minor(self) -> bool:
        """Whether it only rules out places."""
        return all(fact.minor for fact in self.learns)


def in_order(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    """Sort by symbol and then by place, so that nothing depends on the order of a set."""
    return tuple(sorted(facts, key=lambda f: (f.symbol, -1 if f.index is None else f.index)))


def steps_towards(goals: Iterable[Fact], steps: Iterable[Step]) -> tuple[Step, ...]:
    """Return only the steps that the goals rest on, each learning only what is used."""
    wanted = set(goals)
    needed = []
    for step in reversed(tuple(steps)):
        if used := tuple(fact for fact in step.learns if fact in wanted):
            needed.append(step._replace(learns=used))
            wanted.update(step.given)
    return tuple(reversed(needed))
