"""`bagels.deduce`: the tricks, and for whatever they miss, a look at the codes that fit."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import product, starmap
from operator import and_
from typing import NamedTuple

from bagels.coach.beats import Explanation
from bagels.coach.codes import Codes
from bagels.coach.position import Position
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.finding import next_use
from bagels.coach.tricks.what_if import proving
from bagels.core.clues import Turn
from bagels.core.game import Fact, in_order, with_obvious
from bagels.core.rules import DIGITS, Rules
from bagels.core.tricks import COMPARING, ONE_ROW, Trick


class Step(NamedTuple):
    """`learns` follows from the rows `turns` and the earlier facts `given`, and nothing else."""

    learns: tuple[Fact, ...]
    turns: tuple[int, ...]
    given: tuple[Fact, ...]
    level: int
    trick: str | None = None


def find_steps(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Step, ...]:
    """Return the steps that learn every fact which the turns settle. If no code fits, none."""
    position = Position(rules, turns)
    places = (None, *range(rules.length))
    facts = starmap(Fact, product(DIGITS, places, (True, False)))
    settled = set(filter(position.proves, facts)) if position.possible else set()
    fitting = [position.codebook.fitting(turn) for turn in turns]
    stated: list[Fact] = []
    steps = []
    while unknown := settled - with_obvious(stated, rules):
        steps.append(_Knowledge(position, fitting, stated).next_step(in_order(unknown)))
        stated += steps[-1].learns
    return tuple(steps)


class _Knowledge:
    def __init__(self, position: Position, fitting: list[Codes], stated: list[Fact]) -> None:
        self._codebook = position.codebook
        self._fitting = fitting  # the codes that fit each row
        self._stated = stated
        self._board = Board(position.rules, position.turns, frozenset(stated))

    def next_step(self, unknown: Sequence[Fact]) -> Step:
        board = self._board
        weightiest = sorted(unknown, key=lambda fact: (fact.minor, fact.index is not None))
        return (
            self._trick(next_use(board, ONE_ROW), level=1)
            or self._plain_reading(unknown)
            or self._trick(next_use(board, COMPARING), level=2)
            or self._trick(next(proving(board, weightiest), None), level=3)
            or self._codes_left(weightiest)
        )

    def _trick(self, use: Explanation | None, level: int) -> Step | None:
        if not use or not use.trick:
            return None
        # Last Place lights rows only to show the marks on them.
        rows = () if use.trick is Trick.LAST_PLACE else use.rows
        return self._step(use.marks, rows, level)._replace(trick=use.trick.value)

    def _plain_reading(self, unknown: Sequence[Fact]) -> Step | None:
        """Return whatever else follows from the rules alone, or from one row."""
        allowed = self._codebook.where(self._stated)
        for rows in (), *((row,) for row in range(len(self._fitting))):
            if learns := self._true_of(allowed & self._codes(rows), unknown):
                return self._step(learns, rows, level=1)
        return None

    def _codes_left(self, unknown: Sequence[Fact]) -> Step:
        """Learn the first of these facts, from as few rows as will do."""
        rows = list(range(len(self._fitting)))
        for row in reversed(rows.copy()):
            if self._true_of(self._codes(set(rows) - {row}), unknown[:1]):
                rows.remove(row)
        alike = [fact for fact in unknown if fact.symbol == unknown[0].symbol]
        return self._step(self._true_of(self._codes(rows), alike), tuple(rows), level=4)

    def _step(self, facts: Sequence[Fact], rows: tuple[int, ...], level: int) -> Step:
        obvious = (with_obvious([fact], self._board.rules) - {fact} for fact in facts)
        learns = in_order(set(facts).difference(*obvious))
        return Step(learns, rows, in_order(self._needed(learns, rows)), level)

    def _needed(self, learns: Sequence[Fact], rows: tuple[int, ...]) -> list[Fact]:
        """Return the stated facts that the rows need, by preference about their own symbols."""
        read = "".join(self._board.turns[row].guess for row in rows)
        given = sorted(self._stated, key=lambda fact: fact.symbol in read)
        # later[n] is the codes that would disprove the step, were only the last n facts given.
        later = [self._codes(rows) & ~self._codebook.where(learns)]
        for fact in reversed(given):
            later.append(later[-1] & self._codebook.where([fact]))
        needed = []
        allowed = self._codebook.everything
        for fact, codes in zip(given, reversed(later[:-1]), strict=True):
            if codes & allowed:
                needed.append(fact)
                allowed &= self._codebook.where([fact])
        return needed

    def _codes(self, rows: Iterable[int]) -> Codes:
        return reduce(and_, (self._fitting[row] for row in rows), self._codebook.everything)

    def _true_of(self, codes: Codes, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if self._codebook.all_have(codes, fact)]
