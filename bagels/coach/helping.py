"""What Hint shows next, once the player's marks are known to be right."""

from bagels.coach.beats import Beat, Dashed, Explanation
from bagels.coach.lines import Line, Verdict
from bagels.coach.position import Position
from bagels.coach.tricks.board import Beats, Board, ClueRow, pointing
from bagels.coach.tricks.finding import next_use
from bagels.coach.tricks.solving import easiest_solution, solution
from bagels.core.game import Fact
from bagels.core.tricks import TRICKS, Trick

MOST_DASHED = 6  # codes


def in_game(position: Position, notes: frozenset[Fact]) -> Explanation | None:
    board = Board(position.rules, position.turns, notes)
    if not board.empty:
        return None
    if step := next_use(board):
        return step
    beats = _read_out(board.counted[-1]) if board.counted else ()
    rows = beats[0].rows if beats else ()
    if 1 < position.possible <= MOST_DASHED:
        codes = tuple(
            Dashed(code, Verdict.FITS) for code in position.codebook.names(position.codes)
        )
        beats += (Beat(Line.FEW_CODES, number=len(codes), dashed=codes),)
    return Explanation(beats, rows=rows, before=notes) if beats else None


def _read_out(row: ClueRow) -> Beats:
    """Say plainly what a row means, if none of its clues has found its owner."""
    if row.inside or not row.open or not row.plain:
        return ()
    if row.fermis and row.picos:
        return (
            pointing(Line.READ_CLUES, row.open, row, number=row.clues),
            pointing(Line.READ_HOW_MANY_STAY, "", row, number=row.fermis),
        )
    line = Line.READ_FERMIS if row.fermis else Line.READ_PICOS
    return (pointing(line, row.open, row, number=row.clues),)


def in_puzzle(
    position: Position, notes: frozenset[Fact], tricks: tuple[Trick, ...]
) -> Explanation | None:
    """In a lesson's puzzle, `tricks` are only those learnt so far."""
    board = Board(position.rules, position.turns, notes)
    if not board.empty:
        return None
    if position.possible > 1:  # A challenge code can hold any rows at all.
        return in_game(position, notes)
    if plainest := next_use(board, [Trick.BAGELS]):  # anyone would begin there, needed or not
        return plainest
    steps = easiest_solution(board) if tricks == TRICKS else solution(board, tricks)
    return steps[0] if steps else next_use(board) or _gift(position, board)


def whole_solution(position: Position) -> tuple[Explanation, ...]:
    """Return steps that fill every place, with a symbol as a gift wherever the tricks run out."""
    board = Board(position.rules, position.turns)
    steps = []
    while (rest := easiest_solution(board)) is None:
        steps.append(next_use(board) or _gift(position, board))
        board = board.marked(steps[-1].marks)
    return (*steps, *rest)


def _gift(position: Position, board: Board) -> Explanation:
    place = board.empty[0]
    symbol = position.codebook.first(position.codes & position.codebook.where(board.notes))[place]
    gift = pointing(Line.GIFT, symbol, places=(place,), marks=[Fact(symbol, place, True)])
    return Explanation((Beat(Line.NO_TRICK), gift), before=board.notes)
