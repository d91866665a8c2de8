"""The card of past games, newest first. It reads the history as its list is scrolled."""

from datetime import date
from functools import partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyleOptionViewItem, QWidget

from bagels.core.game import Game
from bagels.core.marks import Look, Shows
from bagels.core.notices import Notice, Refusal
from bagels.progress.cards import ProgressCard
from bagels.progress.words import game_details, game_heard, game_outcome
from bagels.storage.history import Filed
from bagels.storage.history_keeper import HistoryKeeper
from bagels.text.language import tr
from bagels.text.notices import notice_text
from bagels.text.symbols import written
from bagels.widgets.board_model import Index
from bagels.widgets.fields import MOVES, chooses
from bagels.widgets.painting import picture, unit
from bagels.widgets.parts import Policy
from bagels.widgets.reading import Paragraph
from bagels.widgets.theme import current_theme
from bagels.widgets.tiles import draw_tile

Role = Qt.ItemDataRole
_CODE = QSize(6, 2)  # in units
_PAGE = 40  # games read at a time
_ROOT = QModelIndex()
_LEAST_HEIGHT = 8  # in units


class GamesCard(ProgressCard):
    def __init__(self) -> None:
        super().__init__()
        self.list = GameList()
        self.games = PastGames(self.list)
        self.list.setModel(self.games)
        self._nothing = Paragraph()  # in place of the list
        self._nothing.setFocusPolicy(self.list.focusPolicy())
        self.add_row(self.title)
        self.column.addWidget(self.list, 1)
        self.column.addWidget(self._nothing, 1)

    @property
    def contents(self) -> QWidget:
        return self._nothing if self.list.isHidden() else self.list

    def show_games(self, history: HistoryKeeper, today: date, afresh: bool) -> None:
        games = self.games
        games.today = today
        if afresh:
            games.read(history)
            self.list.setCurrentIndex(games.index(0))
        self.title.setText(tr("Games"))
        self.list.setAccessibleName(tr("Games, newest first. Return opens the review."))
        self.list.setMinimumHeight(unit(self) * _LEAST_HEIGHT)
        text = notice_text(games.trouble) if games.trouble else tr("Games appear here as they end.")
        self._nothing.setText(text)
        self._nothing.setAccessibleName(text)
        self._nothing.setVisible(not games.filed)
        self.list.setVisible(bool(games.filed))

    def tab_stops(self) -> list[QWidget]:
        return [self.list, self._nothing]


class GameList(QListView):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))

    def initViewItemOption(self, option: QStyleOptionViewItem) -> None:
        super().initViewItemOption(option)
        option.decorationSize = _CODE * unit(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take only the keys that move or choose. Qt's list would swallow the window's too."""
        if event.key() in MOVES:
            super().keyPressEvent(event)
            event.accept()
        elif chooses(event) and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex().row())
        else:
            event.ignore()


class PastGames(QAbstractListModel):
    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view = view
        self.filed: list[Filed] = []
        self.trouble: Notice | None = None
        self.today = date.max
        self._more = False

    def read(self, history: HistoryKeeper) -> None:
        self._history = history
        self.beginResetModel()
        self.filed = self._page()
        self.endResetModel()

    def _page(self, *before: int) -> list[Filed]:
        try:
            page, self.trouble = self._history.page(_PAGE, *before), None
        except Refusal as refusal:
            page, self.trouble = [], refusal.notice
        self._more = len(page) == _PAGE
        return page

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.filed)

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if older := self._page(self.filed[-1].number):
            self.beginInsertRows(_ROOT, len(self.filed), len(self.filed) + len(older) - 1)
            self.filed += older
            self.endInsertRows()

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        past = self.filed[index.row()].past
        if role == Role.AccessibleTextRole:
            return game_heard(past, self.today)
        if role == Role.DecorationRole:
            size = _CODE * unit(self._view)
            icon = QIcon(code := picture(size, partial(_draw_code, game=past.game, size=size)))
            icon.addPixmap(code, QIcon.Mode.Selected)  # or Qt would tint it
            return icon
        if role in (Role.DisplayRole, Role.ToolTipRole):
            return game_outcome(past) + "\n" + " · ".join(game_details(past, self.today))
        return None


def _draw_code(painter: QPainter, game: Game, size: QSize) -> None:
    pitch = size.width() / max(game.rules.length, 3)
    for place, symbol in enumerate(game.secret or "?" * game.rules.length):
        tile = QRectF(place * pitch, 0, pitch * 0.9, size.height())
        mark = Look(Shows.HERE if game.won else Shows.NOTHING)
        draw_tile(painter, tile, written(game.rules, symbol), mark, current_theme())
