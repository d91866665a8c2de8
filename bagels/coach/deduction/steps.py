"""One step of reasoning, as a plain value that can cross to another process."""

from collections.abc import Iterable
from typing import NamedTuple

from bagels.core.game import Fact


class Step(NamedTuple):
    """`learns` follows from the rows `turns` and the earlier facts `given`, and nothing else."""

    learns: tuple[Fact, ...]
    turns: tuple[int, ...]
    given: tuple[Fact, ...]
    level: int

    @property
    def minor(self) -> bool:
        """Whether it only rules out places."""
        return all(fact.minor for fact in self.learns)


def in_order(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    """Sort by symbol and then by place, so that nothing depends on the order of a set."""
    return tuple(sorted(facts, key=lambda f: (f.symbol, -1 if f.index is None else f.index)))


def weightiest_first(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    return tuple(sorted(in_order(facts), key=lambda fact: (fact.minor, fact.index is not None)))


def steps_towards(goals: Iterable[Fact], steps: Iterable[Step]) -> tuple[Step, ...]:
    """Return only the steps that the goals rest on, each learning only what is used."""
    wanted = set(goals)
    needed = []
    for step in reversed(tuple(steps)):
        if used := tuple(fact for fact in step.learns if fact in wanted):
            needed.append(step._replace(learns=used))
            wanted.update(step.given)
    return tuple(reversed(needed))
