"""The words about players, and the table of them all."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale

from bagels.app.standings import Standing
from bagels.core.lessons import LESSONS
from bagels.core.modes import PUZZLES
from bagels.ui.text.language import tr
from bagels.ui.text.lessons import lesson_name
from bagels.ui.text.names import mode_words, player_name


class Column(NamedTuple):
    heading: str
    meaning: str  # in a tooltip, by ear, and in a spreadsheet


def columns() -> list[Column]:
    """In the order of a standing's figures."""
    stars = tr("Stars in lesson {number} ({name})", "as in: lesson 9 (Swap)")
    lessons = [
        Column(str(lesson.number), stars.format(number=lesson.number, name=lesson_name(lesson)))
        for lesson in LESSONS
    ]
    solved = [tr("Easy puzzles solved"), tr("Medium puzzles solved"), tr("Hard puzzles solved")]
    grades = [mode_words(mode).button for mode in PUZZLES]
    return [
        *lessons,
        *map(Column, grades, solved),
        Column(tr("Help", "how many puzzles had it"), tr("Puzzles solved with help or retries")),
        Column(tr("Games"), tr("Games played")),
        Column(tr("Wins"), tr("Games won")),
    ]


def unreadable_text() -> str:
    return tr("This record cannot be read")


def as_csv(standings: Sequence[Standing]) -> bytes:
    """Excel needs the byte order mark, and a semicolon where the comma is a decimal point."""
    text = io.StringIO()
    delimiter = ";" if QLocale.system().decimalPoint() == "," else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        [
            tr("Player"),
            *(column.meaning for column in columns()),
            tr("Note", "a remark, not a grade"),
        ]
    )
    for name, figures in standings:
        cells = [*figures, ""] if figures else [*[""] * len(columns()), unreadable_text()]
        writer.writerow([_as_text(player_name(name)), *cells])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet takes =1+1 for a formula, and 007 for a number, even in quotation marks."""
    return name if name[0].isalpha() else f"'{name}"
