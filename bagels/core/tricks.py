"""The ten tricks, in the order in which they are learnt, and the puzzles that need them."""

from enum import Enum

from bagels.core.rules import CLASSIC, Rules


class Trick(Enum):
    """A named way to reason. Each value is its name in a saved record and on the command line."""

    # These read one row, or none.
    BAGELS = "bagels"
    ONLY_ONES_LEFT = "only-ones-left"
    ALL_USED_UP = "all-used-up"
    STAY_OR_MOVE = "stay-or-move"
    LAST_PLACE = "last-place"
    NO_ROOM = "no-room"
    # These compare rows.
    SAME_SPOT = "same-spot"
    SWAP = "swap"
    COUNT_UP = "count-up"
    # This follows a pretend mark with one-row tricks.
    WHAT_IF = "what-if"


TRICKS = tuple(Trick)
ONE_ROW = TRICKS[: TRICKS.index(Trick.SAME_SPOT)]
COMPARING = (Trick.SAME_SPOT, Trick.SWAP, Trick.COUNT_UP)


DIFFICULTY_NAMES = ("easy", "medium", "hard", "expert")
DIFFICULTIES = (1, 2, 3, 4)
EASY, MEDIUM, HARD, EXPERT = DIFFICULTIES
MIXED = (EASY, MEDIUM, HARD)  # on a worksheet for a whole class
PUZZLE_LENGTHS = range(2, 5)
PUZZLE_ROWS = range(2, 7)


def puzzle_lengths(difficulty: int) -> range:
    """Return the lengths of code that a difficulty offers."""
    # No code of two symbols needs more than one short What If.
    return PUZZLE_LENGTHS[1:] if difficulty == EXPERT else PUZZLE_LENGTHS


def puzzle_rules(rules: Rules, difficulty: int = EASY) -> Rules:
    """Return the nearest rules that a puzzle can have."""
    length = rules.length if rules.length in puzzle_lengths(difficulty) else CLASSIC.length
    return Rules(length, symbols=rules.symbols, leading_zero=rules.leading_zero)
