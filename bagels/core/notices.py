"""What the game has to tell the player, as values that the window puts into words."""

from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from bagels.core.clues import Turn
from bagels.core.rules import Rules


class Topic(Enum):
    ROW_NOT_FULL = auto()
    REPEATED = auto()
    ALREADY_TRIED = auto()
    LEADING_ZERO = auto()
    CONTRADICTS = auto()
    MUST_FIT = auto()
    WRONG_ANSWER = auto()
    GAVE_UP = auto()
    GAVE_UP_AND_RETURNED = auto()
    RETURNED = auto()
    NO_ANSWER = auto()
    LONE_PICO = auto()
    TOO_FEW_CLUES = auto()
    CORRECTED = auto()
    TOO_LONG = auto()
    REPEATS_OFF = auto()
    UNDONE = auto()
    ALREADY_MARKED = auto()
    NO_TRICK = auto()
    NO_SUCH_ROW = auto()
    LESSON_DONE = auto()
    DAY_WON = auto()
    DAY_LOST = auto()
    CHALLENGE_COPIED = auto()
    CHALLENGE_MISSING = auto()
    CHALLENGE_SHORT = auto()
    CHALLENGE_TYPO = auto()
    CHALLENGE_NEWER = auto()
    CHALLENGE_TOO_LONG = auto()
    RESULT_COPIED = auto()
    SETTINGS_FOLDER = auto()
    TOO_MANY_CODES = auto()
    COACH_FAILED = auto()
    CANNOT_SAVE = auto()
    TALLY_RESET = auto()
    NO_BACKUP = auto()
    HISTORY_NOT_CLEARED = auto()
    HISTORY_DAMAGED = auto()
    HISTORY_NEWER = auto()
    HISTORY_UNAVAILABLE = auto()
    NAME_EMPTY = auto()
    NAME_TOO_LONG = auto()
    NAME_TAKEN = auto()
    NAME_NOT_UTF_8 = auto()
    PLAYER_REMOVED = auto()
    PLAYER_ADDED = auto()
    TOO_MANY_PLAYERS = auto()
    PLAYERS_UNCHANGED = auto()
    FILE_SAVED = auto()
    FILE_NOT_SAVED = auto()
    UNEXPECTED_ERROR = auto()


class Notice(NamedTuple):
    topic: Topic
    text: str = ""
    number: int = 0
    turns: tuple[tuple[int, Turn], ...] = ()  # each with its row
    rules: Rules | None = None  # of the code in `text`, if it is from another slot
    path: Path | None = None
    day: date | None = None


class Refusal(ValueError):
    """A move or a pasted text that the game turns down. It costs nothing."""

    def __init__(self, notice: Notice) -> None:
        super().__init__(notice.topic.name)
        self.notice = notice
