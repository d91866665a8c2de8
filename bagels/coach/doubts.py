"""Shows why a mark is not certain, without giving the code away."""

from bagels.coach.beats import Beat, Dashed, Explanation, Judgement
from bagels.coach.codes import Codes
from bagels.coach.deduction.steps import weightiest_first
from bagels.coach.lines import Line, Verdict
from bagels.coach.position import Position
from bagels.coach.tricks.board import Beats, Board
from bagels.coach.tricks.finding import uses
from bagels.core.game import Fact, with_obvious

# Each by the kind of mark: whether it is about one place, and whether it holds.
_MARKED = {
    (False, False): Line.MARKED_OUT,
    (False, True): Line.MARKED_IN,
    (True, False): Line.MARKED_NOT_HERE,
    (True, True): Line.MARKED_HERE,
}
_BUT = {
    (False, False): Line.BUT_HAS,
    (False, True): Line.BUT_LACKS,
    (True, False): Line.BUT_HAS_HERE,
    (True, True): Line.BUT_LACKS_HERE,
}
_BREAKS = {
    (False, False): Line.BREAKS_IF_OUT,
    (False, True): Line.BREAKS_IF_IN,
    (True, False): Line.BREAKS_IF_NOT_HERE,
    (True, True): Line.BREAKS_IF_HERE,
}
_MOST_COMPARED = 50  # codes, in choosing one that is unlike the answer


def wrong_note(position: Position, notes: frozenset[Fact]) -> Explanation | None:
    """Take up a note that the clues contradict, or else one that they do not prove."""
    proved = _proved(position, notes)
    doubtful = weightiest_first(notes - proved)
    if not doubtful:
        return None
    note = next((each for each in doubtful if not _allowing(position, each)), doubtful[0])
    rows = () if _allowing(position, note) else _broken_rows(position, proved, note)
    if position.possible == 1 or len(rows) == 1:
        why = _breaking(position, rows, note)
    else:
        why = _fitting_all(position, note)
    look = _lighting(_MARKED[_kind(note)], position, note)
    rub_out = look._replace(line=Line.RUB_OUT, dashed=why[-1].dashed)
    return Explanation((look, *why, rub_out), rows=why[0].rows, before=notes, wrong=(note,))


def judge_mark(
    position: Position, notes: frozenset[Fact], rows: tuple[int, ...], fact: Fact
) -> Judgement:
    proved = _proved(position, notes)
    claims = [Fact(fact.symbol, None, True), fact] if fact.minor else [fact]
    for claim in claims:
        if _allowing(position, claim.opposite):
            beats = _doubt(position, proved, rows, claim)
            return Judgement(doubt=Explanation(beats, rows=beats[0].rows, before=notes))
    board = Board(position.rules, position.turns, proved)
    news = set(claims) - with_obvious(proved, position.rules)
    making = [use for use in uses(board) if news and news <= with_obvious(use.marks, board.rules)]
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
    return Beat(_BUT[_kind(fact)], fact.symbol, keys=fact.symbol, places=_at(fact), dashed=dashed)


def _breaking(position: Position, rows: tuple[int, ...], fact: Fact) -> Beats:
    if not rows:
        return (_lighting(Line.BREAKS_MARKS, position, fact),)
    return (Beat(_BREAKS[_kind(fact)], fact.symbol, number=len(rows), rows=rows, places=_at(fact)),)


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


def _lighting(line: Line, position: Position, fact: Fact) -> Beat:
    """Light a mark wherever it shows."""
    tiles = frozenset(
        (row, place)
        for row, turn in enumerate(position.turns)
        for place, symbol in enumerate(turn.guess)
        if symbol == fact.symbol and fact.index in (None, place)
    )
    rows = tuple(sorted({row for row, _ in tiles}))
    return Beat(line, fact.symbol, rows=rows, tiles=tiles, keys=fact.symbol, places=_at(fact))


def _proved(position: Position, notes: frozenset[Fact]) -> frozenset[Fact]:
    return frozenset(note for note in notes if not _allowing(position, note.opposite))


def _allowing(position: Position, fact: Fact) -> Codes:
    return position.codes & position.codebook.where([fact])


def _fitting(position: Position, rows: tuple[int, ...]) -> Codes:
    return Position(position.rules, tuple(position.turns[row] for row in rows)).codes


def _kind(fact: Fact) -> tuple[bool, bool]:
    return fact.index is not None, fact.holds


def _at(fact: Fact) -> tuple[int, ...]:
    return () if fact.index is None else (fact.index,)
