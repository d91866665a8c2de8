"""Finds the tricks that apply to a board, the easiest first."""

from collections.abc import Collection, Iterator

from bagels.coach.beats import Ask, Explanation
from bagels.coach.lines import Line
from bagels.coach.tricks import comparing, one_row
from bagels.coach.tricks.board import Board, explanation
from bagels.coach.tricks.what_if import what_if
from bagels.core.tricks import TRICKS, Trick


def uses(board: Board, tricks: Collection[Trick] = TRICKS) -> Iterator[Explanation]:
    """Yield every use of these tricks that makes a new mark now."""
    for group in _equally_easy(board, tricks):
        yield from group
    if Trick.WHAT_IF in tricks:
        yield from what_if(board)


def next_use(board: Board, tricks: Collection[Trick] = TRICKS) -> Explanation | None:
    return next(uses(board, tricks), None)


def easiest_uses(board: Board, tricks: Collection[Trick]) -> list[Explanation]:
    """Return all the uses that are as easy as the next one, short of What If."""
    return next(filter(None, _equally_easy(board, tricks)), [])


def all_steps(board: Board, tricks: Collection[Trick] = TRICKS) -> tuple[Explanation, ...]:
    """Take the easiest of these tricks again and again, until none applies."""
    steps = []
    while step := next_use(board, tricks):
        steps.append(step)
        board = board.marked(step.marks)
    return tuple(steps)


def _equally_easy(board: Board, tricks: Collection[Trick]) -> Iterator[list[Explanation]]:
    """Yield groups of uses. One that only rules out places, or argues at length, comes later."""
    known = len(board.inside) == board.rules.length  # so crossing out would be busywork
    for finders in one_row.FINDERS, comparing.FINDERS:
        later: list[Explanation] = []
        for trick, find in finders.items():
            if trick in tricks:
                found = [explanation(board, trick, each) for each in sorted(find(board), key=len)]
                waiting = [use for use in found if _waits(use, known)]
                later += waiting
                yield [use for use in found if use not in waiting]
        yield sorted(later, key=lambda use: (known and use.ask is Ask.OUT, len(use.beats)))


def _waits(use: Explanation, known: bool) -> bool:
    roundabout = use.beats[-1].line in (Line.ONLY_FERMIS, Line.KEYS_LEFT)
    return use.minor or roundabout or (known and use.ask is Ask.OUT)
