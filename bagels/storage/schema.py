"""The record as the sections of bagels.ini. docs/formats.md describes them."""

from collections.abc import Mapping
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from bagels.core.joining import take_in
from bagels.core.ledger import Ledger
from bagels.core.modes import GameSlot, read_slot
from bagels.core.record import Begun, Preferences, Record
from bagels.core.stamping import is_begun
from bagels.core.tally import Tally
from bagels.storage.computers import Computer
from bagels.storage.files import Sections, Values, is_plain, read_file, read_ini
from bagels.storage.migrations import FORMAT, NewerFormat, migrate
from bagels.storage.saved_games import (
    read_game,
    read_past_game,
    read_run,
    write_game,
    write_past_game,
    write_run,
)
from bagels.storage.values import (
    COMPUTER,
    COURSE,
    IDS,
    LEDGER,
    PLAYER,
    PREFERENCES,
    TALLY,
    Key,
    read_stamps,
    read_word,
    require,
)


class Stored(NamedTuple):
    """All that one bagels.ini holds."""

    record: Record = Record()
    # What a later release has added. It is written back as it was.
    unknown_sections: Mapping[str, Values] = {}
    unknown_keys: Mapping[str, Values] = {}

    def joined(self, other: "Stored") -> "Stored":
        return Stored(
            take_in(self.record, other.record),
            {**self.unknown_sections, **other.unknown_sections},
            {**self.unknown_keys, **other.unknown_keys},
        )


def write_stored(stored: Stored) -> Sections:
    record = stored.record
    sections = {
        "closed": {"ids": IDS.write(record.closed)},
        "course": write_fields(record.course, COURSE),
        "player": write_fields(record, PLAYER),
        "preferences": write_fields(record.preferences, PREFERENCES),
        "stamps": dict(record.stamps),
        # Last in the alphabet, and so in the file: one that is cut short loses its version.
        "version": {"format": str(FORMAT)},
    }
    for slot, phase in record.games.items():
        sections[f"game.{slot}"] = write_game(slot, phase)
    for game_id, each in record.begun.items():
        name = f"game.{each.slot}"
        if game_id != record.id_in(each.slot):
            name = f"spare.{game_id}.{each.slot}"
            sections[name] = write_game(each.slot, each.phase)
        sections[name] |= {"id": game_id, "changed": each.changed}
    for kind, ledger in record.ledgers.items():
        earlier = write_fields(ledger.earlier, TALLY)
        sections[f"ledger.{kind}"] = earlier | write_fields(ledger, LEDGER)
        sections[f"tally.{kind}"] = write_fields(ledger.tally, TALLY)
    for stop, run in record.course.runs.items():
        sections[f"run.{stop}"] = write_run(run)
    for past in record.unfiled:
        sections[f"unfiled.{past.id}"] = write_past_game(past)
    for name, values in stored.unknown_keys.items():
        if sections.get(name):
            sections[name] = values | sections[name]
    return {name: each for name, each in {**stored.unknown_sections, **sections}.items() if each}


def write_fields(fields: object, keys: dict[str, Key]) -> Values:
    return {name: key.write(getattr(fields, key.field or name)) for name, key in keys.items()}


