"""Replacing a file in one step, and keeping a file aside."""

import errno
import itertools
import os
import shutil
import time
import zlib
from pathlib import Path

from bagels.storage.ini import Sections, write_ini

_REPLACE_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds


def prepare(sections: Sections, path: Path) -> tuple[Path, Path]:
    """Write a new file beside `path`. Return it, and the file that it is to replace."""
    path.parent.mkdir(parents=True, exist_ok=True)
    target = Path(os.path.realpath(path))  # a link into a synced folder stays a link
    target.parent.stat()  # a folder that is away must not be made anew in its place
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    # Two settings folders may link to one file, and each needs a name of its own to write under.
    owner = f"-{zlib.crc32(bytes(path)):08x}" if path.is_symlink() else ""
    draft = target.with_name(f".bagels{owner}.saving")
    write_ini(draft, sections)
    return draft, target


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
        shutil.move(path, aside)


def unused_name(folder: Path, stem: str, suffix: str = ".ini") -> Path:
    names = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(path for path in names if not os.path.lexists(path))
