"""Which sentence the coach says. `ui/text/coach/` has the words."""

from enum import Enum, auto


class Line(Enum):
    # Bagels
    CROSS_OUT_BAGELS = auto()
    BAGEL_TILES = auto()
    # Only Ones Left
    CLUE_FOR_EACH = auto()
    ONLY_LEFT = auto()
    ONLY_EARNERS = auto()
    SO_IN = auto()
    SO_IN_AND_MOVES = auto()
    SO_IN_AND_STAYS = auto()
    KEYS_LEFT = auto()
    NO_FERMI_PLACE_TAKEN = auto()
    NO_FERMI_MOVES = auto()
    ONLY_FERMIS = auto()
    # All Used Up
    CLUES_TAKEN = auto()
    NO_CLUE_LEFT = auto()
    CODE_FULL = auto()
    # Stay or Move
    FERMIS_TAKEN = auto()
    PICOS_TAKEN = auto()
    STAYS = auto()
    MOVES = auto()
    FERMI_TILES = auto()
    PICO_TILES = auto()
    # Last Place
    NOT_THERE = auto()
    NEVER_FIRST = auto()
    ONE_PLACE_LEFT = auto()
    ONE_PLACE_EMPTY = auto()
    NOT_THESE = auto()
    ONE_SYMBOL_LEFT = auto()
    # No Room
    WOULD_MOVE = auto()
    OTHER_PLACES_TAKEN = auto()
    WOULD_STAY = auto()
    PLACE_TAKEN = auto()
    # Same Spot
    SAME_SPOT = auto()
    TWO_SPOTS = auto()
    NOT_BOTH = auto()
    EVERY_SPOT = auto()
    NEVER_FERMI = auto()
    NOWHERE = auto()
    # Swap
    SWAP_WON = auto()
    SWAP_LOST = auto()
    IN_AND_OUT = auto()
    SWAP_EVEN = auto()
    IN_TOO = auto()
    SHARED_BUT_MORE = auto()
    EXTRA_CLUES = auto()
    SHARED_EARN_ALL = auto()
    SHARED_AND_EVEN = auto()
    NO_MORE_CLUES = auto()
    # Count Up
    ROW_HOLDS = auto()
    ROWS_HOLD = auto()
    ROWS_ADD_UP = auto()
    COUNT_ONCE = auto()
    ROWS_OVERFLOW = auto()
    ROOM_LEFT = auto()
    MORE_THAN_PLACES = auto()
    IN_BOTH = auto()
    ADD_KNOWN = auto()
    WHOLE_CODE = auto()
    CODE_NEEDS = auto()
    # Try Each Way
    WAYS_OF_ROW = auto()
    WAYS_OF_SYMBOL = auto()
    SUPPOSE_IN = auto()
    WAY_DROPS = auto()
    MISSES_DROPPED = auto()
    TOO_MANY_CLUES = auto()
    TOO_MANY_FERMIS = auto()
    TOO_MANY_PICOS = auto()
    TOO_FEW_CLUES = auto()
    TOO_FEW_FERMIS = auto()
    TOO_FEW_PICOS = auto()
    ONE_WAY_LEFT = auto()
    WAY_TAKES_CLUES = auto()
    EVERY_WAY_PLACES = auto()
    EVERY_WAY_HAS = auto()
    NO_WAY_HAS = auto()
    NO_WAY_WORKS = auto()
    # When no trick applies
    READ_FERMIS = auto()
    READ_PICOS = auto()
    READ_CLUES = auto()
    READ_HOW_MANY_STAY = auto()
    FEW_CODES = auto()
    NO_TRICK = auto()
    GIFT = auto()
    # A mark that is in doubt
    MARKED_OUT = auto()
    MARKED_IN = auto()
    MARKED_HERE = auto()
    MARKED_NOT_HERE = auto()
    FITS_ALL = auto()
    FITS_LIT = auto()
    FITS_MARKS = auto()
    BUT_HAS = auto()
    BUT_LACKS = auto()
    BUT_HAS_HERE = auto()
    BUT_LACKS_HERE = auto()
    BREAKS_IF_OUT = auto()
    BREAKS_IF_IN = auto()
    BREAKS_IF_HERE = auto()
    BREAKS_IF_NOT_HERE = auto()
    BREAKS_MARKS = auto()
    RUB_OUT = auto()


class Verdict(Enum):
    """How a dashed row fares against the real ones."""

    FITS = auto()
    FITS_LIT = auto()
    TOO_MANY_CLUES = auto()
    TOO_MANY_FERMIS = auto()
    TOO_MANY_PICOS = auto()
    TOO_FEW_CLUES = auto()
    TOO_FEW_FERMIS = auto()
    TOO_FEW_PICOS = auto()

    @property
    def fails(self) -> bool:
        return self not in (Verdict.FITS, Verdict.FITS_LIT)
