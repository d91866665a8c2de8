"""Wins, losses and streaks."""

from collections.abc import Mapping
from datetime import date
from enum import Enum
from typing import NamedTuple

from bagels.core.game import Game

# The fewest guesses that find all 720 Classic codes, as a mean; the coach's tests reach it.
PERFECT_MEAN = 3576 / 720


class Outcome(Enum):
    WON = "won"
    HELPED = "helped"  # won with help or, in a puzzle, a retry: the streak stays as it was
    LOST = "lost"

    @classmethod
    def of(cls, game: Game) -> "Outcome":
        if not game.won:
            return cls.LOST
        return cls.HELPED if game.helped or game.retried else cls.WON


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
        return sum(self.wins_by_guesses[guesses - 1 : guesses])

    def on(self, day: date) -> "Tally":
        """Return a daily tally as it stands on `day`: a missed day ends the streak."""
        still_to_play = day not in self.days
        return self._replace(streak=_run(self.days, day.toordinal() - still_to_play))

    def after(self, game: Game, day: date | None = None) -> "Tally":
        """Count a game that has ended. `day` is the date of a daily game."""
        outcome, days = Outcome.of(game), self.days
        if day:
            days = {**days, day: outcome}
            streak = _run(days, day.toordinal())
        else:
            streak = self.streak + (outcome is Outcome.WON) if game.won else 0
        return Tally(
            wins=self.wins + game.won,
            losses=self.losses + (not game.won),
            streak=streak,
            best=max(self.best, streak),
            helped=self.helped + (outcome is Outcome.HELPED),
            wins_by_guesses=tuple(
                self.wins_in(guesses) + (game.won and guesses == len(game.turns))
                for guesses in range(1, game.rules.guesses + 1)
            ),
            days=days,
        )


def _run(days: Mapping[date, Outcome], ordinal: int) -> int:
    """Count the unhelped wins in the unbroken run of winning days around this one."""
    won = {day.toordinal(): outcome for day, outcome in days.items() if outcome is not Outcome.LOST}
    if ordinal not in won:
        return 0
    while ordinal + 1 in won:
        ordinal += 1
    streak = 0
    while ordinal in won:
        streak += won[ordinal] is Outcome.WON
        ordinal -= 1
    return streak
