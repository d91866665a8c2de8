"""The pupil's pages: examples that are filled in, and then each problem with room to work."""

from PySide6.QtCore import QRectF

from bagels.core.game import Game, Mark
from bagels.core.rules import DIGITS
from bagels.learn.stops import THE_CLUES
from bagels.learn.words import stop_name
from bagels.text.language import tr
from bagels.text.symbols import clues_written, place_name, written
from bagels.worksheet.paper import SPACE, TILE, Paper, Text, bold, take
from bagels.worksheet.problems import Problem, Sheet
from bagels.worksheet.words import TITLE, clues_line, example_steps, problem_title, task_lines

# In points:
_TITLE = 18
_PITCH = TILE + 2
_SECRET = _PITCH + SPACE  # the height of a code above its rows
_NUMBER = 14  # the room for a row's number
_SQUARE = 18  # the height of a line of the grid
_WRITING = 21  # of a line to write on


def draw_pupils_pages(paper: Paper, sheet: Sheet, place_values: bool) -> None:
    def heading() -> None:
        top = paper.reserve(_TITLE * 1.6)
        title = bold(stop_name(sheet.stage) if sheet.stage else TITLE, _TITLE)
        paper.write_level(paper.column(top, max(paper.width / 2, paper.width_of(title))), title)
        _labelled_line(paper, top, tr("Name", "of a pupil, on a worksheet"))
        paper.write_across(Text(clues_line(sheet.rules)))

    paper.begin_part(heading)
    paper.write_across(*map(Text, task_lines(sheet)))
    for example in sheet.examples:
        labels = None if sheet.stage else _labels(example.game, place_values)
        _draw_example(paper, example, labels, face_up=sheet.stage == THE_CLUES)
    for number, problem in enumerate(sheet.problems, start=1):
        title = problem_title(number, problem)
        if sheet.stage == THE_CLUES:
            _draw_rows_to_score(paper, title, problem.game)
        else:
            lines = 2 - len(sheet.examples) if sheet.stage else 2  # so that two sides hold a stage
            _draw_puzzle(paper, title, problem.game, _labels(problem.game, place_values), lines)


def _labels(game: Game, place_values: bool) -> list[str]:
    rules = game.rules
    return [tr("In it?"), *(place_name(n, rules, place_values) for n in range(rules.length))]


def _draw_example(paper: Paper, example: Problem, labels: list[str] | None, face_up: bool) -> None:
    """Set the steps beside the rows, or with `labels` under the rows and a filled grid."""
    game = example.game
    title = tr("Example: the code is {code}").format(code=written(game.rules, game.secret))
    steps = [Text(text, lead=trick) for trick, text in example_steps(example)]
    rows_width, rows_height = _rows_width(paper, game), len(game.turns) * _PITCH
    width = paper.width - 2 * SPACE
    if not labels:
        rows_height += _SECRET * face_up
        height = max(rows_height, paper.height_of(width - rows_width - 2 * SPACE, *steps))
        inside = _framed(paper, title, height)
        rows = paper.column(inside, rows_width, 2 * SPACE)
        if face_up:
            _draw_tiles(paper, take(rows, _SECRET), game, game.secret, edge=2)
        _draw_rows(paper, rows, game)
    else:
        top = max(rows_height, _grid_height(labels)) + SPACE
        inside = _framed(paper, title, top + paper.height_of(width, *steps))
        beside = take(inside, top)
        _draw_rows(paper, paper.column(beside, rows_width, 2 * SPACE), game)
        solved = game.with_marks(mark for step in example.steps for mark in step.marks)
        _draw_grid(paper, beside, solved, labels)
    paper.write(inside, *steps)


def _draw_puzzle(paper: Paper, title: str, game: Game, labels: list[str], lines: int) -> None:
    height = max(len(game.turns) * _PITCH, _grid_height(labels) + SPACE + TILE)
    inside = _framed(paper, title, height + lines * _WRITING)
    beside = take(inside, height)
    _draw_rows(paper, paper.column(beside, _rows_width(paper, game), 2 * SPACE), game)
    left = _draw_grid(paper, beside, game, labels)
    line = QRectF(
        beside.left(),
        beside.top() + _grid_height(labels) + SPACE,
        left - beside.left() - SPACE,
        TILE,
    )
    paper.write_level(line, _code_label())
    for place in range(game.rules.length):
        paper.box(QRectF(left + place * _PITCH, line.top(), TILE, TILE), 1.4, radius=4)
    reason = tr("How I know", "beside a line on which a pupil gives a reason")
    for label in [reason, ""][:lines]:
        _labelled_line(paper, take(inside, _WRITING), label)


