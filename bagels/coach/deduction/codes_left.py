"""Level 4, the last resort: look at every code that fits."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_

from bagels.coach.codes import Codes, full_codebook
from bagels.coach.deduction.knowledge import Knowledge, without_obvious
from bagels.coach.deduction.steps import Step
from bagels.core.clues import Turn
from bagels.core.game import Fact
from bagels.core.rules import DIGITS, Rules


class CodesLeft:
    def __init__(self, rules: Rules, turns: Sequence[Turn]) -> None:
        self._codebook = full_codebook(rules)
        self._fitting = [self._codebook.fitting(turn) for turn in turns]
        self._true_of = {
            Fact(symbol, index, True): self._codebook.having(symbol, index)
            for symbol in DIGITS
            for index in (None, *range(rules.length))
        }

    def settled(self) -> set[Fact]:
        """Return every fact that is true of all the codes that fit. If none fits, none is."""
        codes = self._codes(range(len(self._fitting)))
        facts = (each for fact in self._true_of for each in (fact, fact.opposite))
        return {fact for fact in facts if codes and self._always(fact, codes)}

    def step(self, targets: Sequence[Fact], known: Knowledge) -> Step:
        """Return a step that learns the most telling target, from as few rows as will do."""
        target = min(targets, key=lambda fact: (fact.minor, not fact.holds, fact.index is None))
        rows = list(range(len(self._fitting)))
        for row in reversed(rows.copy()):
            if self._always(target, self._codes(other for other in rows if other != row)):
                rows.remove(row)
        codes = self._codes(rows)
        facts = [f for f in targets if f.symbol == target.symbol and self._always(f, codes)]
        learns = without_obvious(facts, known.rules)
        return Step(learns, tuple(rows), (), 4)

    def needed(
        self, learns: Sequence[Fact], rows: Iterable[int], given: Sequence[Fact]
    ) -> list[Fact]:
        """Return those of `given` that the rows need to prove `learns`. The first go first."""
        against = self._codebook.everything ^ self._codebook.where(learns)
        # later[n] is the codes that would disprove it, were only the last n facts given.
        later = [self._codes(rows) & against]
        for fact in reversed(given):
            later.append(later[-1] & self._codebook.where([fact]))
        needed: list[Fact] = []
        allowed = self._codebook.everything
        for fact, codes in zip(given, reversed(later[:-1]), strict=True):
            if codes & allowed:
                needed.append(fact)
                allowed &= self._codebook.where([fact])
        return needed

    def _codes(self, rows: Iterable[int]) -> Codes:
        return reduce(and_, (self._fitting[row] for row in rows), self._codebook.everything)

    def _always(self, fact: Fact, codes: Codes) -> bool:
        if fact.holds:
            return codes & self._true_of[fact] == codes
        return not codes & self._true_of[fact.opposite]
