"""How the share of good guesses has moved, over the latest games played without help."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from bagels import deferred
from bagels.app.coaching.service import CoachService
from bagels.app.history_keeper import HistoryKeeper
from bagels.core.categories import Category
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.rules import can_coach
from bagels.core.slots import GameSlot
from bagels.core.tally import Tally
from bagels.storage.history import Filed

TREND_GAMES = 40
_GAMES_IN_A_POINT = 10
_PAUSE_MS = 100  # the page is painted before the coach is loaded


class Trend(NamedTuple):
    games: int = 0
    shares: tuple[float, ...] = ()  # the oldest first; none until every game has been rated
    trouble: Notice | None = None


def has_trend(category: Category) -> bool:
    return category.mode.tally == "player" and can_coach(category.rules)


class TrendFinder(QObject):
    """It has a coach of its own, so that no hint or review ever waits behind it."""

    found = Signal(Trend)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._coach = CoachService(self)
        self._games: list[Filed] = []
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._rate_next)

    def find(
        self, history: HistoryKeeper, category: Category, tallies: Mapping[GameSlot, Tally]
    ) -> None:
        self.stop()
        try:
            games = [
                filed
                for kind, tally in zip(category.kinds, category.parts(tallies), strict=True)
                for filed in history.unhelped(kind, tally, TREND_GAMES)
            ]
        except Refusal as refusal:
            self._finish(Trend(trouble=refusal.notice))
            return
        games.sort(key=lambda filed: filed.number)
        self._history = history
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
        ratings = [filed.good_guesses for filed in self._games]
        return ratings.index(None) if None in ratings else None

    def _rate_next(self) -> None:
        order = self._unrated()
        if order is None:
            self._finish(Trend(len(self._games), _shares(self._games)))
            return
        game = self._games[order].past.game
        query = partial(deferred.queries.good_guesses, game.rules, game.turns)
        failed = partial(self._finish, Trend(trouble=Notice(Topic.COACH_FAILED)))
        self._coach.ask(self, query, partial(self._take_rating, order), failed, len(game.turns))

    def _take_rating(self, order: int, count: int) -> None:
        self._games[order] = self._games[order]._replace(good_guesses=count)
        self._history.rate(self._games[order].past.id, count)
        self._rate_next()

    def _finish(self, trend: Trend) -> None:
        self.stop()
        self.found.emit(trend)


def _shares(games: Sequence[Filed]) -> tuple[float, ...]:
    """A point for each run of games. The first run and the last have no game in common."""
    run = max(1, min(_GAMES_IN_A_POINT, len(games) // 2))
    return tuple(_share(games[start : start + run]) for start in range(len(games) - run + 1))


def _share(games: Sequence[Filed]) -> float:
    guesses = sum(len(filed.past.game.turns) for filed in games)
    return sum(filed.good_guesses or 0 for filed in games) / guesses
