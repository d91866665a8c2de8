"""Writes a worksheet as a PDF. It needs a QGuiApplication, but no display."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, qVersion

from bagels.coach.sheets import Sheet
from bagels.storage.files import write_whole
from bagels.ui.text.symbols import shows_emoji
from bagels.ui.worksheet.answer_pages import draw_answers
from bagels.ui.worksheet.paper import Paper
from bagels.ui.worksheet.puzzle_pages import PuzzlePages


def write_worksheet(path: Path, sheet: Sheet, size: str, place_values: bool = False) -> None:
    """A failure raises OSError with the cause in `strerror`, and leaves the folder as it was."""
    # With no font for emoji, the words must say digits too. Qt 6.8.0 would print them blank.
    if not shows_emoji(sheet.rules) or qVersion() == "6.8.0":
        sheet = sheet._replace(rules=replace(sheet.rules, symbols="digits"))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    paper = Paper(buffer, size, sheet.number)
    try:
        PuzzlePages(paper, sheet, place_values).draw()
        draw_answers(paper, sheet)
    finally:
        paper.close()
    # Qt 6.8.0 leaves the block of information unclosed.
    content = bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped /False\n>>")
    write_whole(path, content)
