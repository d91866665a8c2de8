"""The table of guesses and clues: its view, and the delegate that paints its rows."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from bagels.core.draft import BLANK
from bagels.core.rows import Row
from bagels.core.rules import CLASSIC, Rules
from bagels.text.language import tr
from bagels.text.symbols import place_name, place_numeral
from bagels.widgets.board_model import CLUES, GUESS, USUAL_ROWS, BoardModel, BoardView, Index
from bagels.widgets.painting import (
    AT_LEFT,
    Motion,
    draw_box,
    draw_text,
    sized_font,
    smooth_painter,
    unit,
)
from bagels.widgets.row_painter import (
    GUTTER,
    LOWEST_ROW,
    TALLEST_ROW,
    Sizes,
    paint_caption,
    paint_clues,
    paint_guess,
    paint_instead,
)
from bagels.widgets.theme import SMALL_TEXT, Theme, current_theme, outline
from bagels.widgets.tiles import draw_spot


class BoardDelegate(QStyledItemDelegate):
    sizes: Sizes  # set by the board whenever its room changes

    def __init__(self, view: QTableView, model: BoardModel) -> None:
        super().__init__(view)
        self._view = view
        self._model = model
        self._revealing = -1
        self._reveal = Motion(self, self._repaint)

    def reveal(self, row: int) -> None:
        self._reveal.finish()
        self._revealing = row
        self._reveal.start(650 if self._model.rows[row].won else 300)

    def _repaint(self) -> None:
        for column in (GUESS, CLUES):
            self._view.update(self._model.index(self._revealing, column))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        paint = paint_guess if index.column() == GUESS else paint_clues
        row = self._model.rows[index.row()]
        theme = current_theme()
        reveal = self._reveal.done if index.row() == self._revealing else 1
        cell = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.broken:
            self._paint_broken(painter, cell, row, theme)
            cell.setHeight(cell.height() / 2)
        paint(painter, cell, row, self.sizes, theme, reveal)
        if index.column() == CLUES and (caption := self._model.captions.get(index.row())):
            paint_caption(painter, cell, caption, self.sizes, theme)
        painter.restore()

    def _paint_broken(self, painter: QPainter, cell: QRectF, row: Row, theme: Theme) -> None:
        """Paint this cell's part of a broken row, which is twice as high as the others."""
        whole = QRectF(0, cell.top(), self._view.viewport().width(), cell.height())
        painter.setClipRect(cell)
        draw_box(painter, whole, self.sizes.unit * 0.7, theme.bad_soft, outline(theme))
        paint_instead(painter, whole.adjusted(0, whole.height() / 2, 0, 0), row, self.sizes, theme)


