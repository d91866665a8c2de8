"""How much room the game needs. Sizes are in units: a unit is the height of ordinary text."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QSize

from bagels.core.rules import Rules

# In pixels:
SMALLEST_WINDOW = QSize(360, 480)
SMALLEST_TARGET = 24  # for a finger

SMALL_TEXT = 0.9  # nothing is written smaller, unless a narrow window leaves no choice
GAP = 0.5

_ROOMY = (56, 38)  # in a larger window, everything grows


class Arrangement(Enum):
    """Where the keypad and an open panel go."""

    BESIDE = auto()  # beside the board, the panel above the keypad
    LOW = auto()  # all three side by side
    STACKED = auto()  # under the board, the panel in the keypad's place


class Scale(NamedTuple):
    unit: int  # in pixels
    arrangement: Arrangement


def wanted(rules: Rules) -> QSize:
    """The window's own choice of size: room for a word on every chip, and for the usual rows."""
    width = 26 + rules.length * (10.6 if rules.length <= 4 else 9)
    return QSize(max(58, round(width)), 46)


def widest(rules: Rules) -> int:
    """In a wider window, the game stands in the middle."""
    return wanted(rules).width() + 12


def board_width(rules: Rules) -> int:
    """What the board would like, beside the keypad."""
    return wanted(rules).width() - 20


def grown_unit(room: QSize) -> float:
    return min(room.width() / _ROOMY[0], room.height() / _ROOMY[1])


def scale_for(room: QSize, rules: Rules, plain_unit: int, zoom: float) -> Scale:
    """Text grows with the window, and shrinks only as far as the best arrangement makes it."""
    board = max(22, 8 + rules.length * 3.6)
    least = {
        Arrangement.BESIDE: (board + 25, 36),
        Arrangement.LOW: (board + 36, 30),
        Arrangement.STACKED: (25, 46),
    }
    liked = max(plain_unit, grown_unit(room) * zoom)
    scales = [
        Scale(int(min(liked, room.width() / width, room.height() / height)), arrangement)
        for arrangement, (width, height) in least.items()
    ]
    return max(scales, key=lambda scale: scale.unit)
