"""Try Each Way. A way is part of a code, with BLANK in the places that it leaves open."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice
from typing import NamedTuple

from bagels.coach.beats import Beat, Dashed
from bagels.coach.lines import Line, Verdict
from bagels.coach.tricks.board import (
    Beats,
    Board,
    ClueRow,
    among,
    crossed_out,
    found,
    named_in,
    pointing,
    without,
)
from bagels.core.draft import BLANK
from bagels.core.game import Fact

MOST_WAYS = 3
_MOST_SORTED = 12  # ways of one row, in looking for a symbol that only a few of them have


class _Clash(NamedTuple):
    verdict: Verdict
    row: ClueRow
    symbols: str = ""  # that earn too much, or that cannot earn enough
    number: int = 0  # of clues that cannot all be earned
    used_up: tuple[ClueRow, ...] = ()  # rows whose other symbols the way leaves out, which is why


def try_each_way(board: Board) -> Iterator[Beats]:
    if board.rules.repeats or not board.counted:
        return
    for row in board.rows:
        if row.spare_fermis or row.spare_picos:
            todo = without(row.live, board.code)
            # A moving symbol has its Pico already, but has still to be given a place.
            picos = row.picos - len(among(row.moving, board.code))
            every = _ways(board, row, board.code, todo, row.spare_fermis, picos)
            ways = list(islice(every, _MOST_SORTED + 1))
            if 1 < len(ways) <= MOST_WAYS:
                opening = pointing(Line.WAYS_OF_ROW, "", row, number=len(ways))
                yield from _tried(board, opening, ways, row)
            elif MOST_WAYS < len(ways) <= _MOST_SORTED:
                yield from _supposing(board, row, ways)
    for symbol in without(board.inside, board.code):
        ways = [way for _, way in _placings(board, board.code, symbol)]
        if 1 < len(ways) <= MOST_WAYS:
            opening = pointing(Line.WAYS_OF_SYMBOL, symbol, number=len(ways))
            yield from _tried(board, opening, ways, None)


def _ways(
    board: Board, row: ClueRow, way: str, todo: str, fermis: int, picos: int
) -> Iterator[str]:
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


def _supposing(board: Board, row: ClueRow, ways: list[str]) -> Iterator[Beats]:
    """Of a row with too many ways, try only those that have one symbol in the code."""
    for symbol in row.open:
        having = [way for way in ways if symbol in way]
        if 0 < len(having) <= MOST_WAYS and all(clashes := _clashes(board, having, row)):
            opening = pointing(Line.SUPPOSE_IN, symbol, row, number=len(having))
            out = crossed_out(symbol)
            ending = pointing(Line.NO_WAY_WORKS, symbol, row, number=len(having), marks=out)
            yield _shown(opening, having, clashes, [ending])


def _tried(board: Board, opening: Beat, ways: list[str], source: ClueRow | None) -> Iterator[Beats]:
    clashes = _clashes(board, ways, source)
    left = [way for way, clash in zip(ways, clashes, strict=True) if not clash]
    if endings := _endings(board, left, source):
        yield _shown(opening, ways, clashes, endings)


def _clashes(board: Board, ways: list[str], source: ClueRow | None) -> list[_Clash | None]:
    return [_first_clash(board, way, source) for way in ways]


def _shown(
    opening: Beat, ways: list[str], clashes: list[_Clash | None], endings: list[Beat]
) -> Beats:
    """Every beat has all the ways as dashed rows, so that the board keeps still."""
    dashed = [Dashed(way) for way in ways]
    beats = [opening._replace(dashed=tuple(dashed))]
    for way, clash in zip(ways, clashes, strict=True):
        if not clash:
            continue
        for row in clash.used_up:
            drops = among(without(row.open, way), clash.row.open)
            earners = among(row.guess, way + row.inside)
            beat = pointing(Line.WAY_DROPS, drops, row, others=earners)
            beats.append(beat._replace(dashed=_lighting(dashed, [way])))
        dashed[ways.index(way)] = Dashed(way, clash.verdict, clash.row.number)
        missed = clash.used_up and clash.verdict is Verdict.TOO_FEW_CLUES
        line = Line.MISSES_DROPPED if missed else Line[clash.verdict.name]
        beat = pointing(line, clash.symbols, clash.row, number=clash.number)
        beats.append(beat._replace(dashed=_lighting(dashed, [way])))
    left = [each.symbols for each in dashed if not each.verdict]
    return *beats, *(beat._replace(dashed=_lighting(dashed, left or ways)) for beat in endings)


def _lighting(dashed: Sequence[Dashed], ways: Sequence[str]) -> tuple[Dashed, ...]:
    return tuple(each._replace(lit=each.symbols in ways) for each in dashed)


def _endings(board: Board, left: list[str], source: ClueRow | None) -> list[Beat]:
    """Return the beats that mark whatever the ways that are left agree on."""
    first = left[0]
    agreed = [place for place in board.empty if all(way[place] == first[place] for way in left)]
    places = tuple(place for place in agreed if first[place] != BLANK)
    placed = [Fact(first[place], place, True) for place in places]
    beats = []
    if placed:
        line = Line.ONE_WAY_LEFT if len(left) == 1 else Line.EVERY_WAY_PLACES
        beats.append(Beat(line, named_in(placed), places=places, marks=tuple(placed)))
    if source:
        unsure = without(source.open, named_in(placed))
        if always := "".join([s for s in unsure if all(s in way for way in left)]):
            beats.append(pointing(Line.EVERY_WAY_HAS, always, source, marks=found(always)))
        if never := without(unsure, "".join(left)):
            line = Line.WAY_TAKES_CLUES if len(left) == 1 else Line.NO_WAY_HAS
            earners = among(source.guess, first) if len(left) == 1 else ""
            beats.append(pointing(line, never, source, others=earners, marks=crossed_out(never)))
    return beats


def _first_clash(board: Board, way: str, source: ClueRow | None) -> _Clash | None:
    """Return the plainest reason against a way. Too many clues are easier to see than too few."""
    rows = [row for row in board.rows if row is not source and row.live]
    hungry = []
    used_up = [source] if source else []
    for row in rows:
        if clash := _too_many(board, way, row):
            return clash
        if len(among(row.guess, way + board.inside)) < row.clues:
            hungry.append(row)
        else:
            used_up.append(row)
    for row in rows:
        if clash := _too_few(board, way, "", row):
            return clash
    for row in hungry:
        rivals = [each for each in used_up if among(without(each.open, way), row.open)]
        for group in chain(combinations(rivals, 1), combinations(rivals, 2)):
            if clash := _too_few(board, way, "".join([each.open for each in group]), row):
                return clash._replace(used_up=group)
    return None


def _too_many(board: Board, way: str, row: ClueRow) -> _Clash | None:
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


def _too_few(board: Board, way: str, dropped: str, row: ClueRow) -> _Clash | None:
    blanks = [place for place in board.empty if way[place] == BLANK]
    room = len(blanks) - len(without(board.inside, way))
    sure = among(row.guess, way + board.inside)
    maybe = without(row.open, way + dropped) if room else ""
    if len(sure) + min(room, len(maybe)) < row.clues:
        unplaced = without(row.open, way)
        if dropped:
            return _Clash(Verdict.TOO_FEW_CLUES, row, among(unplaced, dropped), row.clues)
        return _Clash(Verdict.TOO_FEW_CLUES, row, unplaced, row.clues - len(sure))
    staying = ""
    moving = ""
    for place, symbol in enumerate(row.guess):
        if symbol in way:
            spots = [way.index(symbol)]
        elif symbol in sure + maybe:
            spots = [spot for spot in blanks if board.allows(symbol, spot)]
        else:
            continue
        if place in spots:
            staying += symbol
        if any(spot != place for spot in spots):
            moving += symbol
    if len(staying) < row.fermis:
        return _Clash(Verdict.TOO_FEW_FERMIS, row, without(row.live, staying), row.fermis)
    if len(moving) < row.picos:
        return _Clash(Verdict.TOO_FEW_PICOS, row, without(row.live, moving + dropped), row.picos)
    return None
