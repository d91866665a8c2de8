"""The record as the sections of bagels.ini. docs/formats.md describes them."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from bagels.core.modes import GameSlot, read_slot
from bagels.core.record import Preferences, Record
from bagels.core.tally import Tally
from bagels.storage.computers import NO_CHANGES, Changes, Computer
from bagels.storage.files import Sections, Values, is_plain, read_file, read_ini
from bagels.storage.migrations import FORMAT, NewerFormat, migrate
from bagels.storage.saved_games import read_game, read_past_game, write_game, write_past_game
from bagels.storage.values import (
    COMPUTER,
    COURSE,
    PLAYER,
    PREFERENCES,
    TALLY,
    Key,
    read_count,
    require,
)

Fields = TypeVar("Fields", bound=NamedTuple)


class Stored(NamedTuple):
    """One bagels.ini holds all this."""

    record: Record = Record()
    changes: Changes = NO_CHANGES
    # What a later release has added. It is written back as it was.
    unknown_sections: Mapping[str, Values] = {}
    unknown_keys: Mapping[str, Values] = {}


def write_stored(stored: Stored) -> Sections:
    record = stored.record
    sections = {
        "changes": {computer: str(count) for computer, count in stored.changes.items()},
        "course": _write_fields(record.course, COURSE),
        "player": _write_fields(record, PLAYER),
        "preferences": _write_fields(record.preferences, PREFERENCES),
        # Last in the alphabet, and so in the file: one that is cut short loses its version.
        "version": {"format": str(FORMAT)},
    }
    for slot, phase in record.games.items():
        sections[f"game.{slot}"] = write_game(slot, phase)
    for kind, tally in record.tallies.items():
        sections[f"tally.{kind}"] = _write_fields(tally, TALLY)
    for past in record.unfiled:
        sections[f"unfiled.{past.id}"] = write_past_game(past)
    for name, values in stored.unknown_keys.items():
        if sections.get(name):
            sections[name] = values | sections[name]
    return {**stored.unknown_sections, **sections}


def write_own_copy(stored: Stored, computer: Computer) -> Sections:
    return write_stored(stored) | {"computer": _write_fields(computer, COMPUTER)}


def _write_fields(fields: NamedTuple, keys: dict[str, Key]) -> Values:
    return {name: key.write(getattr(fields, key.field or name)) for name, key in keys.items()}


class Reader:
    """Reads a file's sections. It notes each wrong value, and takes that one from `fallback`."""

    def __init__(self, sections: Sections, fallback: Stored) -> None:
        """A file with no format version raises ValueError, and a later version NewerFormat."""
        self.wrong: list[str] = []
        self.computer = Computer()
        self.unknown_game = False
        self._sections = migrate(sections)
        self._fallback = fallback
        self._record = Record()
        self._changes = fallback.changes
        self._unknown_sections: Sections = {}
        self._unknown_keys: Sections = {}

    def read(self) -> Stored:
        for name, values in self._sections.items():
            try:
                self._read_section(name, values)
            except (KeyError, ValueError):
                self.wrong.append(f"[{name}]")
        self._find_damaged_headings()
        record = self._with_fallback() if self.wrong else self._record
        return Stored(record, self._changes, self._unknown_sections, self._unknown_keys)

    def _read_section(self, name: str, values: Values) -> None:
        record = self._record
        fallback = self._fallback.record
        topic, _, rest = name.partition(".")
        if name == "player":
            self._record = self._read_fields(name, PLAYER, record, fallback)
            as_read = _write_fields(self._record, PLAYER)
            self.unknown_game = any(
                as_read[key] != values.get(key, as_read[key]).lower() for key in ("table", "rules")
            )
        elif name == "preferences":
            present = {key: PREFERENCES[key] for key in PREFERENCES if key in values}
            preferences = self._read_fields(name, present, Preferences(), fallback.preferences)
            self._record = record._replace(preferences=preferences)
        elif name == "course":
            course = self._read_fields(name, COURSE, record.course, fallback.course)
            self._record = record._replace(course=course)
        elif name == "changes":
            self._changes = read_changes(values)
        elif name == "computer":
            self.computer = self._read_fields(name, COMPUTER, Computer(), Computer())
        elif name == "version":
            self._keep_unknown_keys(name, {"format"})
        elif topic == "tally" and (kind := _known_slot(rest)):
            require(kind == kind.kind)
            tally = self._read_fields(name, TALLY, Tally(), fallback.tally(kind))
            self._record = record._replace(tallies={**record.tallies, kind: tally})
        elif topic == "game" and (slot := _known_slot(rest)):
            require(slot.playable)
            phase = read_game(slot, values)
            self._record = record._replace(games={**record.games, slot: phase})
            self._keep_unknown_keys(name, set(write_game(slot, phase)))
        elif topic == "unfiled" and _known_slot(values["slot"]):
            past = read_past_game(rest, values)
            self._record = record._replace(unfiled=(*record.unfiled, past))
            self._keep_unknown_keys(name, set(write_past_game(past)))
        else:
            require(all(is_plain(name, key, value) for key, value in values.items()))
            self._unknown_sections[name] = values

    def _read_fields(
        self, section: str, keys: dict[str, Key], start: Fields, fallback: Fields
    ) -> Fields:
        """Return `start` with the section's values, or for a wrong one that of `fallback`."""
        values = self._sections[section]
        fields = {}
        for name, key in keys.items():
            field = key.field or name
            try:
                fields[field] = key.read(values.get(name, "") if key.optional else values[name])
            except (KeyError, ValueError):
                fields[field] = getattr(fallback, field)
                self.wrong.append(f"[{section}] {name}={values.get(name, '')}")
        self._keep_unknown_keys(section, set(keys))
        return start._replace(**fields)

    def _keep_unknown_keys(self, section: str, known: set[str]) -> None:
        for key, value in self._sections[section].items():
            if key in known:
                continue
            if is_plain(section, key, value):
                self._unknown_keys.setdefault(section, {})[key] = value
            else:
                self.wrong.append(f"[{section}] {key}={value}")

    def _find_damaged_headings(self) -> None:
        """A section is no addition if the fallback has the same one under a name that has gone."""
        if not self._unknown_sections:
            return
        expected = write_stored(self._fallback)
        gone = [values for name, values in expected.items() if name not in self._sections]
        for name, values in list(self._unknown_sections.items()):
            if values in gone:
                self.wrong.append(f"[{name}]")
                del self._unknown_sections[name]

    def _with_fallback(self) -> Record:
        """Whatever was wrong may have taken a whole game or tally with it."""
        record = self._record
        fallback = self._fallback.record
        return record.with_unfiled_of(fallback)._replace(
            games={**fallback.games, **record.games},
            tallies={**fallback.tallies, **record.tallies},
            course=record.course if "course" in self._sections else fallback.course,
        )


def read_changes(values: Values) -> Changes:
    return Counter({computer: read_count(count) for computer, count in values.items()})


def _known_slot(name: str) -> GameSlot | None:
    try:
        return read_slot(name.lower())
    except ValueError:
        return None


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
    """The player is told this about the file."""

    problem: FileProblem
    path: Path  # where that file is, or is about to be, kept
    restored: bool = False  # whether there was a last good copy to draw on
    wrong: tuple[str, ...] = ()


class FileVersion(NamedTuple):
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


def inspect(data: bytes | FileProblem, fallback: Stored) -> FileVersion:
    """Read one file. Whatever it cannot give comes from `fallback`."""
    if isinstance(data, FileProblem):
        return FileVersion(fallback, data)
    try:
        reader = Reader(read_ini(data), fallback)
        stored = reader.read()
    except ValueError:
        return FileVersion(fallback, FileProblem.DAMAGED)
    except NewerFormat:
        return FileVersion(fallback, FileProblem.NEWER)
    problem = FileProblem.WRONG_VALUES if reader.wrong else None
    return FileVersion(stored, problem, tuple(reader.wrong), reader.computer, reader.unknown_game)
