"""What the coach can say. Plain values, cheap to import and safe to send between processes."""

from enum import Enum, auto
from typing import NamedTuple


class Chance(NamedTuple):
    """The chance of winning with best play.

    An estimate is never 0 or 1: those need proof.
    """

    share: float
    exact: bool

    @property
    def sure(self) -> bool:
        return self.exact and self.share == 1


class Outlook(NamedTuple):
    """The coach plays for these two, in this order."""

    chance: Chance
    guesses: float | None  # still needed on average, this one included; None unless known exactly


class Reason(Enum):
    """Why this guess. All but the first explain a guess that cannot be the code."""

    FITS = auto()  # it could be the code
    WINS_MORE = auto()  # proved to win more often than any code that fits
    SOONER = auto()  # proved to win as often, in fewer guesses on average
    NARROWS = auto()  # not proved best, but it splits the codes better than those tried that fit


class Hint(NamedTuple):
    guess: str
    possible: int  # codes that fit the clues so far
    worst: int  # the most codes left if this guess is not the code; 0 if it must be
    chance: Chance
    reason: Reason
