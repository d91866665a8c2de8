"""Writes a worksheet as a PDF. It needs a QGuiApplication, but no display."""

import errno
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice

from bagels.coach.puzzles import Puzzle
from bagels.core.rules import Rules
from bagels.ui.text.symbols import shows_emoji
from bagels.ui.worksheet.pages import Pages
from bagels.ui.worksheet.paper import Paper


def pdf_path(name: str) -> Path:
    """Return the file to write for a name as it was given. A folder raises OSError."""
    if not name or name.endswith(("/", os.sep)) or Path(name).is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    return Path(name if name.lower().endswith(".pdf") else f"{name}.pdf")


def write_worksheet(
    path: Path | str, rules: Rules, puzzles: Sequence[Puzzle], place_values: bool = False
) -> None:
    """Write the puzzles, six to a page, and then their answers on pages of their own.

    A failure raises OSError with the cause in `strerror`, and leaves the folder as it was.
    """
    if not shows_emoji(rules):  # With no font for them, the words must say digits too.
        rules = replace(rules, symbols="digits")
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    paper = Paper(buffer)
    try:
        pages = Pages(paper, rules, place_values)
        pages.puzzles(puzzles)
        pages.answers(puzzles)
    finally:
        paper.close()
    # Qt 6.8.0 leaves the block of information unclosed.
    content = bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped /False\n>>")
    try:
        _replace(Path(os.path.realpath(path)), content)
    except OSError as error:  # which may name the temporary file
        raise OSError(error.errno, error.strerror, str(path)) from None


def _replace(path: Path, content: bytes) -> None:
    """Rename a finished copy into place. QSaveFile does too, but can lose an error's cause."""
    # Renaming would also replace what could not be written to: a device, or a read-only file.
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "Not a regular file")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    copy = path.with_name(f".bagels-{os.getpid()}.tmp")
    file = copy.open("xb")
    try:
        with file:
            file.write(content)
        copy.replace(path)
    finally:
        copy.unlink(missing_ok=True)
