"""What a puzzle can be like."""

from bagels.core.rules import CLASSIC, Rules

GRADES = ("easy", "medium", "hard")
LEVELS = (1, 2, 3)  # the hardest level of deduction that each grade needs
PUZZLE_LENGTHS = range(2, 5)
PUZZLE_ROWS = range(2, 7)


def puzzle_rules(rules: Rules) -> Rules:
    """The nearest rules that a puzzle can have."""
    length = rules.length if rules.length in PUZZLE_LENGTHS else CLASSIC.length
    return Rules(length, symbols=rules.symbols, leading_zero=rules.leading_zero)
