"""The rounded panel that the board, the panels and the banner sit on."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.ui.style.painting import draw_box, smooth_painter, unit
from bagels.ui.style.theme import theme_of


class Card(QWidget):
    def __init__(self, accented: bool = False, focusable: bool = False) -> None:
        super().__init__()
        self._accented = accented
        if focusable:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        edge = theme.accent if self._accented else theme.line
        width = 1
        if self.hasFocus() and self.window().testAttribute(
            Qt.WidgetAttribute.WA_KeyboardFocusChange
        ):
            edge = theme.text
            width = 2
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), unit(self) * 0.9, theme.card, edge, width)
