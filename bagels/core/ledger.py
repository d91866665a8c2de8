"""The results that a tally is counted from. Each has a key, so that two copies count it once."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from bagels.core.game import Game
from bagels.core.tally import Outcome, Tally, streaks_by_day

EARLIER = "earlier"  # the key of the totals, in a reset


class Ending(NamedTuple):
    outcome: Outcome
    guesses: int = 0  # of a win; 0 if a puzzle's rows took it past the limit

    @classmethod
    def of(cls, game: Game) -> "Ending":
        return cls(Outcome.of(game), len(game.turns) if game.won and game.guesses_left >= 0 else 0)


@dataclass(frozen=True)
class Ledger:
    """The finished games of one tally. None is taken out: a reset lists those that it hides."""

    earlier: Tally = field(default_factory=Tally)  # from releases that kept only totals
    games: Mapping[str, Ending] = field(default_factory=dict)  # by id, which sorts by age
    days: Mapping[date, Ending] = field(default_factory=dict)  # dailies, which count once a day
    resets: Mapping[str, frozenset[str]] = field(default_factory=dict)  # keys, by the reset's id
    undone: frozenset[str] = frozenset()  # ids of resets
    best: int = 0  # the longest streak seen, which a loss that is joined into it must not shorten

    @cached_property
    def total(self) -> Tally:
        """Count every game, whatever has been reset."""
        tally = _count(self.earlier, self.games, self.days)
        return tally._replace(best=max(tally.best, self.best))

    @cached_property
    def tally(self) -> Tally:
        """Count the games that no reset has taken out."""
        out = self._not_counted()
        if not out:
            return self.total
        games = {key: ending for key, ending in self.games.items() if key not in out}
        days = {day: ending for day, ending in self.days.items() if str(day) not in out}
        return _count(Tally() if EARLIER in out else self.earlier, games, days)

    @property
    def standing_resets(self) -> set[str]:
        return self.resets.keys() - self.undone

    def after(self, game_id: str, game: Game, day: date | None) -> "Ledger":
        """Add a game that has ended. `day` is the date of a daily."""
        if day:
            return replace(self, days={**self.days, day: Ending.of(game)})
        ending = Ending.of(game)
        best = max(self.total.best, ending.outcome.streak_after(self.total.streak))
        return replace(self, games={**self.games, game_id: ending}, best=best)

    def reset(self, reset_id: str) -> "Ledger":
        """Stop counting the games that are here. One that comes later from elsewhere counts."""
        keys = {*self.games, *map(str, self.days), *([EARLIER] if self.earlier.played else [])}
        counted = frozenset(keys - self._not_counted())
        return replace(self, resets={**self.resets, reset_id: counted}) if counted else self

    def undo_reset(self, reset_id: str) -> "Ledger":
        return replace(self, undone=self.undone | ({reset_id} & self.resets.keys()))

    def _not_counted(self) -> frozenset[str]:
        return frozenset().union(*(self.resets[each] for each in self.standing_resets))


def _count(earlier: Tally, games: Mapping[str, Ending], days: Mapping[date, Ending]) -> Tally:
    counts = Counter([*games.values(), *days.values()])
    outcomes: Counter[Outcome] = Counter()
    spread = Counter(dict(enumerate(earlier.wins_by_guesses, start=1)))
    for (outcome, guesses), count in counts.items():
        outcomes[outcome] += count
        spread[guesses] += count
    calendar = {**earlier.days, **{day: ending.outcome for day, ending in days.items()}}
    streaks = [earlier.streak, *(streaks_by_day(calendar).values() if days else ())]
    for key in sorted(games):
        streaks.append(games[key].outcome.streak_after(streaks[-1]))
    return Tally(
        wins=earlier.wins + outcomes[Outcome.WON] + outcomes[Outcome.HELPED],
        losses=earlier.losses + outcomes[Outcome.LOST],
        streak=streaks[-1],
        best=max(earlier.best, *streaks),
        helped=earlier.helped + outcomes[Outcome.HELPED],
        wins_by_guesses=tuple(spread[each] for each in range(1, max(spread, default=0) + 1)),
        days=calendar,
    )
