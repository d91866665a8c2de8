"""The six tricks that read one row, or none."""

from collections.abc import Callable, Iterator

from bagels.coach.beats import Beat
from bagels.coach.lines import Line
from bagels.coach.tricks.knowledge import (
    Beats,
    ClueRow,
    Knowledge,
    crossed_out,
    found,
    named_in,
    not_here_tiles,
    pointing,
    why_no_fermi,
    with_cause,
    without,
)
from bagels.core.clues import Clue
from bagels.core.draft import BLANK
from bagels.core.game import Mark
from bagels.core.tricks import Trick


def bagels(known: Knowledge) -> Iterator[Beats]:
    for row, turn in zip(known.rows, known.turns, strict=True):
        if row.open and not row.clues:
            beat = pointing(Line.CROSS_OUT_BAGELS, row.open, row, marks=crossed_out(row.open))
            yield (beat,)
        elif known.rules.clues == "by-position":
            earners = {s for s, clue in zip(*turn, strict=True) if clue is not Clue.BAGEL}
            if out := without(row.open, earners):
                yield (pointing(Line.BAGEL_TILES, out, row, marks=crossed_out(out)),)


def only_ones_left(known: Knowledge) -> Iterator[Beats]:
    for row in known.counted:
        if row.open and len(row.live) == row.clues:
            yield _who_is_left(row), _all_earn(known, row)
        elif row.open and row.clues and len(set(row.live)) == 1:
            yield _who_is_left(row), pointing(Line.SO_IN, row.open, row, marks=found(row.open))
        elif row.plain and row.spare_fermis:
            yield from _only_fermis_left(known, row)
    if known.open and len(known.live) == known.rules.length and not known.rules.repeats:
        yield (pointing(Line.KEYS_LEFT, known.live, marks=found(known.open)),)


def _who_is_left(row: ClueRow) -> Beat:
    if len(row.guess) == row.clues:
        return pointing(Line.CLUE_FOR_EACH, "", row, number=row.clues)
    if row.plain:
        out = "".join(dict.fromkeys(without(row.guess, row.live)))
        return pointing(Line.ONLY_LEFT, row.live, row)._replace(others=out)
    return pointing(Line.ONLY_EARNERS, row.inside + row.open, row)


def _all_earn(known: Knowledge, row: ClueRow) -> Beat:
    if row.fermis and row.picos:
        return pointing(Line.SO_IN, row.open, row, marks=found(row.open))
    tiles = [
        Mark(symbol, place, bool(row.fermis))
        for place, symbol in enumerate(row.guess)
        if known.allows(symbol, place) and place in known.empty
    ]
    if row.fermis:
        return pointing(Line.SO_IN_AND_STAYS, named_in(tiles), row, marks=tiles)
    marks = (*found(row.open), *tiles)
    return pointing(Line.SO_IN_AND_MOVES, named_in(marks), row, marks=marks)


def _only_fermis_left(known: Knowledge, row: ClueRow) -> Iterator[Beats]:
    able = [Mark(s, place, True) for place, s in enumerate(row.guess) if known.allows(s, place)]
    news = [mark for mark in able if mark.symbol not in row.staying]
    # With no Pico to spare, a symbol that is in stays by the plainer Stay or Move.
    plainer = not row.spare_picos and not without(named_in(news), row.inside)
    if len(able) != row.fermis or plainer:
        return
    yield *why_no_fermi(known, row), pointing(Line.ONLY_FERMIS, named_in(able), row, marks=news)


def all_used_up(known: Knowledge) -> Iterator[Beats]:
    for row in known.counted:
        if row.open and row.inside and len(row.inside) == row.clues:
            yield (
                pointing(Line.CLUES_TAKEN, row.inside, row),
                pointing(Line.NO_CLUE_LEFT, row.open, row, marks=crossed_out(row.open)),
            )
    if known.open and (len(known.inside) == known.rules.length or not known.empty):
        yield (pointing(Line.CODE_FULL, known.inside, marks=crossed_out(known.open)),)


def stay_or_move(known: Knowledge) -> Iterator[Beats]:
    if known.rules.clues == "by-position":
        yield from _by_position(known)
    for row in known.plain:
        unsure = without(row.inside, row.staying + row.moving)
        if unsure and not row.spare_picos:
            marks = [Mark(symbol, row.guess.index(symbol), True) for symbol in unsure]
            yield (*with_cause(known, row, pointing(Line.STAYS, unsure, row, marks=marks)),)
        elif unsure and not row.spare_fermis:
            marks = [Mark(symbol, row.guess.index(symbol), False) for symbol in unsure]
            yield (*with_cause(known, row, pointing(Line.MOVES, unsure, row, marks=marks)),)


