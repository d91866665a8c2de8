"""The row being composed, and its brackets."""

from typing import NamedTuple

from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.rules import Rules

BLANK = "X"


class Draft(NamedTuple):
    symbols: str
    cursor: int = 0  # the place between the brackets

    @classmethod
    def empty(cls, length: int) -> "Draft":
        return cls(BLANK * length)

    def __str__(self) -> str:
        before, here, after = self._split()
        return f"{before}[{here}]{after}"

    @property
    def full(self) -> bool:
        return BLANK not in self.symbols

    @property
    def finished(self) -> bool:
        """Full, with the brackets come round to the start, as typing a whole code leaves it."""
        return self.full and not self.cursor

    def code(self, rules: Rules) -> str:
        if not self.full:
            raise Refusal(Notice(Topic.ROW_NOT_FULL))
        if self.symbols[0] == "0" and not rules.leading_zero:
            raise Refusal(Notice(Topic.LEADING_ZERO, "0"))
        return self.symbols

    def follows(self, rules: Rules) -> bool:
        """Say whether this row could have been typed under `rules`."""
        typed = self.symbols.replace(BLANK, "")
        return len(self.symbols) == rules.length and (
            rules.repeats or len(set(typed)) == len(typed)
        )

    def typed(self, digit: str, repeats: bool) -> "Draft":
        """Enter a digit. A copy further on gives way, so that a row can be typed over."""
        behind = self.symbols[: self.cursor] or self.symbols[-1]  # the brackets may have come round
        if not repeats and digit in behind:
            raise Refusal(Notice(Topic.REPEATED))
        others = self.symbols if repeats else self.symbols.replace(digit, BLANK)
        return Draft(others, self.cursor)._holding(digit).moved(+1)

    def at(self, place: int) -> "Draft":
        return Draft(self.symbols, place % len(self.symbols))

    def moved(self, offset: int) -> "Draft":
        return self.at(self.cursor + offset)

    def deleted(self) -> "Draft":
        return self._holding(BLANK)

    def backspaced(self) -> "Draft":
        # So that holding Backspace comes to rest at the start, instead of going round and round.
        if set(self.symbols) == {BLANK}:
            return self.at(0)
        return self.moved(-1).deleted()

    def _holding(self, symbol: str) -> "Draft":
        before, _, after = self._split()
        return Draft(before + symbol + after, self.cursor)

    def _split(self) -> tuple[str, str, str]:
        symbols, cursor = self
        return symbols[:cursor], symbols[cursor], symbols[cursor + 1 :]
