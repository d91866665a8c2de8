"""bagels.ini and its last good copy: validate, keep aside, restore, write."""

import errno
import itertools
import os
import shutil
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from bagels.core.record import Record
from bagels.storage.ini import Sections, read_ini, write_ini
from bagels.storage.schema import NewerFormat, read_record, write_record


class FileProblem(Enum):
    MISSING = auto()
    DAMAGED = auto()
    WRONG_VALUES = auto()
    NEWER = auto()
    UNREADABLE = auto()


class LoadReport(NamedTuple):
    """What was amiss with the file at launch."""

    problem: FileProblem
    path: Path  # where that file is, or is about to be, kept
    restored: bool = False  # whether there was a last good copy to draw on
    wrong: tuple[str, ...] = ()


class Store:
    """The one reader and writer of a settings folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file = folder / "bagels.ini"
        self._copy = folder / "bagels.last-good.ini"
        self._aside: dict[Path, Path] = {}  # where damaged files go before they are replaced
        self._read_only = False

    def load(self) -> tuple[Record, LoadReport | None]:
        """Return the best record there is. Nothing on disk changes until `save`."""
        record, problem, _ = _inspect(self._file, Record())
        if not problem:
            return record, None
        fallback, copy_problem, _ = _inspect(self._copy, Record())
        record, _, wrong = _inspect(self._file, fallback)
        restored = copy_problem in (None, FileProblem.WRONG_VALUES)
        problems = {self._file: problem, self._copy: copy_problem}
        for path, found in problems.items():
            if found in (FileProblem.NEWER, FileProblem.UNREADABLE):
                self._read_only = True
                return record, LoadReport(found, path, restored)
            if found in (FileProblem.DAMAGED, FileProblem.WRONG_VALUES):
                self._aside[path] = self._unused_name(f"{path.stem}.damaged")
        if wrong and copy_problem:
            restored = False  # the copy may have the same fault
        if problem is not FileProblem.MISSING:
            return record, LoadReport(problem, self._aside[self._file], restored, wrong)
        if self._aside:
            return record, LoadReport(FileProblem.DAMAGED, self._aside[self._copy], restored)
        return record, LoadReport(problem, self._file, restored) if restored else None

    def save(self, record: Record) -> None:
        """Replace the file and then its copy, each in one step. May raise OSError."""
        if not self._read_only:
            sections = write_record(record)
            self._write(sections, self._file)
            self._write(sections, self._copy)

    def back_up(self, record: Record) -> Path:
        """Write the record to a file of its own that is never replaced. May raise OSError."""
        path = self._unused_name("bagels.before-reset")
        self._write(write_record(record), path)
        return path

    def _write(self, sections: Sections, path: Path) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        target = Path(os.path.realpath(path))  # a link into a synced folder stays a link
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.with_name(".bagels.saving")
        write_ini(draft, sections)
        if path in self._aside and target.exists():
            shutil.move(target, self._aside[path])
        self._aside.pop(path, None)
        draft.replace(target)

    def _unused_name(self, stem: str) -> Path:
        names = (self.folder / f"{stem}-{number}.ini" for number in itertools.count(1))
        return next(path for path in names if not os.path.lexists(path))


def _inspect(path: Path, fallback: Record) -> tuple[Record, FileProblem | None, tuple[str, ...]]:
    """Read one file. Whatever it cannot give comes from `spare`."""
    try:
        record, wrong = read_record(read_ini(path), fallback)
    except (FileNotFoundError, NotADirectoryError):
        return fallback, FileProblem.MISSING, ()
    except ValueError:
        return fallback, FileProblem.DAMAGED, ()
    except NewerFormat:
        return fallback, FileProblem.NEWER, ()
    except OSError:
        return fallback, FileProblem.UNREADABLE, ()
    return record, FileProblem.WRONG_VALUES if wrong else None, tuple(wrong)
