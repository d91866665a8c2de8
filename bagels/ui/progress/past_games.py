"""The history as a model, which is read as its list is scrolled."""

from datetime import date
from functools import partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt

from bagels.app.history_keeper import HistoryKeeper
from bagels.core.categories import Category
from bagels.core.modes import Mode
from bagels.core.notices import Notice, Refusal
from bagels.core.phases.kinds import Result
from bagels.storage.history import Filed
from bagels.ui.board.model import Index
from bagels.ui.text.progress.games import game_details, game_heard, game_outcome

_PAGE = 40  # games read at a time
_ROOT = QModelIndex()


class PastGames(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.filed: list[Filed] = []
        self.trouble: Notice | None = None
        self.today = date.max
        self._more = False
        self._mixed = False  # whether each game has to say what it was

    def show_only(
        self, history: HistoryKeeper, which: Category | Mode | None, result: Result | None
    ) -> None:
        self._page = partial(history.page, which, result, _PAGE)
        self._mixed = not isinstance(which, Category) or len(which.modes) > 1
        try:
            self._start_over(self._page())
        except Refusal as refusal:
            self._start_over([], refusal.notice)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.filed)

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        try:
            older = self._page(self.filed[-1].number)
        except Refusal as refusal:
            self._start_over([], refusal.notice)
            return
        self._more = len(older) == _PAGE
        if older:
            self.beginInsertRows(_ROOT, len(self.filed), len(self.filed) + len(older) - 1)
            self.filed += older
            self.endInsertRows()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        past = self.filed[index.row()].past
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return game_heard(past, self.today, self._mixed)
        if role == Qt.ItemDataRole.DisplayRole:
            details = game_details(past, self.today, self._mixed)
            return game_outcome(past) + "\n" + " · ".join(details)
        return None

    def _start_over(self, filed: list[Filed], trouble: Notice | None = None) -> None:
        self.beginResetModel()
        self.filed = filed
        self.trouble = trouble
        self._more = len(filed) == _PAGE
        self.endResetModel()
