"""A row as the board shows it."""

from enum import Enum
from typing import NamedTuple

from bagels.core.clues import Clue, Clues, Turn
from bagels.core.marks import Look
from bagels.core.rules import Rules
from bagels.core.sentences import Message, sentence
from bagels.core.tricks import Trick

SECRET_ROW = -1  # the number, counting from 0, that the secret has among the rows


class Grade(Enum):
    """How good a guess was, from the best to the worst."""

    BEST = "B"
    GOOD = "G"
    WEAK = "W"
    SLIP = "S"
    CRACKED = "C"  # the winning guess

    @property
    def good(self) -> bool:
        return self not in (Grade.WEAK, Grade.SLIP)


class Verdict(NamedTuple):
    """How a whole game was played. Both figures are in guesses."""

    given_away: float  # against best play, on average
    luck: float  # how much sooner it ended than such play usually does
    tricks: tuple[Trick, ...] = ()  # behind the marks that the player made


class Comment(NamedTuple):
    """What a review writes beside a row."""

    grade: Grade | None = None
    left: int | None = None  # codes that still fitted after it


class Instead(Message):
    """The words under a broken row, which say what it would have earned."""

    EXACTLY = sentence("would earn", "under a row, before clues such as Pico Pico")
    AT_LEAST = sentence("would earn at least", "under a row, before clues such as Pico Pico")
    MORE = sentence("would earn more clues than these", "under a row")
    CANNOT = sentence("cannot earn these clues", "under a row")


class Broken(NamedTuple):
    """A row cannot earn its clues, if the pretend marks or the typed code are right."""

    row: int
    instead: Instead
    clues: Clues = ()  # that it would earn, if they are known


class Fill(NamedTuple):
    """One of these symbols takes up a place in the code, though not necessarily this one."""

    symbols: str
    clue: Clue | None = None  # that it has earned, if that is known


class Row(NamedTuple):
    rules: Rules
    number: int | None  # None for a leader's code, which is no guess
    symbols: str = ""
    clues: Clues = ()
    cursor: int | None = None
    waits: bool = False  # the brackets are on the secret for now
    answering: bool = False
    in_question: bool = False  # it conflicts with others, or was wrongly answered
    secret: bool = False  # a leader's code, which is never spoken
    # What the marks and the coach add:
    looks: tuple[Look, ...] = ()
    lit: bool = False  # as a row to look at
    lit_places: frozenset[int] = frozenset()
    dimmed: bool = False  # because others are lit
    broken: Broken | None = None
    comment: Comment = Comment()
    dashed: bool = False  # it is no guess, only a code that the coach is trying

    @property
    def won(self) -> bool:
        whole = len(self.clues) == self.rules.length and not self.answering
        return whole and Turn(self.symbols, self.clues).wins
