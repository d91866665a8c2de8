"""The pupils' pages, and the teacher's answers. Lengths are in points."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from bagels.coach.puzzles import Puzzle
from bagels.coach.sheets import Sheet
from bagels.core.challenge import Challenge
from bagels.core.rules import DIGITS
from bagels.text.symbols import clues_written, place_name, written
from bagels.worksheet import words as words
from bagels.worksheet.paper import CENTRE, RIGHT, TITLE_HEIGHT, Paper, take
from bagels.worksheet.words import PrintedStep

PER_PAGE = 4

_GAP = 6
_LINE = 13
_TILE = 17  # the box of one symbol
_ROWS_WIDTH = 180
_PLACE_NAMES = 62
_SQUARE_HEIGHT = 17


class PuzzlePages:
    def __init__(self, paper: Paper, sheet: Sheet, place_values: bool) -> None:
        self._paper = paper
        self._sheet = sheet
        self._rules = sheet.rules
        self._place_values = place_values

    def draw(self) -> None:
        puzzles = self._sheet.puzzles
        for start in range(0, len(puzzles), PER_PAGE):
            free = self._start_page()
            if not start:
                self._example(free)
            height = free.height() / PER_PAGE
            for number, puzzle in enumerate(puzzles[start : start + PER_PAGE], start=start + 1):
                self._puzzle(take(free, height).adjusted(0, _GAP, 0, 0), number, puzzle)

    def _start_page(self) -> QRectF:
        """Write the title, the name's line and the rules, and return what is left of the page."""
        paper = self._paper
        free = paper.start_page()
        top = take(free, TITLE_HEIGHT)
        half = free.width() / 2
        paper.line_of_text(top.adjusted(0, 0, -half, 0), words.TITLE, 18, bold=True)
        paper.line_of_text(top.adjusted(half, 4, 50 - half, 0), words.name_label(), 11, RIGHT)
        paper.underline(top.adjusted(half + 56, 0, 0, -6))
        for line in words.rule_lines(self._sheet):
            paper.line_of_text(take(free, _LINE), line, 10)
        return free

    def _example(self, page: QRectF) -> None:
        paper = self._paper
        example = self._sheet.example
        steps = words.example_steps(example, self._rules)
        width = page.width() - _ROWS_WIDTH - 2 * _GAP
        height = _LINE + max(len(example.turns) * _TILE, steps_height(paper, width, steps))
        frame = take(page, height + 3 * _GAP + 2).adjusted(0, _GAP, 0, 0)
        paper.box(frame, 0.4, radius=6)
        free = frame.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        title = words.example_title(example, self._rules)
        paper.line_of_text(take(free, _LINE + 2), title, 10, bold=True)
        self._rows(free, example)
        write_steps(paper, free.adjusted(_ROWS_WIDTH, 0, 0, 0), steps)

    def _puzzle(self, frame: QRectF, number: int, puzzle: Puzzle) -> None:
        paper = self._paper
        paper.box(frame, 1, radius=6)
        left = frame.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        right = left.adjusted(_ROWS_WIDTH, 0, 0, 0)
        title = words.puzzle_title(number, puzzle.difficulty)
        paper.line_of_text(take(left, _LINE + 2), title, 11, bold=True)
        self._rows(left, puzzle)

        lines = self._rules.length + 2
        self._notebook(take(right, min(lines * _SQUARE_HEIGHT, right.height() - 2.4 * _TILE)))
        take(right, 4)
        answer = self._labelled(take(right, _TILE + 2), words.answer_label())
        self._tiles(answer, [""] * self._rules.length, 1.5)
        reason = self._labelled(take(right, _TILE), words.reason_label())
        paper.underline(reason)
        while right.height() >= _TILE:
            paper.underline(take(right, _TILE))

    def _rows(self, area: QRectF, puzzle: Puzzle) -> None:
        """Numbered, as the steps of a solution name them."""
        free = QRectF(area.left(), area.top(), _ROWS_WIDTH - _GAP, area.height())
        height = min(_TILE + 3, area.height() / len(puzzle.turns))
        for number, (guess, clues) in enumerate(puzzle.turns, start=1):
            row = take(free, height).adjusted(0, 0, 0, -2)
            self._paper.line_of_text(row, str(number), 8)
            symbols = [written(self._rules, symbol) for symbol in guess]
            beside = self._tiles(row.adjusted(10, 0, 0, 0), symbols, 0.5)
            self._paper.line_of_text(beside, clues_written(self._rules, clues), 10)

    def _labelled(self, row: QRectF, label: str) -> QRectF:
        """Return the rest of the row."""
        room = QRectF(row.left(), row.top(), _PLACE_NAMES - 4, row.height())
        self._paper.line_of_text(room, label, 9, bold=True)
        return row.adjusted(_PLACE_NAMES, 0, 0, 0)

    def _tiles(self, row: QRectF, symbols: Sequence[str], weight: float) -> QRectF:
        """Draw a box for each symbol, and return the rest of the row."""
        for index, symbol in enumerate(symbols):
            tile = QRectF(row.left() + index * _TILE, row.top(), _TILE, row.height())
            self._paper.box(tile, weight)
            self._paper.line_of_text(tile, symbol, 11, CENTRE, bold=True)
        return row.adjusted(len(symbols) * _TILE + 5, 0, 0, 0)

    def _notebook(self, area: QRectF) -> None:
        """Draw a column for each symbol, and a line for "In it?" and for each place."""
        paper = self._paper
        rules = self._rules
        places = [place_name(index, rules, self._place_values) for index in range(rules.length)]
        height = area.height() / (len(places) + 2)
        width = (area.width() - _PLACE_NAMES) / len(DIGITS)
        lefts = [area.left() + _PLACE_NAMES + column * width for column in range(len(DIGITS))]
        top = take(area, height).top()
        for left, symbol in zip(lefts, DIGITS, strict=True):
            heading = QRectF(left, top, width, height)
            paper.line_of_text(heading, written(rules, symbol), 10, CENTRE, bold=True)
        for name in (words.in_it_label(), *places):
            line = take(area, height)
            paper.line_of_text(QRectF(line.left(), line.top(), _PLACE_NAMES - 4, height), name, 9)
            for left in lefts:
                paper.box(QRectF(left, line.top(), width, height), 0.4 if name in places else 1)


