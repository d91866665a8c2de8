"""What each row of the board shows."""

from collections.abc import Collection
from typing import NamedTuple

from bagels.core.clues import Clues, Turn
from bagels.core.facts import Fact
from bagels.core.game import Note
from bagels.core.phases.base import Phase, Typing
from bagels.core.phases.guessing import FindingCode, Hiding
from bagels.core.phases.leading import Answering, Checking
from bagels.core.phases.solving import Solving
from bagels.core.rules import DIGITS, Rules

MASK = "•"
_TO_MASK = str.maketrans(DIGITS, MASK * len(DIGITS))


class Row(NamedTuple):
    rules: Rules
    number: int | None  # None for a leader's code, which is no guess
    symbols: str = ""
    clues: Clues = ()
    notes: tuple[Note, ...] = ()
    cursor: int | None = None
    answering: bool = False
    marked: bool = False  # as conflicting, or wrongly answered
    secret: bool = False  # a leader's code, which is never spoken
    lit: bool = False  # as a row to look at
    lit_symbols: str = ""

    @property
    def won(self) -> bool:
        whole = len(self.clues) == self.rules.length and not self.answering
        return whole and Turn(self.symbols, self.clues).wins


class Emphasis(NamedTuple):
    """What the board shows on top of the game itself."""

    marks: frozenset[Fact] = frozenset()
    rows: Collection[int] = ()
    symbols: str = ""
    conflict: Collection[int] = ()


def rows_of(phase: Phase, emphasis: Emphasis, at_least: int) -> tuple[Row, ...]:
    game = phase.game
    rules = phase.game.rules
    rows = [
        Row(rules, number, guess, clues, tuple(Note.among(emphasis.marks, s) for s in guess))
        for number, (guess, clues) in enumerate(game.turns, start=1)
    ]
    marked = emphasis.conflict
    if isinstance(phase, Typing):
        symbols, cursor = phase.draft
        if isinstance(phase, Hiding) and not phase.peeking:
            symbols = symbols.translate(_TO_MASK)
        number = len(rows) + 1 if isinstance(phase, FindingCode) else None
        rows.append(Row(rules, number, symbols, cursor=cursor, secret=isinstance(phase, Hiding)))
    if isinstance(phase, Checking):
        marked = tuple(dict(phase.corrections)) or phase.came_from.conflict
    if isinstance(phase, Answering):
        marked = phase.conflict
        if phase.asked:
            rows.append(Row(rules, len(rows) + 1, phase.asked))
        rows[phase.row] = rows[phase.row]._replace(clues=phase.answer, answering=True)
    if isinstance(phase, Solving):
        rows += [Row(rules, len(rows) + 1)] * (phase.row_count - len(rows))
        (symbols, cursor), answer = phase.entry
        rows[phase.row] = Row(rules, phase.row + 1, symbols, answer, (), cursor, answering=True)
    for row in marked:
        rows[row] = rows[row]._replace(marked=True)
    for row in emphasis.rows:
        rows[row] = rows[row]._replace(lit=True, lit_symbols=emphasis.symbols)
    unused = () if isinstance(phase, Hiding) else range(len(rows) + 1, at_least + 1)
    return (*rows, *(Row(rules, number) for number in unused))


def row_in_play(phase: Phase) -> int:
    if isinstance(phase, Answering | Solving):
        return phase.row
    played = len(phase.game.turns)
    return played if isinstance(phase, Typing) else max(played - 1, 0)
