"""A QPushButton that paints itself, and leaves its keys to the window."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from bagels.ui.style.painting import (
    draw_box,
    draw_cross,
    draw_fitted_text,
    smooth_painter,
    stroke,
    unit,
)
from bagels.ui.style.theme import Theme, theme_of


class Button(QPushButton):
    def __init__(self, scale: float = 1.1, soft: bool = False) -> None:
        super().__init__()
        self._scale = scale
        self._soft = soft
        self._primary = False
        # A click leaves the focus where it was, so Space never repeats it.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def set_primary(self, primary: bool) -> None:
        if primary != self._primary:
            self._primary = primary
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1)  # its row or grid shares out the room

    def nextCheckState(self) -> None:
        """Whether it is on comes from the view state, not from being pressed."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        rect = QRectF(self.rect())
        fill, ink = self.colours(theme)
        radius = min(unit(self) * 0.75, rect.height() / 3)
        with smooth_painter(self) as painter:
            edge = None if self._primary else theme.accent if self.isChecked() else theme.line
            draw_box(painter, rect, radius, fill, edge, 2 if self.isChecked() else 1)
            if self.isEnabled() and (self.isDown() or self.underMouse()):
                wash = QColor(ink)
                wash.setAlpha(36 if self.isDown() else 14)
                draw_box(painter, rect, radius, wash.name(QColor.NameFormat.HexArgb))
            if self.hasFocus():
                draw_box(painter, rect.adjusted(3, 3, -3, -3), radius - 3, None, ink, 2)
            self.paint_face(painter, rect, ink, theme)

    def colours(self, theme: Theme) -> tuple[str, str]:
        if self._primary:
            return theme.accent, theme.on_accent
        if not self.isEnabled():
            return theme.window, theme.muted
        if self.isChecked():
            return theme.tile, theme.accent
        return theme.tile if self._soft else theme.card, theme.text

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        bold = self._primary or self.isChecked() or self._scale > 1.3
        edge = unit(self) * 0.35
        room = rect.adjusted(edge, 1, -edge, -1)
        draw_fitted_text(painter, room, self.text(), self.text_size(), bold, ink)

    def text_size(self) -> float:
        return min(unit(self) * self._scale, self.height() * 0.56)


class CloseButton(Button):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_name(self, name: str) -> None:
        self.setAccessibleName(name)
        self.setToolTip(name)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        stroke(painter, theme.muted, rect.height() / 16)
        draw_cross(painter, rect.center(), rect.height() * 0.15)
