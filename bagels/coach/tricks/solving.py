"""Short ways to fill every place of a puzzle."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from bagels.coach.beats import Explanation
from bagels.coach.codes import full_codebook
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.finding import next_use, uses
from bagels.core.game import Fact
from bagels.core.tricks import SOLUTION_STEPS, TRICKS, TRICKS_ALLOWED, Trick

Steps = tuple[Explanation, ...]

_WIDTH = 6  # how many of the most promising paths of each length are followed
_EACH_WAY_WIDTH = 1  # and from how many of them the slowest trick is tried
_EACH_WAY_COST = 3  # it is as much to follow as this many other steps


class _Path(NamedTuple):
    """The least is the most promising."""

    codes: int  # how many the marks allow
    empty: int  # places
    order: tuple[int, ...]  # of the tricks, so that the easier ones come first
    steps: Steps


def difficulty_of(board: Board, highest: int = len(TRICKS_ALLOWED)) -> int | None:
    """Return the lowest difficulty, from 1, whose tricks fill every place."""
    for difficulty, tricks in enumerate(TRICKS_ALLOWED[:highest], start=1):
        while board.empty and (step := next_use(board, tricks)):
            board = board.marked(step.marks)
        if not board.empty:
            return difficulty
    return None


def easiest_solution(board: Board) -> Steps | None:
    """Do as `solution` does, but compare rows only if the puzzle is too long to be easy without,
    and tries each way only if it must.
    """
    difficulty = difficulty_of(board)
    if difficulty is None:
        return None
    steps = solution(board, TRICKS_ALLOWED[difficulty - 1])
    if difficulty == 1 and steps and len(steps) > SOLUTION_STEPS[board.rules.length][0][-1]:
        return solution(board, TRICKS_ALLOWED[1])
    return steps and bagels_first(board, steps, TRICKS_ALLOWED[difficulty - 1])


def bagels_first(board: Board, steps: Steps, tricks: Collection[Trick]) -> Steps:
    """A person begins with a Bagels row, so do that where it costs no step."""
    first = next_use(board, [Trick.BAGELS])
    if not first or steps[0].trick is Trick.BAGELS:
        return steps
    rest = solution(board.marked(first.marks), tricks)
    return (first, *rest) if rest and len(rest) < len(steps) else steps


def solution(board: Board, tricks: Collection[Trick] = TRICKS) -> Steps | None:
    """Return nearly the fewest uses of these tricks that fill every place, if they can."""
    codebook = full_codebook(board.rules)
    quick = [trick for trick in tricks if trick is not Trick.TRY_EACH_WAY]
    by_cost: dict[int, dict[frozenset[Fact], _Path]] = defaultdict(dict)
    by_cost[0][board.notes] = _Path(0, len(board.empty), (), ())
    while by_cost:
        cost = min(by_cost)
        paths = by_cost.pop(cost)
        if solved := [path for path in paths.values() if not path.empty]:
            return min(solved, key=lambda path: path.order).steps
        best = sorted(paths.items(), key=lambda item: item[1][:3])[:_WIDTH]
        for rank, (notes, path) in enumerate(best):
            allowed = tricks if rank < _EACH_WAY_WIDTH else quick
            codes = codebook.where(notes)
            for step in uses(Board(board.rules, board.turns, notes), allowed):
                marks = step.marks
                longer = _Path(
                    (codes & codebook.where(marks)).bit_count(),
                    path.empty - sum(fact.holds and fact.index is not None for fact in marks),
                    (*path.order, TRICKS.index(step.trick)),
                    (*path.steps, step),
                )
                rivals = by_cost[cost + (_EACH_WAY_COST if step.trick is Trick.TRY_EACH_WAY else 1)]
                after = notes.union(marks)
                if after not in rivals or longer.order < rivals[after].order:
                    rivals[after] = longer
    return None
