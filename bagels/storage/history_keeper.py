"""The running game's use of the history. Trouble with it is told once, and never stops play."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from bagels.core.modes import GameSlot
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.record import PastGame
from bagels.core.rows import Verdict
from bagels.storage.history import History

T = TypeVar("T")


class HistoryKeeper:
    def __init__(self, folder: Path, alert: Callable[[Notice], None]) -> None:
        self._history = History(folder)
        self._alert = alert
        self._told: set[object] = set()
        # These raise Refusal, so that Progress can show the cause in place of the games.
        self.page = self._history.page
        self.unhelped = self._history.unhelped

    def file(self, games: tuple[PastGame, ...]) -> bool:
        return self._succeeds(partial(self._history.add, games))

    def keep_verdict(self, game_id: str, verdict: Verdict) -> None:
        self._succeeds(partial(self._history.keep_verdict, game_id, verdict))

    def of_day(self, daily: GameSlot) -> PastGame | None:
        with suppress(Refusal):
            return self._attempt(partial(self._history.of_day, daily))
        return None

    def _succeeds(self, action: Callable[[], None]) -> bool:
        try:
            self._attempt(action)
        except Refusal:
            return False
        return True

    def _attempt(self, action: Callable[[], T], again: bool = True) -> T:
        try:
            return action()
        except Refusal as refusal:
            topic = refusal.notice.topic
            if topic not in self._told:
                self._told.add(topic)
                self._alert(refusal.notice)
            if topic is Topic.HISTORY_DAMAGED and again:  # it has been moved out of the way
                return self._attempt(action, again=False)
            raise