_ANSWER_GAP = 3
_ANSWER_LINE = 14
_KEY_COLUMNS = 8
_CODE_LINE = 12
_CODE_BREAK = 19  # after BGL and three groups
_NAME_WIDTH = 160  # of the column with a puzzle's number and code


def draw_answers(paper: Paper, sheet: Sheet) -> None:
    free = _start_page(paper, sheet)
    _draw_key(paper, sheet, free)
    for number, puzzle in enumerate(sheet.puzzles, start=1):
        steps = words.answer_steps(puzzle, sheet.rules)
        height = max(
            _ANSWER_LINE + 2 * _CODE_LINE, steps_height(paper, free.width() - _NAME_WIDTH, steps)
        )
        if free.height() < height + 2 * _ANSWER_GAP:
            free = _start_page(paper, sheet)
        paper.underline(take(free, _ANSWER_GAP))
        take(free, _ANSWER_GAP)
        block = take(free, height)
        name = QRectF(block.left(), block.top(), _NAME_WIDTH - 8, height)
        title = words.answer_title(number, puzzle, sheet.rules)
        paper.line_of_text(take(name, _ANSWER_LINE), title, 9, bold=True)
        rows = tuple(turn.guess for turn in puzzle.turns)
        code = Challenge(sheet.rules, puzzle.secret, rows, puzzle.difficulty)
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
        line = take(free, _ANSWER_LINE)
        for column, entry in enumerate(entries[start : start + _KEY_COLUMNS]):
            cell = QRectF(line.left() + column * width, line.top(), width - 4, _ANSWER_LINE)
            paper.line_of_text(cell, entry, 11, bold=True)
    paper.line_of_text(take(free, _ANSWER_LINE), words.projector_line(), 8)


_SIZE = 8
_TRICK_WIDTH = 84
_STEP_LINE = 10


def steps_height(paper: Paper, width: float, steps: list[PrintedStep]) -> float:
    return sum(_height(paper, width, step) for step in steps)


def write_steps(paper: Paper, area: QRectF, steps: list[PrintedStep]) -> None:
    for step in steps:
        line = take(area, _height(paper, area.width(), step))
        name = QRectF(line.left(), line.top(), _TRICK_WIDTH - 4, _STEP_LINE)
        paper.line_of_text(name, step.trick, _SIZE, bold=True)
        paper.paragraph(line.adjusted(_TRICK_WIDTH, 0, 0, 0), step.text, _SIZE)


def _height(paper: Paper, width: float, step: PrintedStep) -> float:
    return paper.paragraph_height(width - _TRICK_WIDTH, step.text, _SIZE) + 1.5
