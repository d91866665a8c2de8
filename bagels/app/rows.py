"""What each row of the board shows, derived from the phase."""

from typing import NamedTuple

from bagels.core.clues import Clues, Turn
from bagels.core.game import Note
from bagels.core.leading import Answering, Checking
from bagels.core.phases import Guessing, Hiding, Phase, Typing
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

    @property
    def won(self) -> bool:
        whole = len(self.clues) == self.rules.length and not self.answering
        return whole and Turn(self.symbols, self.clues).wins


def rows_of(phase: Phase) -> tuple[Row, ...]:
    game, rules = phase.game, phase.game.rules
    rows = [
        Row(rules, number, guess, clues, tuple(map(game.note, guess)))
        for number, (guess, clues) in enumerate(game.turns, start=1)
    ]
    marked: tuple[int, ...] = ()
    if isinstance(phase, Typing):
        symbols, cursor = phase.draft
        if isinstance(phase, Hiding) and not phase.peeking:
            symbols = symbols.translate(_TO_MASK)
        number = len(rows) + 1 if isinstance(phase, Guessing) else None
        rows.append(Row(rules, number, symbols, cursor=cursor, secret=isinstance(phase, Hiding)))
    if isinstance(phase, Checking):
        marked = tuple(dict(phase.corrections)) or phase.conflict
    if isinstance(phase, Answering):
        marked = phase.conflict
        if phase.asked:
            rows.append(Row(rules, len(rows) + 1, phase.asked))
        rows[phase.row] = rows[phase.row]._replace(clues=phase.answer, answering=True)
    for row in marked:
        rows[row] = rows[row]._replace(marked=True)
    unused = () if isinstance(phase, Hiding) else range(len(rows) + 1, rules.guesses + 1)
    return (*rows, *(Row(rules, number) for number in unused))


def row_in_play(phase: Phase) -> int:
    """The row where play is."""
    if isinstance(phase, Answering):
        return phase.row
    played = len(phase.game.turns)
    return played if isinstance(phase, Typing) else max(played - 1, 0)