class Headings(QHeaderView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._places: tuple[Rules, Sizes] | None = None
        self.setDefaultAlignment(AT_LEFT)

    def show_places(self, rules: Rules | None, sizes: Sizes) -> None:
        self._places = (rules, sizes) if rules else None
        self.headerDataChanged(self.orientation(), GUESS, GUESS)

    def place_names(self) -> list[str]:
        """Name the places in words if they all fit, and otherwise as numbers."""
        if not self._places:
            return []
        rules, sizes = self._places
        names = [place_name(index, rules, place_values=True) for index in range(rules.length)]
        width = QFontMetricsF(sized_font(unit(self) * SMALL_TEXT)).horizontalAdvance
        if all(width(name) <= sizes.pitch for name in names):
            return names
        return [place_numeral(index, rules) for index in range(rules.length)]

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        """Paint the heading of a column where it has room, or each place's name over its tiles."""
        if section == GUESS and self._places:
            for place, name in enumerate(self.place_names()):
                tile = self._places[1].tile_rect(QRectF(rect), place)
                draw_text(
                    painter, tile, name, sized_font(unit(self) * SMALL_TEXT), current_theme().muted
                )
        elif self.sectionSizeHint(section) <= rect.width():
            indent = round(unit(self) * (GUTTER - 0.3)) if section == GUESS else 0
            super().paintSection(painter, rect.adjusted(indent, 0, 0, 0), section)


_ROOMY_ROW = 4.4  # in units; only a board with no rows to come has taller ones
_MOST_FITTED = 10  # with more rows, tiles keep their usual size and it scrolls


class BoardTable(QTableView):
    row_chosen = Signal(int)
    place_chosen = Signal(int)  # in the row being typed
    tile_chosen = Signal(int, int)  # row and place, in any other row
    clues_chosen = Signal(int)
    dragged = Signal(object, object)  # to a tile, from the one that was pressed
    fitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        view = BoardView((Row(CLASSIC, 1),))
        self._view = view
        self._keep_tiles = False
        self._drag: list[tuple[int, int]] = []  # the tiles that it has passed
        self._model = BoardModel(view.rows, self)
        self._delegate = BoardDelegate(self, self._model)
        self._headings = Headings(self)
        self._rows = self.verticalHeader()
        self.setHorizontalHeader(self._headings)
        # Given a viewport that Qt made, PySide would load every widget class to identify it.
        self.setViewport(QWidget())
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

    def show_rows(self, view: BoardView) -> None:
        before = self._view
        self._view = view
        self.setAccessibleName(tr("Guesses and clues"))
        self._model.show_rows(view.rows, view.captions)
        if _shape(view) != _shape(before):
            self._fit()
        if (view.reading, view.column) != (before.reading, before.column):
            self.viewport().update()
        if view.rows != before.rows or view.current_row != before.current_row:
            self._follow(to_lit_rows=not view.editing)
        if view.revealing is not None:
            self._delegate.reveal(view.revealing)

    def keep_tiles(self, keep: bool) -> None:
        """Choose whether to scroll before the tiles give up any size."""
        if keep != self._keep_tiles:
            self._keep_tiles = keep
            self._fit()

    def tile_rect(self, row: int, place: int) -> QRectF:
        rect = QRectF(self._row_rect(row))
        rect.setHeight(rect.height() / _height_of(self._model.rows[row]))
        return self.sizes.tile_rect(rect, place)

    def _fit(self) -> None:
        size = unit(self)
        view = self._view
        values = view.place_values
        heading = round(size * 1.5)
        self._headings.setFixedHeight(heading)
        lowest = round(size * (_ROOMY_ROW if self._keep_tiles else LOWEST_ROW))
        folded = _folded(view, min((self.height() - heading) // lowest, _MOST_FITTED))
        rows = sum(map(_height_of, view.rows)) - len(folded)
        fitted = max(rows, view.rows_of_room) if rows <= _MOST_FITTED else USUAL_ROWS
        tallest = round(size * (TALLEST_ROW if view.fixed else _ROOMY_ROW))
        height = min((self.height() - heading) // fitted, tallest)
        height = max(height, lowest)
        self._rows.setDefaultSectionSize(height)
        for row in range(len(view.rows)):
            self.setRowHidden(row, row in folded)
            # One that was hidden would come back at its old height.
            self.setRowHeight(row, height * _height_of(view.rows[row]))
        self.updateGeometries()
        sizes = Sizes.fitting(view.rules, size, self.viewport().width(), height, spread=values)
        self._delegate.sizes = sizes
        self._headings.show_places(view.rules if values else None, sizes)
        self.setColumnWidth(GUESS, sizes.guess_width)
        self.viewport().update()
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

    def _under(self, event: QMouseEvent) -> tuple[int, int | None]:
        """Return the row under the pointer, or -1, and the place of the tile if it is on one."""
        row = self.rowAt(round(event.position().y()))
        places = range(self._view.rules.length if row >= 0 else 0)
        under = (place for place in places if self.tile_rect(row, place).contains(event.position()))
        return row, next(under, None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row, place = self._under(event)
        self._drag = []
        if row < 0:
            return
        if place is None:
            on_clues = self.columnAt(round(event.position().x())) == CLUES
            (self.clues_chosen if on_clues else self.row_chosen).emit(row)
        elif self._model.rows[row].cursor is None:
            self._drag = [(row, place)] if self._model.rows[row].clues else []
            self.tile_chosen.emit(row, place)
        else:
            self.place_chosen.emit(place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row, place = self._under(event)
        if event.buttons() and self._drag and place is not None and (row, place) not in self._drag:
            self._drag.append((row, place))
            self.dragged.emit((row, place), self._drag[0])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()  # a doubled click acts once

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._view.reading is not None:
            rect = QRectF(self._row_rect(self._view.reading))
            theme = current_theme()
            with smooth_painter(self.viewport()) as painter:
                if self._view.column is None:
                    draw_box(painter, rect, unit(self) * 0.7, None, theme.text, 2)
                else:
                    draw_spot(painter, self.tile_rect(self._view.reading, self._view.column), theme)

    def _row_rect(self, row: int) -> QRect:
        cells = [self.visualRect(self._model.index(row, column)) for column in (GUESS, CLUES)]
        return cells[0].united(cells[1])


def _shape(view: BoardView) -> object:
    """Return all that the sizes depend on, apart from the room."""
    folding = any(row.dashed or row.broken for row in view.rows)
    return view.rules, len(view.rows), view.place_values, view.fixed, view.rows if folding else None


def _height_of(row: Row) -> int:
    return 2 if row.broken else 1


def _folded(view: BoardView, room: int) -> list[int]:
    """Return the rows that make way for a broken row's second line, or for dashed rows."""
    rows = view.rows
    extra = sum(row.dashed or bool(row.broken) for row in rows)
    blank = [number for number, row in enumerate(rows) if set(row.symbols) <= {BLANK}]
    # Blank ones go as soon as the others would have to shrink.
    folded = blank[::-1][: min(extra, max(0, sum(map(_height_of, rows)) - view.rows_of_room))]
    if any(
        row.dashed and row.lit for row in rows
    ):  # it must be seen with the rows that it is about
        unlit = [n for n, row in enumerate(rows) if not row.lit and n not in folded]
        unlit.sort(key=lambda number: (rows[number].dashed, bool(rows[number].clues), -number))
        folded += unlit[: max(0, len(rows) - len(folded) - room)]
    return folded
