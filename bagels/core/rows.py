"""A row as the board shows it."""

from enum import Enum, auto
from typing import NamedTuple

from bagels.core.clues import Clues, Turn
from bagels.core.marks import Mark
from bagels.core.rules import Rules


class Grade(Enum):
    BEST = auto()
    GOOD = auto()
    WEAK = auto()
    SLIP = auto()
    CRACKED = auto()  # the winning guess

    @property
    def good(self) -> bool:
        return self not in (Grade.WEAK, Grade.SLIP)


class Row(NamedTuple):
    rules: Rules
    number: int | None  # None for a leader's code, which is no guess
    symbols: str = ""
    clues: Clues = ()
    cursor: int | None = None
    answering: bool = False
    in_question: bool = False  # it conflicts with others, or was wrongly answered
    secret: bool = False  # a leader's code, which is never spoken
    # What the marks and the coach add:
    marks: tuple[Mark, ...] = ()
    lit: bool = False  # as a row to look at
    lit_places: frozenset[int] = frozenset()
    dimmed: bool = False  # because others are lit
    grade: Grade | None = None  # in a review
    dashed: bool = False  # it is no guess, only a code that the coach is trying

    @property
    def won(self) -> bool:
        whole = len(self.clues) == self.rules.length and not self.answering
        return whole and Turn(self.symbols, self.clues).wins
