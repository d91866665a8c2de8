"""Reading and replacing files. INI files are written by QSettings, and read as plain text.

QSettings is not the reader because it unpickles `@Variant` values, takes UTF-16 for an empty
file, minds letter case on some systems and passes over damage in silence.
"""

import configparser
import errno
import itertools
import os
import re
import shutil
import time
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QTextStream

Values = dict[str, str]
Sections = dict[str, Values]

LARGEST_FILE = 16 * 2**20  # room for half a million games
_PLAIN_NAME = re.compile(r"[a-z0-9_.-]+")
_PLAIN_VALUE = re.compile(r"[\w .,:/%+\[\]-]*")


def read_file(path: Path) -> bytes:
    """Return the file, or enough of it to show that it is too large. May raise OSError."""
    if path.exists() and not path.is_file():
        return b""  # opening a pipe would wait for ever
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def as_text(data: bytes) -> str:
    buffer = QByteArray(data)  # named, because the stream does not keep it alive
    return QTextStream(buffer).readAll()


def read_ini(data: bytes) -> Sections:
    """Return a file's sections, with names in lower case. ValueError means that it is damaged."""
    if len(data) > LARGEST_FILE:
        raise ValueError("too large")
    parser = configparser.RawConfigParser(inline_comment_prefixes=(";", "#"), default_section="")
    try:
        # An indented line would be taken for more of the value above it.
        parser.read_file(line.strip() for line in as_text(data).splitlines())
    except configparser.Error as error:
        raise ValueError(error.message) from error
    return {
        name.strip().lower(): {key: value.strip("\"'") for key, value in parser.items(name)}
        for name in parser.sections()
    }


def is_plain(section: str, key: str, value: str) -> bool:
    """Say whether a release could have written this line, which QSettings writes unchanged."""
    return bool(_PLAIN_NAME.fullmatch(section + key) and _PLAIN_VALUE.fullmatch(value))


def write_ini(path: Path, sections: Sections) -> None:
    """Write a new file at `path`, a name that is the running game's alone. May raise OSError."""
    # What a killed game left: QSettings would merge the file, and wait on the lock.
    for leftover in path.parent.glob(f"{path.name}*"):
        leftover.unlink()
    settings = QSettings(str(path), QSettings.Format.IniFormat)
    for section, values in sorted(sections.items()):  # on Windows, Qt would not sort them
        for key, value in values.items():
            settings.setValue(f"{section}/{key}", value)
    settings.sync()
    failed = settings.status() != QSettings.Status.NoError
    del settings  # it tries once more as it goes
    if failed:
        # QSettings does not say why; the system does, when asked for as many bytes.
        try:
            path.write_text(repr(sections), encoding="utf-8")
        finally:
            path.unlink(missing_ok=True)
        raise OSError(errno.EIO, os.strerror(errno.EIO))
    if path.stat().st_size > LARGEST_FILE:  # it would be taken for damaged at the next launch
        path.unlink()
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))


_REPLACE_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds


@contextmanager
def replacing(path: Path, draft_name: str = "") -> Iterator[Path]:
    """Yield a draft to write, then rename it into place. QSaveFile can lose an error's cause."""
    target = Path(os.path.realpath(path))  # a link into a synced folder stays a link
    target.parent.stat()  # a folder that is away must not be made anew in its place
    # Renaming would also replace what could not be written to: a device, or a read-only file.
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file")
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(draft_name or f".bagels-{os.getpid()}.tmp")
    try:
        yield draft
        replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def write_sections(sections: Sections, path: Path, draft_name: str) -> bytes:
    """Replace an INI file in one step, and return what it now holds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path, draft_name) as draft:
        write_ini(draft, sections)
        return draft.read_bytes()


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
        with replacing(aside, ".bagels.copying") as draft:
            shutil.copyfile(path, draft)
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
