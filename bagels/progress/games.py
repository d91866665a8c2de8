"""The card of past games: its filters, its model and its list."""

from datetime import date

from PySide6.QtCore import (
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from bagels.core.categories import Category
from bagels.core.game import Game
from bagels.core.modes import MODES, Mode
from bagels.core.phases.base import Result
from bagels.progress.card import LOW_BUTTON, ProgressCard, chooses
from bagels.progress.sources import PastGames
from bagels.progress.words import category_title, result_name
from bagels.text.language import tr
from bagels.text.names import mode_name
from bagels.text.notices import notice_text
from bagels.text.symbols import written
from bagels.widgets.board_table import Index
from bagels.widgets.fields import Chooser
from bagels.widgets.painting import (
    draw_box,
    draw_chevron,
    draw_text,
    fitted_font,
    font_size,
    sized_font,
    stroke,
    unit,
)
from bagels.widgets.parts import ScrollBar
from bagels.widgets.reading import Paragraph
from bagels.widgets.theme import SMALL_TEXT, Theme, outline, theme_of

_OWN = 0  # the choice of mode that follows the page's chooser
_ALL = 1


class GamesCard(ProgressCard):
    def __init__(self, games: PastGames) -> None:
        super().__init__()
        self.games = games
        self.list = GameList(self.games)
        self._category = Category()
        self._mode = Chooser(soft=True, scale=SMALL_TEXT, height=LOW_BUTTON)
        self._result = Chooser(soft=True, scale=SMALL_TEXT, height=LOW_BUTTON)
        self._nothing = Paragraph()  # in place of the list
        self._nothing.setFocusPolicy(self.list.focusPolicy())
        self._nothing.setSizePolicy(self.list.sizePolicy())
        self._nothing.leave_room(height=GameList.LEAST_HEIGHT)
        self.add_row(self.title)
        self.add_row(self._mode).addWidget(self._result, 1)
        self.column.addWidget(self.list, 1)
        self.column.addWidget(self._nothing, 1)
        for chooser in (self._mode, self._result):
            chooser.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            chooser.chosen.connect(self.read)
        self.games.modelReset.connect(self._show_list_or_cause)

    @property
    def contents(self) -> QWidget:
        return self._nothing if self.list.isHidden() else self.list

    def show_category(self, category: Category, today: date) -> None:
        """Only the words change: the games stay until they are `read`."""
        if category != self._category:
            self._category = category
            self._mode.index = _OWN
        self.games.today = today
        self.title.setText(tr("Games"))
        self.list.setAccessibleName(tr("Games, newest first. Return opens the review."))
        modes = [category_title(category), tr("All modes"), *map(mode_name, self._modes())]
        results = [tr("All results"), *map(result_name, Result)]
        self._mode.show_choices(tr("Filter by mode"), modes, self._mode.index)
        self._result.show_choices(tr("Filter by result"), results, self._result.index)
        self._show_list_or_cause()

    def reset_filters(self, all_modes: bool) -> None:
        self._mode.show_index(_ALL if all_modes else _OWN)
        self._result.show_index(0)

    def read(self) -> None:
        choices: list[Category | Mode | None] = [self._category, None, *self._modes()]
        result = [None, *Result][self._result.index]
        self.games.show_only(choices[self._mode.index], result)
        self.list.setCurrentIndex(self.games.index(0))

    def tab_stops(self) -> list[QWidget]:
        return [self._mode, self._result, self.list, self._nothing]

    def _modes(self) -> list[Mode]:
        """A mode is left out where it would have the category's name, as Daily would."""
        named = category_title(self._category)
        filed = [mode for mode in MODES.values() if mode.saved_as != "entries"]
        return [mode for mode in filed if mode_name(mode) != named]

    def _show_list_or_cause(self) -> None:
        games = self.games
        text = tr("Games appear here as they end.")
        if games.trouble:
            text = notice_text(games.trouble)
        elif self._result.index or self._mode.index > _ALL:
            text = tr("No game matches.")
        self._nothing.setText(text)
        self._nothing.setAccessibleName(text)
        self._nothing.setVisible(not games.filed)
        self.list.setVisible(bool(games.filed))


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
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # each row begins with a code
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
            painter.drawText(
                room, edge | Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute, shown
            )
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
