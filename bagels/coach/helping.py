"""What Hint shows next, once the player's marks are known to be right."""

from itertools import combinations_with_replacement

from bagels.coach.beats import Beat, Dashed, Explanation
from bagels.coach.lines import Aside, Line
from bagels.coach.position import Position
from bagels.coach.tricks.breaking import broken
from bagels.coach.tricks.finding import next_use, uses
from bagels.coach.tricks.knowledge import Beats, ClueRow, Knowledge, lighting, pointing
from bagels.coach.tricks.solving import after, path
from bagels.coach.tricks.what_if import conclusion, shortest_chain
from bagels.core.game import Mark
from bagels.core.tricks import COMPARING, ONE_ROW, Trick

MOST_DASHED = 6  # codes


def in_game(
    position: Position, marks: frozenset[Mark], tricks: tuple[Trick, ...]
) -> Explanation | None:
    known = Knowledge(position.rules, position.turns, marks)
    if not known.empty:
        return None
    if step := next_use(known, tricks):
        return step
    beats = _read_out(known.counted[-1]) if known.counted else ()
    rows = beats[0].rows if beats else ()
    if 1 < position.possible <= MOST_DASHED:
        codes = tuple(Dashed(code, Aside.FITS) for code in position.codebook.names(position.codes))
        beats += (Beat(Line.FEW_CODES, number=len(codes), dashed=codes),)
    return Explanation(beats, rows=rows, before=marks) if beats else None


def _read_out(row: ClueRow) -> Beats:
    """Say plainly what a row means, if none of its clues has found its owner."""
    if row.inside or not row.open or not row.plain:
        return ()
    if row.fermis and row.picos:
        return (
            pointing(Line.READ_CLUES, row.open, row, number=row.clues),
            pointing(Line.READ_HOW_MANY_STAY, "", row, number=row.fermis),
        )
    line = Line.READ_FERMIS if row.fermis else Line.READ_PICOS
    return (pointing(line, row.open, row, number=row.clues),)


def in_puzzle(
    position: Position, marks: frozenset[Mark], tricks: tuple[Trick, ...]
) -> Explanation | None:
    """Return the next step with `tricks`, or with any trick if the marks have left their way."""
    known = Knowledge(position.rules, position.turns, marks)
    if not known.empty:
        return None
    if position.possible > 1:  # A challenge code can hold any rows at all.
        return in_game(position, marks, tricks)
    return next(iter(path(known, tricks)), None) or next_use(known) or _gift(position, known)


def whole_solution(position: Position) -> tuple[Explanation, ...]:
    """Return steps that fill every place, with a symbol as a gift wherever the tricks run out."""
    known = Knowledge(position.rules, position.turns)
    steps: list[Explanation] = []
    while known.empty:
        steps += list(path(known)) or [_gift(position, known)]
        known = after(known, steps)
    return tuple(steps)


def while_pretending(
    position: Position, marks: frozenset[Mark], pretend: tuple[Mark, ...]
) -> Explanation:
    """Return the end of What If, or else the next step, whose marks are to be pretend ones."""
    known = Knowledge(position.rules, position.turns, marks.union(pretend[:1]))
    for mark in pretend[1:]:
        if not follows(position, known, mark):
            look = lighting(Line.DOES_NOT_FOLLOW, position.turns, mark)
            return Explanation((look, look._replace(line=Line.RUB_OUT)), wrong=(mark,))
        known = known.marked([mark])
    if beats := broken(known):
        breaking = (beat._replace(pretend=pretend) for beat in beats)
        ending = (*breaking, conclusion(known, pretend[0].opposite))
        return Explanation(ending, Trick.WHAT_IF, rows=beats[-1].rows, before=marks)
    step = next(iter(shortest_chain(known) or ()), None) or next_use(known, ONE_ROW + COMPARING)
    return step or Explanation((Beat(Line.NOTHING_BREAKS),), before=known.marks)


def follows(position: Position, known: Knowledge, mark: Mark) -> bool:
    """Say whether a trick makes it, or two rows and the marks so far prove it."""
    codebook = position.codebook
    against = codebook.where([*known.marks, mark.opposite])
    fitting = [against & codebook.fitting(turn) for turn in position.turns]
    if not all(one & other for one, other in combinations_with_replacement(fitting, 2)):
        return True
    return any(mark in use.marks for use in uses(known, COMPARING))


def _gift(position: Position, known: Knowledge) -> Explanation:
    place = known.empty[0]
    symbol = position.codebook.first(position.codes & position.codebook.where(known.marks))[place]
    gift = pointing(Line.GIFT, symbol, places=(place,), marks=[Mark(symbol, place, True)])
    return Explanation((Beat(Line.NO_TRICK), gift), before=known.marks)
