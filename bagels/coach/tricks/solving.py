"""The path that Hint takes through a puzzle: the easiest step, and of those the most useful."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import islice

from bagels.coach.beats import Explanation
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.finding import easiest_uses
from bagels.coach.tricks.what_if import what_if
from bagels.core.game import Fact
from bagels.core.tricks import EASY, EXPERT, HARD, MEDIUM, ONE_ROW, TRICKS, Trick

Steps = tuple[Explanation, ...]

SHORT_CHAIN = 2  # tricks: a Hard puzzle's What If needs no more


def solution(board: Board, tricks: Collection[Trick] = TRICKS) -> Steps | None:
    """Return the uses of these tricks that fill every place, if they can."""
    steps = tuple(path(board, tricks))
    return None if after(board, steps).empty else steps


def path(board: Board, tricks: Collection[Trick] = TRICKS) -> Iterator[Explanation]:
    """Yield steps until every place is filled, or none of these tricks applies."""
    while board.empty:
        steps = _shortest(board, tricks)
        if not steps and Trick.WHAT_IF in tricks:
            steps = _best_what_if(board, tricks)
        if not steps:
            return
        yield from steps
        board = after(board, steps)


def difficulty_of(steps: Steps) -> int:
    chains = [len(step.chain) for step in steps if step.trick is Trick.WHAT_IF]
    if chains:
        return HARD if len(chains) == 1 and chains[0] <= SHORT_CHAIN else EXPERT
    return EASY if all(step.trick in ONE_ROW for step in steps) else MEDIUM


def after(board: Board, steps: Iterable[Explanation]) -> Board:
    return board.marked(fact for step in steps for fact in step.marks)


def any_way_on(board: Board, tricks: Collection[Trick]) -> tuple[Board, int]:
    """Return how far these tricks get without What If, and in about how many steps."""
    steps = 0
    while board.empty and (uses := easiest_uses(board, tricks)):
        board = board.marked(uses[0].marks)
        steps += 1
    return board, steps


def _shortest(board: Board, tricks: Collection[Trick]) -> Steps:
    """Go as far as is possible without What If, trying each choice between equally easy steps."""

    @cache
    def onwards(notes: frozenset[Fact]) -> Steps:
        here = board.marked(notes)
        choices = easiest_uses(here, tricks) if here.empty else []
        paths = [(step, *onwards(notes.union(step.marks))) for step in choices]
        return min(paths, key=len, default=())

    return onwards(board.notes)


def _best_what_if(board: Board, tricks: Collection[Trick]) -> Steps:
    """Of those with short chains, take one that the other tricks can finish from."""

    def effort(use: Explanation) -> tuple[int, bool, int]:
        end, steps = any_way_on(board.marked(use.marks), tricks)
        unsettled = len(end.empty) + len(end.open) if end.empty else 0
        return unsettled, not use.beats[-2].broken, steps + len(use.beats)

    short = list(what_if(board, SHORT_CHAIN))
    return (min(short, key=effort),) if short else tuple(islice(what_if(board), 1))
