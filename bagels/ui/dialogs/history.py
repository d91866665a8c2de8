"""The list of every game that has ended."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from bagels.app.history_keeper import HistoryKeeper
from bagels.core.modes import MODES, Mode
from bagels.core.past_games import PastGame
from bagels.core.phases.kinds import Result
from bagels.storage.history import Filed
from bagels.ui.board.model import Index
from bagels.ui.dialogs.common import Dialog, Standard, confirm
from bagels.ui.text.language import tr
from bagels.ui.text.names import mode_name
from bagels.ui.text.statistics import past_game_lines, result_name
from bagels.ui.widgets.card_list import CardList
from bagels.ui.widgets.chooser import Chooser

_PAGE = 100  # games read at a time, as the list is scrolled
_ROOT = QModelIndex()


class HistoryDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        history: HistoryKeeper,
        review: Callable[[PastGame], None],
        clear: Callable[[], bool],
    ) -> None:
        super().__init__(parent, tr("History"), Standard.Close)
        self._review = review
        self._clear = clear
        self._modes = [mode for mode in MODES.values() if mode.saved_as != "entries"]
        self._mode = Chooser()
        self._mode.show_choices(tr("Mode"), [tr("All modes"), *map(mode_name, self._modes)], 0)
        self._result = Chooser()
        self._result.show_choices(tr("Result"), [tr("All results"), *map(result_name, Result)], 0)
        self._games = _Games(self, history)
        self._list = CardList()
        self._list.setModel(self._games)
        self._list.setAccessibleName(tr("Games, newest first"))
        self._list.activated.connect(self._open_review)
        filters = QHBoxLayout()
        for box in (self._mode, self._result):
            filters.addWidget(box, 1)
            box.chosen.connect(self._refresh)
        self.column.addLayout(filters)
        self.column.addWidget(self._list, 1)
        self._review_button = self.add_button(tr("Review"), self._open_review)
        self._review_button.setDefault(True)
        self._clear_button = self.add_button(tr("Clear…"), self._ask_to_clear)
        self._refresh()
        self._list.setFocus()

    def _refresh(self) -> None:
        mode = [None, *self._modes][self._mode.index]
        result = [None, *Result][self._result.index]
        self._games.show_only(mode, result)
        found = bool(self._games.filed)
        self._list.setCurrentIndex(self._games.index(0))
        self._review_button.setEnabled(found)
        self._clear_button.setEnabled(bool(found or mode or result))
        nothing = tr("No game matches.") if mode or result else tr("Games appear here as they end.")
        self.tell("" if found else nothing)

    def _open_review(self) -> None:
        if self.isVisible() and (index := self._list.currentIndex()).isValid():
            self.accept()
            self._review(self._games.filed[index.row()].past)

    def _ask_to_clear(self) -> None:
        text = tr(
            "Delete every game from the history? This cannot be undone. Your tallies stay as they "
            "are."
        )
        confirm(self, text, tr("Delete All"), self._do_clear)

    def _do_clear(self) -> None:
        cleared = self._clear()
        self._refresh()
        if not cleared:
            self.tell(tr("The history could not be cleared."))


class _Games(QAbstractListModel):
    def __init__(self, parent: QObject, history: HistoryKeeper) -> None:
        super().__init__(parent)
        self.filed: list[Filed] = []
        self._history = history
        self._more = False
        self._filter: tuple[Mode | None, Result | None] = (None, None)

    def show_only(self, mode: Mode | None, result: Result | None) -> None:
        self.beginResetModel()
        self._filter = (mode, result)
        self.filed = self._history.page(mode, result, _PAGE)
        self._more = len(self.filed) == _PAGE
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.filed)

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        older = self._history.page(*self._filter, _PAGE, self.filed[-1].number)
        self._more = len(older) == _PAGE
        if older:
            self.beginInsertRows(_ROOT, len(self.filed), len(self.filed) + len(older) - 1)
            self.filed += older
            self.endInsertRows()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        joints: dict[int, str] = {
            Qt.ItemDataRole.DisplayRole: "\n",
            Qt.ItemDataRole.AccessibleTextRole: ". ",
        }
        if not index.isValid() or role not in joints:
            return None
        return joints[role].join(past_game_lines(self.filed[index.row()].past))
