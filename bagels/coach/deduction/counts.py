"""Counts: "so many of these facts are true". Rules and rows are nearly all said this way."""

from collections.abc import Iterable
from typing import Protocol

from bagels.coach.deduction.knowledge import Knowledge, without_obvious
from bagels.coach.deduction.steps import Step, in_order
from bagels.core.game import Fact
from bagels.core.rules import DIGITS, Rules


class Constraint(Protocol):
    watches: frozenset[Fact]  # learning any other fact cannot change what it says

    def apply(self, known: Knowledge) -> Step | None:
        """Return what follows, if it is new. A step that learns nothing is a contradiction."""


class FactCount:
    """At least `least` and at most `most` of the facts are true, provided that `given` is."""

    def __init__(
        self,
        facts: Iterable[Fact],
        least: int,
        most: int,
        turns: tuple[int, ...] = (),
        given: Iterable[Fact] = (),
    ) -> None:
        self.least = least
        self.most = most
        self.turns = turns
        self.given = frozenset(given)
        self.facts = frozenset(facts)
        self.opposites = frozenset(fact.opposite for fact in self.facts)
        self.watches = self.facts | self.opposites

    def apply(self, known: Knowledge) -> Step | None:
        true = self.facts & known.facts
        false = self.opposites & known.facts
        may_fail = len(self.facts) - self.least
        if len(true) > self.most:
            return self._step(known, (), in_order(true)[: self.most + 1])
        if len(false) > may_fail:
            return self._step(known, (), in_order(false)[: may_fail + 1])
        if len(true) + len(false) == len(self.facts):
            return None
        if len(true) == self.most:
            rest = self.opposites - false - {fact.opposite for fact in true}
            return self._step(known, rest, true)
        if len(false) == may_fail:
            rest = self.facts - true - {fact.opposite for fact in false}
            return self._step(known, rest, false)
        return None

    def _step(self, known: Knowledge, learns: Iterable[Fact], uses: Iterable[Fact]) -> Step:
        level = 1 if len(self.turns) <= 1 else 2
        given = known.stated(self.given.union(uses))
        learns = without_obvious(learns, known.rules)
        return Step(learns, self.turns, given, level)


def in_code(symbols: Iterable[str]) -> frozenset[Fact]:
    return frozenset(Fact(symbol, None, True) for symbol in symbols)


def in_place(guess: str) -> frozenset[Fact]:
    return frozenset(Fact(symbol, index, True) for index, symbol in enumerate(guess))


def fewest_symbols(rules: Rules) -> int:
    """Return how few different symbols a code can have."""
    return 1 if rules.repeats else rules.length


def rule_counts(rules: Rules) -> list[FactCount]:
    """Return what the rules say before any guess, apart from what is obvious."""
    places = range(rules.length)
    counts = [FactCount(in_code(DIGITS), fewest_symbols(rules), rules.length)]
    if not rules.leading_zero:
        counts.append(FactCount([Fact("0", 0, True)], 0, 0))
    for symbol in DIGITS:
        # A symbol is out, or else it is in some place.
        options = [Fact(symbol, None, False), *(Fact(symbol, index, True) for index in places)]
        counts.append(FactCount(options, 1, len(options)))
    for index in places:
        options = [Fact(symbol, index, True) for symbol in DIGITS]
        counts.append(FactCount(options, 1, len(options)))
    return counts
