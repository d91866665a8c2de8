"""bagels.ini and its last good copy: validate, keep aside, restore, merge, write."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from bagels.core.record import Record
from bagels.storage import files
from bagels.storage.ini import Sections, read_file, read_ini
from bagels.storage.merging import lacks_games, merge
from bagels.storage.migrations import FORMAT, NewerFormat, format_of
from bagels.storage.schema import read_record, write_record


class FileProblem(Enum):
    MISSING = auto()
    DAMAGED = auto()
    WRONG_VALUES = auto()
    NEWER = auto()
    UNREADABLE = auto()
    OLDER_THAN_COPY = auto()
    COPY_USED = auto()  # the file could not be written last time
    # Another writer has changed the file:
    MERGED = auto()
    CLASHED = auto()


class LoadReport(NamedTuple):
    """What was amiss with the file when it was read."""

    problem: FileProblem
    path: Path  # where that file is, or is about to be, kept
    restored: bool = False  # whether there was a last good copy to draw on
    wrong: tuple[str, ...] = ()


class _Reading(NamedTuple):
    record: Record
    problem: FileProblem | None = None
    wrong: tuple[str, ...] = ()
    format: int = FORMAT


_BROKEN = (FileProblem.DAMAGED, FileProblem.WRONG_VALUES)


class Store:
    """The one reader and writer of a settings folder's record."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.read_only = False
        self._file = folder / "bagels.ini"
        self._copy = folder / "bagels.last-good.ini"
        self._unsynced = folder / "bagels.unsynced"  # there while only the copy is up to date
        self._aside: dict[Path, Path] = {}  # where files go before they are replaced
        # The file and its record as last read or written, to notice another writer by.
        self._known: bytes | FileProblem = FileProblem.MISSING
        self._base: Record | None = None  # None if the file's last state is not known

    def load(self) -> tuple[Record, LoadReport | None]:
        """Return the best record there is. Nothing on disk changes until `save`."""
        self._known = _contents(self._file)
        copy_data = _contents(self._copy)
        file = _inspect(self._known, Record())
        copy = file if copy_data == self._known else _inspect(copy_data, Record())
        if file.problem:
            file = _inspect(self._known, copy.record)
        diverged = copy is not file and not copy.problem and self._unsynced.exists()
        if diverged and not file.problem:
            return self._choose(file.record, copy.record)
        self._base = None if diverged else file.record
        report = self._judge(file, copy)
        self._keep_if_migrated(*((self._copy, copy) if file.problem else (self._file, file)))
        return file.record, report

    def catch_up(self, record: Record) -> tuple[Record, LoadReport | None]:
        """Take in what another writer has done to the file since it was last read or written."""
        data = self._known if self.read_only else _contents(self._file)
        if data == self._known or isinstance(data, FileProblem):
            return record, None
        base = self._base
        theirs = _inspect(data, base or record)
        self._known = data
        if theirs.problem is FileProblem.NEWER:
            self.read_only = True
            return record, LoadReport(theirs.problem, self._file)
        merged, whole = merge(base, record, theirs.record) if base else (record, False)
        if base and not lacks_games(theirs.record, base):
            self._base = theirs.record
        if theirs.problem or not whole:
            return merged, LoadReport(FileProblem.CLASHED, self._keep(self._file, "bagels.other"))
        self._keep_if_migrated(self._file, theirs)
        return merged, LoadReport(FileProblem.MERGED, self._file) if merged != record else None

    def save(self, record: Record) -> None:
        """Replace the file and then its copy, each in one step. May raise OSError."""
        if self.read_only:
            return
        sections = write_record(record)
        try:
            self._known = self._write(sections, self._file)
            self._base = record
        except OSError:
            # A linked file may be out of reach while its copy is not.
            self._write(sections, self._copy)
            self._unsynced.touch()
            raise
        self._write(sections, self._copy)
        self._unsynced.unlink(missing_ok=True)

    def back_up(self, record: Record) -> Path:
        """Write the record to a file of its own that is never replaced. May raise OSError."""
        path = files.unused_name(self.folder, "bagels.before-reset")
        self._write(write_record(record), path)
        return path

    def _choose(self, file: Record, copy: Record) -> tuple[Record, LoadReport]:
        """Each may hold games that the other lacks, so the one that is not used is kept aside."""
        self._base = file
        if lacks_games(copy, file):
            return file, LoadReport(FileProblem.CLASHED, self._keep(self._copy, "bagels.other"))
        return copy, LoadReport(FileProblem.COPY_USED, self._keep(self._file, "bagels.other"))

    def _judge(self, file: _Reading, copy: _Reading) -> LoadReport | None:
        if not file.problem and copy.problem is not FileProblem.NEWER:
            if not lacks_games(file.record, copy.record):
                return None
            return LoadReport(FileProblem.OLDER_THAN_COPY, self._keep(self._copy, "bagels.other"))
        if not file.problem:  # an older file has been put back for this release to use
            self._keep(self._copy, "bagels.other")
            return None
        restored = copy.problem in (None, FileProblem.WRONG_VALUES)
        for path, problem in ((self._file, file.problem), (self._copy, copy.problem)):
            if problem in (FileProblem.NEWER, FileProblem.UNREADABLE):
                self.read_only = True
                return LoadReport(problem, path, restored)
            if problem in _BROKEN:
                self._keep(path, f"{path.stem}.damaged")
        if file.wrong and copy.problem:
            restored = False  # the copy may have the same fault
        if file.problem in _BROKEN:
            return LoadReport(file.problem, self._aside[self._file], restored, file.wrong)
        if self._aside:
            return LoadReport(FileProblem.DAMAGED, self._aside[self._copy], restored)
        return LoadReport(file.problem, self._file, restored) if restored else None

    def _keep(self, path: Path, stem: str) -> Path:
        self._aside[path] = files.unused_name(self.folder, stem)
        return self._aside[path]

    def _keep_if_migrated(self, path: Path, reading: _Reading) -> None:
        if reading.format < FORMAT and path not in self._aside:
            self._keep(path, f"bagels.before-format-{FORMAT}")

    def _write(self, sections: Sections, path: Path) -> bytes:
        draft, target = files.prepare(sections, path)
        if path in self._aside:
            files.keep_aside(target, self._aside[path])
            del self._aside[path]
        data = draft.read_bytes()
        files.replace(draft, target)
        return data


def _contents(path: Path) -> bytes | FileProblem:
    try:
        return read_file(path)
    except (FileNotFoundError, NotADirectoryError):
        return FileProblem.MISSING
    except OSError:
        return FileProblem.UNREADABLE


def _inspect(data: bytes | FileProblem, fallback: Record) -> _Reading:
    """Read one file. Whatever it cannot give comes from `fallback`."""
    if isinstance(data, FileProblem):
        return _Reading(fallback, data)
    try:
        sections = read_ini(data)
        record, wrong = read_record(sections, fallback)
    except ValueError:
        return _Reading(fallback, FileProblem.DAMAGED)
    except NewerFormat:
        return _Reading(fallback, FileProblem.NEWER)
    problem = FileProblem.WRONG_VALUES if wrong else None
    return _Reading(record, problem, tuple(wrong), format_of(sections))
