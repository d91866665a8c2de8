"""The pages of a sheet of puzzles: an example that is filled in, and a grid beside each puzzle."""

from PySide6.QtCore import QRectF

from bagels.coach.sheets import Problem, Sheet
from bagels.core.game import Game, Note
from bagels.core.marks import Marks
from bagels.core.rules import DIGITS
from bagels.play.emphasis import Emphasis
from bagels.text.language import tr
from bagels.text.symbols import place_name, written
from bagels.worksheet.boards import PaperBoard
from bagels.worksheet.pages import begin_pupils_pages, framed, inside_width, labelled_line
from bagels.worksheet.paper import SPACE, TILE, Paper, Text, bold, take
from bagels.worksheet.words import example_steps, problem_title, task_lines

_SQUARE = 18  # the height of a line of the grid
_WRITING = 21  # of a line to write on


def draw_puzzles(paper: Paper, sheet: Sheet, place_values: bool) -> None:
    begin_pupils_pages(paper, sheet)
    paper.write_across(*map(Text, task_lines(sheet.rules)))
    rules = sheet.rules
    labels = [tr("In it?"), *(place_name(n, rules, place_values) for n in range(rules.length))]
    for example in sheet.examples:
        _draw_example(paper, example, labels)
    for number, puzzle in enumerate(sheet.problems, start=1):
        _draw_puzzle(paper, number, puzzle, labels)


def _draw_example(paper: Paper, example: Problem, labels: list[str]) -> None:
    game = example.game
    board = PaperBoard(paper, game, Emphasis(Marks(game)))
    steps = [Text(text, lead=trick) for trick, text in example_steps(example)]
    top = max(board.height, _grid_height(labels)) + SPACE
    title = tr("Example: the code is {code}").format(code=written(game.rules, game.secret))
    inside = framed(paper, title, top + paper.height_of(inside_width(paper), *steps))
    beside = take(inside, top)
    board.draw(paper.column(beside, board.width, 2 * SPACE))
    solved = game.with_notes(mark for step in example.steps for mark in step.marks)
    _draw_grid(paper, beside, solved, labels)
    paper.write(inside, *steps)


def _draw_puzzle(paper: Paper, number: int, puzzle: Problem, labels: list[str]) -> None:
    game = puzzle.game
    board = PaperBoard(paper, game, Emphasis(Marks(game)))
    height = max(board.height, _grid_height(labels) + SPACE + TILE) + 2 * _WRITING
    inside = framed(paper, problem_title(number, puzzle), height)
    beside = take(inside, height - 2 * _WRITING)
    board.draw(paper.column(beside, board.width, 2 * SPACE))
    left = _draw_grid(paper, beside, game, labels)
    line = QRectF(beside.left(), beside.top() + _grid_height(labels) + SPACE, beside.width(), TILE)
    paper.write_level(
        QRectF(line.left(), line.top(), left - line.left() - SPACE, TILE), _code_label()
    )
    for place in range(game.rules.length):
        paper.box(QRectF(left + place * (TILE + 2), line.top(), TILE, TILE), 1.4, radius=4)
    reason = tr("How I know", "beside a line on which a pupil gives a reason")
    labelled_line(paper, take(inside, _WRITING), reason)
    paper.underline(take(inside, _WRITING).adjusted(0, 0, 0, -3))


def _code_label() -> Text:
    return bold(tr("Code", "beside the boxes for a puzzle's answer"))


def _grid_height(labels: list[str]) -> float:
    return (len(labels) + 1) * _SQUARE


def _draw_grid(paper: Paper, area: QRectF, game: Game, labels: list[str]) -> float:
    """Draw a column for each symbol, and a line for each label. Return where the squares begin."""
    names = max(map(paper.width_of, [_code_label(), *map(Text, labels)]))
    left = area.left() + names + SPACE
    width = min((area.right() - left) / len(DIGITS), TILE)
    for column, symbol in enumerate(DIGITS):
        square = QRectF(left + column * width, area.top(), width, _SQUARE)
        paper.centred(square, written(game.rules, symbol), in_bold=True)
        for place in (None, *range(game.rules.length)):
            square.translate(0, _SQUARE)
            paper.box(square, 1 if place is None else 0.4)
            note = Note.among(game.marks, symbol, place)
            if note is not Note.UNMARKED:
                paper.tick(square, note is Note.IN_CODE)
    for line, label in enumerate(labels, start=1):
        paper.write_level(
            QRectF(area.left(), area.top() + line * _SQUARE, names, _SQUARE), Text(label)
        )
    return left
