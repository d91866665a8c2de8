"""Everything that is kept for a player, as one value, so that it is saved in one write."""

from collections.abc import Mapping
from datetime import date
from typing import Literal, NamedTuple, get_args

from bagels.core.challenge import Challenge
from bagels.core.course import Course
from bagels.core.game import Game
from bagels.core.modes import DAILY, LATE, GameSlot
from bagels.core.phases.base import Over, Phase, Result
from bagels.core.rules import CLASSIC, Rules
from bagels.core.tally import Outcome, Tally

ThemeChoice = Literal["system", "light", "dark"]
Zoom = Literal[80, 90, 100, 110, 125, 150, 175, 200]
ZOOMS: tuple[Zoom, ...] = get_args(Zoom)


class Preferences(NamedTuple):
    theme: ThemeChoice = "system"
    language: str = "system"  # or a code such as "pt_BR", whether or not this release speaks it
    zoom: Zoom = 100
    animations: bool = True
    assist: bool = False
    legend: bool = True
    place_values: bool = False
    read_aloud: bool = False
    review_details: bool = False

    def zoomed_in(self) -> "Preferences":
        larger = [zoom for zoom in ZOOMS if zoom > self.zoom]
        return self._replace(zoom=min(larger, default=self.zoom))

    def zoomed_out(self) -> "Preferences":
        smaller = [zoom for zoom in ZOOMS if zoom < self.zoom]
        return self._replace(zoom=max(smaller, default=self.zoom))


class PastGame(NamedTuple):
    slot: GameSlot
    game: Game
    # Both are filled in by the app, which has the clock.
    id: str = ""
    ended: date = date.min

    @property
    def phase(self) -> Over:
        return self.slot.mode.last_phase(self.game)

    @property
    def result(self) -> Result:
        return self.phase.result


class Record(NamedTuple):
    slot: GameSlot = GameSlot()  # where the player is
    rules: Rules = CLASSIC  # their own choice, which a daily or a challenge does not change
    games: Mapping[GameSlot, Phase] = {}
    tallies: Mapping[GameSlot, Tally] = {}
    course: Course = Course()
    seen: tuple[Challenge, ...] = ()  # the codes most lately seen or set
    unfiled: tuple[PastGame, ...] = ()  # ended, but not yet known to be in the history
    preferences: Preferences = Preferences()
    last_played: date | None = None  # releases before 1.3 did not note it

    @property
    def phase(self) -> Phase:
        return self.games[self.slot]

    @property
    def under_way(self) -> list[GameSlot]:
        games = self.games.items()
        return [slot for slot, phase in games if phase.game.turns and not phase.over]

    @property
    def work(self) -> tuple[object, ...]:
        """Return all that only playing changes."""
        begun = {slot: self.games[slot].game for slot in self.under_way}
        return self.tallies, self.course, begun

    @property
    def blank(self) -> bool:
        """Say whether nobody has ever played on it."""
        return self.work == Record().work and not self.last_played

    @property
    def days_played(self) -> dict[date, Outcome]:
        """Return how each daily code went, whether it was played on its day or later."""
        return {**self.tally(GameSlot(LATE)).days, **self.tally(GameSlot(DAILY)).days}

    def has_put_away(self, day: date) -> bool:
        """Say whether that day's code has been played, and its game is no longer kept here."""
        kept = any(slot.day == day and phase.game.turns for slot, phase in self.games.items())
        return day in self.days_played and not kept

    def with_unfiled_of(self, other: "Record") -> "Record":
        """Whichever version of the record is used, the games of both belong in the history."""
        games = {past.id: past for past in (*other.unfiled, *self.unfiled)}
        return self._replace(unfiled=tuple(games[each] for each in sorted(games)))

    def without_result(self) -> "Record":
        """Put away a finished game that is on the board. A daily stays, as it allows one try."""
        if self.slot.one_off or self.slot not in self.games or not self.phase.over:
            return self
        return self._replace(games={s: each for s, each in self.games.items() if s != self.slot})

    def differs_from(self, other: "Record") -> bool:
        """Which game is open, a half-typed row and an untouched game make no difference."""
        return self._substance() != other._substance()

    def _substance(self) -> object:
        waiting = {
            slot: phase.game
            for slot, phase in self.games.items()
            if not phase.over and (phase.game.turns or phase.game.notes or phase.game.helped)
        }
        return waiting, self.tallies, self.course, self.seen, self.preferences

    def tally(self, slot: GameSlot) -> Tally:
        return self.tallies.get(slot.kind, Tally())

    def tally_on(self, slot: GameSlot, today: date) -> Tally:
        """The tally as it is shown: a daily streak depends on the date."""
        begun = self.slot.day if self.phase.at_stake and self.slot.kind == slot.kind else None
        # A daily game that runs past midnight still belongs to the day it began.
        return self.tally(slot).on(begun or today) if slot.mode.dated else self.tally(slot)
