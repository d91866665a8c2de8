"""How much room the game needs. Sizes are in units: the size of ordinary text."""

import math

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from bagels.core.rules import Rules
from bagels.ui.style.painting import font_size

_CONTROLS, _REVIEW, _MARGINS = 17.6, 26, 4.5


def plain_unit() -> int:
    """A shade above the system's text size, zoom included, in pixels."""
    return round(font_size(QApplication.font()) * 1.08)


def wanted(rules: Rules) -> QSize:
    """Room for every row, and for a word on every chip."""
    width = 27 + rules.length * (10.6 if rules.length <= 4 else 9)
    return QSize(max(59, round(width)), max(40, 20 + rules.guesses * 2))


def smallest(rules: Rules, reviewing: bool) -> QSize:
    """Room for the longest headline, and for clues that can still be read."""
    board = max(28, 7 + rules.length * 4.4)
    return QSize(round(board + _MARGINS + (_REVIEW if reviewing else _CONTROLS)), 33)


def unit_for(room: QSize, rules: Rules, reviewing: bool) -> int:
    """Text grows more slowly than the window, and shrinks only if the screen is too small."""

    def times(size: QSize) -> float:
        return min(room.width() / size.width(), room.height() / size.height())

    plain = plain_unit()
    growth = math.sqrt(max(1, times(wanted(rules)) / plain))
    return max(8, int(min(plain * growth, times(smallest(rules, reviewing)))))


def controls_width(room: QSize, rules: Rules, reviewing: bool, unit: int) -> int:
    """The controls take a share of whatever width is beyond the wanted one."""
    spare = max(0, room.width() - wanted(rules).width() * unit)
    return round(_REVIEW * unit + spare * 0.6 if reviewing else _CONTROLS * unit + spare * 0.3)
