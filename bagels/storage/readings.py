"""One version of bagels.ini as it was found, and what was amiss with it."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from bagels.storage.computers import Computer
from bagels.storage.ini import read_file, read_ini
from bagels.storage.migrations import NewerFormat
from bagels.storage.schema import Reader, Stored


class FileProblem(Enum):
    MISSING = auto()
    DAMAGED = auto()
    WRONG_VALUES = auto()
    NEWER = auto()
    UNREADABLE = auto()
    OLDER_THAN_COPY = auto()
    BOTH_CHANGED = auto()  # here, and by another writer
    UNKNOWN_GAME = auto()  # it was left in a mode or under rules that this release lacks


class LoadReport(NamedTuple):
    """What the player is told about the file."""

    problem: FileProblem
    path: Path  # where that file is, or is about to be, kept
    restored: bool = False  # whether there was a last good copy to draw on
    wrong: tuple[str, ...] = ()


class Reading(NamedTuple):
    stored: Stored
    problem: FileProblem | None = None
    wrong: tuple[str, ...] = ()
    computer: Computer = Computer()
    unknown_game: bool = False


def contents(path: Path) -> bytes | FileProblem:
    try:
        return read_file(path)
    except (FileNotFoundError, NotADirectoryError):
        return FileProblem.MISSING
    except OSError:
        return FileProblem.UNREADABLE


def inspect(data: bytes | FileProblem, fallback: Stored) -> Reading:
    """Read one file. Whatever it cannot give comes from `fallback`."""
    if isinstance(data, FileProblem):
        return Reading(fallback, data)
    try:
        reader = Reader(read_ini(data), fallback)
        stored = reader.read()
    except ValueError:
        return Reading(fallback, FileProblem.DAMAGED)
    except NewerFormat:
        return Reading(fallback, FileProblem.NEWER)
    problem = FileProblem.WRONG_VALUES if reader.wrong else None
    return Reading(stored, problem, tuple(reader.wrong), reader.computer, reader.unknown_game)
