"""Wins, losses and streaks."""

from collections.abc import Mapping
from datetime import date
from enum import Enum
from typing import NamedTuple

from bagels.core.game import Game


class Outcome(Enum):
    WON = "won"
    HELPED = "helped"  # won with help or, in a puzzle, a retry: the streak stays as it was
    LOST = "lost"

    @classmethod
    def of(cls, game: Game) -> "Outcome":
        if not game.won:
            return cls.LOST
        return cls.HELPED if game.helped or game.retried else cls.WON

    def streak_after(self, streak: int) -> int:
        return 0 if self is Outcome.LOST else streak + (self is Outcome.WON)


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0
    streak: int = 0
    best: int = 0
    helped: int = 0
    wins_by_guesses: tuple[int, ...] = ()  # wins in one guess, in two, ...
    # Daily games can end in any order, so their streak is counted from the calendar.
    days: Mapping[date, Outcome] = {}

    @property
    def played(self) -> int:
        return self.wins + self.losses

    @property
    def mean_guesses(self) -> float | None:
        wins = self.wins_by_guesses
        total = sum(guesses * count for guesses, count in enumerate(wins, start=1))
        return total / sum(wins) if total else None

    def wins_in(self, guesses: int) -> int:
        if guesses > len(self.wins_by_guesses):
            return 0
        return self.wins_by_guesses[guesses - 1]

    def on(self, day: date) -> "Tally":
        """Return a daily tally as it stands on `day`: a missed day ends the streak."""
        streaks = streaks_by_day(self.days)
        last = day.toordinal() if day in self.days else day.toordinal() - 1
        while streaks.get(last) and streaks.get(last + 1):  # the clock has been turned back
            last += 1
        return self._replace(streak=streaks.get(last, 0))


def streaks_by_day(days: Mapping[date, Outcome]) -> dict[int, int]:
    """Return the streak after each day that was played, by the day's ordinal, in order."""
    streaks: dict[int, int] = {}
    for day in sorted(days):
        streaks[day.toordinal()] = days[day].streak_after(streaks.get(day.toordinal() - 1, 0))
    return streaks
