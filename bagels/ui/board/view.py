"""The table of guesses and clues."""

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView, QWidget

from bagels.app.view_state import ViewState
from bagels.ui.board.delegate import BoardDelegate
from bagels.ui.board.model import CLUES, GUESS, BoardModel, Index
from bagels.ui.board.row_painter import GUTTER, Sizes
from bagels.ui.style.painting import draw_box, sized_font, smooth_painter, unit
from bagels.ui.style.theme import theme_of
from bagels.ui.text.language import tr

_LOWEST_ROW = 1.7  # in units; past this the board scrolls

_ROW_KEYS = (
    *(Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown),
    *(Qt.Key.Key_Tab, Qt.Key.Key_Backtab),
)


class Board(QTableView):
    row_chosen = Signal(int)
    place_chosen = Signal(int)

    def __init__(self, view: ViewState) -> None:
        super().__init__()
        self._view = view
        self._following = False  # true while the current row is moved to follow play
        self._model = BoardModel(view.rows, self)
        self._delegate = BoardDelegate(self, self._model)
        # Given a plain QWidget that Qt made, PySide would load every widget class to identify it.
        self.setViewport(QWidget())
        self.setHorizontalHeader(_Headings(Qt.Orientation.Horizontal, self))
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.horizontalHeader().setStretchLastSection(True)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(1)
        self.verticalHeader().hide()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_view(self, view: ViewState) -> None:
        before, self._view = self._view, view
        self.setAccessibleName(tr("Guesses and clues"))
        self._model.show_rows(view.rows)
        if view.slot.rules != before.slot.rules or not self.currentIndex().isValid():
            self.fit()
        if view.rows != before.rows or not self.currentIndex().isValid():
            self._follow()
        row = before.current_row
        played = view.slot == before.slot and before.rows[row].cursor is not None
        if (
            played
            and view.preferences.animations
            and any(r.clues for r in view.rows[row : row + 1])
        ):
            self._delegate.reveal(row)

    def _follow(self) -> None:
        self._following = True
        self.setCurrentIndex(self._model.index(self._view.current_row, GUESS))
        self.scrollTo(self.currentIndex())
        self._following = False

    def fit(self) -> None:
        size, rows = unit(self), len(self._model.rows)
        self.horizontalHeader().setFixedHeight(round(size * 1.9))
        room = self.viewport().size()
        height = max(room.height() // max(rows, 5), round(size * _LOWEST_ROW))
        sizes = Sizes.fitting(self._view.slot.rules, size, room.width(), height)
        self._delegate.sizes = sizes
        self.verticalHeader().setDefaultSectionSize(height)
        self.setColumnWidth(GUESS, sizes.guess_width)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()
        self.scrollTo(self.currentIndex())

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        for row in (current.row(), previous.row()):
            self.viewport().update(self._row_rect(row))
        if not self._following and current.isValid() and previous.isValid():
            self.row_chosen.emit(current.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A table would swallow digits and letters, to search its cells for them.
        if event.key() in _ROW_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        row = self.rowAt(round(point.y()))
        if row < 0 or self._model.rows[row].cursor is None:
            self.row_chosen.emit(row)
            return
        cell = QRectF(self._row_rect(row))
        for place in range(self._view.slot.rules.length):
            if self._delegate.sizes.tile_rect(cell, place).contains(point):
                self.place_chosen.emit(place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.ignore()  # dragging selects nothing

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        row = self.currentIndex().row()
        tabbed = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if self.hasFocus() and (tabbed or row != self._view.current_row):
            with smooth_painter(self.viewport()) as painter:
                ink = theme_of(self.palette()).text
                draw_box(painter, QRectF(self._row_rect(row)), unit(self) * 0.7, None, ink, 2)

    def _row_rect(self, row: int) -> QRect:
        cells = [self.visualRect(self._model.index(row, column)) for column in (GUESS, CLUES)]
        return cells[0].united(cells[1])


class _Headings(QHeaderView):
    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        size, theme = unit(self), theme_of(self.palette())
        draw_box(painter, QRectF(rect), 0, theme.card)
        painter.setPen(QColor(theme.muted))
        painter.setFont(sized_font(size * 0.92, bold=True))
        indent = round(size * GUTTER) if section == GUESS else 0
        text = self.model().headerData(section, self.orientation())
        painter.drawText(rect.adjusted(indent, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
