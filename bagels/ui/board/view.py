"""The table of guesses and clues."""

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from bagels.app.view_state import ViewState
from bagels.ui.board.callout import Callout
from bagels.ui.board.delegate import BoardDelegate
from bagels.ui.board.headings import Headings
from bagels.ui.board.model import CLUES, GUESS, BoardModel
from bagels.ui.board.sizes import TALLEST_ROW, Sizes
from bagels.ui.style.appearance import animates
from bagels.ui.style.painting import draw_box, smooth_painter
from bagels.ui.style.proportions import Scale
from bagels.ui.style.theme import lit_colour, outline, theme_of
from bagels.ui.text.language import tr
from bagels.ui.text.status import first_clue

_LOWEST_ROW = 2.1  # in units; past this the board scrolls
_USUAL_ROWS = 6
_MOST_FITTED = 8  # with more rows, tiles keep their usual size and it scrolls


class Board(QTableView):
    row_chosen = Signal(int)
    place_chosen = Signal(int)

    def __init__(self, view: ViewState) -> None:
        super().__init__()
        self._view = view
        self._scale = Scale(12, False)
        self._keep_tiles = False
        self._model = BoardModel(view.rows, self)
        self._delegate = BoardDelegate(self, self._model)
        self._headings = Headings(self)
        self._rows = QHeaderView(Qt.Orientation.Vertical, self)
        self._callout: Callout | None = None
        # Given a plain QWidget that Qt made, PySide would load every widget class to identify it.
        self._cells = QWidget()
        self.setViewport(self._cells)
        self.setHorizontalHeader(self._headings)
        self.setVerticalHeader(self._rows)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self._headings.setStretchLastSection(True)
        for header in (self._headings, self._rows):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(1)
        self._rows.hide()
        self.setFrameShape(QTableView.Shape.NoFrame)
        self.setShowGrid(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(1, 1)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_view(self, view: ViewState) -> None:
        before = self._view
        self._view = view
        self.setAccessibleName(tr("Guesses and clues"))
        self._model.show_rows(view.rows)
        if (view.slot.rules, len(view.rows)) != (before.slot.rules, len(before.rows)):
            self._fit()
        lit = [row.lit for row in view.rows]
        was_lit = [row.lit for row in before.rows]
        if lit != was_lit or view.reading != before.reading:
            self._cells.update()
        if view.rows != before.rows or view.current_row != before.current_row:
            self._follow(lit.index(True) if lit != was_lit and any(lit) else view.current_row)
        self._show_callout(first_clue(view))
        if (row := view.row_scored_since(before)) is not None and animates(view.preferences):
            self._delegate.reveal(row)

    def scale_to(self, scale: Scale, keep_tiles: bool) -> None:
        """With `keep_tiles`, the board scrolls before its tiles give up any size."""
        self._scale = scale
        self._keep_tiles = keep_tiles
        self._fit()

    def _fit(self) -> None:
        unit, stacked = self._scale
        view = self._view
        values = view.preferences.place_values
        rows = len(view.rows)
        heading = round(unit * 1.7) if values or not stacked else 0
        self._headings.setFixedHeight(heading)
        fitted = max(rows, _USUAL_ROWS) if rows <= _MOST_FITTED else _USUAL_ROWS
        lowest = unit * (TALLEST_ROW if self._keep_tiles else _LOWEST_ROW)
        height = max((self.height() - heading) // fitted, round(lowest))
        self._rows.setDefaultSectionSize(height)
        self.updateGeometries()
        sizes = Sizes.fitting(view.slot.rules, unit, self._cells.width(), height, spread=values)
        self._delegate.sizes = sizes
        self._headings.show_places(view.slot.rules if values else None, sizes)
        self.setColumnWidth(GUESS, sizes.guess_width)
        self._cells.update()
        self.scrollToTop()
        self._follow(view.current_row)
        self._place_callout()

    def _follow(self, row: int) -> None:
        self.scrollTo(self._model.index(row, GUESS))

    def _show_callout(self, text: str) -> None:
        if text and not self._callout:
            self._callout = Callout(self._cells)
        if self._callout:
            self._callout.show_text(text)
            self._place_callout()

    def _place_callout(self) -> None:
        if self._callout:
            clues = self.visualRect(self._model.index(0, CLUES))
            self._callout.place_under(clues, self._cells.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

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

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        radius = self._scale.unit * 0.7
        with smooth_painter(self._cells) as painter:
            for number, row in enumerate(self._view.rows):
                if row.lit:
                    rect = QRectF(self._row_rect(number)).adjusted(0, 0.5, 0, -0.5)
                    draw_box(painter, rect, radius, lit_colour(theme), outline(theme), 2)
            if self._view.reading is not None:
                rect = QRectF(self._row_rect(self._view.reading))
                draw_box(painter, rect, radius, None, theme.text, 2)
        super().paintEvent(event)

    def _row_rect(self, row: int) -> QRect:
        cells = [self.visualRect(self._model.index(row, column)) for column in (GUESS, CLUES)]
        return cells[0].united(cells[1])
