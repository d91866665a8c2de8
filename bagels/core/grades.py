"""How good a choice a guess was, whatever clue it then happened to earn."""

from enum import Enum, auto


class Grade(Enum):
    BEST = auto()
    GOOD = auto()
    WEAK = auto()
    SLIP = auto()
    CRACKED = auto()  # the winning guess

    @property
    def good(self) -> bool:
        return self not in (Grade.WEAK, Grade.SLIP)
