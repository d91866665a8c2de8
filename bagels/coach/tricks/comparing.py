"""The tricks that compare rows: Same Spot, Swap and Count Up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, permutations

from bagels.coach.beats import Beat
from bagels.coach.lines import Line
from bagels.coach.tricks.knowledge import (
    Beats,
    ClueRow,
    Knowledge,
    among,
    clues_taken,
    crossed_out,
    found,
    pointing,
    with_cause,
    without,
    would_stay,
)
from bagels.core.clues import Clue
from bagels.core.rows import Fill
from bagels.core.tricks import Trick

_MOST_ADDED = 4  # more rows than this are too many to add up in the head


def _undecided(known: Knowledge) -> list[ClueRow]:
    """Return the rows with a clue that an unmarked symbol must have earned."""
    return [row for row in known.plain if row.open and row.unclaimed > 0]


def same_spot(known: Knowledge) -> Iterator[Beats]:
    rows = _undecided(known)
    no_pico = [row for row in rows if not row.spare_picos]
    no_fermi = [row for row in rows if not row.spare_fermis]
    for symbol in known.open:
        staying = [(row.guess.index(symbol), row) for row in no_pico if symbol in row.open]
        moving = [(row.guess.index(symbol), row) for row in no_fermi if symbol in row.open]
        if len(staying) + len(moving) > 1:
            yield from _spots(known, symbol, staying, moving)


def _spots(
    known: Knowledge,
    symbol: str,
    staying: list[tuple[int, ClueRow]],
    moving: list[tuple[int, ClueRow]],
) -> Iterator[Beats]:
    """Yield Same Spot's beats for a symbol that one row would keep where another would move it."""
    out = crossed_out(symbol)
    for place, one in staying:
        for other in [row for spot, row in moving if spot == place]:
            yield (
                *with_cause(known, one, would_stay(Line.WOULD_STAY, symbol, one)),
                *with_cause(known, other, pointing(Line.WOULD_MOVE, symbol, other)),
                would_stay(Line.SAME_SPOT, symbol, one, other, marks=out),
            )
    for (place, one), (spot, other) in combinations(staying, 2):
        if place != spot and not known.rules.repeats:
            yield (
                *with_cause(known, one, would_stay(Line.WOULD_STAY, symbol, one)),
                *clues_taken(known, other, Clue.PICO),
                would_stay(Line.TWO_SPOTS, symbol, one, other),
                would_stay(Line.NOT_BOTH, symbol, one, other, marks=out),
            )
    tried = dict(moving)
    if len(known.empty) > 1 and all(place in tried for place in known.empty):
        rows = [tried[place] for place in known.empty]
        yield (
            pointing(Line.EVERY_SPOT, symbol, *rows, places=known.empty),
            *(beat for row in rows for beat in clues_taken(known, row, Clue.FERMI)),
            pointing(Line.NEVER_FERMI, symbol, *rows, places=known.empty),
            pointing(Line.NOWHERE, symbol, *rows, marks=out),
        )


def swap(known: Knowledge) -> Iterator[Beats]:
    for poorer, richer in permutations(_undecided(known), 2):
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
        yield _shared(poorer, richer)
    elif exact and not extra and len(new) == 1 and ins and gone in poorer.inside:
        earlier, later = (gone, new) if forwards else (new, gone)
        yield (
            pointing(Line.SWAP_EVEN, later, *both, others=earlier),
            pointing(Line.IN_TOO, new, *both, others=gone, marks=ins),
        )


def _shared(poorer: ClueRow, richer: ClueRow) -> Beats:
    """Yield Swap's beats: what two rows share earns the same, so the rest makes the difference."""
    shared = among(richer.live, poorer.live)
    new = without(richer.live, shared)
    gone = without(poorer.live, shared)
    if not new:
        return (
            pointing(Line.ONLY_EARNERS, shared, richer),
            pointing(Line.SHARED_EARN_ALL, shared, poorer),
            pointing(Line.NO_CLUE_LEFT, gone, poorer, marks=crossed_out(gone)),
        )
    beats = (
        pointing(Line.IN_BOTH_ROWS, shared, poorer, richer),
        pointing(Line.EXTRA_CLUES, new, richer, marks=found(among(new, richer.open))),
        pointing(Line.SWAPPED_OUT, gone, poorer, others=shared, marks=crossed_out(gone)),
    )
    return beats if gone else beats[:-1]


