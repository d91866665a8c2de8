"""One row of Solve, as it is typed in."""

from enum import Enum, auto
from typing import NamedTuple

from bagels.core.clues import Clues
from bagels.core.draft import BLANK, Draft
from bagels.core.rules import LENGTHS


class NextDigit(Enum):
    """What typing does to a row."""

    IN_BRACKETS = auto()
    REPLACES = auto()  # the row is an earlier one, the coach's, or one that Go turned down
    OVERFLOWS = auto()  # it has just been typed to its end


class Entry(NamedTuple):
    """A row that is being entered or corrected."""

    draft: Draft
    answer: Clues = ()
    next_digit: NextDigit = NextDigit.IN_BRACKETS
    unfit: str = ""  # the digits typed from the first that the rules do not allow

    @property
    def as_typed(self) -> str:
        symbols, cursor = self.draft
        fit = symbols if self.next_digit is NextDigit.OVERFLOWS else symbols[:cursor]
        return fit.replace(BLANK, "") + self.unfit

    def typed(self, digit: str, repeats: bool) -> "Entry":
        """Nothing is overwritten by a row that is too long, or taken out by a repeat."""
        symbols, cursor = self.draft
        if self.next_digit is NextDigit.REPLACES:
            return Entry(Draft.empty(len(symbols)), self.answer).typed(digit, repeats)
        repeated = not repeats and digit in symbols[:cursor]
        if self.unfit or repeated or self.next_digit is NextDigit.OVERFLOWS:
            return self._replace(unfit=(self.unfit + digit)[: LENGTHS[-1]])
        draft = self.draft.typed(digit, repeats)
        next_digit = NextDigit.OVERFLOWS if draft.finished else NextDigit.IN_BRACKETS
        return Entry(draft, self.answer, next_digit)