def _draw_rows_to_score(paper: Paper, title: str, game: Game) -> None:
    inside = _framed(paper, title, len(game.turns) * _PITCH + _SECRET)
    area = paper.column(inside, paper.width / 2)
    line = _draw_tiles(paper, take(area, _SECRET), game, game.secret, edge=2)
    paper.write_level(line, bold(tr("The secret code")))
    _draw_rows(paper, area, game, with_clues=False)


def _rows_width(paper: Paper, game: Game) -> float:
    clues = [Text(clues_written(game.rules, turn.clues)) for turn in game.turns]
    return _NUMBER + game.rules.length * _PITCH + SPACE + max(map(paper.width_of, clues))


def _draw_rows(paper: Paper, area: QRectF, game: Game, with_clues: bool = True) -> None:
    """Draw the rows from left to right in any language, each with its clues or a line for them."""
    for number, (guess, clues) in enumerate(game.turns, start=1):
        line = take(area, _PITCH)
        paper.centred(QRectF(line.left(), line.top(), _NUMBER - 3, TILE), str(number))
        line = _draw_tiles(paper, line, game, guess, edge=0.8)
        if with_clues:
            words = Text(clues_written(game.rules, clues))
            line.setWidth(paper.width_of(words))
            paper.write_level(line, words)
        else:
            paper.underline(line)


def _draw_tiles(paper: Paper, line: QRectF, game: Game, code: str, edge: float) -> QRectF:
    """Draw a code, and return the rest of its line."""
    for place, symbol in enumerate(code):
        tile = QRectF(line.left() + _NUMBER + place * _PITCH, line.top(), TILE, TILE)
        paper.box(tile, edge, radius=5)
        paper.centred(tile, written(game.rules, symbol), in_bold=True)
    return line.adjusted(tile.right() + SPACE - line.left(), 0, 0, TILE - line.height())


def _labelled_line(paper: Paper, line: QRectF, label: str) -> None:
    """Draw a line to write on."""
    if label:
        paper.write_level(paper.column(line, paper.width_of(Text(label))), Text(label))
    paper.underline(line.adjusted(0, 0, 0, -3))


def _framed(paper: Paper, title: str, height: float) -> QRectF:
    """Draw a frame with a title, and return the room under that."""
    height += paper.height_of(paper.width - 2 * SPACE, bold(title)) + SPACE / 2
    frame = paper.reserve(height + 3 * SPACE).adjusted(0, SPACE, 0, 0)
    paper.box(frame, 0.8, radius=SPACE)
    inside = frame.adjusted(SPACE, SPACE, -SPACE, -SPACE)
    paper.write(inside, bold(title))
    take(inside, SPACE / 2)
    return inside


def _code_label() -> Text:
    return bold(tr("Code", "beside the boxes for a puzzle's answer"))


def _grid_height(labels: list[str]) -> float:
    return (len(labels) + 1) * _SQUARE


def _draw_grid(paper: Paper, area: QRectF, game: Game, labels: list[str]) -> float:
    """Draw the labelled grid with the game's marks. Return the x of its first column."""
    names = max(map(paper.width_of, [_code_label(), *map(Text, labels)]))
    left = area.left() + names + SPACE
    width = min((area.right() - left) / len(DIGITS), TILE)
    for column, symbol in enumerate(DIGITS):
        square = QRectF(left + column * width, area.top(), width, _SQUARE)
        paper.centred(square, written(game.rules, symbol), in_bold=True)
        for place in (None, *range(game.rules.length)):
            square.translate(0, _SQUARE)
            paper.box(square, 1 if place is None else 0.4)
            for holds in True, False:
                if Mark(symbol, place, holds) in game.known:
                    paper.tick(square, holds)
    for line, label in enumerate(labels, start=1):
        paper.write_level(
            QRectF(area.left(), area.top() + line * _SQUARE, names, _SQUARE), Text(label)
        )
    return left