class Reader:
    """Reads a file's sections. It notes each wrong value, and takes that one from `fallback`."""

    def __init__(self, sections: Sections, fallback: Stored) -> None:
        """Check the format. Raise ValueError if there is none, and NewerFormat if it is later."""
        self.wrong: list[str] = []
        self.computer = Computer()
        self.unknown_game = False
        self._sections = migrate(sections)
        self._fallback = fallback
        self._record = Record()
        self._unknown_sections: Sections = {}
        self._unknown_keys: Sections = {}

    def read(self) -> Stored:
        for name, values in self._sections.items():
            try:
                self._record = self._record._replace(**self._read_section(name, values))
            except (KeyError, ValueError):
                self.wrong.append(f"[{name}]")
        return Stored(self._record, self._unknown_sections, self._unknown_keys)

    def _read_section(self, name: str, values: Values) -> dict[str, Any]:
        """Return the fields of the record that a section gives."""
        record = self._record
        fallback = self._fallback.record
        topic, _, rest = name.partition(".")
        known = set(values)
        fields: dict[str, Any] = {}
        if name == "player":
            fields, known = self._read_fields(name, PLAYER, fallback), set(PLAYER)
            as_read = write_fields(Record(**fields), PLAYER)
            self.unknown_game = any(
                as_read[key] != values.get(key, as_read[key]).lower() for key in ("table", "rules")
            )
        elif name == "preferences":
            present = {key: PREFERENCES[key] for key in PREFERENCES if key in values}
            chosen = Preferences(**self._read_fields(name, present, fallback.preferences))
            fields, known = {"preferences": chosen}, set(present)
        elif name == "course":
            course = record.course._replace(**self._read_fields(name, COURSE, fallback.course))
            fields, known = {"course": course}, set(COURSE)
        elif topic == "run":
            run = read_run(values)
            fields, known = (
                {"course": record.course.with_run(read_word(rest), run)},
                {*write_run(run)},
            )
        elif name == "closed":
            fields, known = {"closed": IDS.read(values["ids"])}, {"ids"}
        elif name == "stamps":
            require(all(is_plain(name, *pair) for pair in values.items()))
            fields = {
                "stamps": dict(zip(values, read_stamps(" ".join(values.values())), strict=True))
            }
        elif name == "computer":
            self.computer = Computer(**self._read_fields(name, COMPUTER, Computer()))
        elif name == "version":
            known = {"format"}
        elif topic == "tally" and _known_slot(rest):
            pass  # it is written for people and other programs, and counted again from the ledger
        elif topic == "ledger" and (kind := _known_slot(rest)):
            require(kind == kind.kind)
            earlier = Tally(**self._read_fields(name, TALLY, fallback.ledger(kind).earlier))
            ledger = Ledger(earlier, **self._read_fields(name, LEDGER, fallback.ledger(kind)))
            fields, known = {"ledgers": {**record.ledgers, kind: ledger}}, {*TALLY, *LEDGER}
        elif topic == "spare" and (slot := _known_slot(rest.partition(".")[2])):
            require(f"game.{slot}" in self._sections)
            fields = {"begun": self._read_game(slot, values)["begun"]}
        elif topic == "game" and not values:
            pass  # in an export of version 1, a game that had no code yet
        elif topic == "game" and (slot := _known_slot(rest)):
            fields = self._read_game(slot, values)
            known = {"id", "changed", *write_game(slot, fields["games"][slot])}
        elif topic == "unfiled" and _known_slot(values["slot"]):
            past = read_past_game(rest, values)
            fields, known = {"unfiled": (*record.unfiled, past)}, set(write_past_game(past))
        else:
            require(all(is_plain(name, key, value) for key, value in values.items()))
            self._unknown_sections[name] = values
        self._keep_unknown_keys(name, known)
        return fields

    def _read_game(self, slot: GameSlot, values: Values) -> dict[str, Any]:
        require(slot.playable)
        phase = read_game(slot, values)
        begun = dict(self._record.begun)
        if is_begun(phase):
            game_id, changed = read_stamps(f"{values['id']} {values['changed']}")
            begun[game_id] = Begun(slot, len(phase.game.turns), changed, phase)
        return {"games": {**self._record.games, slot: phase}, "begun": begun}

    def _read_fields(self, section: str, keys: dict[str, Key], fallback: object) -> dict[str, Any]:
        """Return the section's values by field, or for a wrong one that of `fallback`."""
        values = self._sections[section]
        fields = {}
        for name, key in keys.items():
            field = key.field or name
            try:
                fields[field] = key.read(values.get(name, "") if key.optional else values[name])
            except (KeyError, ValueError):
                fields[field] = getattr(fallback, field)
                self.wrong.append(f"[{section}] {name}={values.get(name, '')}")
        return fields

    def _keep_unknown_keys(self, section: str, known: set[str]) -> None:
        for key, value in self._sections[section].items():
            if key in known:
                continue
            if is_plain(section, key, value):
                self._unknown_keys.setdefault(section, {})[key] = value
            else:
                self.wrong.append(f"[{section}] {key}={value}")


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
    """Read one file. A single value that is wrong comes from `fallback`."""
    if isinstance(data, FileProblem):
        return FileVersion(Stored(), data)
    try:
        reader = Reader(read_ini(data), fallback)
        stored = reader.read()
    except ValueError:
        return FileVersion(Stored(), FileProblem.DAMAGED)
    except NewerFormat:
        return FileVersion(Stored(), FileProblem.NEWER)
    problem = FileProblem.WRONG_VALUES if reader.wrong else None
    return FileVersion(stored, problem, tuple(reader.wrong), reader.computer, reader.unknown_game)
