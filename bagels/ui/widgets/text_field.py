"""A line to type in."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QIcon, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from bagels.ui.style.menu_look import dress
from bagels.ui.style.painting import draw_box, smooth_painter, unit
from bagels.ui.style.theme import theme_of
from bagels.ui.widgets.buttons import HEIGHT


class TextField(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setFrame(False)
        palette = self.palette()
        palette.setColor(palette.ColorRole.Base, Qt.GlobalColor.transparent)
        self.setPalette(palette)

    def sizeHint(self) -> QSize:
        return QSize(unit(self) * 12, round(unit(self) * HEIGHT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setTextMargins(unit(self) // 2, 0, unit(self) // 2, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        edge, width = (theme.accent, 2) if self.hasFocus() else (theme.muted, 1)
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), unit(self) * 0.8, theme.card, edge, width)
        super().paintEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for action in menu.actions():
            action.setIcon(QIcon())  # Qt's stock icons suit neither theme
        dress(menu, self.font())
        menu.popup(event.globalPos())
