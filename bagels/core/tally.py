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
        last = day.toordinal() if day in self.days else day.toordinal() - 1
        return self._replace(streak=_run(self.days, last))

    def after(self, game: Game, day: date | None = None) -> "Tally":
        """Count a game that has ended. `day` is the date of a daily game."""
        tally = self._with_win(game) if game.won else self._with_loss()
        if day:
            days = {**self.days, day: Outcome.of(game)}
            tally = tally._replace(days=days, streak=_run(days, day.toordinal()))
        return tally._replace(best=max(self.best, tally.streak))

    def _with_loss(self) -> "Tally":
        return self._replace(losses=self.losses + 1, streak=0)

    def _with_win(self, game: Game) -> "Tally":
        spread = [self.wins_in(guesses) for guesses in range(1, game.rules.guesses + 1)]
        if game.guesses_left >= 0:  # a puzzle's rows may take it past the limit
            spread[len(game.turns) - 1] += 1
        tally = self._replace(wins=self.wins + 1, wins_by_guesses=tuple(spread))
        if Outcome.of(game) is Outcome.HELPED:
            return tally._replace(helped=self.helped + 1)
        return tally._replace(streak=self.streak + 1)


def _run(days: Mapping[date, Outcome], ordinal: int) -> int:
    """Count the unhelped wins in the unbroken run of winning days around this one."""
    won = {day.toordinal(): outcome for day, outcome in days.items() if outcome is not Outcome.LOST}
    if ordinal not in won:
        return 0
    while ordinal + 1 in won:
        ordinal += 1
    streak = 0
    while ordinal in won:
        if won[ordinal] is Outcome.WON:
            streak += 1
        ordinal -= 1
    return streak
