"""What Hint shows next, once the player's marks are known to be right."""

from itertools import combinations_with_replacement

from bagels.coach.beats import Beat, Dashed, Explanation
from bagels.coach.lines import Line, Verdict
from bagels.coach.position import Position
from bagels.coach.tricks.board import Beats, Board, ClueRow, lighting, pointing
from bagels.coach.tricks.breaking import broken
from bagels.coach.tricks.finding import next_use, uses
from bagels.coach.tricks.solving import after, path
from bagels.coach.tricks.what_if import conclusion, shortest_chain
from bagels.core.game import Fact
from bagels.core.tricks import COMPARING, ONE_ROW, Trick

MOST_DASHED = 6  # codes


def in_game(
    position: Position, notes: frozenset[Fact], tricks: tuple[Trick, ...]
) -> Explanation | None:
    board = Board(position.rules, position.turns, notes)
    if not board.empty:
        return None
    if step := next_use(board, tricks):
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
    """Return the next step with `tricks`, or with any trick if the marks have left their way."""
    board = Board(position.rules, position.turns, notes)
    if not board.empty:
        return None
    if position.possible > 1:  # A challenge code can hold any rows at all.
        return in_game(position, notes, tricks)
    return next(iter(path(board, tricks)), None) or next_use(board) or _gift(position, board)


def whole_solution(position: Position) -> tuple[Explanation, ...]:
    """Return steps that fill every place, with a symbol as a gift wherever the tricks run out."""
    board = Board(position.rules, position.turns)
    steps: list[Explanation] = []
    while board.empty:
        steps += list(path(board)) or [_gift(position, board)]
        board = after(board, steps)
    return tuple(steps)


def while_pretending(
    position: Position, notes: frozenset[Fact], pretend: tuple[Fact, ...]
) -> Explanation:
    """Return the end of What If, or else the next step, whose marks are to be pretend ones."""
    board = Board(position.rules, position.turns, notes.union(pretend[:1]))
    for mark in pretend[1:]:
        if not follows(position, board, mark):
            look = lighting(Line.DOES_NOT_FOLLOW, position.turns, mark)
            return Explanation((look, look._replace(line=Line.RUB_OUT)), wrong=(mark,))
        board = board.marked([mark])
    if beats := broken(board):
        breaking = (beat._replace(pretend=pretend) for beat in beats)
        ending = (*breaking, conclusion(board, pretend[0].opposite))
        return Explanation(ending, Trick.WHAT_IF, rows=beats[-1].rows, before=notes)
    step = next(iter(shortest_chain(board) or ()), None) or next_use(board, ONE_ROW + COMPARING)
    return step or Explanation((Beat(Line.NOTHING_BREAKS),), before=board.notes)


def follows(position: Position, board: Board, mark: Fact) -> bool:
    """Say whether a trick makes it, or two rows and the marks so far prove it."""
    codebook = position.codebook
    against = codebook.where([*board.notes, mark.opposite])
    fitting = [against & codebook.fitting(turn) for turn in position.turns]
    if not all(one & other for one, other in combinations_with_replacement(fitting, 2)):
        return True
    return any(mark in use.marks for use in uses(board, COMPARING))


def _gift(position: Position, board: Board) -> Explanation:
    place = board.empty[0]
    symbol = position.codebook.first(position.codes & position.codebook.where(board.notes))[place]
    gift = pointing(Line.GIFT, symbol, places=(place,), marks=[Fact(symbol, place, True)])
    return Explanation((Beat(Line.NO_TRICK), gift), before=board.notes)
