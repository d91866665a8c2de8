"""The teacher's pages: a quick key, and then each solution. Lengths are in points."""

from PySide6.QtCore import QRectF

from bagels.coach.sheets import Sheet
from bagels.core.challenge import Challenge
from bagels.ui.text import worksheet as words
from bagels.ui.worksheet.paper import TITLE_HEIGHT, Paper, take
from bagels.ui.worksheet.steps import steps_height, write_steps

_GAP = 3
_LINE = 14
_KEY_COLUMNS = 8
_CODE_LINE = 12
_CODE_BREAK = 19  # after BGL and three groups
_NAME_WIDTH = 160  # of the column with a puzzle's number and code


def draw_answers(paper: Paper, sheet: Sheet) -> None:
    free = _start_page(paper, sheet)
    _draw_key(paper, sheet, free)
    for number, puzzle in enumerate(sheet.puzzles, start=1):
        steps = words.answer_steps(puzzle, sheet.rules)
        height = max(_LINE + 2 * _CODE_LINE, steps_height(paper, free.width() - _NAME_WIDTH, steps))
        if free.height() < height + 2 * _GAP:
            free = _start_page(paper, sheet)
        paper.underline(take(free, _GAP))
        take(free, _GAP)
        block = take(free, height)
        name = QRectF(block.left(), block.top(), _NAME_WIDTH - 8, height)
        title = words.answer_title(number, puzzle, sheet.rules)
        paper.line_of_text(take(name, _LINE), title, 9, bold=True)
        rows = tuple(turn.guess for turn in puzzle.turns)
        code = Challenge(sheet.rules, puzzle.secret, rows, puzzle.level)
        text = str(code)
        for half in (text[:_CODE_BREAK], text[_CODE_BREAK:]):
            paper.line_of_text(take(name, _CODE_LINE), half, 10)
        write_steps(paper, block.adjusted(_NAME_WIDTH, 1, 0, 0), steps)


def _start_page(paper: Paper, sheet: Sheet) -> QRectF:
    free = paper.start_page()
    paper.line_of_text(take(free, TITLE_HEIGHT), words.answers_title(sheet), 16, bold=True)
    return free


def _draw_key(paper: Paper, sheet: Sheet, free: QRectF) -> None:
    entries = words.quick_key(sheet)
    width = free.width() / _KEY_COLUMNS
    for start in range(0, len(entries), _KEY_COLUMNS):
        line = take(free, _LINE)
        for column, entry in enumerate(entries[start : start + _KEY_COLUMNS]):
            cell = QRectF(line.left() + column * width, line.top(), width - 4, _LINE)
            paper.line_of_text(cell, entry, 11, bold=True)
    paper.line_of_text(take(free, _LINE), words.projector_line(), 8)
