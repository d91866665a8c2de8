"""What the coach can say. Plain values, cheap to import and safe to send between processes."""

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


class Hint(NamedTuple):
    guess: str
    possible: int  # codes that fit the clues so far
    chance: Chance
    fits: bool  # it could be the code
