"""The opening book: Classic's large positions, solved in advance by tools/make_book.py.

Renaming digits, reordering places and reordering turns change no value, so the book holds each
position in one standard form only.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

from bagels.assets import resource
from bagels.coach.answers import Reason
from bagels.coach.play.search import Solution
from bagels.coach.position import Position
from bagels.core.clues import Clue, Turn
from bagels.core.rules import CLASSIC, DIGITS, Rules

BOOK_FILE = "opening-book.tsv"
# With no more codes than this, or no more guesses left, a search is quick and needs no book.
FEW_CODES = 40
FEW_GUESSES = 2


def has_book(rules: Rules) -> bool:
    """Say whether these are Classic's codes and clues, whatever the symbols and guess limit."""
    return (rules.length, rules.repeats, rules.clues) == (3, CLASSIC.repeats, CLASSIC.clues)


def is_quick(position: Position) -> bool:
    return position.possible <= FEW_CODES or position.left <= FEW_GUESSES


class Form(NamedTuple):
    """One way to write a position, and how to get back from it."""

    text: str  # such as "012:0,1 345:1,0": each guess with its Fermis and Picos
    digits: str  # the real digit for each of the form's digits
    places: tuple[int, ...]  # the real place for each of the form's places

    def restore(self, guess: str) -> str:
        """Return the real guess for one that is written in this form."""
        return "".join(self.digits[int(guess[self.places.index(i)])] for i in range(len(guess)))

    def write(self, guess: str) -> str:
        return "".join(str(self.digits.index(guess[place])) for place in self.places)


def standard_form(position: Position) -> Form:
    turns = [position.turns[row] for row in position.essential_rows()]
    return min(
        _form(order, places)
        for order in permutations(turns)
        for places in permutations(range(position.rules.length))
    )


def _form(turns: tuple[Turn, ...], places: tuple[int, ...]) -> Form:
    """Write the turns with their places in this order, numbering digits as they appear."""
    guesses = ["".join(turn.guess[place] for place in places) for turn in turns]
    digits = "".join(dict.fromkeys("".join(guesses) + DIGITS))
    renamed = str.maketrans(digits, DIGITS)
    text = " ".join(
        f"{guess.translate(renamed)}:{clues.count(Clue.FERMI)},{clues.count(Clue.PICO)}"
        for guess, (_, clues) in zip(guesses, turns, strict=True)
    )
    return Form(text, digits, places)


def look_up(position: Position) -> Solution:
    """Return the solution of a position that is not quick."""
    form = standard_form(position)
    solutions = entries()[form.text]
    # A position's entries end where another guess to spare would make no difference.
    solution = solutions[min(position.left, max(solutions))]
    return solution._replace(guess=form.restore(solution.guess))


@cache
def entries() -> dict[str, dict[int, Solution]]:
    """Return the solutions for each standard form, by the number of guesses left."""
    _header, *lines = resource(BOOK_FILE).read_text(encoding="ascii").splitlines()
    book: dict[str, dict[int, Solution]] = {}
    for line in lines:
        text, left, guess, cost, reason = line.split("\t")
        book.setdefault(text, {})[int(left)] = Solution(guess, int(cost), Reason[reason])
    return book
