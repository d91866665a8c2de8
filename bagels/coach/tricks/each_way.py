"""Try Each Way. A way is part of a code, with BLANK in the places that it leaves open."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bagels.coach.beats import Beat, Dashed
from bagels.coach.lines import Line, Verdict
from bagels.coach.tricks.board import (
    Beats,
    Board,
    Row,
    among,
    crossed_out,
    found,
    named_in,
    pointing,
    without,
)
from bagels.core.draft import BLANK
from bagels.core.facts import Fact

MOST_WAYS = 3


class _Clash(NamedTuple):
    verdict: Verdict
    row: Row
    symbols: str = ""  # that earn too much
    number: int = 0  # of clues that cannot all be earned


def try_each_way(board: Board) -> Iterator[Beats]:
    if board.rules.repeats or not board.counted:
        return
    for row in board.rows:
        if row.spare_fermis or row.spare_picos:
            todo = without(row.live, board.code)
            # A moving symbol has its Pico already, but has still to be given a place.
            picos = row.picos - len(among(row.moving, board.code))
            every = _ways(board, row, board.code, todo, row.spare_fermis, picos)
            ways = list(islice(every, MOST_WAYS + 1))
            if 1 < len(ways) <= MOST_WAYS:
                opening = pointing(Line.WAYS_OF_ROW, "", row, number=len(ways))
                yield from _tried(board, opening, ways, row)
    for symbol in without(board.inside, board.code):
        ways = [way for _, way in _placings(board, board.code, symbol)]
        if 1 < len(ways) <= MOST_WAYS:
            opening = pointing(Line.WAYS_OF_SYMBOL, symbol, number=len(ways))
            yield from _tried(board, opening, ways, None)


def _ways(board: Board, row: Row, way: str, todo: str, fermis: int, picos: int) -> Iterator[str]:
    """Yield each way in which the symbols `todo` can earn just so many Fermis and Picos."""
    if min(fermis, picos) < 0 or fermis + picos > len(todo):
        return
    if not todo:
        if len(without(board.inside, way)) <= way.count(BLANK):
            yield way
        return
    symbol = todo[0]
    for place, longer in _placings(board, way, symbol):
        if row.guess[place] == symbol:
            yield from _ways(board, row, longer, todo[1:], fermis - 1, picos)
        else:
            yield from _ways(board, row, longer, todo[1:], fermis, picos - 1)
    if symbol in row.open:
        yield from _ways(board, row, way, todo[1:], fermis, picos)


def _placings(board: Board, way: str, symbol: str) -> Iterator[tuple[int, str]]:
    for place in board.empty:
        free = way[place] == BLANK and not board.never_first(symbol, place)
        if free and board.allows(symbol, place):
            yield place, way[:place] + symbol + way[place + 1 :]


def _tried(board: Board, opening: Beat, ways: list[str], source: Row | None) -> Iterator[Beats]:
    unsure = source.open if source else ""
    others = [row for row in board.rows if row is not source and row.clues]
    clashes = [_first_clash(board, way, without(unsure, way), others) for way in ways]
    left = [way for way, clash in zip(ways, clashes, strict=True) if not clash]
    endings = _endings(board, left, source)
    if not endings:
        return
    dashed = [Dashed(way) for way in ways]
    beats = [opening._replace(dashed=tuple(dashed))]
    for way, clash in zip(ways, clashes, strict=True):
        if not clash:
            continue
        if source and not clash.symbols and (drops := among(without(unsure, way), clash.row.live)):
            beat = pointing(Line.WAY_DROPS, drops, source, clash.row)
            beats.append(beat._replace(dashed=_lighting(dashed, [way])))
        dashed[ways.index(way)] = Dashed(way, clash.verdict, clash.row.number)
        beat = pointing(Line[clash.verdict.name], clash.symbols, clash.row, number=clash.number)
        beats.append(beat._replace(dashed=_lighting(dashed, [way])))
    yield *beats, *(beat._replace(dashed=_lighting(dashed, left)) for beat in endings)


def _lighting(dashed: Sequence[Dashed], ways: Sequence[str]) -> tuple[Dashed, ...]:
    return tuple(each._replace(lit=each.symbols in ways) for each in dashed)


def _endings(board: Board, left: list[str], source: Row | None) -> list[Beat]:
    """Return the beats that mark whatever the ways that are left agree on."""
    places = tuple(
        i for i in board.empty if BLANK not in (at := {w[i] for w in left}) and len(at) == 1
    )
    placed = [Fact(left[0][place], place, True) for place in places]
    beats = []
    if placed:
        line = Line.ONE_WAY_LEFT if len(left) == 1 else Line.EVERY_WAY_PLACES
        beats.append(Beat(line, named_in(placed), places=places, marks=tuple(placed)))
    if source:
        unsure = without(source.open, named_in(placed))
        if always := "".join([s for s in unsure if all(s in way for way in left)]):
            beats.append(pointing(Line.EVERY_WAY_HAS, always, source, marks=found(always)))
        if never := without(unsure, "".join(left)):
            line = Line.NO_CLUE_LEFT if len(left) == 1 else Line.NO_WAY_HAS
            beats.append(pointing(line, never, source, marks=crossed_out(never)))
    return beats


def _first_clash(board: Board, way: str, dropped: str, rows: list[Row]) -> _Clash | None:
    """Too many clues are easier to see than too few, so any row with too many comes first."""
    for row in rows:
        if clash := _too_many(board, way, row):
            return clash
    for row in rows:
        if clash := _too_few(board, way, dropped, row):
            return clash
    return None


def _too_many(board: Board, way: str, row: Row) -> _Clash | None:
    fermis = "".join([s for s, tried in zip(row.guess, way, strict=True) if s == tried])
    picos = without(among(row.guess, way), fermis)
    earners = among(row.guess, way + board.inside)
    if len(fermis) > row.fermis:
        return _Clash(Verdict.TOO_MANY_FERMIS, row, fermis)
    if len(picos) > row.picos:
        return _Clash(Verdict.TOO_MANY_PICOS, row, picos)
    if len(earners) > row.clues:
        return _Clash(Verdict.TOO_MANY_CLUES, row, earners)
    return None


def _too_few(board: Board, way: str, dropped: str, row: Row) -> _Clash | None:
    blanks = [place for place in board.empty if way[place] == BLANK]
    room = len(blanks) - len(without(board.inside, way))
    sure = among(row.guess, way + board.inside)
    maybe = without(row.open, way + dropped) if room else ""
    if len(sure) + min(room, len(maybe)) < row.clues:
        return _Clash(Verdict.TOO_FEW_CLUES, row, number=row.clues)
    fermis = 0
    picos = 0
    for place, symbol in enumerate(row.guess):
        if symbol in way:
            spots = [way.index(symbol)]
        elif symbol in sure + maybe:
            spots = [spot for spot in blanks if board.allows(symbol, spot)]
        else:
            continue
        fermis += place in spots
        picos += any(spot != place for spot in spots)
    if fermis < row.fermis:
        return _Clash(Verdict.TOO_FEW_FERMIS, row, number=row.fermis)
    if picos < row.picos:
        return _Clash(Verdict.TOO_FEW_PICOS, row, number=row.picos)
    return None
