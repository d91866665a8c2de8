"""Shows why a mark is not certain, without giving the code away."""

from bagels.coach.beats import Beat, Dashed, Explanation, Judgement
from bagels.coach.codes import Codes
from bagels.coach.lines import Line, Verdict
from bagels.coach.position import Position
from bagels.coach.tricks.board import Beats, Board, ClueRow, at, lighting, pointing
from bagels.coach.tricks.finding import uses
from bagels.core.game import Fact, Tool, in_order, with_obvious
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


def wrong_note(position: Position, notes: frozenset[Fact]) -> Explanation | None:
    """Take up a note that the clues contradict, or else one that they do not prove."""
    proved = _proved(position, notes)
    doubtful = sorted(
        in_order(notes - proved), key=lambda note: (note.minor, note.index is not None)
    )
    if not doubtful:
        return None
    note = next((each for each in doubtful if not _allowing(position, each)), doubtful[0])
    return _rubbing_out(position, notes, note, _doubt(position, proved, (), note))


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


def _doubt(position: Position, notes: frozenset[Fact], lit: tuple[int, ...], fact: Fact) -> Beats:
    """Say why the mark cannot be told yet, with two codes that disagree, or else what it breaks."""
    board = Board(position.rules, position.turns, notes)
    showing = [row for row in board.plain if fact.symbol in row.guess]
    showing.sort(key=lambda row: (row.number not in lit, not fact.true_of(row.guess)))
    codes = position.codes
    rows = tuple(range(len(position.turns)))
    if not _allowing(position, fact):
        rows = _broken_rows(position, notes, fact)
        if len(rows) < 2 or not showing:
            return _breaking(position, rows, fact)
        # The one row does not settle it. Codes that fit just that row give nothing away.
        codes = _fitting(position, (showing[0].number,)) & position.codebook.where(notes) & ~codes
        if not codes & position.codebook.where([fact.opposite]):
            return _breaking(position, rows, fact)
        rows = (showing[0].number,)
    verdict = Verdict.FITS if codes == position.codes else Verdict.FITS_LIT
    sides = (codes & position.codebook.where([side]) for side in (fact, fact.opposite))
    both = Beat(
        Line.BOTH_FIT if fact.index is None else Line.BOTH_FIT_PLACE,
        fact.symbol,
        rows=rows,
        places=at(fact),
        dashed=tuple(Dashed(_unlike_the_answer(position, side), verdict) for side in sides),
    )
    return _why_no_trick(position, notes, showing[:1], fact), both


def _why_no_trick(
    position: Position, notes: frozenset[Fact], rows: list[ClueRow], fact: Fact
) -> Beat:
    """Say what the row leaves open about the mark's symbol."""
    for row in rows:
        codes = _fitting(position, (row.number,)) & position.codebook.where(notes)
        inside, staying = (
            codes & position.codebook.having(fact.symbol, place)
            for place in (None, row.guess.index(fact.symbol))
        )
        if inside not in (0, codes):
            return pointing(Line.WHICH_EARN, row.open, row, number=row.unclaimed)
        if staying not in (0, codes):
            return pointing(Line.WHICH_CLUE, fact.symbol, row)
    return pointing(Line.NO_ROW_SAYS, fact.symbol, places=at(fact))


def _unlike_the_answer(position: Position, codes: Codes) -> str:
    codebook = position.codebook
    answer = codebook.first(position.codes)
    return min(
        codebook.sample(codes, _MOST_COMPARED) or [codebook.first(codes)],
        key=lambda code: sum(map(str.__eq__, code, answer)) + len(set(code) & set(answer)),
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