def count_up(known: Knowledge) -> Iterator[Beats]:
    undecided = _undecided(known)
    for rows in _apart(undecided, ()):
        # A whole row of clues is plainer as Only Ones Left.
        if rows[0].clues < known.rules.length:
            yield from _the_rest(known, rows)
    for one, other in combinations(undecided, 2):
        if among(one.open, other.open):
            yield from _counted_twice(known, one, other)


def _the_rest(known: Knowledge, rows: tuple[ClueRow, ...]) -> Iterator[Beats]:
    """Fill the code from these rows, and see what that leaves for the symbols in none of them."""
    rest = without(known.open, "".join([row.open for row in rows]))
    missing = known.rules.length - len(known.inside) - sum(row.unclaimed for row in rows)
    if rest and not missing:
        last = Beat(Line.WHOLE_CODE, rest, marks=crossed_out(rest))
    elif rest and missing == len(rest) and not known.rules.repeats:
        last = pointing(Line.CODE_NEEDS, rest, marks=found(rest))
    else:
        return
    beats = _filling(known, rows)
    yield *beats, last._replace(rows=tuple(row.number for row in rows), fills=beats[-1].fills)


def _counted_twice(known: Knowledge, one: ClueRow, other: ClueRow) -> Iterator[Beats]:
    """Yield beats that prove two rows' shared symbols In, by counting their clues."""
    # Two rows with more clues than the code has places must share some of its symbols.
    shared = among(one.open, other.open)
    if len(known.inside) + one.unclaimed + other.unclaimed - known.rules.length != len(shared):
        return
    beats = _filling(known, (one,))
    rest = (
        pointing(Line.ROW_OVERFLOWS, other.open, other, number=other.unclaimed),
        pointing(Line.ROWS_SHARE, "", one, other, number=len(shared)),
    )
    yield (
        *beats,
        *(beat._replace(fills=beats[-1].fills) for beat in rest),
        pointing(Line.IN_BOTH, shared, one, other, marks=found(shared)),
    )


def _filling(known: Knowledge, rows: tuple[ClueRow, ...]) -> list[Beat]:
    """Count into the code's places what is known to be in it, and then the clues of each row."""
    fills: list[Fill | None] = [None] * known.rules.length

    def filled(beat: Beat, more: Iterable[Fill]) -> Beat:
        for fill in more:
            fills[fills.index(None)] = fill
        return beat._replace(fills=tuple(fills))

    beats = []
    if known.inside:
        beats.append(filled(pointing(Line.KNOWN_FILL, known.inside), map(Fill, known.inside)))
    for row in rows:
        line = Line.MORE_FILLS if beats else Line.ROW_FILLS
        line = Line.REST_OF_ROW_FILLS if row.inside else line
        beat = pointing(line, row.open, row, number=row.unclaimed)._replace(others=row.inside)
        beats.append(filled(beat, [Fill(row.open, clue) for clue in _unclaimed_clues(row)]))
    return beats


def _unclaimed_clues(row: ClueRow) -> Sequence[Clue | None]:
    """Return the clues of a row that no symbol marked In has earned, as far as that is known."""
    spare = [Clue.FERMI] * row.spare_fermis + [Clue.PICO] * row.spare_picos
    known = len(spare) == row.unclaimed or len(set(spare)) == 1
    return spare[: row.unclaimed] if known else [None] * row.unclaimed


def _apart(rows: Sequence[ClueRow], chosen: tuple[ClueRow, ...]) -> Iterator[tuple[ClueRow, ...]]:
    """Yield each group of rows that share no unmarked symbol."""
    for index, row in enumerate(rows):
        group = (*chosen, row)
        yield group
        if len(group) < _MOST_ADDED:
            later = [other for other in rows[index + 1 :] if not among(other.open, row.open)]
            yield from _apart(later, group)


FINDERS: dict[Trick, Callable[[Knowledge], Iterator[Beats]]] = {
    Trick.SAME_SPOT: same_spot,
    Trick.SWAP: swap,
    Trick.COUNT_UP: count_up,
}
