"""What the page of Progress is given to draw, and what it can ask for."""

from collections.abc import Callable, Mapping
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from bagels.core.categories import Category
from bagels.core.modes import GameSlot
from bagels.core.notices import Notice
from bagels.core.record import PastGame
from bagels.core.tally import Outcome, Tally

TREND_GAMES = 40


class Spot(Enum):
    """This is the part of Progress that the player has asked for."""

    TALLY = auto()
    CALENDAR = auto()
    GAMES = auto()


class Days(NamedTuple):
    today: date
    played: Mapping[date, Outcome]
    under_way: frozenset[date]


class Trend(NamedTuple):
    games: int = 0
    shares: tuple[float, ...] = ()  # the oldest first; none until every game has been rated
    trouble: Notice | None = None


class ProgressView(NamedTuple):
    visit: object  # it is another object each time that the page is asked for
    spot: Spot
    player: str
    here: Category  # of the game in play
    tallies: Mapping[GameSlot, Tally]
    reset: set[GameSlot]  # the tallies with a reset to undo
    days: Days


class ProgressInput(NamedTuple):
    review: Callable[[PastGame], None]
    open_day: Callable[[date], None]
    reset: Callable[[Category], None]
    undo_reset: Callable[[Category], None]
