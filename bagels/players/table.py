"""A table whose words wrap, so that no name is cut short. A cell may show a bar or stars."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from bagels.text.language import labelled, sentences
from bagels.widgets.board_table import Index
from bagels.widgets.lists import MOVES
from bagels.widgets.painting import draw_box, draw_stars, font_size, sized_font, wrapped
from bagels.widgets.parts import ScrollBar, Styling
from bagels.widgets.theme import SMALL_TEXT, Theme, outline, theme_of

ItemRole = Qt.ItemDataRole

_RANK = ItemRole.UserRole
_GIVEN_ROW = ItemRole.UserRole + 1
_CHOOSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_CENTRED_AND_WRAPPED = Qt.AlignmentFlag(Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap)
# In sizes of the text:
_ROW = 2.5
_PADDING = 0.45
_FIGURE = 2  # beside a bar


class Cell(NamedTuple):
    text: str
    rank: int = 0  # when its column is sorted
    bold: bool = False
    ink: Literal["text", "muted", "bad"] = "text"
    bar: float | None = None  # how full it is
    stars: int | None = None  # they stand in for the text


class Column(NamedTuple):
    heading: str
    share: float  # of the width; with none, it is hidden


class FactsTable(QTableView):
    chosen = Signal(int)  # a row, counted as it was given

    def __init__(self, columns: int, opens: bool) -> None:
        """If it `opens`, its rows lead somewhere, and its columns sort."""
        super().__init__()
        Styling(self, _table_sheet)
        self.columns: Sequence[Column] = ()
        self.rows: Sequence[Sequence[Cell]] = ()
        self._model = QStandardItemModel(0, columns, self)
        self._model.setSortRole(_RANK)
        self.setModel(self._model)
        self.setItemDelegate(_CellPainter(self))
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultAlignment(_CENTRED_AND_WRAPPED)
        self.horizontalHeader().setHighlightSections(False)
        self.setVerticalScrollBar(ScrollBar())
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)  # or Orca drops the heading
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSortingEnabled(opens)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if opens else self.cursor())
        self._model.layoutChanged.connect(self._measure)
        self.selectionModel().currentChanged.connect(lambda: self.viewport().update())
        self.clicked.connect(lambda index: self.chosen.emit(index.data(_GIVEN_ROW)))

    def show_rows(
        self, columns: Sequence[Column], rows: Sequence[Sequence[Cell]], current: int = 0
    ) -> None:
        self.columns, self.rows = columns, rows
        self._model.setRowCount(0)
        self._model.setHorizontalHeaderLabels([column.heading for column in columns])
        for number, row in enumerate(rows):
            items = [QStandardItem(cell.text) for cell in row]
            for item, cell in zip(items, row, strict=True):
                item.setData(cell.rank, _RANK)
                item.setData(number, _GIVEN_ROW)
            pairs = zip(columns[1:], row[1:], strict=True)
            facts = (labelled(column.heading, cell.text) for column, cell in pairs if cell.text)
            items[0].setAccessibleText(sentences(row[0].text, *facts))  # the row is heard whole
            self._model.appendRow(items)
        self.setSortingEnabled(self.isSortingEnabled())  # which sorts again
        self._measure()
        self.setCurrentIndex(self._model.index(current, 0))

    def row_spoken(self) -> str:
        """A screen reader reads a row that the arrows lead to, but not the one that they are on."""
        first = self.currentIndex().siblingAtColumn(0)
        return str(first.data(ItemRole.AccessibleTextRole) or "")

    def given_row(self, row: int) -> int:
        return int(self._model.index(row, 0).data(_GIVEN_ROW))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._measure()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._measure()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _CHOOSING and self.currentIndex().isValid() and not event.isAutoRepeat():
            self.chosen.emit(self.currentIndex().data(_GIVEN_ROW))
        elif event.key() in MOVES:
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()  # a doubled click acts once

    def _measure(self) -> None:
        """Size the cells. Reserve the scroll bar's width, so that it causes no second layout."""
        room = self.width() - font_size(self.font())
        for number, column in enumerate(self.columns):
            self.setColumnHidden(number, not column.share)
            self.setColumnWidth(
                number, int(room * column.share / sum(it.share for it in self.columns))
            )
        self.resizeRowsToContents()


def _table_sheet(theme: Theme, size: int) -> str:
    return f"""
        QTableView, QHeaderView {{ background: transparent; border: none; outline: none; }}
        QHeaderView::section {{
            background: {theme.card}; color: {theme.muted}; border: none;
            height: {size * 3}px; padding: 0 {size // 3}px;
            font-size: {size * SMALL_TEXT:.0f}px; font-weight: bold;
        }}
    """


class _CellPainter(QStyledItemDelegate):
    def __init__(self, table: FactsTable) -> None:
        super().__init__(table)
        self._table = table

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        size = font_size(option.font)
        cell = self._table.rows[index.data(_GIVEN_ROW)][index.column()]
        width = self._table.columnWidth(index.column()) - size * 2 * _PADDING
        height = wrapped(cell.text, sized_font(size, cell.bold), width).boundingRect().height()
        return QSize(1, round(max(size * _ROW, height + size * 2 * _PADDING)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme = theme_of(QApplication.palette())
        size = font_size(option.font)
        cell = self._table.rows[index.data(_GIVEN_ROW)][index.column()]
        room = QRectF(option.rect).adjusted(size * _PADDING, 0, -size * _PADDING, 0)

        def part(start: float, width: float, height: float) -> QRectF:
            rect = QRectF(room.left() + start, room.center().y() - height / 2, width, height)
            return QRectF(QStyle.visualRect(option.direction, option.rect, rect.toRect()))

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        current = self._table.hasFocus() and index.row() == self._table.currentIndex().row()
        painter.fillRect(option.rect, QColor(theme.accent_soft if current else theme.card))
        rule = QRect(option.rect.bottomLeft(), option.rect.bottomRight())
        painter.fillRect(
            rule.adjusted(0, -current, 0, 0), QColor(theme.accent if current else theme.line)
        )
        start = 0.0
        if cell.bar is not None:
            start = room.width() - size * _FIGURE
            for share, fill in (1, theme.tile), (cell.bar, theme.good):
                bar = part(0, (start - size * _PADDING) * share, size * 0.7)
                draw_box(painter, bar, size * 0.35, fill, outline(theme) if share else None)
        if cell.stars is None:
            layout = wrapped(cell.text, sized_font(size, cell.bold), room.width() - start)
            painter.setPen(QColor(getattr(theme, cell.ink)))
            layout.draw(
                painter, part(start, room.width() - start, layout.boundingRect().height()).topLeft()
            )
        else:
            draw_stars(painter, part(0, size * 4, size * 1.2), cell.stars, theme)
        painter.restore()
