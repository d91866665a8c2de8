"""Paints the board's cells, and reveals the newest clues."""

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from bagels.ui.board.model import CLUES, GUESS, BoardModel, Index
from bagels.ui.board.row_painter import paint_clues, paint_guess
from bagels.ui.board.sizes import Sizes
from bagels.ui.style.theme import theme_of


class BoardDelegate(QStyledItemDelegate):
    sizes: Sizes  # set by the board whenever its room changes

    def __init__(self, view: QTableView, model: BoardModel) -> None:
        super().__init__(view)
        self._view = view
        self._model = model
        self._revealing = -1
        self._reveal = 1.0
        self._animation: QVariantAnimation | None = None

    def reveal(self, row: int) -> None:
        if not self._animation:
            self._animation = QVariantAnimation(self)
            self._animation.setStartValue(0.0)
            self._animation.setEndValue(1.0)
            self._animation.valueChanged.connect(self._advance)
        self._animation.stop()
        self._advance(1.0)
        self._revealing = row
        self._reveal = 0.0
        self._animation.setDuration(650 if self._model.rows[row].won else 300)
        self._animation.start()

    def _advance(self, reveal: float) -> None:
        self._reveal = reveal
        for column in (GUESS, CLUES):
            self._view.update(self._model.index(self._revealing, column))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        paint = paint_guess if index.column() == GUESS else paint_clues
        row = self._model.rows[index.row()]
        theme = theme_of(option.palette)
        reveal = self._reveal if index.row() == self._revealing else 1
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter, QRectF(option.rect), row, self.sizes, theme, reveal)
        painter.restore()
