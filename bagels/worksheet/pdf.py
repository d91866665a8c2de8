"""Writes a worksheet as a PDF. It needs a QGuiApplication, but no display."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, qVersion

from bagels.assets import APP_ID
from bagels.core.tricks import MIXED
from bagels.shell.console import show_text
from bagels.shell.flags import Request
from bagels.shell.qt import start_qt
from bagels.storage.files import with_ending, write_whole
from bagels.storage.store import Store
from bagels.text.language import use_language
from bagels.text.symbols import shows_emoji
from bagels.worksheet.answer_pages import draw_answers
from bagels.worksheet.paper import Paper, usual_size
from bagels.worksheet.problems import Problem, Sheet, mixed_sheet
from bagels.worksheet.pupil_pages import draw_pupils_pages
from bagels.worksheet.shelf import shelve

PUZZLE_COUNTS = (4, 8, 12, 20, 40)


def write_worksheet(path: Path, sheet: Sheet, size: str, place_values: bool = False) -> None:
    """Write a sheet as a PDF. A failure raises OSError, and leaves the folder as it was."""
    # With no font for emoji, the words must say digits too. Qt 6.8.0 would print them blank.
    if not shows_emoji(sheet.rules) or qVersion() == "6.8.0":
        sheet = _with_digits(sheet)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    paper = Paper(buffer, size, sheet.number)
    try:
        draw_pupils_pages(paper, sheet, place_values)
        draw_answers(paper, sheet)
    finally:
        paper.close()
    # Qt 6.8.0 leaves the block of information unclosed.
    content = bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped /False\n>>")
    write_whole(path, content)


def _with_digits(sheet: Sheet) -> Sheet:
    rules = replace(sheet.rules, symbols="digits")

    def changed(problems: tuple[Problem, ...]) -> tuple[Problem, ...]:
        return tuple(
            each._replace(game=replace(each.game, rules=replace(each.game.rules, symbols="digits")))
            for each in problems
        )

    return sheet._replace(
        rules=rules, problems=changed(sheet.problems), examples=changed(sheet.examples)
    )


def print_worksheet(request: Request) -> int:
    """Carry out `--worksheet`, with no window, and return the exit status."""
    assert request.worksheet
    name, rules, difficulty, paper = request.worksheet
    app = start_qt(needs_display=False)
    store = Store(request.folder)
    store.load()
    preferences = store.record.preferences
    use_language(preferences.language, app)
    sheet = mixed_sheet(
        rules, [difficulty] if difficulty else MIXED, PUZZLE_COUNTS[0], random.getrandbits(64)
    )
    try:
        path = with_ending(name, ".pdf")
        write_worksheet(path, sheet, paper or usual_size(), preferences.place_values)
    except OSError as error:
        show_text(f"{APP_ID}: cannot write {name}: {error.strerror}", is_error=True)
        return 1
    with suppress(OSError):  # the PDF is what was asked for, and it has each puzzle's code
        shelve(request.folder, sheet, date.today())
    return 0
