"""The share of sound guesses in the latest unhelped Classic games, and in those before."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject

from bagels.app.coaching.service import CoachService
from bagels.app.history_keeper import HistoryKeeper
from bagels.coach.queries import good_guesses
from bagels.storage.history import Filed

TREND_GAMES = 20


class Trend(NamedTuple):
    games: int
    share: float | None
    earlier: float | None


def find_trend(
    history: HistoryKeeper, coach: CoachService, owner: QObject, then: Callable[[Trend], None]
) -> None:
    """Have the coach rate each game that has no rating yet, and call `then` at the end."""
    games = history.unhelped_classic(2 * TREND_GAMES)

    def rate_next() -> None:
        for order, filed in enumerate(games):
            if filed.sound_guesses is None:
                query = partial(good_guesses, filed.past.game.rules, filed.past.game.turns)
                coach.ask(owner, query, partial(take_rating, order), failed=lambda: None)
                return
        latest = games[:TREND_GAMES]
        then(Trend(len(latest), _share(latest), _share(games[TREND_GAMES:])))

    def take_rating(order: int, count: int) -> None:
        games[order] = games[order]._replace(sound_guesses=count)
        history.rate(games[order].past.id, count)
        rate_next()

    rate_next()


def _share(games: list[Filed]) -> float | None:
    guesses = sum(len(filed.past.game.turns) for filed in games)
    return sum(filed.sound_guesses or 0 for filed in games) / guesses if guesses else None
