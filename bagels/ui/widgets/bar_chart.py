"""A small bar chart, for the review and the statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.ui.style.painting import draw_box, draw_text, sized_font, smooth_painter, unit
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.style.theme import theme_of


class Bar(NamedTuple):
    share: float  # of the chart's height
    figure: str  # written above
    name: str  # written below
    accented: bool = True


class BarChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, unit(self) * 5)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        size = unit(self)
        theme = theme_of(self.palette())
        font = sized_font(size * SMALL_TEXT)
        line = size * 1.35
        pitch = min(self.width() / len(self.bars), size * 6)
        start = (self.width() - pitch * len(self.bars)) / 2
        floor = self.height() - line
        fits = QFontMetricsF(font).horizontalAdvance
        with smooth_painter(self) as painter:
            for order, bar in enumerate(self.bars):
                left = start + order * pitch
                height = max(2, (floor - line) * bar.share)
                rect = QRectF(left + pitch * 0.16, floor - height, pitch * 0.68, height)
                draw_box(painter, rect, 3, theme.accent if bar.accented else theme.line)
                # What would run into its neighbour is left to the words beside the chart.
                if fits(bar.name) < pitch or (order % 2 == 0 and fits(bar.name) < 2 * pitch):
                    draw_text(
                        painter, QRectF(left, floor, pitch, line), bar.name, font, theme.muted
                    )
                if fits(bar.figure) < pitch:
                    above = QRectF(left, rect.top() - line, pitch, line)
                    draw_text(painter, above, bar.figure, font, theme.text)
