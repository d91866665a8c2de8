"""A table whose words wrap, so that no name is cut short. A cell may show a bar or stars."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPointF,
    QRectF,
    QSortFilterProxyModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from bagels.core.course import MOST_STARS
from bagels.text.language import labelled, sentences
from bagels.widgets.board_table import Index
from bagels.widgets.lists import MOVES
from bagels.widgets.painting import (
    draw_box,
    draw_chevron,
    draw_star,
    draw_words,
    fitted_font,
    rightwards,
    sized_font,
    smooth_painter,
    stroke,
    unit,
    wrapped,
)
from bagels.widgets.parts import ScrollBar
from bagels.widgets.theme import SMALL_TEXT, Theme, outline, theme_of

ItemRole = Qt.ItemDataRole
ACROSS = Qt.Orientation.Horizontal

_ROOT = QModelIndex()
_RANK = ItemRole.UserRole
_CHOOSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
# In units:
_ROW = 2.5
_PADDING = 0.45
_FIGURE = 2  # beside a bar
_CHEVRON = 1.4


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


class FactsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.rows: Sequence[Sequence[Cell]] = ()

    def show_rows(self, columns: Sequence[Column], rows: Sequence[Sequence[Cell]]) -> None:
        self.beginResetModel()
        self.columns = columns
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> str | None:
        shown = orientation is ACROSS and role == ItemRole.DisplayRole
        return self.columns[section].heading if shown else None

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> object:
        row = self.rows[index.row()]
        if role == ItemRole.AccessibleTextRole and not index.column():  # the row is heard whole
            pairs = zip(self.columns[1:], row[1:], strict=True)
            facts = (labelled(column.heading, cell.text) for column, cell in pairs if cell.text)
            return sentences(row[0].text, *facts)
        cell = row[index.column()]
        return cell.text if role == ItemRole.DisplayRole else cell.rank if role == _RANK else None


class FactsTable(QTableView):
    chosen = Signal(int)  # a row, counted as it was given

    def __init__(self, opens: bool) -> None:
        """If it `opens`, its rows lead somewhere, and its columns sort."""
        super().__init__()
        self.opens = opens
        self.facts = FactsModel(self)
        self._sorted = QSortFilterProxyModel(self)
        self._sorted.setSourceModel(self.facts)
        self._sorted.setSortRole(_RANK)
        self.setViewport(QWidget())  # as in Scroller, so that PySide need not identify Qt's own
        self.setHorizontalHeader(_Headings(self))
        self.verticalHeader().hide()
        self.setModel(self._sorted)
        self.setItemDelegate(_CellPainter(self))
        self.setVerticalScrollBar(ScrollBar())
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFrameShape(QTableView.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.viewport().setAutoFillBackground(False)
        self.horizontalHeader().setSectionsClickable(opens)
        self.setSortingEnabled(opens)
        self._sorted.layoutChanged.connect(self._measure)
        self.selectionModel().currentChanged.connect(lambda: self.viewport().update())
        self.clicked.connect(self._choose)

    def show_rows(
        self, columns: Sequence[Column], rows: Sequence[Sequence[Cell]], current: int = 0
    ) -> None:
        self.facts.show_rows(columns, rows)
        self._measure()
        self.setCurrentIndex(self._sorted.index(current, 0))

    def row_spoken(self) -> str:
        """A screen reader reads a row that the arrows lead to, but not the one that they are on."""
        first = self.currentIndex().siblingAtColumn(0)
        return str(first.data(ItemRole.AccessibleTextRole) or "")

    def given_row(self, row: int) -> int:
        return self._sorted.mapToSource(self._sorted.index(row, 0)).row()

    def cell(self, index: Index) -> Cell:
        return self.facts.rows[self.given_row(index.row())][index.column()]

    def words_rect(self, cell: Cell, column: int, rect: QRectF) -> QRectF:
        size = unit(self)
        last = self.opens and column == len(self.facts.columns) - 1
        words = rect.adjusted(size * _PADDING, 0, -size * (_CHEVRON if last else _PADDING), 0)
        if cell.bar is not None:
            words.setLeft(words.right() - size * _FIGURE)
        return QRectF(QStyle.visualRect(self.layoutDirection(), rect.toRect(), words.toRect()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._measure()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._measure()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _CHOOSING and self.opens and not event.isAutoRepeat():
            self._choose(self.currentIndex())
        elif event.key() in MOVES:
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()  # a doubled click acts once

    def _choose(self, index: Index) -> None:
        if index.isValid():
            self.chosen.emit(self.given_row(index.row()))

    def _measure(self) -> None:
        """The scroll bar's room is always left, or its coming would change what needs it."""
        size = unit(self)
        columns = self.facts.columns
        room = (self.width() - size) / (sum(column.share for column in columns) or 1)
        self.horizontalHeader().setFixedHeight(round(size * _ROW))
        for number, column in enumerate(columns):
            self.setColumnHidden(number, not column.share)
            self.setColumnWidth(number, int(room * column.share))
        for row in range(len(self.facts.rows)):
            cells = enumerate(self.facts.rows[self.given_row(row)])
            words = max(self._height(cell, number) for number, cell in cells)
            self.setRowHeight(row, round(max(size * _ROW, words + size * 2 * _PADDING)))

    def _height(self, cell: Cell, column: int) -> float:
        if self.isColumnHidden(column) or cell.stars is not None or cell.bar is not None:
            return 0
        room = self.words_rect(cell, column, QRectF(0, 0, self.columnWidth(column), 1))
        return (
            wrapped(cell.text, sized_font(unit(self), cell.bold), room.width())
            .boundingRect()
            .height()
        )


