"""A solution on paper: a line for each step, after the name of its trick."""

from PySide6.QtCore import QRectF

from bagels.ui.text.worksheet import Step
from bagels.ui.worksheet.paper import Paper, take

_SIZE = 8
_TRICK_WIDTH = 84
_LINE = 10


def steps_height(paper: Paper, width: float, steps: list[Step]) -> float:
    return sum(_height(paper, width, step) for step in steps)


def write_steps(paper: Paper, area: QRectF, steps: list[Step]) -> None:
    for step in steps:
        line = take(area, _height(paper, area.width(), step))
        name = QRectF(line.left(), line.top(), _TRICK_WIDTH - 4, _LINE)
        paper.line_of_text(name, step.trick, _SIZE, bold=True)
        paper.paragraph(line.adjusted(_TRICK_WIDTH, 0, 0, 0), step.text, _SIZE)


def _height(paper: Paper, width: float, step: Step) -> float:
    return paper.paragraph_height(width - _TRICK_WIDTH, step.text, _SIZE) + 1.5
