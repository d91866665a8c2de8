"""Everything that is kept for a player, as one value, so that it is saved in one write."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, get_args

from bagels.core.challenge import Challenge
from bagels.core.course import Course
from bagels.core.game import Game
from bagels.core.ledger import Ledger
from bagels.core.modes import DAILY, GameSlot, Mode, series
from bagels.core.phases.base import Over, Phase, Result
from bagels.core.rules import CLASSIC, Rules, can_coach
from bagels.core.tally import Outcome, Tally

ThemeChoice = Literal["system", "light", "dark"]
Zoom = Literal[80, 90, 100, 110, 125, 150, 175, 200]
ZOOMS: tuple[Zoom, ...] = get_args(Zoom)
_NO_GAMES = Ledger()


class Preferences(NamedTuple):
    theme: ThemeChoice = "system"
    language: str = "system"  # or a code such as "pt_BR", whether or not this release speaks it
    zoom: Zoom = 100
    animations: bool = True
    place_values: bool = False
    read_aloud: bool = False
    review_details: bool = False
    tools: bool = False  # the marking tools have been asked for
    # What the player's bagel wears, by the names in resources/outfit/:
    topping: str = ""
    hat: str = ""

    def wears(self, prize: str) -> bool:
        return prize in (self.topping, self.hat)

    def wearing(self, prize: str, on: bool = True) -> "Preferences":
        """Put a topping or a hat on the bagel in place of the last one, or take it off."""
        worn = prize if on else ""
        return (
            self._replace(hat=worn)
            if prize.endswith("-hat") or prize == "crown"
            else self._replace(topping=worn)
        )

    def zoomed_in(self) -> "Preferences":
        larger = [zoom for zoom in ZOOMS if zoom > self.zoom]
        return self._replace(zoom=min(larger, default=self.zoom))

    def zoomed_out(self) -> "Preferences":
        smaller = [zoom for zoom in ZOOMS if zoom < self.zoom]
        return self._replace(zoom=max(smaller, default=self.zoom))


class PastGame(NamedTuple):
    slot: GameSlot
    game: Game
    # Both are filled in by core/stamping.py.
    id: str = ""
    ended: date = date.min

    @property
    def phase(self) -> Over:
        return self.slot.mode.last_phase(self.game)

    @property
    def result(self) -> Result:
        return self.phase.result

    @property
    def gets_verdict(self) -> bool:
        """Whether a person guessed to the end, under rules that the coach can search."""
        return (
            self.slot.mode.saved_as == "guesses"
            and self.game.finished
            and can_coach(self.game.rules)
        )


@dataclass(frozen=True)
class Begun:
    """An unfinished game with a guess or a mark in it, as it stood at its latest change."""

    slot: GameSlot
    turns: int
    changed: str  # a stamp
    phase: Phase = field(compare=False)  # a half-typed row makes no difference

    def rank(self) -> tuple[int, str]:
        return self.turns, self.changed


class Record(NamedTuple):
    # What is on this computer's screen:
    slot: GameSlot = GameSlot()  # where the player is
    rules: Rules = CLASSIC  # their own choice, which a daily or a challenge does not change
    games: Mapping[GameSlot, Phase] = {}
    puzzle_length: int = CLASSIC.length
    bookmark: str = ""  # the path, or one of its stops, if that covers the game
    # What all copies of the record share:
    ledgers: Mapping[GameSlot, Ledger] = {}
    course: Course = Course()
    seen: tuple[Challenge, ...] = ()  # the codes most lately seen or set
    unfiled: tuple[PastGame, ...] = ()  # ended, but not yet known to be in the history
    preferences: Preferences = Preferences()
    last_played: date | None = None  # releases before 1.3 did not note it
    # What core/stamping.py records, so that copies can be joined:
    begun: Mapping[str, Begun] = {}  # by id; after a join, a slot may have several
    closed: frozenset[str] = frozenset()  # ids of games that are over, but in no ledger
    stamps: Mapping[str, str] = {}  # of the latest change to each part that has no best value

    @property
    def phase(self) -> Phase:
        return self.games[self.slot]

    @property
    def under_way(self) -> list[GameSlot]:
        games = self.games.items()
        return [slot for slot, phase in games if phase.game.turns and not phase.over]

    @property
    def blank(self) -> bool:
        """Say whether nobody has ever played on it."""
        return not (self.ledgers or self.under_way or self.last_played or self.course != Course())

    @property
    def tallies(self) -> dict[GameSlot, Tally]:
        """Return the tallies that the player sees, which a reset starts afresh."""
        return {kind: ledger.tally for kind, ledger in self.ledgers.items()}

    @property
    def totals(self) -> dict[GameSlot, Tally]:
        """Return the tallies of all games ever played, for a teacher."""
        return {kind: ledger.total for kind, ledger in self.ledgers.items()}

    def days_played(self, mode: Mode = DAILY) -> dict[date, Outcome]:
        """Return how each day of a series went, whether it was played on its day or later."""
        on_time, late = (self.ledger(GameSlot(each)).total.days for each in series(mode))
        return {**late, **on_time}

    def has_played(self, slot: GameSlot) -> bool:
        """Say whether a slot is a daily that has been counted."""
        return slot.day in self.days_played(slot.mode) if slot.day else False

    def rules_for(self, mode: Mode) -> Rules:
        """Return the rules of a new game in this mode, as the player has chosen them."""
        return mode.rules_for(Rules(self.puzzle_length) if mode.difficulty else self.rules)

    def has_put_away(self, daily: GameSlot) -> bool:
        """Say whether a daily has been played, and its game is no longer kept here."""
        games = (self.games.get(daily._replace(mode=mode)) for mode in series(daily.mode))
        return self.has_played(daily) and not any(it and it.game.turns for it in games)

    def id_in(self, slot: GameSlot) -> str:
        """Return the id of the begun game that a slot shows, which is its longest, or else ""."""
        ids = [key for key, each in self.begun.items() if each.slot == slot]
        return max(ids, key=lambda key: (self.begun[key].rank(), key), default="")

    def is_open(self, game_id: str, begun: Begun) -> bool:
        """Say whether a begun game is still to be finished, as far as this record knows."""
        played = begun.phase.game.tallied and self.has_played(begun.slot)
        return not (played or game_id in self.closed or game_id in self.ledger(begun.slot).games)

    def ledger(self, slot: GameSlot) -> Ledger:
        return self.ledgers.get(slot.kind, _NO_GAMES)

    def tally(self, slot: GameSlot) -> Tally:
        return self.ledger(slot).tally

    def tally_on(self, slot: GameSlot, today: date) -> Tally:
        """Return a tally as it is shown today, since a daily streak depends on the date."""
        begun = self.slot.day if self.phase.at_stake and self.slot.kind == slot.kind else None
        # A daily game that runs past midnight still belongs to the day it began.
        return self.tally(slot).on(begun or today) if slot.mode.dated else self.tally(slot)