class _Headings(QHeaderView):
    def __init__(self, table: FactsTable) -> None:
        super().__init__(ACROSS, table)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        with smooth_painter(self.viewport()) as painter:
            painter.fillRect(self.rect(), QColor(theme.card))
            for section in range(self.count()):
                start = self.sectionViewportPosition(section)
                if not self.isSectionHidden(section):
                    rect = QRectF(start, 0, self.sectionSize(section), self.height())
                    self._paint_heading(painter, rect, section, theme)

    def _paint_heading(self, painter: QPainter, rect: QRectF, section: int, theme: Theme) -> None:
        size = unit(self)
        text = self.model().headerData(section, ACROSS)
        sorts = self.isSortIndicatorShown() and section == self.sortIndicatorSection()
        _rule_off(painter, rect, theme)
        words = rect.adjusted(size * _PADDING, 0, -size * _PADDING, 0)
        font = fitted_font(
            words.adjusted(0, 0, -size * sorts, 0), text, sized_font(size * SMALL_TEXT, True)
        )
        taken = draw_words(painter, words, text, font, theme.text if sorts else theme.muted)
        if sorts:
            side = taken.left() - size * 0.6 if self.isRightToLeft() else taken.right() + size * 0.6
            down = self.sortIndicatorOrder() is Qt.SortOrder.AscendingOrder
            stroke(painter, theme.text, size / 8)
            draw_chevron(
                painter,
                QPointF(side, rect.center().y()),
                QPointF(0, size / 4 * (1 if down else -1)),
            )


class _CellPainter(QStyledItemDelegate):
    def __init__(self, table: FactsTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table = self._table
        theme = theme_of(option.palette)
        size = unit(table)
        rect = QRectF(option.rect)
        cell = table.cell(index)
        words = table.words_rect(cell, index.column(), rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _rule_off(painter, rect, theme)
        self._paint_focus(painter, rect, index, theme)
        if cell.stars is not None:
            _paint_stars(painter, words, cell.stars, size, theme)
        else:
            layout = wrapped(cell.text, sized_font(size, cell.bold), words.width())
            painter.setPen(QColor(getattr(theme, cell.ink)))
            top = words.center().y() - layout.boundingRect().height() / 2
            layout.draw(painter, QPointF(words.left(), top))
        if cell.bar is not None:
            track = QRectF(
                rect.left() + size * _PADDING,
                rect.center().y() - size * 0.35,
                rect.width() - size * (_FIGURE + 3 * _PADDING),
                size * 0.7,
            )
            full = QRectF(track.left(), track.top(), track.width() * cell.bar, track.height())
            for part, fill in (track, theme.tile), (full, theme.good):
                shown = QStyle.visualRect(table.layoutDirection(), option.rect, part.toRect())
                if part.width():
                    draw_box(painter, QRectF(shown), size * 0.35, fill, outline(theme))
        if table.opens and index.column() == len(table.facts.columns) - 1:
            onwards = rightwards(table)
            tip = rect.center() + QPointF(onwards * (rect.width() / 2 - size * 0.7), 0)
            stroke(painter, theme.muted, size / 8)
            draw_chevron(painter, tip, QPointF(onwards * size / 4, 0))
        painter.restore()

    def _paint_focus(self, painter: QPainter, rect: QRectF, index: Index, theme: Theme) -> None:
        """Each cell paints its own part of the ring around the row."""
        table = self._table
        if table.hasFocus() and index.row() == table.currentIndex().row():
            header = table.horizontalHeader()
            left = table.viewport().width() - header.length() if table.isRightToLeft() else 0
            row = QRectF(left, rect.top(), header.length(), rect.height())
            painter.setClipRect(rect)
            draw_box(painter, row, unit(table) * 0.5, None, theme.muted, 2)


def _rule_off(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    painter.fillRect(QRectF(rect.left(), rect.bottom() - 1, rect.width(), 1), QColor(theme.line))


def _paint_stars(painter: QPainter, rect: QRectF, stars: int, size: int, theme: Theme) -> None:
    backwards = QApplication.isRightToLeft()
    for star in range(MOST_STARS):
        along = (star + 0.5) * size * 1.3
        centre = QPointF(
            rect.right() - along if backwards else rect.left() + along, rect.center().y()
        )
        draw_star(
            painter, centre, size * 0.5, theme.accent if stars else theme.muted, filled=star < stars
        )
