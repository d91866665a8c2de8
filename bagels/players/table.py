"""A table whose words wrap, so that no name is cut short."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QHeaderView, QTableView

from bagels.text.language import labelled, sentences
from bagels.widgets.fields import MOVES, chooses
from bagels.widgets.painting import draw_stars, picture, unit
from bagels.widgets.parts import plain_tip
from bagels.widgets.theme import current_theme

ItemRole = Qt.ItemDataRole
_RANK = ItemRole.UserRole
_GIVEN_ROW = ItemRole.UserRole + 1


class Cell(NamedTuple):
    text: str
    rank: int = 0  # when its column is sorted
    bold: bool = False
    ink: Literal["text", "muted", "bad"] = "text"
    stars: int | None = None  # they stand in for the text


class Column(NamedTuple):
    heading: str
    share: float  # of the width; with none, it is hidden


class FactsTable(QTableView):
    chosen = Signal(int)  # a row, counted as it was given

    def __init__(self, columns: int, opens: bool) -> None:
        """Make a table. If it `opens`, its rows lead somewhere, and its columns sort."""
        super().__init__(showGrid=False, sortingEnabled=opens)
        self._columns: Sequence[Column] = ()
        self._model = QStandardItemModel(0, columns, self, sortRole=_RANK)
        self.setModel(self._model)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setDefaultAlignment(
            Qt.AlignmentFlag(Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap)
        )
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)  # or Orca drops the heading
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if opens else self.cursor())
        self._model.layoutChanged.connect(self._measure)
        self.clicked.connect(lambda index: self.chosen.emit(index.data(_GIVEN_ROW)))

    def show_rows(
        self, columns: Sequence[Column], rows: Sequence[Sequence[Cell]], current: int = 0
    ) -> None:
        self._columns = columns
        self._model.setRowCount(0)
        self._model.setHorizontalHeaderLabels([column.heading for column in columns])
        for number, row in enumerate(rows):
            items = [self._item(cell, number) for cell in row]
            pairs = zip(columns[1:], row[1:], strict=True)
            cells = (labelled(column.heading, cell.text) for column, cell in pairs if cell.text)
            items[0].setAccessibleText(sentences(row[0].text, *cells))  # the row is heard whole
            self._model.appendRow(items)
        self.setSortingEnabled(self.isSortingEnabled())  # which sorts again
        self._measure()
        self.setCurrentIndex(self._model.index(current, 0))

    def _item(self, cell: Cell, row: int) -> QStandardItem:
        theme = current_theme()
        item = QStandardItem(cell.text if cell.stars is None else "")
        item.setAccessibleText(cell.text)
        item.setToolTip(plain_tip(cell.text))
        item.setData(cell.rank, _RANK)
        item.setData(row, _GIVEN_ROW)
        item.setForeground(QColor(getattr(theme, cell.ink)))
        font = QFont()
        font.setBold(cell.bold)
        item.setFont(font)
        if cell.stars is not None:
            size = QSize(4, 1) * unit(self)
            rect = QRectF(0, 0, size.width(), size.height())
            draw = partial(draw_stars, rect=rect, earned=cell.stars, theme=theme)
            item.setData(picture(size, draw), ItemRole.DecorationRole)
        return item

    def row_spoken(self) -> str:
        """Return the current row, which a screen reader reads only when the arrows lead to it."""
        return str(self.currentIndex().siblingAtColumn(0).data(ItemRole.AccessibleTextRole) or "")

    def given_row(self, row: int) -> int:
        return int(self._model.index(row, 0).data(_GIVEN_ROW))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._measure()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if chooses(event) and self.currentIndex().isValid():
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
        room = (self.width() - unit(self)) / max(sum(each.share for each in self._columns), 1)
        self.horizontalHeader().setFixedHeight(unit(self) * 3)
        for padding in unit(self), 0:  # Qt wraps for its height as if a cell had no padding
            for number, column in enumerate(self._columns):
                self.setColumnHidden(number, not column.share)
                self.setColumnWidth(number, max(0, int(room * column.share) - padding))
            if padding:
                self.resizeRowsToContents()
