"""Finds the tricks that apply to a board."""

from collections.abc import Callable, Collection, Iterator

from bagels.coach.beats import Ask, Explanation
from bagels.coach.tricks import comparing, each_way, one_row
from bagels.coach.tricks import one_row as places
from bagels.coach.tricks.board import Beats, Board
from bagels.core.game import Fact
from bagels.core.tricks import TRICKS, Trick

_FINDERS: dict[Trick, Callable[[Board], Iterator[Beats]]] = {
    Trick.BAGELS: one_row.bagels,
    Trick.ONLY_ONES_LEFT: one_row.only_ones_left,
    Trick.ALL_USED_UP: one_row.all_used_up,
    Trick.STAY_OR_MOVE: one_row.stay_or_move,
    Trick.LAST_PLACE: places.last_place,
    Trick.NO_ROOM: places.no_room,
    Trick.SAME_SPOT: comparing.same_spot,
    Trick.SWAP: comparing.swap,
    Trick.COUNT_UP: comparing.count_up,
    Trick.TRY_EACH_WAY: each_way.try_each_way,
}


def uses(board: Board, tricks: Collection[Trick] = TRICKS) -> Iterator[Explanation]:
    """Yield every use of these tricks that makes a new mark now, the easiest first."""
    for trick, find in _FINDERS.items():
        if trick in tricks:
            for beats in sorted(find(board), key=len):
                yield _explanation(board, trick, beats)


def next_use(board: Board, tricks: Collection[Trick] = TRICKS) -> Explanation | None:
    return next(uses(board, tricks), None)


def all_steps(board: Board, tricks: Collection[Trick] = TRICKS) -> tuple[Explanation, ...]:
    """Take the easiest of these tricks again and again, until none applies."""
    steps = []
    while step := next_use(board, tricks):
        steps.append(step)
        board = board.marked(step.marks)
    return tuple(steps)


def _explanation(board: Board, trick: Trick, beats: Beats) -> Explanation:
    rows = tuple(sorted({row for beat in beats for row in beat.rows}))
    marks = [fact for beat in beats for fact in beat.marks]
    guesses = [board.rows[row].guess for row in beats[0].rows]
    ask, answers = _question(marks, guesses)
    return Explanation(beats, trick, ask, tuple(answers), rows, board.notes)


def _question(marks: list[Fact], guesses: list[str]) -> tuple[Ask, list[Fact]]:
    """Ask for the weightiest kind of mark. A symbol can only "stay" where a lit row has it."""
    if placed := [fact for fact in marks if fact.holds and fact.index is not None]:
        staying = [fact for fact in placed if any(map(fact.true_of, guesses))]
        return (Ask.STAYS, staying) if staying else (Ask.BELONGS, placed[:1])
    if inside := [fact for fact in marks if fact.holds]:
        return Ask.IN, inside
    return Ask.MOVES if marks[0].minor else Ask.OUT, marks
