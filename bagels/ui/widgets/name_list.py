"""A list of names, of which one is chosen. Typing a name's first letters goes to it."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from bagels.ui.style.painting import draw_box, font_size, sized_font
from bagels.ui.style.theme import theme_of
from bagels.ui.widgets.scroll_bar import ScrollBar

Index = QModelIndex | QPersistentModelIndex
_ROW = 2.5  # in units


class NameList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setItemDelegate(_Names(self))
        self.setUniformItemSizes(True)
        self.setFrameShape(QListWidget.Shape.NoFrame)
        self.setVerticalScrollBar(ScrollBar())
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)


class _Names(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(font_size(option.font) * _ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme = theme_of(option.palette)
        size = font_size(option.font)
        rect = QRectF(option.rect)
        chosen = QStyle.StateFlag.State_Selected in option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen:
            edge = 2 if QStyle.StateFlag.State_HasFocus in option.state else 1
            draw_box(painter, rect, size * 0.7, theme.accent_soft, theme.accent, edge)
        room = rect.adjusted(size * 0.7, 0, -size * 0.7, 0)
        painter.setFont(sized_font(size * 1.1, bold=chosen))
        painter.setPen(QColor(theme.text))
        elide = Qt.TextElideMode.ElideMiddle
        shown = painter.fontMetrics().elidedText(index.data(), elide, int(room.width()))
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, shown)
        painter.restore()
