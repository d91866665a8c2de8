"""A player's record: bagels.ini, which computers may share, and this computer's own copy of it.

If only one of the two has changed, it is used. If both have, one is used, the other is kept, and
the player is told. The shared file is written only when there is a change to share.
"""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

from bagels.core.record import Record
from bagels.storage import files
from bagels.storage.computers import Computer, computer_id, latest_of_any_computer, own_file
from bagels.storage.files import Sections, read_ini
from bagels.storage.schema import (
    FileProblem,
    FileVersion,
    LoadReport,
    Stored,
    contents,
    inspect,
    read_changes,
    write_own_copy,
    write_stored,
)

# Sync clients name a conflict copy in many ways, so any name but the game's own may be one.
_KEPT_BY_THE_GAME = re.compile(r"bagels\.(ini|(other|damaged|before)-.*)")


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.computer = Computer()
        self.read_only = False
        self._id = computer_id(folder)
        self._file = folder / "bagels.ini"
        self._copy = own_file(folder, ".ini")
        self._ours = Stored()
        self._on_disk = Record()
        self._last_seen: bytes | FileProblem = FileProblem.MISSING
        self._to_keep: dict[Path, Path | Stored] = {}  # by the name that the player was given

    @property
    def record(self) -> Record:
        return self._ours.record

    @property
    def stored(self) -> Stored:
        return self._ours

    def load(self) -> list[LoadReport]:
        """Find the best record there is. Nothing on disk changes until `save`."""
        self._last_seen = contents(self._file)
        path, copy = self._find_copy()
        self._ours = copy.stored
        self.computer = copy.computer
        has_copy = bool(copy.stored.changes) and not copy.problem
        reports = []
        if copy.problem in (FileProblem.DAMAGED, FileProblem.NEWER, FileProblem.UNREADABLE):
            reports = self._do_without_copy(path, copy.problem)
        reports += self._read_file(has_copy, at_launch=True)
        self._on_disk = self.record
        return reports + self._conflict_copies()

    def glance(self) -> Record | None:
        """Return what `load` would find, in half the time, or None unless the case is plain."""
        file = inspect(contents(self._file), Stored())
        copy = contents(self._copy)
        counts = copy.partition(b"[computer]")[0] if isinstance(copy, bytes) else b""
        with suppress(ValueError):  # only the first section of the copy is read
            ours = read_changes(read_ini(counts).get("changes", {}))
            if not file.problem and file.stored.changes >= ours:
                return file.stored.record
        return None

    def catch_up(self) -> list[LoadReport] | None:
        """Take in what another computer has written. Return None if the file is as it was."""
        data = contents(self._file)
        if self.read_only or data == self._last_seen or isinstance(data, FileProblem):
            return None
        self._last_seen = data
        return self._read_file(has_copy=True, at_launch=False) + self._conflict_copies()

    def save(self, record: Record) -> None:
        """Replace the shared file if need be, and then the copy. May raise OSError."""
        if self.read_only:
            return
        if record.differs_from(self.record):
            self._count_change()
        self._ours = self._ours._replace(record=record)
        self._keep_aside()
        try:
            # A version that has come since the last look must not be overwritten unread.
            if self.computer.unsynced and contents(self._file) in self._replaceable():
                self._last_seen = self._write(write_stored(self._ours), self._file)
                self._on_disk = record
                self.computer = self.computer._replace(unsynced=False)
        finally:  # a linked file may be out of reach while the copy is not
            self._write(write_own_copy(self._ours, self.computer), self._copy)
            self._on_disk = record

    def would_lose(self, record: Record) -> bool:
        """Say whether `record` has changes that no file holds."""
        return record.differs_from(self._on_disk)

    def back_up(self, record: Record, occasion: str) -> Path:
        """Write the record to a file of its own that is never replaced. May raise OSError."""
        path = self._unused_name(f"before-{occasion}")
        self._write(write_stored(self._ours._replace(record=record)), path)
        return path

    def take(self, stored: Stored) -> None:
        """Use a version that has come by another way than the file. The next save writes it."""
        self._ours = stored
        self._meet(stored)
        self._mark_unsynced()

    # Reading

    def _find_copy(self) -> tuple[Path, FileVersion]:
        """Where this computer has no copy yet, another's or an earlier release's stands in."""
        if (data := contents(self._copy)) is not FileProblem.MISSING:
            return self._copy, inspect(data, Stored())
        if path := latest_of_any_computer(self.folder, ".ini"):
            copy = inspect(contents(path), Stored())
            file = inspect(self._last_seen, copy.stored)
            if copy.problem or not file.stored.changes >= copy.stored.changes:
                return self._copy, FileVersion(Stored())  # that is for its own computer to settle
            return path, copy._replace(computer=Computer(*copy.computer[:2]))
        path = self.folder / "bagels.last-good.ini"
        copy = inspect(contents(path), Stored())
        if (self.folder / "bagels.unsynced").exists():
            changes = copy.stored.changes + Counter([self._id])
            computer = copy.computer._replace(met=changes, unsynced=True)
            return path, FileVersion(copy.stored._replace(changes=changes), computer=computer)
        return path, copy

    def _do_without_copy(self, path: Path, problem: FileProblem) -> list[LoadReport]:
        if problem is FileProblem.UNREADABLE:
            self.read_only = True
            return [LoadReport(problem, path)]
        aside = self._keep(path, "damaged")
        file_is_gone = self._last_seen is FileProblem.MISSING
        return [LoadReport(FileProblem.DAMAGED, aside)] if file_is_gone else []

    def _read_file(self, has_copy: bool, at_launch: bool) -> list[LoadReport]:
        file = inspect(self._last_seen, self._ours)
        match file.problem:
            case FileProblem.NEWER | FileProblem.UNREADABLE:
                self.read_only = True
                return [LoadReport(file.problem, self._file)]
            case FileProblem.MISSING if not self._ours.changes:
                return []
            case FileProblem.MISSING:
                self._mark_unsynced()
                return [LoadReport(file.problem, self._file)]
        if not self.computer.visits:  # earlier releases kept them in the shared file
            self.computer = self.computer._replace(
                visits=file.computer.visits, geometry=file.computer.geometry
            )
        reports = self._settle(file.stored, at_launch)
        if file.problem:
            self._mark_unsynced()
            aside = self._keep(self._file, "damaged")
            reports.append(LoadReport(file.problem, aside, has_copy, file.wrong))
        if file.unknown_game:
            reports.append(LoadReport(FileProblem.UNKNOWN_GAME, self._file))
        return reports

    def _conflict_copies(self) -> list[LoadReport]:
        """Name each version that a sync client has put aside, unless it holds nothing new."""
        reports = []
        for path in sorted(self.folder.glob("bagels*.ini")):
            if not _KEPT_BY_THE_GAME.fullmatch(path.name):
                other = inspect(contents(path), Stored()).stored
                if not self.computer.met >= other.changes:
                    self._meet(other)
                    reports.append(LoadReport(FileProblem.BOTH_CHANGED, path))
        return reports

    # Two versions

    def _settle(self, theirs: Stored, at_launch: bool) -> list[LoadReport]:
        ours = self._ours
        nothing_new = (self.computer.met | ours.changes) >= theirs.changes
        self._meet(ours)
        self._meet(theirs)
        if theirs.changes >= ours.changes:
            self._use(theirs, in_place_of=ours)
            return []
        if nothing_new and self.computer.unsynced:  # only our own save is missing
            return []
        # An old version that is back at launch is a backup that the player has restored.
        if (nothing_new and at_launch) or _fullness(theirs) >= _fullness(ours):
            self._use(theirs, in_place_of=ours)
            older = ours.changes >= theirs.changes
            problem = FileProblem.OLDER_THAN_COPY if older else FileProblem.BOTH_CHANGED
            return [LoadReport(problem, self._keep(ours, "other"))]
        self._ours = ours._replace(record=ours.record.with_unfiled_of(theirs.record))
        self._mark_unsynced()
        return [LoadReport(FileProblem.BOTH_CHANGED, self._keep(theirs, "other"))]

    def _use(self, theirs: Stored, in_place_of: Stored) -> None:
        ours = in_place_of.record
        used = theirs.record
        if ours.games and not used.differs_from(ours):
            used = ours  # it knows better which game is open, and what has been typed
        elif ours.games:  # New Game alone is no change to share, so it may have been pressed
            used = used.without_result()
        unfiled = ours.with_unfiled_of(theirs.record).unfiled
        self._ours = theirs._replace(record=used._replace(unfiled=unfiled))
        self._on_disk = used
        self.computer = self.computer._replace(unsynced=False)

    def _meet(self, version: Stored) -> None:
        self.computer = self.computer._replace(met=self.computer.met | version.changes)

    def _count_change(self) -> None:
        """No count is used twice, not even that of a version which has been put aside."""
        count = Counter({self._id: self.computer.met[self._id] + 1})
        self._ours = self._ours._replace(changes=self._ours.changes | count)
        self._meet(self._ours)
        self._mark_unsynced()

    def _mark_unsynced(self) -> None:
        self.computer = self.computer._replace(unsynced=True)

    # Writing

    def _replaceable(self) -> tuple[bytes | FileProblem, ...]:
        return self._last_seen, FileProblem.MISSING

    def _keep(self, version: Path | Stored, kind: str) -> Path:
        """Return the name under which the next save will keep it, before it replaces anything."""
        path = self._unused_name(kind)
        self._to_keep[path] = version
        return path

    def _keep_aside(self) -> None:
        for path, version in list(self._to_keep.items()):
            if isinstance(version, Path):
                files.keep_aside(version, path)
            else:
                self._write(write_stored(version), path)
            del self._to_keep[path]

    def _unused_name(self, kind: str) -> Path:
        return files.unused_name(self.folder, f"bagels.{kind}-{self._id}", ".ini", self._to_keep)

    def _write(self, sections: Sections, path: Path) -> bytes:
        return files.write_sections(sections, path, draft_name=f".saving-{self._id}")


def _fullness(version: Stored) -> tuple[int, int]:
    """Of two versions that have both changed, the one with more games and stars is used."""
    record = version.record
    games = sum(tally.played for tally in record.tallies.values())
    return games + sum(record.course.stars.values()), version.changes.total()
