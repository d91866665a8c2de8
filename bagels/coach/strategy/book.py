"""The opening books: large three-digit positions, solved in advance by tools/make_book.py.

A position is no easier or harder if its digits are renamed, or its places or turns reordered.
So a book holds each position in one standard form only.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

from bagels.assets import resource
from bagels.coach.position import Position
from bagels.coach.strategy.candidates import interchangeable, without
from bagels.coach.strategy.search import Solution
from bagels.core.clues import Clue, Turn
from bagels.core.rules import CLASSIC, DIGITS, Rules

# With no more guesses left than this, a search is quick and needs no book.
FEW_GUESSES = 2


def few_codes(rules: Rules) -> int:
    """Return the most codes for which a search is quick and needs no book."""
    # Where 0 is unlike the other digits, there are more different guesses to try.
    return 40 if rules.leading_zero or rules.hard else 30


def has_book(rules: Rules) -> bool:
    """Say whether the code is three different digits and the clues are counted."""
    return (rules.length, rules.repeats, rules.clues) == (3, CLASSIC.repeats, CLASSIC.clues)


def book_file(rules: Rules) -> str:
    hard = "-hard" if rules.hard else ""
    zero = "" if rules.leading_zero else "-no-leading-zero"
    return f"opening-book{hard}{zero}.tsv"


def is_quick(position: Position) -> bool:
    return position.possible <= few_codes(position.rules) or position.left <= FEW_GUESSES


class StandardForm(NamedTuple):
    """One way to write a position, and how to get back from it."""

    text: str  # such as "012:0,1 345:1,0": each guess with its Fermis and Picos
    digits: str  # the real digit for each of the form's digits
    places: tuple[int, ...]  # the real place for each of the form's places

    def restore(self, guess: str) -> str:
        """Return the real guess for one that is written in this form."""
        return "".join(self.digits[int(guess[self.places.index(i)])] for i in range(len(guess)))

    def write(self, guess: str) -> str:
        return "".join(str(self.digits.index(guess[place])) for place in self.places)


def standard_form(position: Position) -> StandardForm:
    """Return the first, in alphabetical order, of all the ways to write the position."""
    turns = [position.turns[row] for row in position.essential_rows()]
    kept = without(DIGITS, interchangeable(position.rules, DIGITS))  # digits that keep their names
    return min(
        _form(order, places, kept)
        for order in permutations(turns)
        for places in place_orders(position.rules)
    )


def place_orders(rules: Rules) -> list[tuple[int, ...]]:
    """Return the orders that the places can be put in. If 0 may not lead, the first stays first."""
    orders = permutations(range(rules.length))
    return [order for order in orders if rules.leading_zero or order[0] == 0]


def _form(turns: tuple[Turn, ...], places: tuple[int, ...], kept: str) -> StandardForm:
    """Write the turns with their places in this order, and their digits renamed.

    The digits in `kept` stay as they are. The others are numbered in the order that they appear.
    """
    guesses = ["".join(turn.guess[place] for place in places) for turn in turns]
    digits = "".join(dict.fromkeys(kept + "".join(guesses) + DIGITS))
    renamed = str.maketrans(digits, DIGITS)
    text = " ".join(
        f"{guess.translate(renamed)}:{clues.count(Clue.FERMI)},{clues.count(Clue.PICO)}"
        for guess, (_, clues) in zip(guesses, turns, strict=True)
    )
    return StandardForm(text, digits, places)


def look_up(position: Position) -> Solution | None:
    """Return the solution of a position that is not quick.

    A book for hard mode may have none if an earlier guess did not fit the clues before it.
    """
    form = standard_form(position)
    solutions = entries(book_file(position.rules)).get(form.text)
    if not solutions:
        return None
    # A position's entries end where another guess to spare would make no difference.
    solution = solutions[min(position.left, max(solutions))]
    return solution._replace(guess=form.restore(solution.guess))


@cache
def entries(file: str) -> dict[str, dict[int, Solution]]:
    """Return the solutions for each standard form, by the number of guesses left."""
    _header, *lines = resource(file).read_text(encoding="ascii").splitlines()
    book: dict[str, dict[int, Solution]] = {}
    for line in lines:
        text, left, guess, cost = line.split("\t")
        book.setdefault(text, {})[int(left)] = Solution(guess, int(cost))
    return book
