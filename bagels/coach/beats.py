"""What the coach shows, as plain values that can cross to another process."""

from enum import Enum, auto
from typing import NamedTuple

from bagels.coach.lines import Aside
from bagels.core.game import Mark
from bagels.core.rows import Broken, Fill
from bagels.core.sentences import Message
from bagels.core.tricks import Trick


class Dashed(NamedTuple):
    """A code that is only being tried. It is drawn under the real rows."""

    symbols: str
    verdict: Aside | None = None  # written beside it
    lit: bool = True


class Beat(NamedTuple):
    """The coach says one beat at a time, and the board lights what it points to."""

    line: Message
    # What its sentence names:
    symbols: str = ""
    others: str = ""
    number: int = 0  # what it counts, if that is not its symbols
    # What is lit:
    rows: tuple[int, ...] = ()
    tiles: frozenset[tuple[int, int]] = frozenset()  # row and place; with none, the whole of `rows`
    everywhere: str = ""  # symbols, on every tile that has them
    places: tuple[int, ...] = ()  # of the secret
    dashed: tuple[Dashed, ...] = ()
    fills: tuple[Fill | None, ...] = ()  # what has been counted, for each place of the code
    ghosts: tuple[Mark, ...] = ()  # where a symbol would be in the secret, were it in the code
    broken: Broken | None = None
    pretend: tuple[Mark, ...] = ()  # all the coach's pretend marks so far
    marks: tuple[Mark, ...] = ()  # they appear with this beat


class Ask(Enum):
    """A question that is answered by making a mark."""

    OUT = auto()  # "Which digit can you cross out?"
    IN = auto()  # "Which digit must be in the code?"
    STAYS = auto()  # "Which digit stays right where it is?"
    MOVES = auto()  # "Which digit is in the code, but has to move?"
    BELONGS = auto()  # "Which digit belongs in this place?"


class Explanation(NamedTuple):
    """One use of a trick, or any other short run of beats."""

    beats: tuple[Beat, ...]
    trick: Trick | None = None
    ask: Ask | None = None  # what the player is asked before the beats are shown
    answers: tuple[Mark, ...] = ()  # the marks of the kind that is asked for
    rows: tuple[int, ...] = ()  # that it reads, which are lit with the question
    before: frozenset[Mark] = frozenset()  # the marks that are on the board when it begins
    wrong: tuple[Mark, ...] = ()  # the marks that its last beat rubs out
    chain: "tuple[Explanation, ...]" = ()  # the tricks that follow What If's pretend mark

    @property
    def place_asked(self) -> int | None:
        """Return the place of the secret that its question is about."""
        return self.answers[0].index if self.ask is Ask.BELONGS else None

    @property
    def rows_asked(self) -> tuple[int, ...]:
        """Return the rows that its question is about. Last Place reads marks, and no row."""
        return () if self.trick is Trick.LAST_PLACE else self.rows

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(mark for beat in self.beats for mark in beat.marks)

    @property
    def minor(self) -> bool:
        """Say whether it only rules out places."""
        return all(mark.minor for mark in self.marks)


class Judgement(NamedTuple):
    """The coach has judged a mark that the player made."""

    trick: Trick | None = None  # that makes this mark from what is on the board
    doubt: Explanation | None = None  # why it is not certain


class Findings(NamedTuple):
    """The tricks show all this, from a clean board."""

    possible: int
    conflict: tuple[int, ...]  # rows that no code fits together
    steps: tuple[Explanation, ...]
    codes: tuple[str, ...]  # that fit, if they are few
