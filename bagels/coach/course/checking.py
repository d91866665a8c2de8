"""Judges what the child does in Find and in Prove It, by going through the codes."""

from collections.abc import Collection, Iterable

from bagels.coach.beats import Beat, Dashed
from bagels.coach.lines import Line, Verdict
from bagels.coach.position import Position
from bagels.coach.tricks.board import at
from bagels.core.game import Fact, Game, Tool
from bagels.core.marks import Marks

_COULD = {
    Tool.OUT: Line.COULD_HAVE,
    Tool.IN: Line.COULD_LACK,
    Tool.NOT_HERE: Line.COULD_HAVE_HERE,
    Tool.HERE: Line.COULD_LACK_HERE,
}
_MUST = {
    Tool.OUT: Line.MUST_BE_OUT,
    Tool.IN: Line.MUST_BE_IN,
    Tool.NOT_HERE: Line.MUST_NOT_BE_HERE,
    Tool.HERE: Line.MUST_BE_HERE,
}


def stating(mark: Fact, rows: Iterable[int]) -> Beat:
    """Return a beat that makes the mark, and lights the rows that prove it."""
    return Beat(
        _MUST[mark.tool],
        mark.symbol,
        rows=tuple(rows),
        everywhere=mark.symbol,
        places=at(mark),
        marks=(mark,),
    )


def against(game: Game, rows: Iterable[int], marks: Iterable[Fact], mark: Fact) -> list[str]:
    """Return the codes that fit these rows and marks, but not `mark`."""
    position = Position(game.rules, tuple(game.turns[row] for row in rows))
    return position.codebook.names(
        position.codes & position.codebook.where([*marks, mark.opposite])
    )


def counterexample(game: Game, mark: Fact) -> Beat | None:
    """Show a code that fits every clue but not this mark. Return None if the mark is certain."""
    codes = against(game, range(len(game.turns)), (), mark)
    if not codes:
        return None
    dashed = (Dashed(codes[len(codes) // 2], Verdict.FITS),)
    return Beat(
        _COULD[mark.tool], mark.symbol, everywhere=mark.symbol, places=at(mark), dashed=dashed
    )


def follows_pretend(game: Game, mark: Fact) -> bool:
    """Say whether the marks so far prove it, with one row that they have not broken."""
    marks = Marks(game).made
    sound = [(row,) for row in range(len(game.turns)) if not row_breaks(game, row)]
    return any(not against(game, rows, marks, mark) for rows in [(), *sound])


def row_breaks(game: Game, row: int) -> bool:
    position = Position(game.rules, (game.turns[row],))
    return not position.codes & position.codebook.where(Marks(game).made)


def fault_in_reason(game: Game, mark: Fact, rows: Collection[int]) -> Beat | None:
    """A reason is right if its rows and the marks prove the mark, and no row is spare."""
    if codes := against(game, rows, game.notes, mark):
        decoys = [code for code in codes if code != game.secret]
        if not decoys:  # the only such code is the answer
            return Beat(Line.NOT_PROVED, mark.symbol, rows=tuple(rows))
        unlike = min(decoys, key=lambda code: len(set(code) & set(game.secret)))
        dashed = (Dashed(unlike, Verdict.FITS_LIT if rows else None),)
        return Beat(Line.NOT_PROVED_FOR, mark.symbol, rows=tuple(rows), dashed=dashed)
    for row in rows:
        if not against(game, set(rows) - {row}, game.notes, mark):
            others = tuple(other for other in rows if other != row)
            return Beat(Line.ROW_NOT_NEEDED, mark.symbol, number=row + 1, rows=others)
    return None
