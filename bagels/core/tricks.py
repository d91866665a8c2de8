"""The ten tricks, in the order in which they are learnt, and the puzzles that need them."""

from enum import Enum

from bagels.core.rules import CLASSIC, Rules


class Trick(Enum):
    """Each value is its name in a saved record and on the command line."""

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
    TRY_EACH_WAY = "try-each-way"


TRICKS = tuple(Trick)
ONE_ROW = TRICKS[: TRICKS.index(Trick.SAME_SPOT)]
COMPARING = (Trick.SAME_SPOT, Trick.SWAP, Trick.COUNT_UP)


DIFFICULTY_NAMES = ("easy", "medium", "hard")
DIFFICULTIES = (1, 2, 3)
TRICKS_ALLOWED = (ONE_ROW, ONE_ROW + COMPARING, TRICKS)  # that each difficulty may need
PUZZLE_LENGTHS = range(2, 5)
PUZZLE_ROWS = range(2, 7)
# How many steps the solution of each difficulty has, by the length of the code.
SOLUTION_STEPS = {
    2: (range(2, 5), range(4, 7), range(6, 9)),
    3: (range(2, 5), range(5, 8), range(6, 11)),
    4: (range(3, 7), range(6, 10), range(7, 14)),
}


def puzzle_rules(rules: Rules) -> Rules:
    """Return the nearest rules that a puzzle can have."""
    length = rules.length if rules.length in PUZZLE_LENGTHS else CLASSIC.length
    return Rules(length, symbols=rules.symbols, leading_zero=rules.leading_zero)
