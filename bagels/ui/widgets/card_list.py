"""A list with a card for each item. An item's text is a heading, and a line under it."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from bagels.ui.style.painting import draw_box, draw_raised, font_size, sized_font
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.style.theme import theme_of
from bagels.ui.widgets.scroll_bar import ScrollBar

_Index = QModelIndex | QPersistentModelIndex


class CardList(QListView):
    def __init__(self) -> None:
        super().__init__()
        self.setItemDelegate(_Cards(self))
        self.setUniformItemSizes(True)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setVerticalScrollBar(ScrollBar())
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)


class _Cards(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, font_size(option.font) * 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme = theme_of(option.palette)
        size = font_size(option.font)
        chosen = QStyle.StateFlag.State_Selected in option.state
        focused = QStyle.StateFlag.State_HasFocus in option.state
        heading, _, line = index.data().partition("\n")
        rect = QRectF(option.rect).adjusted(0, 0, 0, -size * 0.35)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill = theme.accent_soft if chosen else theme.card
        top = draw_raised(painter, rect, size * 0.8, fill, theme)
        if chosen:
            draw_box(painter, top, size * 0.8, None, theme.accent, 3 if focused else 2)
        room = top.adjusted(size * 0.8, size * 0.45, -size * 0.8, -size * 0.45)
        for text, font, ink, edge in (
            (heading, sized_font(size, bold=True), theme.text, Qt.AlignmentFlag.AlignTop),
            (line, sized_font(size * SMALL_TEXT), theme.muted, Qt.AlignmentFlag.AlignBottom),
        ):
            painter.setFont(font)
            painter.setPen(QColor(ink))
            metrics = painter.fontMetrics()
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
            painter.drawText(room, edge, shown)
        painter.restore()
