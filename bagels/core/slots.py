"""Slots: each mode and rule set keeps a game of its own, and a tally of its own."""

from datetime import date
from typing import NamedTuple

from bagels.core.challenge import Challenge, read_challenge
from bagels.core.game import Game
from bagels.core.modes import CHALLENGE, DAILY, LATE, MODES, PUZZLES, SOLO, Mode
from bagels.core.rules import CLASSIC, Rules, can_coach, read_rules, rules_name


class GameSlot(NamedTuple):
    mode: Mode = SOLO
    rules: Rules = CLASSIC
    # These tell one daily or challenge from the next, so that a new one displaces nothing.
    day: date | None = None
    challenge: Challenge | None = None  # None while the player is setting one

    @classmethod
    def of_day(cls, day: date, late: bool = False) -> "GameSlot":
        return cls(LATE if late else DAILY, CLASSIC, day=day)

    @classmethod
    def of_challenge(cls, challenge: Challenge) -> "GameSlot":
        mode = PUZZLES[challenge.grade - 1] if challenge.grade else CHALLENGE
        return cls(mode, challenge.rules, challenge=challenge)

    @property
    def kind(self) -> "GameSlot":
        """The mode and rules alone: what a tally is kept for."""
        return GameSlot(self.mode, self.rules)

    @property
    def counted(self) -> bool:
        return self.mode.tally != "none"

    @property
    def one_off(self) -> bool:
        """Whether the code and the rules come from outside, so that there is no next game."""
        return bool(self.day or self.challenge)

    @property
    def playable(self) -> bool:
        coached = can_coach(self.rules) or not self.mode.needs_coach
        suited = self.mode.rules_for(self.rules) == self.rules
        return coached and suited and self.mode.dated == bool(self.day)

    def challenge_for(self, game: Game) -> Challenge:
        """The code that lets somebody else play this game, or this puzzle."""
        if not self.mode.grade:
            return Challenge(game.rules, game.secret)
        rows = tuple(turn.guess for turn in game.turns if not turn.wins)
        return Challenge(game.rules, game.secret, rows, self.mode.grade)

    def __str__(self) -> str:
        name = f"{self.mode.name}.{rules_name(self.rules)}"
        return f"{name}.{self.day or self.challenge}".lower() if self.one_off else name


def read_slot(name: str) -> GameSlot:
    """The reverse of `str(slot)`. Any other text raises ValueError."""
    mode, rules, *date_or_code = name.split(".")
    slot = GameSlot(MODES.get(mode, SOLO), read_rules(rules))
    if date_or_code and slot.mode.dated:
        slot = GameSlot(slot.mode, day=date.fromisoformat(date_or_code[0]))
    elif date_or_code:
        slot = GameSlot.of_challenge(read_challenge(date_or_code[0]))
    if str(slot) != name:
        raise ValueError(name)
    return slot