def _by_position(known: Knowledge) -> Iterator[Beats]:
    for row, turn in zip(known.rows, known.turns, strict=True):
        for line, clue in (Line.FERMI_TILES, Clue.FERMI), (Line.PICO_TILES, Clue.PICO):
            marks = []
            tiles = set()
            for place, symbol in enumerate(row.guess):
                news = []
                if clue is Clue.PICO and symbol in row.open:
                    news.append(Mark(symbol, None, True))
                if place in known.empty and known.allows(symbol, place):
                    news.append(Mark(symbol, place, clue is Clue.FERMI))
                if news and turn.clues[place] is clue:
                    marks += news
                    tiles.add((row.number, place))
            if marks:
                beat = pointing(line, named_in(marks), row, marks=dict.fromkeys(marks))
                yield (beat._replace(tiles=frozenset(tiles)),)


def last_place(known: Knowledge) -> Iterator[Beats]:
    done = set()
    for symbol in without(known.inside, known.code):
        allowed = [place for place in known.empty if known.allows(symbol, place)]
        left = [place for place in allowed if not known.never_first(symbol, place)]
        if len(left) != 1:
            continue
        done.add(left[0])
        zero = [pointing(Line.NEVER_FIRST, symbol, places=(0,))] if left != allowed else []
        line = Line.ONE_PLACE_LEFT if len(known.empty) > 1 else Line.ONE_PLACE_EMPTY
        barred = tuple(place for place in known.empty if place not in allowed)
        lit = not_here_tiles(line, known, symbol, barred)
        yield *zero, _placing(line, symbol, left[0])._replace(rows=lit.rows, tiles=lit.tiles)
    for place in known.empty:
        if place not in done:
            yield from _last_symbol(known, place)


def _last_symbol(known: Knowledge, place: int) -> Iterator[Beats]:
    """Yield Last Place's beats for a place that has only one symbol left."""
    unplaced = known.live if known.rules.repeats else without(known.live, known.code)
    allowed = "".join([symbol for symbol in unplaced if known.allows(symbol, place)])
    left = without(allowed, "0") if known.never_first("0", place) else allowed
    if len(left) != 1:
        return
    beats = []
    if barred := without(unplaced, allowed):
        beats.append(not_here_tiles(Line.NOT_THESE, known, barred, (place,)))
    if left != allowed:
        beats.append(pointing(Line.NEVER_FIRST, "0", places=(0,)))
    yield *beats, _placing(Line.ONE_SYMBOL_LEFT, left, place)


def _placing(line: Line, symbol: str, place: int) -> Beat:
    return Beat(line, symbol, places=(place,), marks=(Mark(symbol, place, True),))


def no_room(known: Knowledge) -> Iterator[Beats]:
    if known.empty == tuple(range(known.rules.length)):
        return
    for row in known.plain:
        if not row.open or len(row.inside) == row.clues:
            continue
        shut = "".join([s for s in row.open if row.guess.index(s) not in known.empty])
        if shut and not row.spare_picos:
            places = tuple(map(row.guess.index, shut))
            taken = pointing(Line.PLACE_TAKEN, shut, row, places=places, marks=crossed_out(shut))
            yield (
                *with_cause(known, row, pointing(Line.WOULD_STAY, shut, row, places=places)),
                taken._replace(others="".join([known.code[place] for place in places])),
            )
        if len(known.empty) == 1 and not row.spare_fermis:
            symbol = row.guess[known.empty[0]]
            places = tuple(place for place in range(len(row.guess)) if place not in known.empty)
            if symbol in row.open:
                out = crossed_out(symbol)
                taken = pointing(Line.OTHER_PLACES_TAKEN, symbol, row, places=places, marks=out)
                yield (
                    *with_cause(known, row, pointing(Line.WOULD_MOVE, symbol, row)),
                    taken._replace(others=without(known.code, BLANK)),
                )


FINDERS: dict[Trick, Callable[[Knowledge], Iterator[Beats]]] = {
    Trick.BAGELS: bagels,
    Trick.ONLY_ONES_LEFT: only_ones_left,
    Trick.ALL_USED_UP: all_used_up,
    Trick.STAY_OR_MOVE: stay_or_move,
    Trick.LAST_PLACE: last_place,
    Trick.NO_ROOM: no_room,
}
