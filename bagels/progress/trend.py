"""How the share of good guesses has moved, over the latest games played without help."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.progress.card import ProgressCard
from bagels.progress.view import Trend
from bagels.progress.words import trend_badge, trend_heard, trend_note
from bagels.text.language import percent, tr, with_full_stop
from bagels.widgets.painting import (
    draw_text,
    line_through,
    polygon,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.parts import Badge
from bagels.widgets.theme import SMALL_TEXT, Theme, theme_of


class TrendCard(ProgressCard):
    def __init__(self) -> None:
        super().__init__()
        self.trend = Trend()
        self._badge = Badge()
        self._line = TrendLine()
        self.add_row(self.title, self._badge)
        self.column.addWidget(self._line, 1)
        self.column.addWidget(self.note)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_trend(self, trend: Trend) -> None:
        self.trend = trend
        self.title.setText(tr("Good guesses"))
        self._badge.setText(trend_badge(trend))
        self._badge.setVisible(bool(trend.shares))
        self._line.show_shares(trend.shares)
        self.note.setText(trend_note(trend))
        heard = [with_full_stop(self.title.text()), trend_heard(trend), self.note.text()]
        self.setAccessibleName(" ".join(filter(None, heard)))


class TrendLine(QWidget):
    """Its scale is never less than half of the whole, so that a small change looks small."""

    def __init__(self) -> None:
        super().__init__()
        self._shares: Sequence[float] = ()
        self._floor = 0.0

    def show_shares(self, shares: Sequence[float]) -> None:
        self._shares = shares
        self._floor = 0.5 if min(shares, default=0) >= 0.5 else 0
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, round(unit(self) * 4.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = unit(self)
        theme = theme_of(self.palette())
        font = sized_font(size * SMALL_TEXT)
        scale = QFontMetricsF(font).horizontalAdvance(percent(1))
        plot = QRectF(self.rect()).adjusted(scale + size * 0.6, size * 0.6, -size / 2, -size * 0.6)
        with smooth_painter(self) as painter:
            if self._shares:
                self._paint_ground(painter, plot, theme)
            for share in (self._floor, (self._floor + 1) / 2, 1):
                level = round(self._level(share, plot))
                painter.fillRect(QRectF(plot.left(), level, plot.width(), 1), QColor(theme.line))
                draw_text(painter, QRectF(0, level, scale, 0), percent(share), font, theme.muted)
            if points := self._points(plot):
                stroke(painter, theme.good, size / 4.5)
                painter.drawPath(line_through(points))
                painter.setBrush(QColor(theme.good))
                painter.drawEllipse(points[-1], size / 4.5, size / 4.5)

    def _paint_ground(self, painter: QPainter, plot: QRectF, theme: Theme) -> None:
        points = self._points(plot)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.good_soft))
        painter.drawPath(
            polygon([*points, plot.bottomRight(), QPointF(points[0].x(), plot.bottom())])
        )

    def _level(self, share: float, plot: QRectF) -> float:
        return plot.bottom() - plot.height() * (share - self._floor) / (1 - self._floor)

    def _points(self, plot: QRectF) -> list[QPointF]:
        last = len(self._shares) - 1
        pitch = plot.width() / max(1, last)
        return [
            QPointF(plot.right() - (last - order) * pitch, self._level(share, plot))
            for order, share in enumerate(self._shares)
        ]
