"""The facts learnt so far, with those that they make obvious."""

from collections.abc import Iterable
from functools import lru_cache

from bagels.coach.deduction.steps import in_order
from bagels.core.game import Fact, with_obvious
from bagels.core.rules import Rules


class Knowledge:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.facts: set[Fact] = set()
        # For each fact, the one that a step stated: itself, or one that makes it obvious.
        self._stated: dict[Fact, Fact] = {}

    def copy(self) -> "Knowledge":
        other = Knowledge(self.rules)
        other.facts = set(self.facts)
        other._stated = dict(self._stated)
        return other

    def learn(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            for obvious in _obvious(fact, self.rules) - self.facts:
                self._stated[obvious] = fact
                self.facts.add(obvious)

    def stated(self, facts: Iterable[Fact]) -> tuple[Fact, ...]:
        """Return the facts that steps have stated, and from which these ones are known."""
        return without_obvious({self._stated[fact] for fact in facts}, self.rules)


def without_obvious(facts: Iterable[Fact], rules: Rules) -> tuple[Fact, ...]:
    """Return the facts in order, leaving out any that another of them makes obvious."""
    return _without_obvious(frozenset(facts), rules)


@lru_cache(maxsize=2000)  # Suppositions reach the same few sets again and again.
def _without_obvious(facts: frozenset[Fact], rules: Rules) -> tuple[Fact, ...]:
    return in_order(facts.difference(*(_obvious(fact, rules) - {fact} for fact in facts)))


@lru_cache(maxsize=2000)
def _obvious(fact: Fact, rules: Rules) -> frozenset[Fact]:
    return with_obvious([fact], rules)
