"""A check box that is drawn as a switch, at the end of its words."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox

from bagels.ui.style.painting import (
    draw_box,
    draw_tick,
    fitted_font,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.ui.style.theme import Theme, theme_of
from bagels.ui.widgets.buttons import HEIGHT


class Switch(QCheckBox):
    def sizeHint(self) -> QSize:
        return QSize(unit(self) * 12, round(unit(self) * HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Some desktops let Return turn a check box. Here it is for the coloured button."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        size = unit(self)
        track = QRectF(self.width() - size * 3.2 - 4, 0, size * 3.2, size * 1.8)
        track.moveTop((self.height() - track.height()) / 2)
        words = QRectF(0, 0, track.left() - size / 2, self.height())
        with smooth_painter(self) as painter:
            painter.setPen(QColor(theme.text))
            painter.setFont(fitted_font(words, self.text(), sized_font(size)))
            flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(words, flags, self.text())
            self._paint_switch(painter, track, theme)

    def _paint_switch(self, painter: QPainter, track: QRectF, theme: Theme) -> None:
        radius = track.height() / 2
        knob = QRectF(track.topLeft(), track.size().boundedTo(track.size().transposed()))
        knob.adjust(radius / 4, radius / 4, -radius / 4, -radius / 4)
        if self.isChecked():
            knob.moveRight(track.right() - radius / 4)
            draw_box(painter, track, radius, theme.accent)
            draw_box(painter, knob, radius, theme.on_colour)
            stroke(painter, theme.accent, radius / 6)
            draw_tick(painter, knob.center(), radius * 0.36)
        else:
            draw_box(painter, track, radius, theme.tile, theme.muted)
            draw_box(painter, knob, radius, theme.muted)
        if self.hasFocus():
            draw_box(painter, track.adjusted(-4, -4, 4, 4), radius + 4, None, theme.text, 2)
