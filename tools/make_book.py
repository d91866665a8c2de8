"""Write the opening books in resources/: python tools/make_book.py [FILE...]

With no file names it writes all four, which takes a few minutes.
"""

import sys
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache
from itertools import product

from bagels.assets import resource
from bagels.coach.codes import Codes
from bagels.coach.position import Position
from bagels.coach.strategy.book import (
    FEW_GUESSES,
    book_file,
    few_codes,
    place_orders,
    standard_form,
)
from bagels.coach.strategy.candidates import distinct_guesses, interchangeable, without
from bagels.coach.strategy.search import Node, Search, Solution
from bagels.core.rules import DIGITS, GUESSES, SWITCH, Rules

Costs = dict[Hashable, int]


class SharingSearch(Search):
    """A search that shares costs with others, and between sets of codes that differ in name only.

    Renaming is too slow for a hint, but saves most of the work of a whole book.
    """

    def __init__(self, position: Position, known: Costs, at_least: Costs) -> None:
        super().__init__(position)
        self._known = known
        self._at_least = at_least
        self._renamed = cache(self._rename)

    def _key(self, node: Node) -> Hashable:
        return self._renamed(node.codes), node.left

    def _rename(self, codes: Codes) -> str:
        columns = list(zip(*self._codebook.names(codes), strict=True))
        return min(
            renamed_by_frequency(self._rules, [columns[place] for place in places])
            for places in place_orders(self._rules)
        )


def renamed_by_frequency(rules: Rules, columns: list[tuple[str, ...]]) -> str:
    """Write out a set of codes with its digits renamed by how often each is in each place.

    `columns` holds the codes' digits place by place. Two sets that give the same text differ only
    in the names of their digits, and so cost the same.
    """
    free = interchangeable(rules, DIGITS)
    order = sorted(free, key=lambda digit: [column.count(digit) for column in columns])
    text = " ".join(map("".join, zip(*columns, strict=True)))
    renamed = text.translate(str.maketrans(without(DIGITS, free) + "".join(order), DIGITS))
    return "".join(sorted(renamed.split()))


def large_positions(rules: Rules) -> dict[str, Position]:
    """Return every position with more than a few codes, however it is reached, by standard form."""
    queue = [Position(rules)]
    found = {"": queue[0]}
    for position in queue:
        for guess in distinct_guesses(rules, position.fresh, absent=""):
            if rules.hard and not position.fits(guess):
                continue
            for outcome in position.outcomes(guess):
                if outcome.possible > few_codes(rules) and standard_form(outcome).text not in found:
                    turns = tuple(outcome.turns[row] for row in outcome.essential_rows())
                    queue.append(Position(rules, turns))
                    found[standard_form(outcome).text] = queue[-1]
    return found


def solutions(position: Position, known: Costs, at_least: Costs) -> Iterator[tuple[int, Solution]]:
    """Solve a position with more and more guesses left, until more would make no difference."""

    def solve(guesses: int) -> Solution:
        limited = replace(position, rules=replace(position.rules, guesses=guesses))
        return SharingSearch(limited, known, at_least).solve()

    fits = position.fits
    unhurried = solve(max(GUESSES))
    for left in range(FEW_GUESSES + 1, max(GUESSES)):
        solution = solve(len(position.turns) + left)
        yield left, solution
        if solution.cost == unhurried.cost and fits(solution.guess) == fits(unhurried.guess):
            return


def write_book(rules: Rules) -> None:
    known: Costs = {}
    at_least: Costs = {}
    lines = ["turns\tleft\tguess\tcost"]
    for text, position in sorted(large_positions(rules).items()):
        for left, (guess, cost) in solutions(position, known, at_least):
            guess = standard_form(position).write(guess)
            lines.append(f"{text}\t{left}\t{guess}\t{cost}")
            print(lines[-1], flush=True)
    resource(book_file(rules)).write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")


def main(files: list[str]) -> None:
    """Write the books with these file names, or all of them."""
    for hard, leading_zero in product(SWITCH, SWITCH):
        rules = Rules(hard=hard, leading_zero=leading_zero)
        if not files or book_file(rules) in files:
            write_book(rules)


if __name__ == "__main__":
    main(sys.argv[1:])
