"""The keypad's keys: digits, arrows and Erase."""

import sys

from PySide6.QtCore import QPointF, QRectF, QTimerEvent, Signal
from PySide6.QtGui import QContextMenuEvent, QPainter

from bagels.core.game import Note
from bagels.core.rules import Rules
from bagels.ui.announcer import describe
from bagels.ui.style.painting import draw_cross, draw_symbol, draw_text, sized_font, stroke, unit
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.style.theme import Theme
from bagels.ui.text.language import tr
from bagels.ui.text.symbols import in_series, note_name, shows_emoji, spoken, written
from bagels.ui.widgets.buttons import Button

_LONG_PRESS_MS = 550


class DigitButton(Button):
    noted = Signal()  # by a right click or a long press

    def __init__(self, digit: str) -> None:
        super().__init__(scale=1.85)
        self._digit = digit
        self._note = Note.UNMARKED
        self._timer = 0
        self._held = False
        self.pressed.connect(self._start_timing)
        self.released.connect(self._stop_timing)

    def show_symbol(self, rules: Rules, note: Note) -> None:
        self._note = note
        self.setText(written(rules, self._digit))
        self.setAccessibleName(spoken(rules, self._digit))
        details = [] if note is Note.UNMARKED else [note_name(note)]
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

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        draw_symbol(painter, rect, self.text(), self.text_size(), ink, self._note, theme)
        if self.text() != self._digit:  # the key to press for this emoji
            size = unit(self) * SMALL_TEXT
            corner = QRectF(size * 0.2, size * 0.2, size, size)
            draw_text(painter, corner, self._digit, sized_font(size), theme.muted)


class ArrowButton(Button):
    def __init__(self, across: int, down: int) -> None:
        super().__init__(scale=1.85, soft=True)
        self._along = QPointF(across, down)
        self._aside = QPointF(down, across)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        reach = self.text_size() * 0.36
        centre = rect.center()
        stroke(painter, ink, reach / 3.4)
        painter.drawLine(centre - self._along * reach, centre + self._along * reach)
        head = ((0.35, -0.65), (1, 0), (0.35, 0.65))
        painter.drawPolyline(
            [centre + (self._along * x + self._aside * y) * reach for x, y in head]
        )


class EraseButton(Button):
    def __init__(self) -> None:
        super().__init__(scale=1.85, soft=True)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        reach = self.text_size() * 0.5
        centre = rect.center()
        stroke(painter, ink, reach / 5.5)
        corners = ((-1.1, 0), (-0.5, -0.7), (1, -0.7), (1, 0.7), (-0.5, 0.7))
        painter.drawPolygon([centre + QPointF(x, y) * reach for x, y in corners])
        draw_cross(painter, centre + QPointF(reach * 0.2, 0), reach * 0.27)
