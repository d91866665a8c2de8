"""A small bar chart, for the review and the statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.ui.style.painting import draw_box, draw_text, sized_font, smooth_painter, unit
from bagels.ui.style.theme import theme_of


class Bar(NamedTuple):
    share: float  # of the chart's height
    figure: str  # written above
    best: float = 0  # drawn as an outline, where it is higher


class BarChart(QWidget):
    """Bars numbered from one."""

    def __init__(self, height: float) -> None:
        super().__init__()
        self._height = height
        self._bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self._bars = bars
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(unit(self) * 20, round(unit(self) * self._height))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, unit(self) * 5)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._bars:
            return
        size, theme = unit(self), theme_of(self.palette())
        font, line = sized_font(size * 0.88), size * 1.35
        step = min(self.width() / len(self._bars), size * 6)
        start, floor = (self.width() - step * len(self._bars)) / 2, self.height() - line
        widest = max(QFontMetricsF(font).horizontalAdvance(bar.figure) for bar in self._bars)
        with smooth_painter(self) as painter:
            for order, bar in enumerate(self._bars):
                left = start + order * step
                rects = [
                    QRectF(left + step * 0.18, floor - height, step * 0.64, height)
                    for height in (max(2, (floor - line) * part) for part in (bar.share, bar.best))
                ]
                if bar.best > bar.share:
                    draw_box(painter, rects[1], 3, None, theme.muted)
                draw_box(painter, rects[0], 3, theme.accent if bar.share else theme.line)
                if step > size * 1.5 or order % 2 == 0:
                    below = QRectF(left, floor, step, line)
                    draw_text(painter, below, str(order + 1), font, theme.muted)
                if widest < step:  # crowded figures are left to the words beside the chart
                    above = QRectF(left, min(rect.top() for rect in rects) - line, step, line)
                    draw_text(painter, above, bar.figure, font, theme.text)
