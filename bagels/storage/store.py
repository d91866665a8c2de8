"""A player's record: bagels.ini, which computers may share, and this computer's own copy of it.

Every version that turns up is joined to ours. The shared file is written only when it lacks work.
"""

import os
import re
import zlib
from contextlib import suppress
from glob import glob
from pathlib import Path

from bagels.core.joining import same_work
from bagels.core.record import Record
from bagels.storage import files
from bagels.storage.computers import Computer, computer_id, latest_of_any_computer, own_file
from bagels.storage.schema import (
    FileProblem,
    LoadReport,
    Stored,
    contents,
    inspect,
    write_fields,
    write_stored,
)
from bagels.storage.values import COMPUTER

# Sync clients name a conflict copy in many ways, so any name but the game's own may be one.
_CONFLICT_COPY = re.compile(r"bagels(?!\.(other|damaged|before|last)-).+\.ini")


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.stored = Stored()
        self.computer = Computer()
        self.read_only = False
        self._id = computer_id(folder)
        self._file = folder / "bagels.ini"
        self._copy = own_file(folder, ".ini")
        self._shared: Record | None = Record()  # what the file holds; None if it needs mending
        self._on_disk = Record()  # in the file, or in the copy
        self._last_seen: bytes | FileProblem = FileProblem.MISSING
        self._taken_in: dict[Path, bytes | FileProblem] = {}  # conflict copies
        self._to_keep: dict[Path, Path] = {}  # damaged files, by the name that the player was given

    @property
    def record(self) -> Record:
        return self.stored.record

    def load(self) -> list[LoadReport]:
        """Join every version that there is. Nothing on disk changes until `save`."""
        self._last_seen = contents(self._file)
        path = self._copy
        if not os.path.lexists(path):  # another computer's copy, or an earlier release's, stands in
            older = self.folder / "bagels.last-good.ini"
            path = latest_of_any_computer(self.folder, ".ini") or older
        copy = inspect(contents(path), Stored())
        self.stored = copy.stored
        self.computer = copy.computer
        reports = []
        if copy.problem is FileProblem.UNREADABLE and path == self._copy:
            self.read_only = True
            reports = [LoadReport(copy.problem, path)]
        elif copy.problem in (FileProblem.DAMAGED, FileProblem.NEWER):
            lost = LoadReport(FileProblem.DAMAGED, self._keep(path))
            reports = [lost] if self._last_seen is FileProblem.MISSING else []
        reports += self._read_file(has_copy=not copy.problem)
        self._read_conflict_copies()
        self._on_disk = self.record
        return reports

    def glance(self) -> Record | None:
        """Return the file's record, in half the time of `load`, if no copy has anything to add."""
        data, copy = contents(self._file), contents(self._copy)
        same = (
            isinstance(data, bytes) and isinstance(copy, bytes) and _checksum(data).encode() in copy
        )
        return (
            inspect(data, Stored()).stored.record if same and not self._conflict_copies() else None
        )

    def catch_up(self, record: Record) -> list[LoadReport] | None:
        """Join to `record` what another computer has written. Return None if nothing has come."""
        if self.read_only:
            return None
        self.stored = self.stored._replace(record=record)
        reports = None
        data = contents(self._file)
        if data != self._last_seen and isinstance(data, bytes):
            self._last_seen = data
            reports = self._read_file(has_copy=True)
        return (reports or []) if self._read_conflict_copies() else reports

    def save(self, record: Record) -> None:
        """Replace the shared file if need be, and then the copy. May raise OSError."""
        self.stored = self.stored._replace(record=record)
        if self.read_only:
            return
        for aside, path in list(self._to_keep.items()):
            files.keep_aside(path, aside)
            del self._to_keep[aside]
        sections = write_stored(self.stored)
        behind = not self._shared or not same_work(record, self._shared)
        try:
            # A version that has come since the last look must not be overwritten unread.
            if behind and contents(self._file) in (self._last_seen, FileProblem.MISSING):
                self._last_seen = self._write(sections, self._file)
                self._shared = self._on_disk = record
        finally:  # a linked file may be out of reach while the copy is not
            own = write_fields(self.computer, COMPUTER)
            if (
                isinstance(self._last_seen, bytes)
                and self._shared
                and same_work(record, self._shared)
            ):
                own["same_as"] = _checksum(self._last_seen)
            self._write(sections | {"computer": own}, self._copy)
            self._on_disk = record
        self._delete_conflict_copies()

    def would_lose(self, record: Record) -> bool:
        """Say whether `record` has changes that no file holds."""
        return not same_work(record, self._on_disk)

    def _read_file(self, has_copy: bool) -> list[LoadReport]:
        file = inspect(self._last_seen, self.stored)
        if file.problem in (FileProblem.NEWER, FileProblem.UNREADABLE):
            self.read_only = True
            return [LoadReport(file.problem, self._file)]
        if file.problem is FileProblem.MISSING:
            restored = not same_work(self.record, Record())
            return [LoadReport(file.problem, self._file)] if restored else []
        if not self.computer.visits:  # earlier releases kept them in the shared file
            self.computer = file.computer
        theirs = file.stored.record
        self.stored = self.stored.joined(file.stored)
        as_new = theirs.stamps.get("preferences") == self.record.stamps.get("preferences")
        if as_new and file.problem is not FileProblem.DAMAGED:  # so an editor made any difference
            record = self.record._replace(preferences=theirs.preferences)
            self.stored = self.stored._replace(record=record)
        self._shared = None if file.problem else theirs
        reports = []
        if file.problem:
            reports.append(LoadReport(file.problem, self._keep(self._file), has_copy, file.wrong))
        if file.unknown_game:
            reports.append(LoadReport(FileProblem.UNKNOWN_GAME, self._file))
        return reports

    def _read_conflict_copies(self) -> bool:
        """Join the versions that a sync client has put aside. Say whether one was new."""
        found = False
        for path in self._conflict_copies():
            if (data := contents(path)) != self._taken_in.get(path):
                self._taken_in[path] = data
                self.stored = self.stored.joined(inspect(data, Stored()).stored)
                found = True
        return found

    def _conflict_copies(self) -> list[Path]:
        found = [self.folder / name for name in _names_in(self.folder, "bagels?*.ini")]
        found = [path for path in found if _CONFLICT_COPY.fullmatch(path.name)]
        if os.path.islink(self._file):  # noqa: PTH114 - Path's raises
            # Other players' records may lie beside its far end, so only a sure name will do there.
            target = Path(os.path.realpath(self._file))
            sure = re.compile(rf"{re.escape(target.stem)}( \(|\.sync-).*conflict.*", re.IGNORECASE)
            found += [
                target.parent / it for it in _names_in(target.parent, "*.ini") if sure.match(it)
            ]
        return found

    def _delete_conflict_copies(self) -> None:
        """Delete files with "conflict" in the name that were read whole and are unchanged."""
        for path in [each for each in self._taken_in if "conflict" in each.name.lower()]:
            data = self._taken_in[path]
            if data == contents(path) and not inspect(data, Stored()).problem:
                with suppress(OSError):
                    path.unlink()

    def _keep(self, damaged: Path) -> Path:
        """Return the name under which the next save will keep it, before it replaces anything."""
        aside = files.unused_name(self.folder, f"bagels.damaged-{self._id}", ".ini", self._to_keep)
        self._to_keep[aside] = damaged
        return aside

    def _write(self, sections: files.Sections, path: Path) -> bytes:
        return files.write_sections(sections, path, draft_name=f".saving-{self._id}")


def _names_in(folder: Path, pattern: str) -> list[str]:
    return sorted(glob(pattern, root_dir=folder))  # noqa: PTH207 - Path's raises


def _checksum(data: bytes) -> str:
    return f"crc-{zlib.crc32(data):08x}"
