"""Paints the board's cells, and reveals the newest clues."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from bagels.ui.board.model import CLUES, GUESS, BoardModel, Index
from bagels.ui.board.row_painter import paint_caption, paint_clues, paint_guess
from bagels.ui.board.sizes import Sizes
from bagels.ui.style.motion import Motion
from bagels.ui.style.theme import theme_of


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
        theme = theme_of(option.palette)
        reveal = self._reveal.done if index.row() == self._revealing else 1
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter, QRectF(option.rect), row, self.sizes, theme, reveal)
        if index.column() == CLUES and (caption := self._model.captions.get(index.row())):
            paint_caption(painter, QRectF(option.rect), caption, self.sizes, theme)
        painter.restore()
