"""Shows why a mark is not certain, without giving the code away."""

from bagels.coach.beats import Beat, Dashed, Explanation, Judgement
from bagels.coach.codes import Codes
from bagels.coach.lines import Line, Verdict
from bagels.coach.position import Position
from bagels.coach.tricks.board import Beats, Board, at, lighting
from bagels.coach.tricks.finding import uses
from bagels.core.game import Fact, Tool, in_order, with_obvious
from bagels.core.tricks import COMPARING, ONE_ROW

_MARKED = {
    Tool.OUT: Line.MARKED_OUT,
    Tool.IN: Line.MARKED_IN,
    Tool.NOT_HERE: Line.MARKED_NOT_HERE,
    Tool.HERE: Line.MARKED_HERE,
}
_BUT = {
    Tool.OUT: Line.BUT_HAS,
    Tool.IN: Line.BUT_LACKS,
    Tool.NOT_HERE: Line.BUT_HAS_HERE,
    Tool.HERE: Line.BUT_LACKS_HERE,
}
_BREAKS = {
    Tool.OUT: Line.BREAKS_IF_OUT,
    Tool.IN: Line.BREAKS_IF_IN,
    Tool.NOT_HERE: Line.BREAKS_IF_NOT_HERE,
    Tool.HERE: Line.BREAKS_IF_HERE,
}
_MOST_COMPARED = 50  # codes, in choosing one that is unlike the answer


def wrong_note(position: Position, notes: frozenset[Fact]) -> Explanation | None:
    """Take up a note that the clues contradict, or else one that they do not prove."""
    proved = _proved(position, notes)
    doubtful = sorted(
        in_order(notes - proved), key=lambda note: (note.minor, note.index is not None)
    )
    if not doubtful:
        return None
    note = next((each for each in doubtful if not _allowing(position, each)), doubtful[0])
    rows = () if _allowing(position, note) else _broken_rows(position, proved, note)
    if position.possible == 1 or len(rows) == 1:
        why = _breaking(position, rows, note)
    else:
        why = _fitting_all(position, note)
    return _rubbing_out(position, notes, note, why)


def _rubbing_out(position: Position, notes: frozenset[Fact], note: Fact, why: Beats) -> Explanation:
    look = lighting(_MARKED[note.tool], position.turns, note)
    rub_out = look._replace(line=Line.RUB_OUT)
    return Explanation((look, *why, rub_out), rows=why[0].rows, before=notes, wrong=(note,))


def judge_mark(
    position: Position, notes: frozenset[Fact], rows: tuple[int, ...], fact: Fact
) -> Judgement:
    proved = _proved(position, notes)
    if not position.proves(fact):
        why = _doubt(position, proved, rows, fact)
        return Judgement(doubt=_rubbing_out(position, notes, fact, why))
    board = Board(position.rules, position.turns, proved)
    # What If can prove almost anything, so it is no sign of how the player reasoned.
    found = () if fact in with_obvious(proved, board.rules) else uses(board, ONE_ROW + COMPARING)
    making = [use for use in found if fact in with_obvious(use.marks, board.rules)]
    # The trick that reads the lit rows is the one that the player will have used.
    making.sort(key=lambda use: use.rows != rows)
    return Judgement(making[0].trick if making else None)


def _doubt(position: Position, notes: frozenset[Fact], rows: tuple[int, ...], fact: Fact) -> Beats:
    if position.possible > 1:
        return _fitting_all(position, fact)
    codebook = position.codebook
    decoys = _fitting(position, rows) & codebook.where([*notes, fact.opposite]) & ~position.codes
    if not decoys:
        return _breaking(position, _broken_rows(position, notes, fact), fact)
    answer = codebook.first(position.codes)
    code = min(
        codebook.sample(decoys, _MOST_COMPARED) or [codebook.first(decoys)],
        key=lambda code: sum(map(str.__eq__, code, answer)) + len(set(code) & set(answer)),
    )
    dashed = (Dashed(code, Verdict.FITS_LIT if rows else None),)
    line = Line.FITS_LIT if rows else Line.FITS_MARKS
    return Beat(line, number=len(rows), rows=rows, dashed=dashed), _but(fact, dashed)


def _fitting_all(position: Position, fact: Fact) -> Beats:
    dashed = (Dashed(position.codebook.first(_allowing(position, fact.opposite)), Verdict.FITS),)
    rows = tuple(range(len(position.turns)))
    return Beat(Line.FITS_ALL, rows=rows, dashed=dashed), _but(fact, dashed)


def _but(fact: Fact, dashed: tuple[Dashed, ...]) -> Beat:
    return Beat(
        _BUT[fact.tool], fact.symbol, everywhere=fact.symbol, places=at(fact), dashed=dashed
    )


def _breaking(position: Position, rows: tuple[int, ...], fact: Fact) -> Beats:
    if not rows:
        return (lighting(Line.BREAKS_MARKS, position.turns, fact),)
    return (Beat(_BREAKS[fact.tool], fact.symbol, number=len(rows), rows=rows, places=at(fact)),)


def _broken_rows(position: Position, notes: frozenset[Fact], fact: Fact) -> tuple[int, ...]:
    """Return rows, of which none can be dropped, that no code with these marks fits."""
    marked = position.codebook.where([*notes, fact])
    rows = tuple(range(len(position.turns)))
    for row in rows:
        if marked and not marked & _fitting(position, (row,)):
            return (row,)
    for row in rows:
        fewer = tuple(other for other in rows if other != row)
        if not marked & _fitting(position, fewer):
            rows = fewer
    return rows


def _proved(position: Position, notes: frozenset[Fact]) -> frozenset[Fact]:
    return frozenset(note for note in notes if position.proves(note))


def _allowing(position: Position, fact: Fact) -> Codes:
    return position.codes & position.codebook.where([fact])


def _fitting(position: Position, rows: tuple[int, ...]) -> Codes:
    return Position(position.rules, tuple(position.turns[row] for row in rows)).codes
