"""The rows and the marks on them: all that a trick may look at."""

from collections.abc import Iterable
from typing import NamedTuple

from bagels.coach.beats import Ask, Beat, Explanation
from bagels.coach.lines import Line
from bagels.core.clues import Clue, Turn
from bagels.core.draft import BLANK
from bagels.core.game import Mark, Tool
from bagels.core.rules import DIGITS, Rules
from bagels.core.sentences import Message
from bagels.core.tricks import Trick

Beats = tuple[Beat, ...]


class ClueRow(NamedTuple):
    """A row with counted clues, and its symbols sorted by their marks."""

    number: int
    guess: str
    fermis: int
    picos: int
    live: str  # not crossed out
    inside: str  # in the code
    open: str  # neither in nor out
    staying: str  # in the code, right here
    moving: str  # in the code, but not here

    @property
    def clues(self) -> int:
        return self.fermis + self.picos

    @property
    def plain(self) -> bool:
        """Say whether each symbol earns one clue at most. Few tricks hold where it does not."""
        return len(self.live) == len(self.inside) + len(self.open)

    @property
    def unclaimed(self) -> int:
        """Return how many of its clues belong to symbols that are not yet marked as in."""
        return self.clues - len(self.inside)

    @property
    def spare_fermis(self) -> int:
        return self.fermis - len(self.staying)

    @property
    def spare_picos(self) -> int:
        return self.picos - len(self.moving)


class Knowledge:
    """The marks must all be true, or the tricks may say anything."""

    def __init__(
        self, rules: Rules, turns: tuple[Turn, ...], marks: frozenset[Mark] = frozenset()
    ) -> None:
        self.rules = rules
        self.turns = turns
        self.marks = marks
        out = {symbol for symbol, index, holds in marks if index is None and not holds}
        inside = {symbol for symbol, _, holds in marks if holds}
        placed = {index: symbol for symbol, index, holds in marks if holds}
        self.live = without(DIGITS, out)
        self.open = without(self.live, inside)
        self.inside = "".join(sorted(inside))
        self.code = "".join([placed.get(place, BLANK) for place in range(rules.length)])
        self.empty = tuple([place for place in range(rules.length) if place not in placed])
        self.rows = [self._row(number, turn) for number, turn in enumerate(turns)]
        # Clues by position are read tile by tile, and need no counting.
        self.counted = self.rows if rules.clues == "counted" else []
        self.plain = [row for row in self.counted if row.plain]

    def marked(self, marks: Iterable[Mark]) -> "Knowledge":
        return Knowledge(self.rules, self.turns, self.marks.union(marks))

    def allows(self, symbol: str, place: int) -> bool:
        """Say whether the marks let the symbol be in this place."""
        if self.code[place] != BLANK:
            return self.code[place] == symbol
        if symbol in self.code and not self.rules.repeats:
            return False
        return symbol in self.live and (symbol, place, False) not in self.marks

    def places_for(self, symbol: str) -> list[int]:
        """Return the places that the marks and the rules leave open to the symbol."""
        places = range(self.rules.length)
        return [p for p in places if self.allows(symbol, p) and not self.never_first(symbol, p)]

    def on_a_tile(self, mark: Mark) -> bool:
        """Say whether a mark about a place has a tile to show it."""
        return any(row.guess[place] == mark.symbol for row in self.rows for place in at(mark))

    def never_first(self, symbol: str, place: int) -> bool:
        return symbol == "0" and place == 0 and not self.rules.leading_zero

    def _row(self, number: int, turn: Turn) -> ClueRow:
        live = ""
        inside = ""
        undecided = ""
        staying = ""
        moving = ""
        for place, symbol in enumerate(turn.guess):
            if symbol not in self.live:
                continue
            if symbol in self.open and symbol not in live:
                undecided += symbol
            elif symbol not in live:
                inside += symbol
            live += symbol
            if self.code[place] == symbol:
                staying += symbol
            elif symbol in inside and not self.allows(symbol, place):
                moving += symbol
        fermis = turn.clues.count(Clue.FERMI)
        picos = turn.clues.count(Clue.PICO)
        return ClueRow(number, turn.guess, fermis, picos, live, inside, undecided, staying, moving)


def pointing(
    line: Line,
    symbols: str,
    *rows: ClueRow,
    others: str = "",
    number: int = 0,
    places: tuple[int, ...] = (),
    marks: Iterable[Mark] = (),
) -> Beat:
    """Return a beat that lights the symbols which it names: in these rows, or else everywhere."""
    named = symbols + others
    tiles = [(row.number, i) for row in rows for i, each in enumerate(row.guess) if each in named]
    return Beat(
        line,
        symbols,
        others,
        number,
        rows=tuple(sorted([row.number for row in rows])),
        tiles=frozenset(tiles),
        everywhere="" if rows else named,
        places=places,
        marks=tuple(marks),
    )


def explanation(known: Knowledge, trick: Trick, beats: Beats) -> Explanation:
    rows = tuple(sorted({row for beat in beats for row in beat.rows}))
    marks = [mark for beat in beats for mark in beat.marks]
    guesses = [known.rows[row].guess for row in beats[0].rows]
    ask, answers = _question(marks, guesses)
    return Explanation(beats, trick, ask, tuple(answers), rows, known.marks)


