"""What the pupils' pages share: their heading, and a frame for each problem."""

from PySide6.QtCore import QRectF

from bagels.coach.sheets import Sheet
from bagels.text.language import tr
from bagels.text.tricks import trick_name
from bagels.worksheet.paper import SPACE, Paper, Text, bold, take
from bagels.worksheet.words import TITLE, clues_line

_TITLE = 18


def begin_pupils_pages(paper: Paper, sheet: Sheet) -> None:
    def heading() -> None:
        top = paper.reserve(_TITLE * 1.6)
        title = bold(trick_name(sheet.trick) if sheet.trick else TITLE, _TITLE)
        paper.write_level(paper.column(top, max(paper.width / 2, paper.width_of(title))), title)
        labelled_line(paper, top, tr("Name", "of a pupil, on a worksheet"))
        paper.write_across(Text(clues_line(sheet.rules)))

    paper.begin_part(heading)


def labelled_line(paper: Paper, line: QRectF, label: str) -> None:
    """Draw a line to write on."""
    paper.write_level(paper.column(line, paper.width_of(Text(label))), Text(label))
    paper.underline(line.adjusted(0, 0, 0, -3))


def inside_width(paper: Paper) -> float:
    return paper.width - 2 * SPACE


def framed(paper: Paper, title: str, height: float) -> QRectF:
    """Draw a frame with a title, and return the room under that."""
    height += paper.height_of(inside_width(paper), bold(title)) + SPACE / 2
    frame = paper.reserve(height + 3 * SPACE).adjusted(0, SPACE, 0, 0)
    paper.box(frame, 0.8, radius=SPACE)
    inside = frame.adjusted(SPACE, SPACE, -SPACE, -SPACE)
    paper.write(inside, bold(title))
    take(inside, SPACE / 2)
    return inside
