"""The tricks that compare rows: Same Spot, Swap and Count Up."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from bagels.coach.lines import Line
from bagels.coach.tricks.board import (
    Beats,
    Board,
    ClueRow,
    among,
    clues_taken,
    crossed_out,
    found,
    pointing,
    without,
)
from bagels.core.clues import Clue

_MOST_ADDED = 4  # more rows than this are too many to add up in the head


def _undecided(board: Board) -> list[ClueRow]:
    """Return the rows with a clue that an unmarked symbol must have earned."""
    return [row for row in board.plain if row.open and row.clues > len(row.inside)]


def same_spot(board: Board) -> Iterator[Beats]:
    rows = _undecided(board)
    no_pico = [row for row in rows if not row.spare_picos]
    no_fermi = [row for row in rows if not row.spare_fermis]
    for symbol in board.open:
        staying = [(row.guess.index(symbol), row) for row in no_pico if symbol in row.open]
        moving = [(row.guess.index(symbol), row) for row in no_fermi if symbol in row.open]
        if len(staying) + len(moving) > 1:
            yield from _spots(board, symbol, staying, moving)


def _spots(
    board: Board, symbol: str, staying: list[tuple[int, ClueRow]], moving: list[tuple[int, ClueRow]]
) -> Iterator[Beats]:
    """`staying` has the places and rows in which it would have to stay, were it in the code."""
    out = crossed_out(symbol)
    for place, one in staying:
        for other in [row for spot, row in moving if spot == place]:
            yield (
                *clues_taken(one, Clue.PICO),
                pointing(Line.WOULD_STAY, symbol, one),
                *clues_taken(other, Clue.FERMI),
                pointing(Line.WOULD_MOVE, symbol, other),
                pointing(Line.SAME_SPOT, symbol, one, other, marks=out),
            )
    for (place, one), (spot, other) in combinations(staying, 2):
        if place != spot and not board.rules.repeats:
            yield (
                *clues_taken(one, Clue.PICO),
                pointing(Line.WOULD_STAY, symbol, one),
                *clues_taken(other, Clue.PICO),
                pointing(Line.TWO_SPOTS, symbol, other),
                pointing(Line.NOT_BOTH, symbol, one, other, marks=out),
            )
    tried = dict(moving)
    if len(board.empty) > 1 and all(place in tried for place in board.empty):
        rows = [tried[place] for place in board.empty]
        yield (
            pointing(Line.EVERY_SPOT, symbol, *rows, places=board.empty),
            *(beat for row in rows for beat in clues_taken(row, Clue.FERMI)),
            pointing(Line.NEVER_FERMI, symbol, *rows, places=board.empty),
            pointing(Line.NOWHERE, symbol, *rows, marks=out),
        )


def swap(board: Board) -> Iterator[Beats]:
    for poorer, richer in permutations(_undecided(board), 2):
        if richer.clues >= poorer.clues and among(poorer.open, richer.open):
            yield from _swapped(poorer, richer)


def _swapped(poorer: ClueRow, richer: ClueRow) -> Iterator[Beats]:
    both = poorer, richer
    extra = richer.clues - poorer.clues
    new = without(richer.live, poorer.live)
    gone = without(poorer.live, richer.live)
    forwards = poorer.number < richer.number
    # Whether the rows differ in nothing else, not even in what is crossed out.
    exact = without(richer.guess, poorer.guess) == new and len(gone) == len(new)
    ins = found(among(new, richer.open))
    outs = crossed_out(among(gone, poorer.open))
    if extra == len(new) and (ins or outs):
        if exact:
            line = Line.SWAP_WON if forwards else Line.SWAP_LOST
            yield (
                pointing(line, new, *both, others=gone),
                pointing(Line.IN_AND_OUT, new, *both, others=gone, marks=ins + outs),
            )
        else:
            yield _shared(poorer, richer)
    elif exact and not extra and len(new) == 1 and ins and gone in poorer.inside:
        earlier, later = (gone, new) if forwards else (new, gone)
        yield (
            pointing(Line.SWAP_EVEN, later, *both, others=earlier),
            pointing(Line.IN_TOO, new, *both, others=gone, marks=ins),
        )


def _shared(poorer: ClueRow, richer: ClueRow) -> Beats:
    """Return a swap that shows only once what is crossed out is skipped."""
    shared = among(richer.live, poorer.live)
    new = without(richer.live, shared)
    gone = without(poorer.live, shared)
    out = crossed_out(gone)
    if not new:
        return (
            pointing(Line.ONLY_EARNERS, shared, richer),
            pointing(Line.SHARED_AND_EVEN, shared, poorer, number=poorer.clues),
            pointing(Line.NO_MORE_CLUES, gone, poorer, marks=out),
        )
    beats = (
        pointing(Line.SHARED_BUT_MORE, shared, poorer, richer, number=len(new)),
        pointing(Line.EXTRA_CLUES, new, richer, marks=found(among(new, richer.open))),
    )
    if not gone:
        return beats
    return (
        *beats,
        pointing(Line.SHARED_EARN_ALL, shared, poorer, richer, number=poorer.clues),
        pointing(Line.NO_MORE_CLUES, gone, poorer, marks=out),
    )


def count_up(board: Board) -> Iterator[Beats]:
    undecided = _undecided(board)
    for rows in _apart(undecided, ()):
        # A whole row of clues is plainer as Only Ones Left.
        if rows[0].clues < board.rules.length:
            yield from _the_rest(board, rows)
    for one, other in combinations(undecided, 2):
        if among(one.open, other.open):
            yield from _counted_twice(board, one, other)


def _the_rest(board: Board, rows: tuple[ClueRow, ...]) -> Iterator[Beats]:
    """Add up the rows, and see what that leaves for the symbols in none of them."""
    live = "".join([row.live for row in rows])
    rest = without(board.open, live)
    known = without(board.inside, live)
    clues = sum(row.clues for row in rows)
    different = clues - (len(live) - len(set(live)))
    missing = board.rules.length - different - len(known)
    if rest and not missing:
        last = pointing(Line.WHOLE_CODE, rest, marks=crossed_out(rest))
    elif rest and missing == len(rest) and not board.rules.repeats:
        last = pointing(Line.CODE_NEEDS, rest, marks=found(rest))
    else:
        return
    if different == clues:
        line = Line.ROW_HOLDS if len(rows) == 1 else Line.ROWS_HOLD
        beats = [pointing(line, "", *rows, number=clues)]
    else:
        again = "".join([symbol for symbol in board.inside if live.count(symbol) > 1])
        beats = [
            pointing(Line.ROWS_ADD_UP, "", *rows, number=clues),
            pointing(Line.COUNT_ONCE, again, *rows, number=different),
        ]
    if known:
        added = pointing(Line.ADD_KNOWN, known, number=different + len(known))
        beats.append(added._replace(rows=beats[0].rows))
    yield *beats, last._replace(rows=beats[0].rows)


def _counted_twice(board: Board, one: ClueRow, other: ClueRow) -> Iterator[Beats]:
    """Two rows with more clues than the code has places must share some of its symbols."""
    shared = among(one.live, other.live)
    known = without(board.inside, one.live + other.live)
    clues = one.clues + other.clues
    room = board.rules.length - len(known)
    if clues - room != len(shared):
        return
    if known:
        beats = [
            pointing(Line.ROWS_ADD_UP, "", one, other, number=clues),
            pointing(Line.ROOM_LEFT, known, one, other, number=room)._replace(keys=known),
        ]
    else:
        places = tuple(range(room))
        beats = [pointing(Line.ROWS_OVERFLOW, "", one, other, number=clues, places=places)]
    yield (
        *beats,
        pointing(Line.MORE_THAN_PLACES, "", one, other, number=len(shared)),
        pointing(Line.IN_BOTH, shared, one, other, marks=found(among(shared, one.open))),
    )


def _apart(rows: Sequence[ClueRow], chosen: tuple[ClueRow, ...]) -> Iterator[tuple[ClueRow, ...]]:
    """Yield each group of rows that share no unmarked symbol."""
    for index, row in enumerate(rows):
        group = (*chosen, row)
        yield group
        if len(group) < _MOST_ADDED:
            later = [other for other in rows[index + 1 :] if not among(other.open, row.open)]
            yield from _apart(later, group)
