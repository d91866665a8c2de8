"""Replacing a file in one step, and keeping a file aside."""

import errno
import itertools
import os
import shutil
import time
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from bagels.storage.ini import Sections, write_ini

_REPLACE_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds


def write_sections(sections: Sections, path: Path, draft_name: str) -> bytes:
    """Replace an INI file in one step, and return what it now holds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    target = Path(os.path.realpath(path))  # a link into a synced folder stays a link
    target.parent.stat()  # a folder that is away must not be made anew in its place
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(draft_name)
    write_ini(draft, sections)
    data = draft.read_bytes()
    replace(draft, target)
    return data


def replace(draft: Path, target: Path) -> None:
    for pause in _REPLACE_PAUSES:
        try:
            draft.replace(target)
        except PermissionError:  # on Windows a scanner or an indexer may hold the file a moment
            time.sleep(pause)
        else:
            return
    draft.replace(target)


def keep_aside(path: Path, aside: Path) -> None:
    """Copy a file, so that there is no moment without it. What is no plain file is moved."""
    if path.is_file():
        draft = aside.with_name(".bagels.copying")
        shutil.copyfile(path, draft)
        replace(draft, aside)
    elif path.exists():
        shutil.move(os.path.realpath(path), aside)


def unused_name(folder: Path, stem: str, suffix: str, taken: Container[Path] = ()) -> Path:
    names = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(path for path in names if not os.path.lexists(path) and path not in taken)


def with_ending(name: str, ending: str) -> Path:
    """Return the file to write for a name as it was given. A folder raises OSError."""
    if not name or name.endswith(("/", os.sep)) or Path(name).is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    return Path(name if name.lower().endswith(ending) else name + ending)


def write_whole(path: Path, content: bytes) -> None:
    """Rename a finished copy into place. QSaveFile does too, but can lose an error's cause."""
    target = Path(os.path.realpath(path))
    # Renaming would also replace what could not be written to: a device, or a read-only file.
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file")
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".bagels-{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()
