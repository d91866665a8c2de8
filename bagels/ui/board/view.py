"""The table of guesses and clues."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from bagels.app.view_state import ViewState
from bagels.core.rows import Row
from bagels.ui.board.delegate import BoardDelegate
from bagels.ui.board.headings import Headings
from bagels.ui.board.model import CLUES, GUESS, BoardModel
from bagels.ui.board.sizes import LOWEST_ROW, TALLEST_ROW, Sizes
from bagels.ui.style.appearance import animates
from bagels.ui.style.painting import draw_box, smooth_painter, unit
from bagels.ui.style.theme import theme_of
from bagels.ui.text.captions import captions
from bagels.ui.text.language import tr
from bagels.ui.widgets.scroll_bar import ScrollBar

_USUAL_ROWS = 6
_MOST_FITTED = 10  # with more rows, tiles keep their usual size and it scrolls


class Board(QTableView):
    row_chosen = Signal(int)
    place_chosen = Signal(int)  # in the row being typed
    tile_chosen = Signal(int, int)  # row and place, in any other row
    fitted = Signal()

    def __init__(self, view: ViewState) -> None:
        super().__init__()
        self._view = view
        self._keep_tiles = False
        self._model = BoardModel(view.rows, self)
        self._delegate = BoardDelegate(self, self._model)
        self._headings = Headings(self)
        self._rows = QHeaderView(Qt.Orientation.Vertical, self)
        # Given a plain QWidget that Qt made, PySide would load every widget class to identify it.
        self._cells = QWidget()
        self.setViewport(self._cells)
        self.setVerticalScrollBar(ScrollBar())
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
        self._fit()

    @property
    def sizes(self) -> Sizes:
        return self._delegate.sizes

    def show_view(self, view: ViewState) -> None:
        before = self._view
        self._view = view
        self.setAccessibleName(tr("Guesses and clues"))
        self._model.show_rows(view.rows, captions(view))
        if _shape(view) != _shape(before):
            self._fit()
        if view.reading != before.reading:
            self._cells.update()
        if view.rows != before.rows or view.current_row != before.current_row:
            self._follow(to_lit_rows=view.phase.typed_symbols == before.phase.typed_symbols)
        if (row := view.row_scored_since(before)) is not None and animates(view.preferences):
            self._delegate.reveal(row)

    def keep_tiles(self, keep: bool) -> None:
        """Whether to scroll before the tiles give up any size."""
        if keep != self._keep_tiles:
            self._keep_tiles = keep
            self._fit()

    def tile_rect(self, row: int, place: int) -> QRectF:
        return self.sizes.tile_rect(QRectF(self._row_rect(row)), place)

    def _fit(self) -> None:
        size = unit(self)
        view = self._view
        values = view.preferences.place_values
        heading = round(size * 1.4)
        self._headings.setFixedHeight(heading)
        lowest = round(size * (TALLEST_ROW if self._keep_tiles else LOWEST_ROW))
        folded = _folded(view.rows, min((self.height() - heading) // lowest, _MOST_FITTED))
        rows = len(view.rows) - len(folded)
        fitted = max(rows, _USUAL_ROWS) if rows <= _MOST_FITTED else _USUAL_ROWS
        height = min((self.height() - heading) // fitted, round(size * TALLEST_ROW))
        height = max(height, lowest)
        self._rows.setDefaultSectionSize(height)
        for row in range(len(view.rows)):
            self.setRowHidden(row, row in folded)
            self.setRowHeight(row, height)  # one that was hidden comes back at its old height
        self.updateGeometries()
        sizes = Sizes.fitting(view.slot.rules, size, self._cells.width(), height, spread=values)
        self._delegate.sizes = sizes
        self._headings.show_places(view.slot.rules if values else None, sizes)
        self.setColumnWidth(GUESS, sizes.guess_width)
        self._cells.update()
        self.scrollToTop()
        self._follow(to_lit_rows=True)
        self.fitted.emit()

    def _follow(self, to_lit_rows: bool) -> None:
        """Scroll to the row in play, or to as many of the lit rows as there is room for."""
        view = self._view
        lit = [number for number, row in enumerate(view.rows) if row.lit]
        wanted = lit if lit and to_lit_rows and view.reading is None else [view.current_row]
        for row in reversed(wanted):
            self.scrollTo(self._model.index(row, GUESS))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        row = self.rowAt(round(point.y()))
        if row < 0:
            return
        places = range(self._view.slot.rules.length)
        place = next((p for p in places if self.tile_rect(row, p).contains(point)), None)
        if place is None:
            self.row_chosen.emit(row)
        elif self._model.rows[row].cursor is None:
            self.tile_chosen.emit(row, place)
        else:
            self.place_chosen.emit(place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.ignore()  # dragging selects nothing

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._view.reading is not None:
            rect = QRectF(self._row_rect(self._view.reading))
            with smooth_painter(self._cells) as painter:
                draw_box(painter, rect, unit(self) * 0.7, None, theme_of(self.palette()).text, 2)

    def _row_rect(self, row: int) -> QRect:
        cells = [self.visualRect(self._model.index(row, column)) for column in (GUESS, CLUES)]
        return cells[0].united(cells[1])


def _shape(view: ViewState) -> object:
    """All that the sizes depend on, apart from the room."""
    lit = [row.lit for row in view.rows] if view.emphasis.dashed else None
    return view.slot.rules, len(view.rows), view.preferences.place_values, lit


def _folded(rows: Sequence[Row], room: int) -> list[int]:
    """A dashed row has to be seen with the rows that it is about, so others make way for it."""
    if not any(row.dashed and row.lit for row in rows):
        return []
    unlit = [number for number, row in enumerate(rows) if not row.lit]
    unlit.sort(key=lambda number: (rows[number].dashed, bool(rows[number].clues), -number))
    return unlit[: max(0, len(rows) - room)]
