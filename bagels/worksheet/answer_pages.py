"""The teacher's pages: every answer at a glance, and then each with its steps."""

from bagels.text.language import isolated, tr
from bagels.text.symbols import written
from bagels.worksheet.paper import SPACE, Paper, Text, bold, take
from bagels.worksheet.problems import Sheet
from bagels.worksheet.words import answer_of, answer_steps, problem_title

_SIZE = 10
_NAME_WIDTH = 150  # of the column with a problem's number and code


def draw_answers(paper: Paper, sheet: Sheet) -> None:
    title = bold(tr("Answers to sheet {number}").format(number=sheet.number), 16)
    paper.begin_part(lambda: paper.write_across(title))
    numbered = list(enumerate(sheet.problems, start=1))
    if not sheet.stage:
        entries = (
            isolated(f"{n}:\N{NO-BREAK SPACE}{written(sheet.rules, each.game.secret)}")
            for n, each in numbered
        )
        paper.write_across(bold("\N{EM SPACE}".join(entries), 11))
    projector = tr("To put these on a projector, choose Worksheets, and then Earlier Sheets.")
    paper.write_across(Text(projector, _SIZE))
    steps_width = paper.width - _NAME_WIDTH - SPACE
    for number, problem in numbered:
        name = Text(problem_title(number, problem), _SIZE), bold(answer_of(sheet, problem), _SIZE)
        steps = [Text(text, _SIZE, trick) for trick, text in answer_steps(problem)]
        height = max(paper.height_of(_NAME_WIDTH, *name), paper.height_of(steps_width, *steps))
        block = paper.reserve(height + SPACE)
        paper.underline(take(block, SPACE / 2))
        take(block, SPACE / 2)
        paper.write(paper.column(block, _NAME_WIDTH), *name)
        paper.write(block, *steps)
