"""Where everything goes on a worksheet. Lengths are in points."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from bagels.coach.puzzles import Puzzle
from bagels.core.rules import DIGITS, Rules
from bagels.ui.text import worksheet as words
from bagels.ui.text.places import place_name
from bagels.ui.text.symbols import clues_written, written
from bagels.ui.worksheet.paper import CENTRE, RIGHT, Paper

_COLUMNS = 2
_ROWS = 3
PER_PAGE = _COLUMNS * _ROWS

_GAP = 10
_TITLE = 30
_LINE = 14
_TILE = 18  # the box of one symbol
_SQUARE = 15  # the width of a square of the notebook
_PLACE_NAMES = 44
_STEP_SIZE = 9
_STEP_INDENT = 10


class Pages:
    def __init__(self, paper: Paper, rules: Rules, place_values: bool) -> None:
        self._paper = paper
        self._rules = rules
        self._place_values = place_values

    def puzzles(self, puzzles: Sequence[Puzzle]) -> None:
        for start in range(0, len(puzzles), PER_PAGE):
            area = self._puzzle_page()
            width = (area.width() + _GAP) / _COLUMNS
            height = (area.height() + _GAP) / _ROWS
            for index, puzzle in enumerate(puzzles[start : start + PER_PAGE]):
                row, column = divmod(index, _COLUMNS)
                left = area.left() + column * width
                top = area.top() + row * height
                frame = QRectF(left, top, width - _GAP, height - _GAP)
                self._puzzle(frame, start + index + 1, puzzle)

    def answers(self, puzzles: Sequence[Puzzle]) -> None:
        """Fill columns with the solutions, keeping each whole unless no column could hold it."""
        columns = self._answer_columns()
        free = next(columns)
        full_height = free.height()
        width = free.width() - _STEP_INDENT
        for number, puzzle in enumerate(puzzles, start=1):
            steps = words.answer_steps(puzzle, self._rules)
            heights = [self._paper.paragraph_height(width, s, _STEP_SIZE) + 3 for s in steps]
            if free.height() < min(_TILE + sum(heights), full_height):
                free = next(columns)
            title = words.answer_title(number, puzzle, self._rules)
            self._paper.line_of_text(_take(free, _TILE), title, 11, bold=True)
            for step, height in zip(steps, heights, strict=True):
                if free.height() < height:
                    free = next(columns)
                rect = _take(free, height)
                self._paper.paragraph(rect, "•", _STEP_SIZE)
                self._paper.paragraph(rect.adjusted(_STEP_INDENT, 0, 0, 0), step, _STEP_SIZE)
            _take(free, _GAP)

    def _answer_columns(self) -> Iterator[QRectF]:
        while True:
            self._paper.start_page()
            area = QRectF(self._paper.area)
            title = f"{words.TITLE} · {words.answers_title()}"
            self._paper.line_of_text(_take(area, _TITLE), title, 18, bold=True)
            shift = area.width() / 2 + _GAP
            yield area.adjusted(0, 0, -shift, 0)
            yield area.adjusted(shift, 0, 0, 0)

    def _puzzle_page(self) -> QRectF:
        """Start a page with the title, the name and the rules, and return what is left of it."""
        paper = self._paper
        paper.start_page()
        area = QRectF(paper.area)
        top = _take(area, _TITLE)
        half = area.width() / 2
        paper.line_of_text(top.adjusted(0, 0, -half, 0), words.TITLE, 18, bold=True)
        paper.line_of_text(top.adjusted(half, 4, 50 - half, 0), words.name_label(), 11, RIGHT)
        paper.underline(top.adjusted(half + 56, 0, 0, -8))
        for line in words.rule_lines(self._rules):
            paper.line_of_text(_take(area, _LINE), line, 10)
        _take(area, _GAP)
        return area

    def _puzzle(self, frame: QRectF, number: int, puzzle: Puzzle) -> None:
        paper = self._paper
        rules = self._rules
        paper.box(frame, 1, radius=6)
        inside = frame.adjusted(8, 8, -8, -8)
        notebook = (rules.length + 1) * _SQUARE
        self._notebook(inside.adjusted(inside.width() - notebook, 0, 0, 0))
        free = inside.adjusted(0, 0, -notebook - 4, 0)
        paper.line_of_text(
            _take(free, _LINE), words.puzzle_title(number, puzzle.level), 11, bold=True
        )
        _take(free, 6)
        for guess, clues in puzzle.turns:
            beside = self._tiles(_take(free, _TILE), [written(rules, s) for s in guess], 0.5)
            paper.line_of_text(beside, clues_written(rules, clues), 10)
            _take(free, 4)
        free.setTop(free.bottom() - _TILE - 6)
        paper.line_of_text(
            self._tiles(free, [""] * rules.length, 1.5), words.answer_label(), 10, bold=True
        )

    def _tiles(self, row: QRectF, symbols: Sequence[str], weight: float) -> QRectF:
        """Draw a box for each symbol, and return the rest of the row."""
        for index, symbol in enumerate(symbols):
            tile = QRectF(row.left() + index * _TILE, row.top(), _TILE, row.height())
            self._paper.box(tile, weight)
            self._paper.line_of_text(tile, symbol, 12, CENTRE, bold=True)
        return row.adjusted(len(symbols) * _TILE + 5, 0, 0, 0)

    def _notebook(self, area: QRectF) -> None:
        """A row for each symbol, and a column for each place."""
        paper = self._paper
        rules = self._rules
        lefts = [area.left() + (index + 1) * _SQUARE for index in range(rules.length)]
        for index, left in enumerate(lefts):
            heading = QRectF(left, area.top(), _SQUARE, _PLACE_NAMES - 3)
            paper.upright_text(heading, place_name(index, rules, self._place_values), 8)
        _take(area, _PLACE_NAMES)
        height = area.height() / len(DIGITS)
        for symbol in DIGITS:
            top = _take(area, height).top()
            label = QRectF(area.left(), top, _SQUARE, height)
            paper.line_of_text(label, written(rules, symbol), 10, CENTRE)
            for left in lefts:
                paper.box(QRectF(left, top, _SQUARE, height), 0.4)


def _take(area: QRectF, height: float) -> QRectF:
    """Cut a strip off the top of `area`, and return it."""
    strip = QRectF(area.left(), area.top(), area.width(), height)
    area.setTop(strip.bottom())
    return strip
