"""Finds, by counting alone, that the marks on a board cannot all be true."""

from itertools import count

from bagels.coach.beats import Beat
from bagels.coach.lines import Line
from bagels.coach.tricks.knowledge import (
    Beats,
    ClueRow,
    Knowledge,
    not_here_tiles,
    ousted,
    pointing,
    why_no_fermi,
    without,
)
from bagels.core.clues import Clue, Clues, counted
from bagels.core.draft import BLANK
from bagels.core.rows import Broken, Instead


def broken(known: Knowledge) -> Beats:
    """Return the plainest reason, or no beats if counting shows none."""
    reasons = [beats for row in known.plain if (beats := broken_row(known, row))]
    if reasons:
        return min(reasons, key=len)
    for number, turn in enumerate(known.turns if known.rules.clues == "by-position" else ()):
        if any(_belies(known, place, *tile) for place, tile in enumerate(zip(*turn, strict=True))):
            return (Beat(Line.ROW_BREAKS, rows=(number,), broken=Broken(number, Instead.CANNOT)),)
    if len(known.inside) > known.rules.length:
        return (pointing(Line.CODE_OVERFULL, known.inside, number=known.rules.length),)
    for symbol in known.inside:
        if not known.places_for(symbol):
            beat = not_here_tiles(Line.NO_PLACE_LEFT, known, symbol, known.empty)
            return (beat._replace(places=()),)
    return ()


def _belies(known: Knowledge, place: int, symbol: str, clue: Clue) -> bool:
    """Say whether the marks contradict the clue that one tile has earned by its position."""
    if clue is Clue.FERMI:
        return not known.allows(symbol, place)
    gone = symbol not in known.live if clue is Clue.PICO else symbol in known.inside
    return known.code[place] == symbol or (
        gone and not (known.rules.repeats and clue is Clue.BAGEL)
    )


def broken_row(known: Knowledge, row: ClueRow) -> Beats:
    if row.spare_fermis < 0:
        beat = pointing(Line.TOO_MANY_FERMIS, row.staying, row)
        return (_ending(beat, row, Instead.AT_LEAST, (Clue.FERMI,) * len(row.staying)),)
    if row.spare_picos < 0:
        beat = pointing(Line.TOO_MANY_PICOS, row.moving, row)
        ending = _ending(beat, row, Instead.AT_LEAST, (Clue.PICO,) * len(row.moving))
        return *ousted(known, row), ending
    if row.unclaimed < 0:
        beat = pointing(Line.TOO_MANY_CLUES, row.inside, row)
        return (_ending(beat, row, Instead.MORE),)
    if len(row.live) < row.clues:
        beat = pointing(Line.TOO_FEW_CLUES, without(row.guess, row.live), row, number=row.clues)
        return (_ending(beat, row),)
    if row.spare_fermis and sum(map(known.allows, row.guess, count())) < row.fermis:
        beat = pointing(Line.TOO_FEW_FERMIS, "", row, number=row.fermis)
        return *why_no_fermi(known, row), _ending(beat, row)
    return _too_few_picos(known, row) if row.spare_picos else ()


def _too_few_picos(known: Knowledge, row: ClueRow) -> Beats:
    stuck = "".join([s for s in row.live if known.places_for(s) in ([], [row.guess.index(s)])])
    if len(row.live) - len(stuck) >= row.picos:
        return ()
    beats = [pointing(Line.NO_PICO_STAYS, row.staying, row)] if row.staying else []
    for symbol in without(stuck, row.staying):
        places = tuple(place for place, each in enumerate(row.guess) if each != symbol)
        others = "".join([known.code[place] for place in places])
        if BLANK not in others:
            taken = pointing(Line.NO_PICO_PLACES_TAKEN, symbol, row, places=places)
            beats.append(taken._replace(others=others))
        else:
            empty = tuple(place for place in places if place in known.empty)
            marked = not_here_tiles(Line.NO_PICO_NO_PLACE, known, symbol, empty)
            beats.append(marked._replace(places=(), rows=(row.number, *marked.rows)))
    return *beats, _ending(pointing(Line.TOO_FEW_PICOS, "", row, number=row.picos), row)


def _ending(beat: Beat, row: ClueRow, instead: Instead = Instead.CANNOT, clues: Clues = ()) -> Beat:
    """Add to a beat what its row would earn: exactly, if the marks settle every tile."""
    if len(row.live) == len(row.staying) + len(row.moving):
        instead = Instead.EXACTLY
        clues = counted(len(row.staying), len(row.moving), len(row.guess))
    return beat._replace(broken=Broken(row.number, instead, clues))
