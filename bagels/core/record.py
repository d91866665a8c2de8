"""Everything that is kept for a player, as one value, so that it is saved in one write."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from bagels.core.challenge import Challenge
from bagels.core.daily import daily_code
from bagels.core.game import Game
from bagels.core.leading import Thinking
from bagels.core.notices import Notice, Topic
from bagels.core.phases import Guessing, Hiding, Over, Phase, SettingChallenge
from bagels.core.preferences import Preferences
from bagels.core.rules import CLASSIC, Rules, code_count, nth_code
from bagels.core.slots import GameSlot, Mode
from bagels.core.tally import Tally

# Picks a number below its argument, each equally likely.
RandBelow = Callable[[int], int]

_CODES_REMEMBERED = 10
_DAILIES_REMEMBERED = 7


class Record(NamedTuple):
    slot: GameSlot = GameSlot()  # where the player is
    rules: Rules = CLASSIC  # their own choice, which a daily or a challenge does not change
    games: Mapping[GameSlot, Phase] = {}
    tallies: Mapping[GameSlot, Tally] = {}
    seen: tuple[Challenge, ...] = ()  # the codes most lately seen or set
    visits: int = 0
    preferences: Preferences = Preferences()
    geometry: bytes = b""

    @property
    def phase(self) -> Phase:
        return self.games[self.slot]

    def tally(self, slot: GameSlot) -> Tally:
        return self.tallies.get(slot.kind, Tally())

    @property
    def set_aside(self) -> list[GameSlot]:
        """The other slots at which a game is under way."""
        games = self.games.items()
        return [slot for slot, phase in games if slot != self.slot and _under_way(phase)]

    def playing(self, phase: Phase) -> "Record":
        """Rating into `phase`. The step into Over, and no other, is tallied."""
        record = self._replace(games={**self.games, self.slot: phase})
        if not isinstance(phase, Over) or isinstance(self.phase, Over):
            return record
        game = phase.game
        if game.tallied:
            tally = self.tally(self.slot).after(game, self.slot.day)
            record = record._replace(tallies={**self.tallies, self.slot.kind: tally})
        return record.having_seen(Challenge(game.rules, game.secret)) if game.secret else record

    def assisted(self) -> "Record":
        """With the assist on, a game is helped as soon as it has a clue to count from."""
        phase = self.phase
        if self.preferences.assist and isinstance(phase, Guessing) and phase.game.turns:
            return self.playing(phase.helped())
        return self

    def having_seen(self, code: Challenge) -> "Record":
        others = [other for other in self.seen if other != code]
        return self._replace(seen=(*others, code)[-_CODES_REMEMBERED:])

    def at(self, slot: GameSlot, rand_below: RandBelow) -> "Record":
        """Move to `table`: to the game set aside there, or else to a new one."""
        days = sorted(other.day for other in self.games if other.day)[-_DAILIES_REMEMBERED:]
        games = {t: phase for t, phase in self.games.items() if _worth_keeping(t, phase, days)}
        rules = self.rules if slot.one_off else slot.rules
        return self._replace(slot=slot, rules=rules, games=games).ready(rand_below)

    def ready(self, rand_below: RandBelow) -> "Record":
        """Begin a game if this slot has none."""
        return self if self.slot in self.games else self.playing(self._first_phase(rand_below))

    def after_new_game(self, rand_below: RandBelow) -> tuple["Record", Notice | None]:
        phase, slot = self.phase, self.slot
        if isinstance(phase, Guessing) and not phase.at_stake:
            return self.playing(Guessing.begin(phase.game)), None
        record, notice = self, None
        if phase.at_stake:
            record = self.playing(Over(phase.game))
            topic = Topic.GAVE_UP_AND_RETURNED if slot.leads_to_solo else Topic.GAVE_UP
            notice = Notice(topic, phase.game.secret, rules=slot.rules)
        if slot.leads_to_solo:
            return record.at(GameSlot(Mode.SOLO, self.rules), rand_below), notice or Notice(
                Topic.RETURNED
            )
        return record.playing(record._first_phase(rand_below)), notice

    def _first_phase(self, rand_below: RandBelow) -> Phase:
        mode, rules, day, challenge = self.slot
        if day:
            tried = day in self.tally(self.slot).days  # the clock has been turned back
            return Guessing.begin(Game(rules, daily_code(day), tallied=not tried))
        if challenge:
            known = any(code.secret == challenge.secret for code in self.seen)
            return Guessing.begin(Game(rules, challenge.secret, tallied=not known))
        if mode is Mode.CHALLENGE:
            return SettingChallenge.begin(Game(rules))
        if mode is Mode.FRIEND:
            return Hiding.begin(Game(rules))
        if mode is Mode.COMPUTER:
            return Thinking(Game(rules))
        return Guessing.begin(Game(rules, nth_code(rules, rand_below(code_count(rules)))))


def _worth_keeping(slot: GameSlot, phase: Phase, latest_days: list[date]) -> bool:
    if _under_way(phase):
        return True
    if slot.day:
        return slot.day in latest_days  # even when ended: each allows one try
    if isinstance(phase, Over | Hiding):
        return False
    return phase.game.helped or not slot.challenge  # an untouched challenge can be pasted again


def _under_way(phase: Phase) -> bool:
    return bool(phase.game.turns) and not isinstance(phase, Over)
