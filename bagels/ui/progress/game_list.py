"""The list of past games, each with its code as tiles."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from bagels.core.game import Game
from bagels.ui.board.model import Index
from bagels.ui.progress.card import chooses
from bagels.ui.progress.past_games import PastGames
from bagels.ui.style.painting import (
    draw_box,
    draw_chevron,
    draw_text,
    fitted_font,
    font_size,
    sized_font,
    stroke,
    unit,
)
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.style.theme import Theme, outline, theme_of
from bagels.ui.text.symbols import written
from bagels.ui.widgets.scroll_bar import ScrollBar

Key = Qt.Key

_ROW = 3.1  # in units
_MOVES = (Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown, Key.Key_Home, Key.Key_End)


class GameList(QListView):
    LEAST_HEIGHT = 2.4 * _ROW

    chosen = Signal(int)

    def __init__(self, games: PastGames) -> None:
        super().__init__()
        self.setViewport(QWidget())  # as in Scroller, so that PySide need not identify Qt's own
        self.setModel(games)
        self.setItemDelegate(_Rows(self, games))
        self.setUniformItemSizes(True)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setVerticalScrollBar(ScrollBar())
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, round(unit(self) * self.LEAST_HEIGHT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt's list would swallow the window's keys."""
        if event.key() in _MOVES:
            super().keyPressEvent(event)
            event.accept()
        elif chooses(event) and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex().row())
        else:
            event.ignore()


class _Rows(QStyledItemDelegate):
    def __init__(self, parent: GameList, games: PastGames) -> None:
        super().__init__(parent)
        self._games = games

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(font_size(option.font) * _ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme = theme_of(option.palette)
        size = font_size(option.font)
        rect = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if QStyle.StateFlag.State_HasFocus in option.state:
            draw_box(painter, rect, size * 0.7, theme.accent_soft, theme.accent, 2)
        elif QStyle.StateFlag.State_MouseOver in option.state:
            draw_box(painter, rect, size * 0.7, theme.accent_soft)
        room = rect.adjusted(size * 0.4, size * 0.25, -size * 1.6, -size * 0.25)
        game = self._games.filed[index.row()].past.game
        room.setLeft(_paint_code(painter, room, game, size, theme) + size * 0.6)
        outcome, _, details = index.data().partition("\n")
        bold = fitted_font(QRectF(0, 0, room.width(), size * 1.5), outcome, sized_font(size, True))
        for text, font, ink, edge in (
            (outcome, bold, theme.text, Qt.AlignmentFlag.AlignTop),
            (details, sized_font(size * SMALL_TEXT), theme.muted, Qt.AlignmentFlag.AlignBottom),
        ):
            painter.setFont(font)
            painter.setPen(QColor(ink))
            metrics = painter.fontMetrics()
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
            painter.drawText(room, edge, shown)
        stroke(painter, theme.muted, size / 8)
        centre = QPointF(rect.right() - size * 0.9, rect.center().y())
        draw_chevron(painter, centre, QPointF(size * 0.28, 0))
        painter.restore()


def _paint_code(painter: QPainter, room: QRectF, game: Game, size: int, theme: Theme) -> float:
    """Return where the tiles end."""
    rules = game.rules
    pitch = min(size * 2.3, room.width() * 0.45 / rules.length)
    fill, ink = (theme.good, theme.on_colour) if game.won else (theme.tile, theme.text)
    font = sized_font(min(size * 1.2, pitch * 0.7), bold=True)
    for place, symbol in enumerate(game.secret or "?" * rules.length):
        tile = QRectF(room.left() + place * pitch, room.center().y() - size, pitch * 0.9, 2 * size)
        draw_box(painter, tile, pitch * 0.18, fill, outline(theme))
        draw_text(painter, tile, written(rules, symbol), font, ink)
    return room.left() + rules.length * pitch
