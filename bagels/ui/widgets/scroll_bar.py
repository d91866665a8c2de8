"""A slim upright scroll bar: a rounded handle, with no track and no arrows."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QScrollBar

from bagels.ui.style.painting import draw_box, smooth_painter, unit
from bagels.ui.style.theme import theme_of

_SHORTEST = 2  # the handle, in units


class ScrollBar(QScrollBar):
    """It takes the mouse itself, because Qt's would still have arrows at the ends."""

    def __init__(self) -> None:
        super().__init__()
        self._grip = 0.0  # how far down the handle it is held
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def sizeHint(self) -> QSize:
        return QSize(unit(self), unit(self) * _SHORTEST)

    def _handle(self) -> QRectF:
        share = self.pageStep() / max(1, self.maximum() + self.pageStep())
        length = min(max(self.height() * share, unit(self) * _SHORTEST), self.height())
        top = (self.height() - length) * self.value() / max(1, self.maximum())
        return QRectF(0, top, self.width(), length)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        handle = self._handle()
        held = handle.contains(event.position())
        self._grip = event.position().y() - handle.top() if held else handle.height() / 2
        self.setSliderDown(True)
        self.mouseMoveEvent(event)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        travel = self.height() - self._handle().height()
        if self.isSliderDown() and travel:
            self.setValue(round(self.maximum() * (event.position().y() - self._grip) / travel))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        handle = self._handle().adjusted(self.width() * 0.4, 1, -self.width() * 0.2, -1)
        fill = theme.accent if self.isSliderDown() else theme.muted
        with smooth_painter(self) as painter:
            draw_box(painter, handle, handle.width() / 2, fill)
