"""What Progress reads from the history: the past games, and how the good guesses have moved."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt, QTimer, Signal

from bagels.core.categories import Category
from bagels.core.modes import GameSlot, Mode
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.phases.base import Result
from bagels.core.rows import Grade
from bagels.core.rules import can_coach
from bagels.core.tally import Tally
from bagels.progress.view import TREND_GAMES, Trend
from bagels.progress.words import game_details, game_heard, game_outcome
from bagels.shell.coach_service import CoachService
from bagels.storage.history import Filed
from bagels.storage.history_keeper import HistoryKeeper
from bagels.widgets.board_table import Index

_GAMES_IN_A_POINT = 10
_PAUSE_MS = 100  # the page is painted before the coach is loaded
_PAGE = 40  # games read at a time
_ROOT = QModelIndex()


class PastGames(QAbstractListModel):
    """It reads the history as its list is scrolled."""

    history: HistoryKeeper

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.filed: list[Filed] = []
        self.trouble: Notice | None = None
        self.today = date.max
        self._more = False
        self._mixed = False  # whether each game has to say what it was

    def show_only(self, which: Category | Mode | None, result: Result | None) -> None:
        self._page = partial(self.history.page, which, result, _PAGE)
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
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            details = game_details(past, self.today, self._mixed)
            return game_outcome(past) + "\n" + " · ".join(details)
        return None

    def _start_over(self, filed: list[Filed], trouble: Notice | None = None) -> None:
        self.beginResetModel()
        self.filed = filed
        self.trouble = trouble
        self._more = len(filed) == _PAGE
        self.endResetModel()


def has_trend(category: Category) -> bool:
    return category.mode.tally == "player" and can_coach(category.rules)


class TrendFinder(QObject):
    """It has a coach of its own, so that no hint or review ever waits behind it."""

    found = Signal(Trend)
    history: HistoryKeeper

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._coach = CoachService(self)
        self._games: list[Filed] = []
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._rate_next)

    def find(self, category: Category, tallies: Mapping[GameSlot, Tally]) -> None:
        self.stop()
        try:
            games = [
                filed
                for kind, tally in zip(category.kinds, category.parts(tallies), strict=True)
                for filed in self.history.unhelped(kind, tally, TREND_GAMES)
            ]
        except Refusal as refusal:
            self._finish(Trend(trouble=refusal.notice))
            return
        games.sort(key=lambda filed: filed.number)
        self._games = games[-TREND_GAMES:]
        if self._unrated() is None:
            self._rate_next()
        else:
            self.found.emit(Trend(len(self._games)))
            self._pause.start()

    def stop(self) -> None:
        self._pause.stop()
        self._coach.stop()

    def _unrated(self) -> int | None:
        ratings = [filed.grades for filed in self._games]
        return ratings.index(None) if None in ratings else None

    def _rate_next(self) -> None:
        order = self._unrated()
        if order is None:
            self._finish(Trend(len(self._games), _shares(self._games)))
            return
        from bagels.coach import queries  # most visits have nothing to rate

        game = self._games[order].past.game
        query = partial(queries.grades, game.rules, game.turns)
        failed = partial(self._finish, Trend(trouble=Notice(Topic.COACH_FAILED)))
        self._coach.ask(self, query, partial(self._take_rating, order), failed, len(game.turns))

    def _take_rating(self, order: int, grades: tuple[Grade, ...]) -> None:
        self._games[order] = self._games[order]._replace(grades=grades)
        self.history.rate(self._games[order].past.id, grades)
        self._rate_next()

    def _finish(self, trend: Trend) -> None:
        self.stop()
        self.found.emit(trend)


def _shares(games: Sequence[Filed]) -> tuple[float, ...]:
    """Return a point for each run of games. The first run and the last have no game in common."""
    run = max(1, min(_GAMES_IN_A_POINT, len(games) // 2))
    return tuple(_share(games[start : start + run]) for start in range(len(games) - run + 1))


def _share(games: Sequence[Filed]) -> float:
    grades = [grade for filed in games for grade in filed.grades or ()]
    return sum(grade.good for grade in grades) / max(len(grades), 1)


class Sources(QObject):
    """The page shows these two. The screen says whose history they read."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.games = PastGames(self)
        self.trend = TrendFinder(self)

    def use(self, history: HistoryKeeper) -> None:
        self.games.history = history
        self.trend.history = history
