"""What each row of the board shows, derived from the phase."""

from typing import NamedTuple

from bagels.core.clues import Clues, Turn
from bagels.core.draft import BLANK, Draft
from bagels.core.game import Note
from bagels.core.leading import Answering, Checking
from bagels.core.phases import Guessing, Hiding, Phase, Typing
from bagels.core.rules import DIGITS, Rules
from bagels.ui.text.language import tr
from bagels.ui.text.speech import draft_spoken, turn_spoken
from bagels.ui.text.symbols import spoken, written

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

    @property
    def won(self) -> bool:
        whole = len(self.clues) == self.rules.length and not self.answering
        return whole and Turn(self.symbols, self.clues).wins

    @property
    def text(self) -> str:
        plain = self.symbols if self.cursor is None else str(Draft(self.symbols, self.cursor))
        return written(self.rules, plain)


def rows_of(phase: Phase) -> list[Row]:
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
        rows.append(Row(rules, number, symbols, cursor=cursor))
    if isinstance(phase, Checking):
        marked = tuple(dict(phase.corrections)) or phase.conflict
    if isinstance(phase, Answering):
        marked = phase.conflict
        if phase.asked:
            rows.append(Row(rules, len(rows) + 1, phase.asked))
        rows[phase.row] = rows[phase.row]._replace(clues=phase.answer, answering=True)
    for row in marked:
        rows[row] = rows[row]._replace(marked=True)
    unused = range(len(rows) + 1, rules.guesses + 1)
    return rows if isinstance(phase, Hiding) else rows + [Row(rules, number) for number in unused]


def home_row(phase: Phase) -> int:
    """The row where play is."""
    if isinstance(phase, Answering):
        return phase.row
    played = len(phase.game.turns)
    return played if isinstance(phase, Typing) else max(played - 1, 0)


def row_spoken(phase: Phase, row: Row) -> str:
    if row.cursor is not None and isinstance(phase, Typing):
        text = draft_spoken(phase)
    elif row.clues:
        text = turn_spoken(row.rules, Turn(row.symbols, row.clues))
    else:
        text = spoken(row.rules, row.symbols or BLANK) + "."
    if row.marked:
        text += " " + tr("This answer is in question.")
    return tr("Row {number}: {text}").format(number=row.number, text=text) if row.number else text
