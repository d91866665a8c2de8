"""Wins, losses and streaks."""

from datetime import date
from typing import NamedTuple

from bagels.core.game import Game

# The fewest guesses that find all 720 Classic codes, as a mean; the coach's tests reach it.
PERFECT_MEAN = 3576 / 720


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0
    streak: int = 0
    best: int = 0
    helped: int = 0
    wins_by_guesses: tuple[int, ...] = ()  # wins in one guess, in two, ...
    last_day: date | None = None  # of the latest daily game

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

    def on(self, day: date | None) -> "Tally":
        """Return the tally as it stands on `day`: a missed day ends a daily streak."""
        missed = day and self.last_day and (day - self.last_day).days > 1
        return self._replace(streak=0) if missed else self

    def after(self, game: Game, day: date | None = None) -> "Tally":
        """Count a game that has ended. `day` is the date of a daily game."""
        streak = self.on(day).streak + (not game.helped) if game.won else 0
        if day and self.last_day and day < self.last_day:
            # An older daily, finished late, counts without rewriting the streak since.
            streak, day = self.streak, self.last_day
        return Tally(
            wins=self.wins + game.won,
            losses=self.losses + (not game.won),
            streak=streak,
            best=max(self.best, streak),
            helped=self.helped + (game.won and game.helped),
            wins_by_guesses=tuple(
                self.wins_in(guesses) + (game.won and guesses == len(game.turns))
                for guesses in range(1, game.rules.guesses + 1)
            ),
            last_day=day,
        )
