"""A trick's lesson on paper: its examples, a picture for each beat, and then its exercises."""

from PySide6.QtCore import QRectF

from bagels.coach.sheets import Problem, ProblemKind, Sheet
from bagels.core.marks import Mark, Shows
from bagels.core.tricks import Trick
from bagels.play.emphasis import Emphasis
from bagels.shell import commands as cmd
from bagels.shell.state import Talk
from bagels.text.language import sentence_case, tr
from bagels.text.symbols import written
from bagels.text.tricks import beat_text, trick_rule
from bagels.worksheet.boards import PaperBoard
from bagels.worksheet.pages import begin_pupils_pages, framed, inside_width, labelled_line
from bagels.worksheet.paper import SPACE, TILE, Paper, Text, bold, take
from bagels.worksheet.words import asking, choices_of, problem_title, question_of, task_lines

_CHOICE = 18  # the height of an answer to tick
_TICK_BOX = 12


def draw_lesson(paper: Paper, sheet: Sheet) -> None:
    assert sheet.trick
    begin_pupils_pages(paper, sheet)
    paper.write_across(Text(task_lines(sheet.rules)[0]))
    paper.reserve(SPACE)
    paper.write_across(bold(trick_rule(sheet.trick), 14))
    _draw_key(paper, sheet.trick)
    for number, example in enumerate(sheet.examples, start=1):
        _draw_example(paper, number, example)
    numbered = list(enumerate(sheet.problems, start=1))
    for start in range(0, len(numbered), 2):
        _draw_exercises(paper, numbered[start : start + 2])


def _draw_key(paper: Paper, trick: Trick) -> None:
    """Say what each look of a tile means."""
    looks = [(command.text, Mark(Shows[tool.name]), False) for tool, command in cmd.TOOL.items()]
    looks.append((tr("Lit: look at this", "the key to a grey tile"), Mark(), True))
    if trick is Trick.WHAT_IF:
        looks.append((sentence_case(tr("pretend", "a mark")), Mark(Shows.IN, pretend=True), False))
    line = QRectF()
    for name, mark, lit in looks:
        width = paper.width_of(Text(name))
        if line.width() < TILE + SPACE + width:
            line = paper.reserve(TILE + SPACE).adjusted(0, SPACE, 0, 0)
        paper.tile(paper.column(line, TILE, SPACE / 2), "4", mark, lit)
        paper.write_level(paper.column(line, width, 2 * SPACE), Text(name))


def _draw_example(paper: Paper, number: int, example: Problem) -> None:
    """Two beats stand side by side, as in a comic."""
    game = example.game
    talk = Talk(example.steps, replay=True)
    beats = talk.step.beats
    boards = [
        PaperBoard(paper, game, Emphasis.of_talk(talk.turned(at), game)) for at in range(len(beats))
    ]
    with_secret = any(board.needs_secret for board in boards)
    panels = [
        (board._replace(with_secret=with_secret), Text(beat_text(beat, game.rules, written)))
        for board, beat in zip(boards, beats, strict=True)
    ]
    width = inside_width(paper) / 2 - SPACE
    for start in range(0, len(panels), 2):
        pair = panels[start : start + 2]
        height = max(board.height + paper.height_of(width, text) for board, text in pair)
        title = tr("Example {number}, continued") if start else tr("Example {number}")
        inside = framed(paper, title.format(number=number), height)
        for board, text in pair:
            panel = paper.column(inside, width, 2 * SPACE)
            board.draw(take(panel, board.height))
            paper.write(panel, text)


def _draw_exercises(paper: Paper, pair: list[tuple[int, Problem]]) -> None:
    width = (paper.width - SPACE) / 2
    exercises = [_Exercise(paper, width - 2 * SPACE, *each) for each in pair]
    strip = paper.reserve(max(each.height for each in exercises) + 3 * SPACE)
    for exercise in exercises:
        frame = paper.column(strip, width).adjusted(0, SPACE, 0, 0)
        paper.box(frame, 0.8, radius=SPACE)
        exercise.draw(frame.adjusted(SPACE, SPACE, -SPACE, -SPACE))


class _Exercise:
    def __init__(self, paper: Paper, width: float, number: int, problem: Problem) -> None:
        board = PaperBoard(paper, problem.game, asking(problem))
        fills_places = not problem.asked or board.needs_secret
        self._paper = paper
        self._board = board._replace(with_secret=fills_places)
        self._words = bold(problem_title(number, problem)), Text(question_of(problem, written))
        self._choices = choices_of(problem)
        words = paper.height_of(width, *self._words)
        self._asks_rows = problem.kind is ProblemKind.FIND and problem.trick is not Trick.LAST_PLACE
        lines = len(self._choices) + self._asks_rows
        self.height = words + SPACE + self._board.height + lines * _CHOICE

    def draw(self, inside: QRectF) -> None:
        paper = self._paper
        paper.write(inside, *self._words)
        take(inside, SPACE)
        self._board.draw(take(inside, self._board.height))
        if self._asks_rows:
            labelled_line(
                paper, take(inside, _CHOICE), tr("Row number", "beside a line to write on")
            )
        spare = (_CHOICE - _TICK_BOX) / 2
        for choice in self._choices:
            line = take(inside, _CHOICE)
            paper.box(paper.column(line, _TICK_BOX).adjusted(0, spare, 0, -spare), 1, radius=2)
            paper.write_level(line, Text(choice))
