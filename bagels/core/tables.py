"""Tables: each mode and rule set is a place with its own game and its own tally."""

from datetime import date
from enum import Enum
from typing import NamedTuple

from bagels.core.challenge import Challenge, read_challenge
from bagels.core.rules import CLASSIC, CLUE_STYLES, SYMBOLS, Rules

_REPEATS = ("different", "repeats")


class Mode(Enum):
    SOLO = "solo"
    DAILY = "daily"
    FRIEND = "friend"
    CHALLENGE = "challenge"
    COMPUTER = "computer"


class Table(NamedTuple):
    mode: Mode = Mode.SOLO
    rules: Rules = CLASSIC
    # These tell one daily or challenge from the next, so that a new one displaces nothing.
    day: date | None = None
    challenge: Challenge | None = None  # None while the player is setting one

    @classmethod
    def of_day(cls, day: date) -> "Table":
        return cls(Mode.DAILY, CLASSIC, day=day)

    @classmethod
    def of_challenge(cls, challenge: Challenge) -> "Table":
        return cls(Mode.CHALLENGE, challenge.rules, challenge=challenge)

    @property
    def kind(self) -> "Table":
        """The mode and rules alone: what a tally is kept for."""
        return Table(self.mode, self.rules)

    @property
    def one_off(self) -> bool:
        """Whether the code and the rules come from outside, so that there is no next game."""
        return bool(self.day or self.challenge)

    @property
    def leads_to_solo(self) -> bool:
        """Whether New Game leaves this table."""
        return self.mode in (Mode.DAILY, Mode.CHALLENGE)

    def __str__(self) -> str:
        name = f"{self.mode.value}.{rules_name(self.rules)}"
        return f"{name}.{self.day or self.challenge}".lower() if self.one_off else name


def rules_name(rules: Rules) -> str:
    return f"{rules.length}_{_REPEATS[rules.repeats]}_{rules.clues}_{rules.symbols}_{rules.guesses}"


def read_rules(name: str) -> Rules:
    length, repeats, clues, symbols, guesses = name.split("_")
    return Rules(
        int(length),
        bool(_REPEATS.index(repeats)),
        CLUE_STYLES[CLUE_STYLES.index(clues)],
        SYMBOLS[SYMBOLS.index(symbols)],
        int(guesses),
    )


def read_table(name: str) -> Table:
    """The reverse of `str(table)`. Any other text raises ValueError."""
    mode, rules, *ticket = name.split(".")
    table = Table(Mode(mode), read_rules(rules))
    if ticket and table.mode is Mode.DAILY:
        table = Table.of_day(date.fromisoformat(ticket[0]))
    elif ticket:
        table = Table.of_challenge(read_challenge(ticket[0]))
    if str(table) != name:
        raise ValueError(name)
    return table
