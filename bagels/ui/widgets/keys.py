"""The keypad's keys: digits, arrows and Erase."""

import sys

from PySide6.QtCore import QPointF, QRectF, QTimerEvent, Signal
from PySide6.QtGui import QContextMenuEvent, QPainter

from bagels.core.clues import Clue
from bagels.core.marks import Mark, Shows
from bagels.core.rules import Rules
from bagels.ui.announcer import describe
from bagels.ui.style.marks import draw_symbol
from bagels.ui.style.painting import (
    draw_box,
    draw_chevron,
    draw_clue_shape,
    draw_cross,
    draw_dashed_box,
    draw_text,
    polygon,
    sized_font,
    stroke,
    unit,
)
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.style.theme import Theme, clue_colours
from bagels.ui.text.language import tr
from bagels.ui.text.rows import mark_spoken
from bagels.ui.text.symbols import clue_word, in_series, shows_emoji, spoken, written
from bagels.ui.widgets.buttons import Button

_LONG_PRESS_MS = 550


class DigitButton(Button):
    noted = Signal()  # by a right click or a long press

    def __init__(self, digit: str) -> None:
        super().__init__(scale=1.85)
        self._digit = digit
        self.mark = Mark()
        self.lit = False
        self.clue: Clue | None = None
        self._timer = 0
        self._held = False
        self.pressed.connect(self._start_timing)
        self.released.connect(self._stop_timing)

    def show_symbol(self, rules: Rules, mark: Mark, clue: Clue | None, lit: bool) -> None:
        """`clue` is what its tiles have earned, if the rules tell that."""
        self.mark = mark
        self.clue = clue
        self.lit = lit
        self.setText(written(rules, self._digit))
        self.setAccessibleName(spoken(rules, self._digit))
        details = [clue_word(rules, clue)] if clue else []
        if mark.shows is not Shows.NOTHING:
            details.append(mark_spoken(mark))
        if rules.symbols == "emoji":
            details.append(tr("key {digit}").format(digit=self._digit))
        describe(self, in_series(details))
        self.setToolTip(self.accessibleName() if shows_emoji(rules) else "")
        self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        # Windows turns a long touch into a right click as well, and once is enough.
        if not self._held:
            self.noted.emit()
        self._held = False

    def timerEvent(self, event: QTimerEvent) -> None:
        if event.timerId() != self._timer:
            super().timerEvent(event)
            return
        self._stop_timing()
        self.setDown(False)  # so that letting go types nothing
        self._held = sys.platform == "win32"
        self.noted.emit()

    def _start_timing(self) -> None:
        self._stop_timing()
        self._timer = self.startTimer(_LONG_PRESS_MS)
        self._held = False

    def _stop_timing(self) -> None:
        if self._timer:
            self.killTimer(self._timer)
            self._timer = 0

    def colours(self, theme: Theme) -> tuple[str, str]:
        if self.lit:
            return theme.coach_soft, theme.coach
        if self.mark.shows is Shows.OUT:
            return theme.window, theme.muted
        return clue_colours(theme, self.clue) if self.clue else super().colours(theme)

    def paint_ground(self, painter: QPainter, radius: float, theme: Theme) -> QRectF:
        if self.lit:
            top = super().paint_ground(painter, radius, theme)
            draw_box(painter, top, radius, None, theme.coach, 3)
            return top
        if self.mark.shows is not Shows.OUT:
            return super().paint_ground(painter, radius, theme)
        draw_dashed_box(painter, QRectF(self.rect()), radius, theme.line)
        return QRectF(self.rect())

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        on_colour = self.clue is not None and self.mark.shows is not Shows.OUT and not self.lit
        draw_symbol(painter, rect, self.text(), self.text_size(), ink, self.mark, theme, on_colour)
        if self.clue:
            reach = unit(self) * 0.65
            centre = rect.topRight() + QPointF(-reach, reach)
            draw_clue_shape(painter, centre, reach / 2, self.clue, ink)
        if self.text() != self._digit:  # the key to press for this emoji
            size = unit(self) * SMALL_TEXT
            corner = QRectF(size * 0.2, size * 0.2, size, size)
            draw_text(painter, corner, self._digit, sized_font(size), ink)


class ArrowButton(Button):
    def __init__(self, direction: int) -> None:
        super().__init__(scale=1.85, soft=True)
        self._direction = direction

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        reach = self.text_size() * 0.36
        along = QPointF(self._direction * reach, 0)
        stroke(painter, ink, reach / 3.4)
        painter.drawLine(rect.center() - along, rect.center() + along)
        draw_chevron(painter, rect.center() + along * 0.68, along * 0.64)


class EraseButton(Button):
    def __init__(self) -> None:
        super().__init__(scale=1.85, soft=True)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        reach = self.text_size() * 0.5
        centre = rect.center()
        stroke(painter, ink, reach / 5.5)
        corners = ((-1.1, 0), (-0.5, -0.7), (1, -0.7), (1, 0.7), (-0.5, 0.7))
        painter.drawPath(polygon([centre + QPointF(x, y) * reach for x, y in corners]))
        draw_cross(painter, centre + QPointF(reach * 0.2, 0), reach * 0.27)
