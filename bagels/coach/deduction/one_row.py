"""Level 1: what a single row says."""

from collections import Counter
from itertools import accumulate, chain

from bagels.coach.deduction.counts import Constraint, FactCount, in_code, in_place
from bagels.coach.deduction.knowledge import Knowledge, without_obvious
from bagels.coach.deduction.steps import Step, in_order
from bagels.core.clues import Clue, Turn
from bagels.core.game import Fact
from bagels.core.rules import Rules


def row_constraints(rules: Rules, row: int, turn: Turn) -> list[Constraint]:
    if rules.clues == "by-position":
        alike: dict[tuple[Clue, ...], str] = {}
        for symbol in dict.fromkeys(turn.guess):
            clues = tuple(clue for s, clue in zip(*turn, strict=True) if s == symbol)
            alike[clues] = alike.get(clues, "") + symbol
        return [ByPosition(row, turn, symbols) for symbols in alike.values()]
    return [clue_count(row, turn), fermi_count(row, turn), PicoCount(row, turn)]


def clue_count(row: int, turn: Turn) -> FactCount:
    """Return how many of the row's symbols are in the code."""
    clues = len(turn.clues) - turn.clues.count(Clue.BAGEL)
    # A symbol that is guessed twice may earn two clues, so then fewer symbols could be enough.
    copies = sorted(Counter(turn.guess).values(), reverse=True)
    least = sum(earned < clues for earned in accumulate(copies, initial=0))
    return FactCount(in_code(turn.guess), least, clues, (row,))


def fermi_count(row: int, turn: Turn) -> FactCount:
    fermis = turn.clues.count(Clue.FERMI)
    return FactCount(in_place(turn.guess), fermis, fermis, (row,))


class PicoCount:
    """A Pico is two facts at once, in the code and not here, so `FactCount` cannot say it."""

    def __init__(self, row: int, turn: Turn) -> None:
        self.row = row
        self.picos = turn.clues.count(Clue.PICO)
        # Which copy of a repeated symbol earns a Pico is too hard to say, so those are left out.
        self.pairs = [
            (Fact(symbol, None, True), Fact(symbol, index, False))
            for index, symbol in enumerate(turn.guess)
            if turn.guess.count(symbol) == 1
        ]
        self.opposites = [(inside.opposite, away.opposite) for inside, away in self.pairs]
        self.watches = frozenset(chain(*self.pairs, *self.opposites))
        self.may_fail = len(turn.guess) - self.picos

    def apply(self, known: Knowledge) -> Step | None:
        sure: list[Fact] = []  # two facts for each Pico
        failed: list[Fact] = []
        undecided = []
        for pair, (out, placed) in zip(self.pairs, self.opposites, strict=True):
            if out in known.facts or placed in known.facts:
                failed.append(out if out in known.facts else placed)
            elif known.facts.issuperset(pair):
                sure += pair
            else:
                undecided.append(pair)
        if len(sure) > 2 * self.picos:
            return self._step(known, [], sure[: 2 * self.picos + 2])
        if len(failed) > self.may_fail:
            return self._step(known, [], failed[: self.may_fail + 1])
        if undecided and len(failed) == self.may_fail:
            learns = [fact for pair in undecided for fact in pair if fact not in known.facts]
            return self._step(known, learns, failed)
        if len(sure) == 2 * self.picos:
            # No Pico is left, so where one half of a Pico is true, the other half is false.
            for inside, away in undecided:
                for half, other in (inside, away), (away, inside):
                    if half in known.facts:
                        return self._step(known, [other.opposite], [*sure, half])
            # Nor can a symbol be anywhere else, unless a second copy of it could be.
            if not known.rules.repeats:
                elsewhere = [
                    Fact(away.symbol, index, False)
                    for _, away in undecided
                    for index in range(known.rules.length)
                    if index != away.index
                ]
                if learns := [fact for fact in elsewhere if fact not in known.facts]:
                    return self._step(known, learns, sure)
        return None

    def _step(self, known: Knowledge, learns: list[Fact], uses: list[Fact]) -> Step:
        return Step(in_order(learns), (self.row,), known.stated(uses), 1)


class ByPosition:
    """By position, the clues say outright where these symbols are and where they are not."""

    def __init__(self, row: int, turn: Turn, symbols: str) -> None:
        self.row = row
        self.watches: frozenset[Fact] = frozenset()
        self.facts: set[Fact] = set()
        for symbol in symbols:
            clues = {i: clue for i, clue in enumerate(turn.clues) if turn.guess[i] == symbol}
            self.facts.add(Fact(symbol, None, set(clues.values()) != {Clue.BAGEL}))
            self.facts.update(Fact(symbol, i, clue is Clue.FERMI) for i, clue in clues.items())
            if set(clues.values()) == {Clue.FERMI, Clue.BAGEL}:
                # The Bagel would have been a Pico if the code had another copy anywhere.
                others = set(range(len(turn.guess))) - clues.keys()
                self.facts.update(Fact(symbol, index, False) for index in others)

    def apply(self, known: Knowledge) -> Step | None:
        if learns := without_obvious(self.facts - known.facts, known.rules):
            return Step(learns, (self.row,), (), 1)
        return None
