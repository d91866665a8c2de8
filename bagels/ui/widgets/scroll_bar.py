"""A slim scroll bar: a rounded handle, with no track and no arrows."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent, QTransform
from PySide6.QtWidgets import QScrollBar

from bagels.ui.style.painting import draw_box, smooth_painter, unit
from bagels.ui.style.theme import theme_of

_SHORTEST = 2  # the handle, in units


class ScrollBar(QScrollBar):
    """It takes the mouse itself, because Qt's would still have arrows at the ends."""

    def __init__(self, orientation: Qt.Orientation = Qt.Orientation.Vertical) -> None:
        super().__init__(orientation)
        self._grip = 0.0  # how far down the handle it is held
        # All is worked out for an upright bar. This swaps x and y for one that lies flat.
        upright = orientation is Qt.Orientation.Vertical
        self._turn = QTransform() if upright else QTransform(0, 1, 1, 0, 0, 0)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def sizeHint(self) -> QSize:
        return QSize(unit(self), unit(self))

    def _track(self) -> QRectF:
        return self._turn.mapRect(QRectF(self.rect()))

    def _handle(self) -> QRectF:
        track = self._track()
        share = self.pageStep() / max(1, self.maximum() + self.pageStep())
        length = min(max(track.height() * share, unit(self) * _SHORTEST), track.height())
        top = (track.height() - length) * self.value() / max(1, self.maximum())
        return QRectF(0, top, track.width(), length)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        handle = self._handle()
        point = self._turn.map(event.position())
        self._grip = point.y() - handle.top() if handle.contains(point) else handle.height() / 2
        self.setSliderDown(True)
        self.mouseMoveEvent(event)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        travel = self._track().height() - self._handle().height()
        top = self._turn.map(event.position()).y() - self._grip
        if self.isSliderDown() and travel:
            self.setValue(round(self.maximum() * top / travel))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        width = self._track().width()
        handle = self._handle().adjusted(width * 0.4, 1, -width * 0.2, -1)
        fill = theme.accent if self.isSliderDown() else theme.muted
        with smooth_painter(self) as painter:
            draw_box(painter, self._turn.mapRect(handle), handle.width() / 2, fill)
