"""Knuth's strategy: play the legal guess whose worst clue leaves the fewest codes.

Ties go to a code that fits, and then to the lowest guess. The coach falls back on this strategy
wherever its own guess might lose a game that this one is sure to win.
"""

from collections import defaultdict
from functools import reduce
from operator import or_

from bagels.coach.codes import Codes, codebook_of
from bagels.coach.position import Position
from bagels.coach.strategy.candidates import can_try_every_guess
from bagels.coach.strategy.heuristics import branches
from bagels.coach.strategy.search import OutOfBudgetError
from bagels.core.rules import Rules, code_count

# A number for every guess at once, in binary: item i is the guesses whose number has bit i set.
Counts = list[Codes]


def work_per_code(rules: Rules, guesses: int) -> int:
    """Return about how much of the budget it takes to score this many guesses against one code."""
    operations = 6 * branches(rules) + 4 * rules.length**2
    return operations * (guesses + 8_000) // 4_500


def is_within_reach(position: Position, budget: int) -> bool:
    """Say whether Knuth's guess can be found in time here, and so in every later position too."""
    rules = position.rules
    guesses = position.possible if rules.hard else code_count(rules)
    return can_try_every_guess(rules) or position.possible * work_per_code(rules, guesses) <= budget


class Minimax:
    """Knuth's strategy from one position, with a budget for looking ahead."""

    def __init__(self, position: Position, budget: int) -> None:
        self._budget = budget
        self._position = position
        self._codebook = codebook_of(position.rules, position.codebook.names(position.codes))
        self._guesses = self._codebook if position.rules.hard else position.codebook
        self._work_per_code = work_per_code(position.rules, self._guesses.everything.bit_length())

    def first_guess(self) -> str:
        """Return the strategy's guess in the position itself, without using up the budget."""
        position = self._position
        codes = self._codebook.everything
        if can_try_every_guess(position.rules):
            guesses = position.distinct_guesses()
            # Early in a game there are many codes, but few guesses that really differ.
            if len(guesses) < position.possible:
                return min(guesses, key=self._worst_case)
        return self._guess(codes)

    def wins_after(self, guess: str) -> bool | None:
        """Say whether this guess, and the strategy after it, find every code in time.

        The answer is None if the budget runs out first.
        """
        try:
            return self._wins_after(self._codebook.everything, self._position.left, guess)
        except OutOfBudgetError:
            return None

    def _wins_after(self, codes: Codes, left: int, guess: str) -> bool:
        # The largest part is the likeliest to be lost, which ends the work at once.
        parts = sorted(self._codebook.split(codes, guess), key=int.bit_count, reverse=True)
        return all(self._wins(part, left - 1) for part in parts)

    def _wins(self, codes: Codes, left: int) -> bool:
        size = codes.bit_count()
        if size <= left:  # Each of the strategy's guesses rules out at least one code.
            return True
        if size > sum(branches(self._position.rules) ** turn for turn in range(left)):
            return False
        if size * self._work_per_code > self._budget:
            raise OutOfBudgetError
        self._budget -= size * self._work_per_code
        return self._wins_after(codes, left, self._guess(codes))

    def _worst_case(self, guess: str) -> tuple[int, int]:
        parts = self._codebook.split(self._codebook.everything, guess)
        sizes = [part.bit_count() for part in parts]
        return max(sizes, default=0), sum(sizes)  # The sum is one less for a code that fits.

    def _guess(self, codes: Codes) -> str:
        """Go through the codes and not the guesses, which are far more, scoring all at once."""
        by_clue: dict[int, Counts] = defaultdict(lambda: [0] * codes.bit_count().bit_length())
        fitting = 0
        for code in self._codebook.names(codes):
            fitting |= self._guesses.only(code)
            for clue, guesses in self._guesses.guesses_by_clue(code).items():
                _add_one(by_clue[clue], guesses)
        legal = fitting if self._position.rules.hard else self._guesses.everything
        best = _smallest_maximum(list(by_clue.values()), legal)
        return self._guesses.first(best & fitting or best)


def _add_one(counts: Counts, carry: Codes) -> None:
    """Add one to the number of each guess in `carry`."""
    for bit, guesses in enumerate(counts):
        counts[bit] = guesses ^ carry
        carry = guesses & carry
        if not carry:
            return


def _smallest_maximum(by_clue: list[Counts], guesses: Codes) -> Codes:
    """Return those of the guesses whose largest count is smallest, going from the top bit down."""
    # For each clue, the guesses whose largest count may still turn out to be that clue's.
    leading = [guesses] * len(by_clue)
    for bit in reversed(range(len(by_clue[0]))):
        ones = [counts[bit] & leads for counts, leads in zip(by_clue, leading, strict=True)]
        zeros = guesses ^ (guesses & reduce(or_, ones))
        if zeros:
            guesses = zeros
        else:
            leading = ones
    return guesses
