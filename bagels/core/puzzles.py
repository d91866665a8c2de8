"""What a puzzle can be like."""

from bagels.core.rules import CLASSIC, Rules
from bagels.core.tricks import COMPARING, ONE_ROW, TRICKS

GRADES = ("easy", "medium", "hard")
LEVELS = (1, 2, 3)  # the grades, as numbers
GRADE_TRICKS = (ONE_ROW, ONE_ROW + COMPARING, TRICKS)  # that each grade may need
PUZZLE_LENGTHS = range(2, 5)
PUZZLE_ROWS = range(2, 7)
# How many steps the solution of each grade has, by the length of the code.
GRADE_STEPS = {
    2: (range(2, 5), range(4, 7), range(6, 9)),
    3: (range(2, 5), range(5, 8), range(6, 11)),
    4: (range(3, 7), range(6, 10), range(7, 14)),
}


def puzzle_rules(rules: Rules) -> Rules:
    """The nearest rules that a puzzle can have."""
    length = rules.length if rules.length in PUZZLE_LENGTHS else CLASSIC.length
    return Rules(length, symbols=rules.symbols, leading_zero=rules.leading_zero)
