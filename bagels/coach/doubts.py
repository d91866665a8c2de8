"""Shows why a mark is not certain, without giving the code away."""

from bagels.coach.beats import Beat, Dashed, Explanation, Judgement
from bagels.coach.codes import Codes
from bagels.coach.lines import Aside, Line
from bagels.coach.position import Position
from bagels.coach.tricks.finding import uses
from bagels.coach.tricks.knowledge import Beats, ClueRow, Knowledge, at, lighting, pointing
from bagels.core.game import Mark, Tool, in_order, with_obvious
from bagels.core.tricks import COMPARING, ONE_ROW

_MARKED = {
    Tool.OUT: Line.MARKED_OUT,
    Tool.IN: Line.MARKED_IN,
    Tool.NOT_HERE: Line.MARKED_NOT_HERE,
    Tool.HERE: Line.MARKED_HERE,
}
_BREAKS = {
    Tool.OUT: Line.BREAKS_IF_OUT,
    Tool.IN: Line.BREAKS_IF_IN,
    Tool.NOT_HERE: Line.BREAKS_IF_NOT_HERE,
    Tool.HERE: Line.BREAKS_IF_HERE,
}
_MOST_COMPARED = 50  # codes, in choosing one that is unlike the answer


def wrong_note(position: Position, marks: frozenset[Mark]) -> Explanation | None:
    """Take up a mark that the clues contradict, or else one that they do not prove."""
    proved = _proved(position, marks)
    doubtful = sorted(
        in_order(marks - proved), key=lambda mark: (mark.minor, mark.index is not None)
    )
    if not doubtful:
        return None
    mark = next((each for each in doubtful if not _allowing(position, each)), doubtful[0])
    return _rubbing_out(position, marks, mark, _doubt(position, proved, (), mark))


def _rubbing_out(position: Position, marks: frozenset[Mark], mark: Mark, why: Beats) -> Explanation:
    look = lighting(_MARKED[mark.tool], position.turns, mark)
    rub_out = look._replace(line=Line.RUB_OUT)
    return Explanation((look, *why, rub_out), rows=why[0].rows, before=marks, wrong=(mark,))


def judge_mark(
    position: Position, marks: frozenset[Mark], rows: tuple[int, ...], mark: Mark
) -> Judgement:
    proved = _proved(position, marks)
    if not position.proves(mark):
        why = _doubt(position, proved, rows, mark)
        return Judgement(doubt=_rubbing_out(position, marks, mark, why))
    known = Knowledge(position.rules, position.turns, proved)
    # What If can prove almost anything, so it is no sign of how the player reasoned.
    found = () if mark in with_obvious(proved, known.rules) else uses(known, ONE_ROW + COMPARING)
    making = [use for use in found if mark in with_obvious(use.marks, known.rules)]
    # The trick that reads the lit rows is the one that the player will have used.
    making.sort(key=lambda use: use.rows != rows)
    return Judgement(making[0].trick if making else None)


def _doubt(position: Position, marks: frozenset[Mark], lit: tuple[int, ...], mark: Mark) -> Beats:
    """Show two codes that leave the mark in doubt, or else the rows that it breaks."""
    known = Knowledge(position.rules, position.turns, marks)
    showing = [row for row in known.plain if mark.symbol in row.guess]
    showing.sort(key=lambda row: (row.number not in lit, not mark.true_of(row.guess)))
    codes = position.codes
    rows = tuple(range(len(position.turns)))
    if not _allowing(position, mark):
        rows = _broken_rows(position, marks, mark)
        if len(rows) < 2 or not showing:
            return _breaking(position, rows, mark)
        # The one row does not settle it. Codes that fit just that row give nothing away.
        codes = _fitting(position, (showing[0].number,)) & position.codebook.where(marks) & ~codes
        if not codes & position.codebook.where([mark.opposite]):
            return _breaking(position, rows, mark)
        rows = (showing[0].number,)
    verdict = Aside.FITS if codes == position.codes else Aside.FITS_LIT
    sides = (codes & position.codebook.where([side]) for side in (mark, mark.opposite))
    both = Beat(
        Line.BOTH_FIT if mark.index is None else Line.BOTH_FIT_PLACE,
        mark.symbol,
        rows=rows,
        places=at(mark),
        dashed=tuple(Dashed(_unlike_the_answer(position, side), verdict) for side in sides),
    )
    return _why_no_trick(position, marks, showing[:1], mark), both


def _why_no_trick(
    position: Position, marks: frozenset[Mark], rows: list[ClueRow], mark: Mark
) -> Beat:
    """Say what the row leaves open about the mark's symbol."""
    for row in rows:
        codes = _fitting(position, (row.number,)) & position.codebook.where(marks)
        inside, staying = (
            codes & position.codebook.having(mark.symbol, place)
            for place in (None, row.guess.index(mark.symbol))
        )
        if inside not in (0, codes):
            return pointing(Line.WHICH_EARN, row.open, row, number=row.unclaimed)
        if staying not in (0, codes):
            return pointing(Line.WHICH_CLUE, mark.symbol, row)
    return pointing(Line.NO_ROW_SAYS, mark.symbol, places=at(mark))


def _unlike_the_answer(position: Position, codes: Codes) -> str:
    codebook = position.codebook
    answer = codebook.first(position.codes)
    return min(
        codebook.sample(codes, _MOST_COMPARED) or [codebook.first(codes)],
        key=lambda code: sum(map(str.__eq__, code, answer)) + len(set(code) & set(answer)),
    )


def _breaking(position: Position, rows: tuple[int, ...], mark: Mark) -> Beats:
    if not rows:
        return (lighting(Line.BREAKS_MARKS, position.turns, mark),)
    return (Beat(_BREAKS[mark.tool], mark.symbol, number=len(rows), rows=rows, places=at(mark)),)


def _broken_rows(position: Position, marks: frozenset[Mark], mark: Mark) -> tuple[int, ...]:
    """Return rows, of which none can be dropped, that no code with these marks fits."""
    marked = position.codebook.where([*marks, mark])
    rows = tuple(range(len(position.turns)))
    for row in rows:
        if marked and not marked & _fitting(position, (row,)):
            return (row,)
    for row in rows:
        fewer = tuple(other for other in rows if other != row)
        if not marked & _fitting(position, fewer):
            rows = fewer
    return rows


def _proved(position: Position, marks: frozenset[Mark]) -> frozenset[Mark]:
    return frozenset(mark for mark in marks if position.proves(mark))


def _allowing(position: Position, mark: Mark) -> Codes:
    return position.codes & position.codebook.where([mark])


def _fitting(position: Position, rows: tuple[int, ...]) -> Codes:
    return Position(position.rules, tuple(position.turns[row] for row in rows)).codes
