"""The ten tricks that the coach teaches, in the order in which they are learnt."""

from enum import Enum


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
