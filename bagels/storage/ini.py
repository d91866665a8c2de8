"""INI files: written by QSettings, read as plain text.

QSettings is not the reader because it unpickles `@Variant` values, takes UTF-16 for an empty
file, minds letter case on some systems and passes over damage in silence.
"""

import configparser
import errno
import os
import re
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QTextStream

Values = dict[str, str]
Sections = dict[str, Values]

LARGEST_FILE = 4 * 2**20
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
    """Whether a release could have written this line, and QSettings would write it unchanged."""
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
