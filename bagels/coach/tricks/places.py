"""The tricks that look at which places are left: Last Place and No Room."""

from collections.abc import Iterator

from bagels.coach.beats import Beat
from bagels.coach.lines import Line
from bagels.coach.tricks.board import Beats, Board, clues_taken, crossed_out, pointing, without
from bagels.core.clues import Clue
from bagels.core.facts import Fact


def last_place(board: Board) -> Iterator[Beats]:
    done = set()
    for symbol in without(board.inside, board.code):
        allowed = [place for place in board.empty if board.allows(symbol, place)]
        left = [place for place in allowed if not board.never_first(symbol, place)]
        if len(left) != 1:
            continue
        done.add(left[0])
        beats = []
        if barred := tuple(place for place in board.empty if place not in allowed):
            beats.append(_barred(Line.NOT_THERE, board, symbol, barred, len(barred)))
        if left != allowed:
            beats.append(pointing(Line.NEVER_FIRST, symbol, places=(0,)))
        line = Line.ONE_PLACE_LEFT if beats else Line.ONE_PLACE_EMPTY
        yield *beats, _placing(line, symbol, left[0])
    for place in board.empty:
        if place not in done:
            yield from _last_symbol(board, place)


def _last_symbol(board: Board, place: int) -> Iterator[Beats]:
    """The other way round: the place has one symbol left."""
    unplaced = board.live if board.rules.repeats else without(board.live, board.code)
    allowed = "".join([symbol for symbol in unplaced if board.allows(symbol, place)])
    left = without(allowed, "0") if board.never_first("0", place) else allowed
    if len(left) != 1:
        return
    beats = []
    if barred := without(unplaced, allowed):
        beats.append(_barred(Line.NOT_THESE, board, barred, (place,)))
    if left != allowed:
        beats.append(pointing(Line.NEVER_FIRST, "0", places=(0,)))
    yield *beats, _placing(Line.ONE_SYMBOL_LEFT, left, place)


def _barred(
    line: Line, board: Board, symbols: str, places: tuple[int, ...], number: int = 0
) -> Beat:
    """Light one tile for each mark that keeps these symbols out of these places."""
    showing = {
        (row.guess[place], place): (row.number, place)
        for row in reversed(board.rows)
        for place in places
        if row.guess[place] in symbols
    }
    tiles = frozenset(showing.values())
    rows = tuple(sorted({row for row, _ in tiles}))
    return Beat(line, symbols, number=number, rows=rows, tiles=tiles, places=places)


def _placing(line: Line, symbol: str, place: int) -> Beat:
    return pointing(line, symbol, places=(place,), marks=[Fact(symbol, place, True)])


def no_room(board: Board) -> Iterator[Beats]:
    if board.empty == tuple(range(board.rules.length)):
        return
    for row in board.plain:
        if not row.open or len(row.inside) == row.clues:
            continue
        shut = "".join([s for s in row.open if row.guess.index(s) not in board.empty])
        if shut and not row.spare_picos:
            places = tuple(map(row.guess.index, shut))
            yield (
                *clues_taken(row, Clue.PICO),
                pointing(Line.WOULD_STAY, shut, row),
                pointing(Line.PLACE_TAKEN, shut, row, places=places, marks=crossed_out(shut)),
            )
        if len(board.empty) == 1 and not row.spare_fermis:
            symbol = row.guess[board.empty[0]]
            places = tuple(place for place in range(len(row.guess)) if place not in board.empty)
            if symbol in row.open:
                out = crossed_out(symbol)
                yield (
                    *clues_taken(row, Clue.FERMI),
                    pointing(Line.WOULD_MOVE, symbol, row),
                    pointing(Line.OTHER_PLACES_TAKEN, symbol, row, places=places, marks=out),
                )
