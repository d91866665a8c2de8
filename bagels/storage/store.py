"""bagels.ini and its last good copy, which is what this folder last wrote.

Another computer may write the file too. If only the file has changed, it is taken whole. If both
have, ours is kept, and the other is kept aside.
"""

from pathlib import Path
from typing import NamedTuple

from bagels.core.record import Record
from bagels.storage import files
from bagels.storage.ini import Sections
from bagels.storage.migrations import FORMAT
from bagels.storage.readings import FileProblem, LoadReport, Reading, contents, inspect
from bagels.storage.saves import folder_id
from bagels.storage.schema import Stored, write_stored

_BROKEN = (FileProblem.DAMAGED, FileProblem.WRONG_VALUES)


class FileChange(NamedTuple):
    """What came of another writer's change to the file."""

    taken: Record | None  # None if ours stands
    report: LoadReport | None


class Store:
    """The one reader and writer of a settings folder's record."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.read_only = False
        self._id = folder_id(folder)
        self._file = folder / "bagels.ini"
        self._copy = folder / "bagels.last-good.ini"
        self._unsynced = folder / "bagels.unsynced"  # there while only the copy is up to date
        self._aside: dict[Path, Path] = {}  # where files go before they are replaced
        self._ours = Stored()
        self._last_seen: bytes | FileProblem = FileProblem.MISSING

    def load(self) -> tuple[Record, LoadReport | None]:
        """Return the best record there is. Nothing on disk changes until `save`."""
        self._last_seen = contents(self._file)
        copy_data = contents(self._copy)
        copy = inspect(copy_data, Stored())
        file = copy if copy_data == self._last_seen else inspect(self._last_seen, copy.stored)
        self._ours = copy.stored
        if copy.format < FORMAT and self._unsynced.exists():  # such a format counted no saves
            self._ours = copy.stored._replace(saves=copy.stored.saves.after_changing(self._id))
        report = None
        if file.problem:
            report = self._recover(file, copy)
        elif copy.problem:
            self._start_from(file, copy)
        elif self._was_put_back(file):
            self._take(file.stored)
            report = LoadReport(FileProblem.OLDER_THAN_COPY, self._keep_other(self._copy))
        else:
            report = self._reconcile(file).report
        if file.problem:
            self._keep_if_migrated(self._copy, copy)
        else:
            self._keep_if_migrated(self._file, file)
        return self._ours.record, report

    def catch_up(self) -> FileChange | None:
        """Look at the file again. Return None unless another writer has made a difference."""
        data = contents(self._file)
        if self.read_only or data == self._last_seen or isinstance(data, FileProblem):
            return None
        self._last_seen = data
        file = inspect(data, self._ours)
        if file.problem is FileProblem.NEWER:
            self.read_only = True
            return FileChange(None, LoadReport(file.problem, self._file))
        if file.problem:
            aside = self._keep(self._file, "bagels.damaged")
            return FileChange(None, LoadReport(FileProblem.DAMAGED, aside, restored=True))
        if self._was_put_back(file):  # with the game open, that is a stale file and no wish
            aside = self._keep_other(self._file)
            return FileChange(None, LoadReport(FileProblem.BOTH_CHANGED, aside))
        before = self._ours.record
        change = self._reconcile(file)
        self._keep_if_migrated(self._file, file)
        if change.taken and not change.report and not change.taken.differs_from(before):
            return None
        return change

    def save(self, record: Record) -> None:
        """Replace the file and then its copy, each in one step. May raise OSError."""
        if self.read_only:
            return
        saves = self._ours.saves.after_saving(self._id, record.differs_from(self._ours.record))
        self._ours = self._ours._replace(record=record, saves=saves)
        sections = write_stored(self._ours)
        try:
            self._last_seen = self._write(sections, self._file)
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
        self._write(write_stored(self._ours._replace(record=record)), path)
        return path

    # Two good versions

    def _reconcile(self, file: Reading) -> FileChange:
        ours = self._ours.saves
        theirs = file.stored.saves
        if theirs.has_changes_of(ours):
            self._take(file.stored)
            if theirs.set_aside[self._id] > ours.set_aside[self._id] and self._copy.exists():
                report = LoadReport(FileProblem.BOTH_CHANGED, self._keep_other(self._copy))
                return FileChange(file.stored.record, report)
            return FileChange(file.stored.record, None)
        self._ours = self._ours._replace(saves=ours.overruling(theirs))
        if ours.has_changes_of(theirs):
            return FileChange(None, None)
        return FileChange(None, LoadReport(FileProblem.BOTH_CHANGED, self._keep_other(self._file)))

    def _was_put_back(self, file: Reading) -> bool:
        """Whether the file is one that this folder has since replaced, as a backup would be."""
        ours = self._ours.saves
        theirs = file.stored.saves
        older = ours.descends_from(theirs) and not theirs.has_changes_of(ours)
        return older and not self._unsynced.exists()

    def _take(self, stored: Stored) -> None:
        self._ours = stored._replace(saves=stored.saves.joined(self._ours.saves))

    # Trouble with one of them

    def _start_from(self, file: Reading, copy: Reading) -> None:
        if copy.problem is FileProblem.NEWER:  # an older file has been put back for this release
            self._keep_other(self._copy)
        self._take(file.stored)

    def _recover(self, file: Reading, copy: Reading) -> LoadReport | None:
        has_copy = copy.problem in (None, FileProblem.WRONG_VALUES)
        if not file.stored.saves.has_changes_of(copy.stored.saves):
            self._keep_other(self._copy)
        self._take(file.stored)
        for path, problem in ((self._file, file.problem), (self._copy, copy.problem)):
            if problem in (FileProblem.NEWER, FileProblem.UNREADABLE):
                self.read_only = True
                return LoadReport(problem, path, has_copy)
            if problem in _BROKEN:
                self._keep(path, f"{path.stem}.damaged")
        if file.problem is FileProblem.WRONG_VALUES:
            # A copy with a fault of its own may have the same one.
            return LoadReport(file.problem, self._aside[self._file], not copy.problem, file.wrong)
        if file.problem is FileProblem.DAMAGED:
            return LoadReport(file.problem, self._aside[self._file], has_copy)
        if copy.problem in _BROKEN:
            return LoadReport(FileProblem.DAMAGED, self._aside[self._copy], has_copy)
        return LoadReport(FileProblem.MISSING, self._file, has_copy) if has_copy else None

    # Files

    def _keep(self, path: Path, stem: str) -> Path:
        self._aside[path] = files.unused_name(self.folder, stem)
        return self._aside[path]

    def _keep_other(self, path: Path) -> Path:
        return self._keep(path, "bagels.other")

    def _keep_if_migrated(self, path: Path, reading: Reading) -> None:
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
