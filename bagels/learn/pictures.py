"""A safe, shut or swinging open. It is drawn in a square of 100 by 100."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.core.course import MOST_STARS
from bagels.learn.stops import TO_PASS
from bagels.learn.words import needed_text
from bagels.widgets.board_page import ResultPanel
from bagels.widgets.face import Face, draw_face
from bagels.widgets.painting import (
    Motion,
    draw_box,
    draw_stars,
    mirrored,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.theme import GOLD, GOLD_EDGE, Theme, current_theme, outline

_DOOR = QRectF(19, 13, 70, 70)
_MILLISECONDS = 2200
_SPRING = QEasingCurve(QEasingCurve.Type.OutBack)


def draw_safe(
    painter: QPainter,
    rect: QRectF,
    colour: str,
    theme: Theme,
    opened: float = 0,
    draw_contents: Callable[[QPainter, QRectF], None] | None = None,
) -> None:
    """Draw a safe. As `opened` goes from 0 to 1 the dial spins, and then the door swings."""
    side = min(rect.width(), rect.height())
    swung = min(max(opened * 3 - 1.3, 0), 1)
    painter.save()
    painter.translate(rect.center() - QPointF(side, side) / 2)
    painter.scale(side / 100, side / 100)
    for left in 22, 74:
        draw_box(painter, QRectF(left, 86, 12, 10), 3, theme.text)
    draw_box(painter, _DOOR.adjusted(-8, -8, 8, 8), 14, colour)
    draw_box(painter, _DOOR, 8, theme.accent_soft)
    if draw_contents and swung:
        size = _DOOR.size() * _SPRING.valueForProgress(max(opened * 2.5 - 1.5, 0)) * 0.94
        contents = QRectF(QPointF(), size)
        contents.moveCenter(_DOOR.center())
        draw_contents(painter, contents)
    painter.translate(_DOOR.left(), 0)
    painter.scale(1 - swung * 1.26, 1)
    painter.translate(-_DOOR.left(), 0)
    door = theme.card if outline(theme) else QColor(colour).lighter(122).name()
    draw_box(painter, _DOOR, 8, door, outline(theme), 2)
    if swung < 0.8:
        _draw_dial(painter, opened * 1600, colour, theme)
    painter.restore()


def _draw_dial(painter: QPainter, degrees: float, colour: str, theme: Theme) -> None:
    painter.translate(_DOOR.center())
    painter.rotate(degrees)
    draw_box(painter, QRectF(-19, -19, 38, 38), 19, theme.card, outline(theme), 2)
    stroke(painter, colour, 4)
    painter.drawLines([QLineF(-12, 0, 12, 0), QLineF(0, -12, 0, 12)])
    draw_box(painter, QRectF(-6, -6, 12, 12), 6, colour)


def draw_gold(painter: QPainter, rect: QRectF) -> None:
    """Draw a heap of coins."""
    chance = Random(1)
    coin = QRectF(0, 0, rect.width() * 0.27, rect.width() * 0.27)
    for layer in reversed(range(4)):
        for order in range(4 - layer):
            across = (order - (3 - layer) / 2) * 0.23 + chance.uniform(-0.02, 0.02)
            coin.moveCenter(rect.center() + QPointF(across, 0.35 - layer * 0.19) * rect.width())
            draw_box(painter, coin, coin.width() / 2, GOLD, GOLD_EDGE, coin.width() / 9)


class OpeningSafe(Face):
    """A safe that holds gold, or else the player's bagel, above the stars of a passed stage."""

    def __init__(self) -> None:
        super().__init__()
        self._opening = Motion(self, self.update)

    def show_safe(self, is_open: bool, gold: bool, stars: int, animated: bool) -> None:
        self._is_open, self._gold, self._stars = is_open, gold, stars
        if animated and is_open:
            self._opening.start(_MILLISECONDS)
        self.update()

    def sizeHint(self) -> QSize:
        return super().sizeHint() * 1.4

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        rect = QRectF(self.rect())
        side = min(rect.width(), rect.height())
        under = side * 0.22 if self._stars else 0
        opened = self._opening.done if self._is_open else 0
        colour = theme.good if self._gold or self._stars else theme.accent

        def draw_contents(painter: QPainter, room: QRectF) -> None:
            if self._gold:
                draw_gold(painter, room)
            else:
                draw_face(painter, room, self.mood, self.outfit, theme)

        with smooth_painter(self) as painter:
            draw_safe(painter, rect.adjusted(0, 0, 0, -under), colour, theme, opened, draw_contents)
            if self._stars:
                lit = min(self._stars, int(opened**3 * MOST_STARS))
                draw_stars(
                    painter, QRectF(0, rect.height() - under, rect.width(), under), lit, theme
                )


class SafePanel(ResultPanel):
    face: OpeningSafe

    def __init__(self) -> None:
        super().__init__(OpeningSafe())


class SafesToGo(QWidget):
    """Three small safes beside the heading. Those that are still needed are shut."""

    def show_needed(self, needed: int) -> None:
        self._needed = needed
        self.setAccessibleName(needed_text(needed) if needed else "")
        self.setToolTip(self.accessibleName())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(TO_PASS * 3, 3) * unit(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        side = self.width() / TO_PASS
        opened = TO_PASS - self._needed
        with smooth_painter(self) as painter:
            for order in range(TO_PASS):
                rect = mirrored(QRectF(order * side, 0, side, self.height()), self)
                shut = theme.accent if order == opened else theme.muted
                colour = theme.good if order < opened else shut
                draw_safe(painter, rect, colour, theme, order < opened, draw_gold)