def _question(marks: list[Mark], guesses: list[str]) -> tuple[Ask, list[Mark]]:
    """Ask for the weightiest kind of mark. A symbol can only "stay" where a lit row has it."""
    if placed := [mark for mark in marks if mark.tool is Tool.HERE]:
        staying = [mark for mark in placed if any(map(mark.true_of, guesses))]
        return (Ask.STAYS, staying) if staying else (Ask.BELONGS, placed[:1])
    if inside := [mark for mark in marks if mark.holds]:
        return Ask.IN, inside
    return Ask.MOVES if marks[0].minor else Ask.OUT, marks


def lighting(line: Message, turns: tuple[Turn, ...], mark: Mark) -> Beat:
    """Return a beat that lights a mark wherever it shows."""
    tiles = frozenset(
        (row, place)
        for row, turn in enumerate(turns)
        for place, symbol in enumerate(turn.guess)
        if symbol == mark.symbol and mark.index in (None, place)
    )
    rows = tuple(sorted({row for row, _ in tiles}))
    return Beat(
        line,
        mark.symbol,
        rows=rows,
        tiles=tiles,
        everywhere="" if tiles else mark.symbol,
        places=at(mark),
    )


def at(mark: Mark) -> tuple[int, ...]:
    return () if mark.index is None else (mark.index,)


def why_no_fermi(known: Knowledge, row: ClueRow) -> Beats:
    """Name the cause, for each symbol of the row that is not out but cannot stay."""
    beats = []
    for place, symbol in enumerate(row.guess):
        if symbol not in row.live or known.allows(symbol, place):
            continue
        if symbol in known.code and not known.rules.repeats:
            home = (known.code.index(symbol),)
            beats.append(pointing(Line.NO_FERMI_PLACED, symbol, row, places=home))
        elif place in known.empty:
            beats.append(pointing(Line.NO_FERMI_MARKED, symbol, row))
        else:
            beat = pointing(Line.NO_FERMI_PLACE_TAKEN, symbol, row, places=(place,))
            beats.append(beat._replace(others=known.code[place]))
    return tuple(beats)


def not_here_tiles(line: Line, known: Knowledge, symbols: str, places: tuple[int, ...]) -> Beat:
    """Light one tile for each mark that keeps these symbols out of these places."""
    showing = {
        (row.guess[place], place): (row.number, place)
        for row in reversed(known.rows)
        for place in places
        if row.guess[place] in symbols
    }
    tiles = frozenset(showing.values())
    rows = tuple(sorted({row for row, _ in tiles}))
    return Beat(line, symbols, rows=rows, tiles=tiles, places=places)


def would_stay(line: Line, symbols: str, *rows: ClueRow, marks: Iterable[Mark] = ()) -> Beat:
    """Return a beat that shows the symbols in the secret, where these rows have them."""
    ghosts = tuple(Mark(s, row.guess.index(s), True) for row in rows for s in symbols)
    places = tuple(place for ghost in ghosts for place in at(ghost))
    return pointing(line, symbols, *rows, places=places, marks=marks)._replace(ghosts=ghosts)


def ousted(known: Knowledge, row: ClueRow) -> Beats:
    """Say why a symbol of the row must move, where its place is taken and nothing else says so."""
    tiles = [(symbol, row.guess.index(symbol)) for symbol in without(row.moving, known.code)]
    return tuple(
        pointing(Line.OUSTED, symbol, row, places=(place,))._replace(others=known.code[place])
        for symbol, place in tiles
        if Mark(symbol, place, False) not in known.marks
    )


def clues_taken(known: Knowledge, row: ClueRow, clue: Clue) -> Beats:
    """Return beats that say which symbols account for the row's clues of this kind."""
    if clue is Clue.FERMI:
        return (pointing(Line.FERMIS_TAKEN, row.staying, row),) if row.fermis else ()
    why = ousted(known, row)
    return why if len(why) == row.picos else (*why, pointing(Line.PICOS_TAKEN, row.moving, row))


_AFTER_TAKEN: dict[Message, tuple[Clue, Line]] = {
    Line.STAYS: (Clue.PICO, Line.REST_STAYS),
    Line.MOVES: (Clue.FERMI, Line.REST_MOVES),
    Line.WOULD_STAY: (Clue.PICO, Line.REST_WOULD_STAY),
    Line.WOULD_MOVE: (Clue.FERMI, Line.REST_WOULD_MOVE),
}


def with_cause(known: Knowledge, row: ClueRow, beat: Beat) -> Beats:
    """Return the beat. If the row's clues are taken, first say by what, and reword it."""
    clue, line = _AFTER_TAKEN[beat.line]
    taken = clues_taken(known, row, clue)
    return (*taken, beat._replace(line=line)) if taken else (beat,)


def crossed_out(symbols: str) -> tuple[Mark, ...]:
    return tuple([Mark(symbol, None, False) for symbol in symbols])


def found(symbols: str) -> tuple[Mark, ...]:
    return tuple([Mark(symbol, None, True) for symbol in symbols])


def named_in(marks: Iterable[Mark]) -> str:
    return "".join(dict.fromkeys(mark.symbol for mark in marks))


def without(symbols: str, others: str | set[str]) -> str:
    return "".join([symbol for symbol in symbols if symbol not in others])


def among(symbols: str, others: str) -> str:
    return "".join([symbol for symbol in symbols if symbol in others])
