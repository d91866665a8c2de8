"""INI files: written by QSettings, read as plain text.

QSettings is not the reader because it unpickles `@Variant` values, takes UTF-16 for an empty
file, minds letter case on some systems and passes over damage in silence.
"""

import codecs
import errno
import os
import re
from pathlib import Path

Sections = dict[str, dict[str, str]]

LARGEST_FILE = 4 * 2**20
_NARROWED = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}  # as East Asian keyboards type
_COMMENT = re.compile(r"(?:^|\s)[;#]|;")


def read_file(path: Path) -> bytes:
    """Return the file, or enough of it to show that it is too large. May raise OSError."""
    if path.exists() and not path.is_file():
        return b""  # opening a pipe would wait for ever
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def read_ini(data: bytes) -> Sections:
    """Return a file's sections in lower case. ValueError means that it is damaged."""
    if len(data) > LARGEST_FILE:
        raise ValueError("too large")
    sections: Sections = {}
    section = ""
    for whole_line in _decode(data).lower().splitlines():
        line = _COMMENT.split(whole_line, maxsplit=1)[0].strip()
        if "@variant" in line:
            raise ValueError("holds a serialised value")
        if line.startswith("[") and line.endswith("]"):
            section = line[1:-1].strip()
            sections.setdefault(section, {})
        elif line:
            # A line that is no `key=value` becomes an unknown key, which the caller names.
            key, *rest = (part.strip() for part in re.split("[=:]", line, maxsplit=1))
            value = _unquoted("".join(rest))
            values = sections.setdefault(section, {})
            if values.setdefault(key, value) != value:
                values[key] += f" / {value}"  # two values for one key: valid for none
    return sections


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    # Only comments hold more than ASCII, so a legacy encoding does no harm.
    text = data.decode(encoding, errors="replace").replace("\ufeff", "").rstrip("\x1a")
    return text.translate(_NARROWED)


def _unquoted(value: str) -> str:
    quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
    return value[1:-1].strip() if quoted else value


def write_ini(path: Path, sections: Sections) -> None:
    """Write a new file at `path`, a name that is the running game's alone. May raise OSError."""
    from PySide6.QtCore import QSettings

    # What a killed game left: QSettings would merge the file, and wait on the lock.
    for leftover in path.parent.glob(f"{path.name}*"):
        leftover.unlink()
    settings = QSettings(str(path), QSettings.Format.IniFormat)
    for section, values in sections.items():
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
