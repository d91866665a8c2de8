"""`bagels.deduce`: the tricks, and for whatever they miss, a look at the codes that fit."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import product, starmap
from operator import and_
from typing import NamedTuple

from bagels.coach.beats import Explanation
from bagels.coach.codes import Codes
from bagels.coach.position import Position
from bagels.coach.tricks.finding import next_use
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.what_if import proving
from bagels.core.clues import Turn
from bagels.core.game import Mark, in_order, with_obvious
from bagels.core.rules import DIGITS, Rules
from bagels.core.tricks import COMPARING, ONE_ROW, Trick


class Step(NamedTuple):
    """`learns` follows from the rows `turns` and the earlier marks `given`, and nothing else."""

    learns: tuple[Mark, ...]
    turns: tuple[int, ...]
    given: tuple[Mark, ...]
    level: int
    trick: str | None = None


def find_steps(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Step, ...]:
    """Return the steps that learn every mark which the turns settle. If no code fits, none."""
    position = Position(rules, turns)
    places = (None, *range(rules.length))
    marks = starmap(Mark, product(DIGITS, places, (True, False)))
    settled = set(filter(position.proves, marks)) if position.possible else set()
    fitting = [position.codebook.fitting(turn) for turn in turns]
    stated: list[Mark] = []
    steps = []
    while unknown := settled - with_obvious(stated, rules):
        steps.append(_Finder(position, fitting, stated).next_step(in_order(unknown)))
        stated += steps[-1].learns
    return tuple(steps)


class _Finder:
    def __init__(self, position: Position, fitting: list[Codes], stated: list[Mark]) -> None:
        self._codebook = position.codebook
        self._fitting = fitting  # the codes that fit each row
        self._stated = stated
        self._known = Knowledge(position.rules, position.turns, frozenset(stated))

    def next_step(self, unknown: Sequence[Mark]) -> Step:
        known = self._known
        weightiest = sorted(unknown, key=lambda mark: (mark.minor, mark.index is not None))
        return (
            self._trick(next_use(known, ONE_ROW), level=1)
            or self._plain_reading(unknown)
            or self._trick(next_use(known, COMPARING), level=2)
            or self._trick(next(proving(known, weightiest), None), level=3)
            or self._codes_left(weightiest)
        )

    def _trick(self, use: Explanation | None, level: int) -> Step | None:
        if not use or not use.trick:
            return None
        # Last Place lights rows only to show the marks on them.
        rows = () if use.trick is Trick.LAST_PLACE else use.rows
        return self._step(use.marks, rows, level)._replace(trick=use.trick.value)

    def _plain_reading(self, unknown: Sequence[Mark]) -> Step | None:
        """Return whatever else follows from the rules alone, or from one row."""
        allowed = self._codebook.where(self._stated)
        for rows in (), *((row,) for row in range(len(self._fitting))):
            if learns := self._true_of(allowed & self._codes(rows), unknown):
                return self._step(learns, rows, level=1)
        return None

    def _codes_left(self, unknown: Sequence[Mark]) -> Step:
        """Return a step that proves the first mark by listing codes, from the fewest rows."""
        rows = list(range(len(self._fitting)))
        for row in reversed(rows.copy()):
            if self._true_of(self._codes(set(rows) - {row}), unknown[:1]):
                rows.remove(row)
        alike = [mark for mark in unknown if mark.symbol == unknown[0].symbol]
        return self._step(self._true_of(self._codes(rows), alike), tuple(rows), level=4)

    def _step(self, marks: Sequence[Mark], rows: tuple[int, ...], level: int) -> Step:
        obvious = (with_obvious([mark], self._known.rules) - {mark} for mark in marks)
        learns = in_order(set(marks).difference(*obvious))
        return Step(learns, rows, in_order(self._needed(learns, rows)), level)

    def _needed(self, learns: Sequence[Mark], rows: tuple[int, ...]) -> list[Mark]:
        """Return the stated marks that the rows need, by preference about their own symbols."""
        read = "".join(self._known.turns[row].guess for row in rows)
        given = sorted(self._stated, key=lambda mark: mark.symbol in read)
        # later[n] is the codes that would disprove the step, were only the last n marks given.
        later = [self._codes(rows) & ~self._codebook.where(learns)]
        for mark in reversed(given):
            later.append(later[-1] & self._codebook.where([mark]))
        needed = []
        allowed = self._codebook.everything
        for mark, codes in zip(given, reversed(later[:-1]), strict=True):
            if codes & allowed:
                needed.append(mark)
                allowed &= self._codebook.where([mark])
        return needed

    def _codes(self, rows: Iterable[int]) -> Codes:
        return reduce(and_, (self._fitting[row] for row in rows), self._codebook.everything)

    def _true_of(self, codes: Codes, marks: Iterable[Mark]) -> list[Mark]:
        return [mark for mark in marks if self._codebook.all_have(codes, mark)]
