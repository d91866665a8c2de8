"""Clauses that count clues across rows, or symbols against the length of the code."""

from collections.abc import Sequence

from bagels.coach.deduction.steps import Step
from bagels.core.clues import Clue, Turn
from bagels.core.facts import Fact, with_obvious
from bagels.core.rules import DIGITS
from bagels.ui.text.coach.facts import FactWriter, joined
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import in_words


class Totals:
    def __init__(self, step: Step, rows: Sequence[Turn], writer: FactWriter) -> None:
        self._rows = rows
        self._writer = writer
        self._full = step.reason.full
        self._known = with_obvious(step.given, writer.rules)

    def code_length(self) -> str:
        n = self._writer.rules.length
        return tr("the code has {count} place(s)", "", n).format(count=in_words(n))

    def total(self, rows: Sequence[Turn]) -> str:
        text = tr("{guess} earned {clues}")
        if len(rows) > 1:
            text = tr("{guess} earned {clues} between them", "several guesses")
        guesses = self._writer.listed(row.guess for row in rows)
        return text.format(guess=guesses, clues=so_many(None, sum(map(clue_count, rows))))

    def swap(self) -> str:
        fewer, more = sorted(self._rows, key=clue_count)
        gained = clue_count(more) - clue_count(fewer)
        text = tr("swapping {old} for {new} gained nothing")
        if gained:
            text = tr("swapping {old} for {new} gained {clues}")
        return text.format(
            old=self._writer.listed(s for s in dict.fromkeys(fewer.guess) if s not in more.guess),
            new=self._writer.listed(s for s in dict.fromkeys(more.guess) if s not in fewer.guess),
            clues=so_many(None, gained) if gained else "",
        )

    def _rows_with(self, symbol: str) -> int:
        return sum(symbol in row.guess for row in self._rows)

    def _inside(self) -> list[str]:
        return sorted(fact.symbol for fact in self._known if fact.holds and fact.index is None)

    def counted_once(self) -> list[str]:
        shared = [symbol for symbol in self._inside() if self._rows_with(symbol) > 1]
        text = tr("{symbols} count(s) only once", "", len(shared))
        return [self._writer.say(text, shared)] if shared else []

    def _outside(self) -> list[str]:
        """The symbols in none of the rows: those known to be in, or else all that could be."""
        others = [symbol for symbol in DIGITS if not self._rows_with(symbol)]
        if self._full:
            return [symbol for symbol in others if Fact(symbol, None, True) in self._known]
        return [symbol for symbol in others if Fact(symbol, None, False) not in self._known]

    def _missing(self) -> int:
        """How many of the code's symbols the rows do not account for."""
        again = sum(max(self._rows_with(symbol) - 1, 0) for symbol in self._inside())
        return self._writer.rules.length - sum(map(clue_count, self._rows)) + again

    def _more(self, n: int) -> str:
        if self._writer.rules.symbols == "emoji":
            return tr("{count} more emoji(s)", "", n).format(count=in_words(n))
        return tr("{count} more digit(s)", "", n).format(count=in_words(n))

    def remainder(self) -> str:
        if not (n := self._missing()):
            if self._writer.rules.symbols == "emoji":
                return tr("that accounts for every emoji in the code")
            return tr("that accounts for every digit in the code")
        if self._full:
            text = tr("that leaves room for only {more}, which is/are {symbols}", "", n)
        else:
            text = tr("the code needs {more}, which can only be {symbols}", "", n)
        return self._writer.say(text, self._outside(), more=self._more(n))

    def too_many(self) -> tuple[str, str]:
        n = self._writer.rules.length
        limit = tr("the code has only {count} place(s)", "", n).format(count=in_words(n))
        if not self._rows:
            return self._writer.say(tr("{symbols} are all in the code"), self._outside()), limit
        text = tr("the code needs {symbols}, and {more} for the clues of {guess}")
        more = self._more(clue_count(self._rows[0]))
        return self._writer.say(text, self._outside(), self._rows[0].guess, more=more), limit

    def too_few(self) -> tuple[str, str]:
        if not self._rows:
            return tr("too few are left to fill the code"), self.code_length()
        left = self._outside()
        guess = self._rows[0].guess
        text = tr("nothing is left outside {guess}")
        if left:
            text = tr("only {symbols} is/are left outside {guess}", "", len(left))
        clues = so_many(None, clue_count(self._rows[0]))
        only = self._writer.say(tr("{guess} earned only {clues}"), guess=guess, clues=clues)
        needs = tr("the code needs {more}").format(more=self._more(self._missing()))
        return self._writer.say(text, left, guess), joined([only, needs])


def clue_count(turn: Turn) -> int:
    return len(turn.clues) - turn.clues.count(Clue.BAGEL)


def so_many(kind: Clue | None, n: int) -> str:
    """Such as "two Picos". With no kind, Fermis and Picos together."""
    if kind is Clue.FERMI:
        text = tr("{count} Fermi(s)", "", n)
    elif kind is Clue.PICO:
        text = tr("{count} Pico(s)", "", n)
    else:
        text = tr("{count} clue(s)", "what a guess earned", n)
    return text.format(count=in_words(n))
