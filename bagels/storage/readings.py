"""One version of bagels.ini as it was found, and what was amiss with it."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from bagels.storage.ini import read_file, read_ini
from bagels.storage.migrations import FORMAT, NewerFormat, format_of
from bagels.storage.schema import Stored, read_stored


class FileProblem(Enum):
    MISSING = auto()
    DAMAGED = auto()
    WRONG_VALUES = auto()
    NEWER = auto()
    UNREADABLE = auto()
    OLDER_THAN_COPY = auto()
    BOTH_CHANGED = auto()  # here, and by another writer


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
    format: int = FORMAT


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
        sections = read_ini(data)
        stored, wrong = read_stored(sections, fallback)
    except ValueError:
        return Reading(fallback, FileProblem.DAMAGED)
    except NewerFormat:
        return Reading(fallback, FileProblem.NEWER)
    problem = FileProblem.WRONG_VALUES if wrong else None
    return Reading(stored, problem, tuple(wrong), format_of(sections))
