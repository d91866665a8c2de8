"""Tables: each mode and rule set is a place with its own game and its own tally."""

from datetime import date
from enum import Enum
from typing import NamedTuple

from bagels.core.challenge import Challenge, read_challenge
from bagels.core.rules import CLASSIC, Rules, read_rules, rules_name


class Mode(Enum):
    SOLO = "solo"
    DAILY = "daily"
    FRIEND = "friend"
    CHALLENGE = "challenge"
    COMPUTER = "computer"


class GameSlot(NamedTuple):
    mode: Mode = Mode.SOLO
    rules: Rules = CLASSIC
    # These tell one daily or challenge from the next, so that a new one displaces nothing.
    day: date | None = None
    challenge: Challenge | None = None  # None while the player is setting one

    @classmethod
    def of_day(cls, day: date) -> "GameSlot":
        return cls(Mode.DAILY, CLASSIC, day=day)

    @classmethod
    def of_challenge(cls, challenge: Challenge) -> "GameSlot":
        return cls(Mode.CHALLENGE, challenge.rules, challenge=challenge)

    @property
    def kind(self) -> "GameSlot":
        """The mode and rules alone: what a tally is kept for."""
        return GameSlot(self.mode, self.rules)

    @property
    def one_off(self) -> bool:
        """Whether the code and the rules come from outside, so that there is no next game."""
        return bool(self.day or self.challenge)

    @property
    def leads_to_solo(self) -> bool:
        """Whether New Game leaves this slot."""
        return self.mode in (Mode.DAILY, Mode.CHALLENGE)

    def __str__(self) -> str:
        name = f"{self.mode.value}.{rules_name(self.rules)}"
        return f"{name}.{self.day or self.challenge}".lower() if self.one_off else name


def read_slot(name: str) -> GameSlot:
    """The reverse of `str(slot)`. Any other text raises ValueError."""
    mode, rules, *ticket = name.split(".")
    slot = GameSlot(Mode(mode), read_rules(rules))
    if ticket and slot.mode is Mode.DAILY:
        slot = GameSlot.of_day(date.fromisoformat(ticket[0]))
    elif ticket:
        slot = GameSlot.of_challenge(read_challenge(ticket[0]))
    if str(slot) != name:
        raise ValueError(name)
    return slot
