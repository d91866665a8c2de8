"""Level 2: new counts, made by comparing rows or adding them up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from bagels.coach.deduction.counts import FactCount, fewest_symbols, in_code
from bagels.coach.deduction.knowledge import Knowledge
from bagels.coach.deduction.one_row import clue_count
from bagels.core.clues import Turn
from bagels.core.game import Fact
from bagels.core.rules import DIGITS, Rules

_MOST_ADDED = 4  # more rows than this are too many to add up in the head


def combined_counts(turns: Sequence[Turn], known: Knowledge) -> list[FactCount]:
    """Return the counts that come of combining those rows which still have something to say."""
    rules = known.rules
    if rules.clues == "by-position":
        return []
    clues = _useful([clue_count(row, turn) for row, turn in enumerate(turns)], known)
    totals = (_rest_of_symbols(rules, group, known) for group in _groups(clues, known))
    return [*_differences(clues), *totals]


def rest_of_symbols(rules: Rules, row: int, turn: Turn) -> list[FactCount]:
    """Return how many symbols of the code lie outside one row. This much is level 1."""
    count = clue_count(row, turn)
    if rules.clues == "by-position" or not _is_exact(count):
        return []
    return [_rest_of_symbols(rules, [count], Knowledge(rules))]


def _is_exact(count: FactCount) -> bool:
    return count.least == count.most > 0


def _useful(counts: list[FactCount], known: Knowledge) -> list[FactCount]:
    """Return the exact counts that are still undecided, once each."""
    first = {count.facts: count for count in reversed(counts) if _is_exact(count)}
    return [c for c in counts if first.get(c.facts) is c and _undecided(c, known)]


def _undecided(count: FactCount, known: Knowledge) -> set[Fact]:
    return {fact for fact in count.facts - known.facts if fact.opposite not in known.facts}


def _differences(counts: list[FactCount]) -> Iterator[FactCount]:
    """What two rows share cancels out, so any difference is down to the rest."""
    for one, other in combinations(counts, 2):
        if one.facts & other.facts and len(one.facts) == len(other.facts):
            # To subtract a fact is to add its opposite and take one away.
            taken = other.opposites - one.opposites
            true = one.most - other.most + len(taken)
            facts = (one.facts - other.facts) | taken
            yield FactCount(facts, true, true, one.turns + other.turns)


def _groups(counts: list[FactCount], known: Knowledge) -> Iterator[list[FactCount]]:
    """Yield each group of two or more rows that share nothing undecided."""
    undecided = [_undecided(count, known) for count in counts]

    def extend(group: list[FactCount], used: set[Fact], start: int) -> Iterator[list[FactCount]]:
        for index in range(start, len(counts)):
            if used.isdisjoint(undecided[index]):
                larger = [*group, counts[index]]
                if group:
                    yield larger
                if len(larger) < _MOST_ADDED:
                    yield from extend(larger, used | undecided[index], index + 1)

    return extend([], set(), 0)


def _total(group: list[FactCount], known: Knowledge) -> tuple[int, list[Fact]]:
    """Return how many different facts of the group are true, and what is known of shared ones."""
    times = Counter(fact for count in group for fact in count.facts)
    shared = [fact if fact in known.facts else fact.opposite for fact in times if times[fact] > 1]
    counted_again = sum(times[fact] - 1 for fact in shared if fact.holds)
    return sum(count.most for count in group) - counted_again, shared


def _rest_of_symbols(rules: Rules, group: list[FactCount], known: Knowledge) -> FactCount:
    total, shared = _total(group, known)
    rest = in_code(DIGITS).difference(*(count.facts for count in group))
    least = fewest_symbols(rules) - total
    most = rules.length - total
    rows = tuple(row for count in group for row in count.turns)
    return FactCount(rest, least, most, rows, shared)
