"""The running game's use of the history. Trouble with it is told once, and never stops play."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from bagels.app.state import StateHolder
from bagels.core.modes import Mode
from bagels.core.notices import Refusal, Topic
from bagels.core.past_games import PastGame, Result
from bagels.storage.history import Filed, History

if TYPE_CHECKING:
    from bagels.app.coach_process import CoachProcess

TREND_GAMES = 20

T = TypeVar("T")


class Trend(NamedTuple):
    """The share of sound guesses in the latest unhelped Classic games, and in those before."""

    games: int
    share: float | None
    earlier: float | None


class HistoryKeeper:
    def __init__(self, holder: StateHolder, folder: Path) -> None:
        self._holder = holder
        self._history = History(folder)
        self._told: set[Topic] = set()

    def file(self, games: tuple[PastGame, ...]) -> bool:
        return self._done(partial(self._history.add, games))

    def clear(self) -> bool:
        return self._done(self._history.clear)

    def page(
        self, mode: Mode | None, result: Result | None, size: int, *before: int
    ) -> list[Filed]:
        return self._attempt(partial(self._history.page, mode, result, size, *before)) or []

    def find_trend(self, coach: "CoachProcess", then: Callable[[Trend], None]) -> None:
        """Have the coach rate each game that has no rating yet, and call `then` at the end."""
        from bagels.coach.queries import sound_guesses

        games = self._attempt(partial(self._history.unhelped_classic, 2 * TREND_GAMES)) or []

        def rate_next() -> None:
            for order, filed in enumerate(games):
                if filed.sound_guesses is None:
                    game = filed.past.game
                    coach.ask(partial(rated, order), sound_guesses, game.rules, game.turns)
                    return
            latest = games[:TREND_GAMES]
            then(Trend(len(latest), _share(latest), _share(games[TREND_GAMES:])))

        def rated(order: int, count: int) -> None:
            games[order] = games[order]._replace(sound_guesses=count)
            self._done(partial(self._history.rate, games[order].past.id, count))
            rate_next()

        rate_next()

    def _done(self, action: Callable[[], None]) -> bool:
        def done() -> bool:
            action()
            return True

        return bool(self._attempt(done))

    def _attempt(self, action: Callable[[], T]) -> T | None:
        for _ in range(2):  # a damaged file is moved aside, which clears the way for a new one
            try:
                return action()
            except Refusal as refusal:
                topic = refusal.notice.topic
                if topic not in self._told:
                    self._told.add(topic)
                    self._holder.alert(refusal.notice)
                if topic is not Topic.HISTORY_DAMAGED:
                    break
        return None


def _share(games: list[Filed]) -> float | None:
    guesses = sum(len(filed.past.game.turns) for filed in games)
    return sum(filed.sound_guesses or 0 for filed in games) / guesses if guesses else None
