"""How much room the game needs. Sizes are in units: a unit is the height of ordinary text."""

from typing import NamedTuple

from PySide6.QtCore import QSize

from bagels.core.rules import Rules

SMALLEST_WINDOW = QSize(360, 480)  # in pixels
SMALL_TEXT = 0.9  # nothing is written smaller, unless a narrow window leaves no choice

_ROOMY = (56, 36)  # in a larger window, everything grows
_LEAST_STACKED = (25, 44)
_LEAST_HEIGHT = 30
_LEAST_BESIDE_BOARD = 25


class Scale(NamedTuple):
    unit: int  # in pixels
    stacked: bool  # whether the keys are under the board, not beside it


def wanted(rules: Rules) -> QSize:
    """The window's own choice of size: room for a word on every chip, and for the usual rows."""
    width = 26 + rules.length * (10.6 if rules.length <= 4 else 9)
    return QSize(max(58, round(width)), 42)


def grown_unit(room: QSize) -> float:
    return min(room.width() / _ROOMY[0], room.height() / _ROOMY[1])


def scale_for(room: QSize, rules: Rules, plain_unit: int, zoom: float) -> Scale:
    """Text grows with the window, and shrinks only as far as it must. Parts stack if that helps."""
    width = room.width()
    height = room.height()
    least_width = _LEAST_BESIDE_BOARD + max(22, 8 + rules.length * 3.6)
    liked = max(plain_unit, grown_unit(room) * zoom)
    beside = int(min(liked, width / least_width, height / _LEAST_HEIGHT))
    stacked = int(min(liked, width / _LEAST_STACKED[0], height / _LEAST_STACKED[1]))
    return Scale(max(beside, stacked, 8), stacked > beside)
