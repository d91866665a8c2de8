"""The words on a worksheet."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bagels.coach.beats import Explanation
from bagels.coach.lines import Line
from bagels.coach.sheets import Problem, ProblemKind, Sheet
from bagels.coach.tricks.board import lighting
from bagels.core.clues import Clue
from bagels.core.game import Fact, Tool
from bagels.core.marks import Marks
from bagels.core.modes import PUZZLES
from bagels.core.rules import CLASSIC, Rules
from bagels.core.tricks import ONE_ROW, Trick
from bagels.play.emphasis import Emphasis
from bagels.shell import commands as cmd
from bagels.text.language import Count, figure, isolated, labelled, listed, sentences, tr
from bagels.text.marks import what_if_question
from bagels.text.names import mode_words
from bagels.text.symbols import CodeFormatter, clue_explained, in_series, place_name, written
from bagels.text.tricks import beat_text, trick_name, what_about

TITLE = "Pico Fermi Bagels"
_MOST_STEPS_WITH_REASONS = 3


class PrintedStep(NamedTuple):
    trick: str
    text: str


def page_label(sheet_number: int, page: int) -> str:
    return tr("Sheet {number} · Page {page}").format(number=sheet_number, page=page)


def clues_line(rules: Rules) -> str:
    return sentences(*(clue_explained(rules, clue) for clue in Clue))


def task_lines(rules: Rules) -> list[str]:
    if rules.symbols == "emoji":
        task = tr("The secret code has {count:one|two|three|four} different emoji.")
    else:
        task = tr("The secret code has {count:one|two|three|four} different digits.")
    zero = tr("The code may start with 0.") if rules.symbols == "digits" else ""
    if not rules.leading_zero:
        zero = tr("It does not start with {zero}.").format(zero=written(rules, "0"))
    order = tr("The order of the clues gives no place away.")
    return [
        sentences(task.format(count=Count(rules.length)), zero, order),
        tr("Exactly one code fits. In the grid, cross out what cannot be, and tick what must be."),
    ]


def sheet_title(sheet: Sheet) -> str:
    return tr("Sheet {number}").format(number=sheet.number)


def sheet_contents(sheet: Sheet) -> str:
    if sheet.trick:
        return trick_name(sheet.trick)
    difficulties = sorted({problem.difficulty for problem in sheet.problems})
    count = tr("%n puzzle(s)", "", len(sheet.problems))
    return labelled(count, in_series(list(map(_difficulty_name, difficulties))))


def _difficulty_name(difficulty: int) -> str:
    return mode_words(PUZZLES[difficulty - 1]).button


def problem_title(number: int, problem: Problem) -> str:
    if problem.difficulty:
        text = tr("Puzzle {number} · {name}", "as in: Puzzle 3 · Easy")
        return text.format(number=number, name=_difficulty_name(problem.difficulty))
    name = tr("Crack it!") if problem.kind is ProblemKind.CRACK else tr("Find the trick")
    if problem.asked:
        name = tr("What about {symbol}?", "as in: 4").format(symbol=problem.asked.symbol)
    return f"{number} · {name}"


def question_of(problem: Problem, format_code: CodeFormatter) -> str:
    """The same words serve on paper and at the projector."""
    if problem.asked:
        return what_about(problem.asked, problem.game, format_code)
    if problem.kind is ProblemKind.CRACK and problem.game.notes:
        return tr("Some marks are made for you. Work out the rest, and fill in the secret code.")
    if problem.kind is ProblemKind.CRACK or not problem.trick:
        return tr("The clues are given. Only one code fits.")
    if problem.trick is Trick.WHAT_IF and problem.steps:
        first = what_if_question(problem.steps[0].beats[0].pretend[0], CLASSIC, format_code)
        return sentences(first, tr("Mark what follows. Which row cannot earn its clues?"))
    text = tr("Use “{trick}”, and mark what you know. Which rows show it?", "as in: Swap")
    if problem.trick is Trick.LAST_PLACE:  # it reads no row
        text = tr("Use “{trick}”, and mark what you know.", "as in: Swap")
    return text.format(trick=trick_name(problem.trick))


def asking(problem: Problem) -> Emphasis:
    """Light what the question is about."""
    plain = Emphasis(Marks(problem.game), dims=False)
    if not problem.asked:
        return plain
    lit = lighting(Line.BOTH_FIT, problem.game.turns, problem.asked)
    return plain._replace(tiles=lit.tiles, symbols=lit.everywhere, places=lit.places)


def choices_of(problem: Problem) -> list[str]:
    if not problem.asked:
        return []
    tools = (Tool.OUT, Tool.IN) if problem.asked.index is None else (Tool.HERE, Tool.NOT_HERE)
    return [*(cmd.TOOL[tool].text for tool in tools), tr("Can't Tell Yet")]


def answer_of(problem: Problem) -> str:
    if problem.asked:
        answer = cmd.TOOL[problem.answer.tool].text if problem.answer else tr("Can't Tell Yet")
        return labelled(problem.asked.symbol, answer)
    if problem.kind is ProblemKind.FIND:
        return sentences(*(_marks_text(step, problem.game.rules) for step in problem.steps))
    code = written(problem.game.rules, problem.game.secret)
    return tr("The secret code is {code}.", "as in: 462").format(code=code)


def answer_steps(problem: Problem) -> list[PrintedStep]:
    rules = problem.game.rules
    if problem.asked and not problem.answer:
        codes = listed(dashed.symbols for dashed in problem.steps[0].beats[0].dashed)
        text = tr("Both {codes} fit every clue, and they disagree.", "as in: 462 and 163")
        return [PrintedStep("", text.format(codes=codes))]
    alone = len(problem.steps) == 1
    return [
        _step(step, rules, with_reasons=alone and step.trick in ONE_ROW) for step in problem.steps
    ]


def example_steps(example: Problem) -> list[PrintedStep]:
    """A short example has room for the coach's own reasons."""
    short = len(example.steps) <= _MOST_STEPS_WITH_REASONS
    return [
        _step(step, example.game.rules, short and step.trick in ONE_ROW) for step in example.steps
    ]


def _marks_text(step: Explanation, rules: Rules) -> str:
    """Name each mark by its tool, as in "4: Here, Second"."""
    names = []
    for mark in step.marks:
        places = [] if mark.index is None else [place_name(mark.index, rules)]
        names.append(labelled(mark.symbol, in_series([cmd.TOOL[mark.tool].text, *places])))
    return sentences(*names)


def _step(step: Explanation, rules: Rules, with_reasons: bool = False) -> PrintedStep:
    parts = []
    if rows := [figure(row + 1) for row in step.rows]:
        text = tr("See rows {rows}.", "as in: See rows 1 and 3.", len(rows))
        parts.append(text.format(rows=listed(rows)))
    if with_reasons and rows:
        parts += [beat_text(beat, rules, written) for beat in step.beats]
    else:
        parts += [*_pretending(step, rules), *_marks_made(step.marks, rules)]
    code = _placed([*step.before, *step.marks], rules)
    if code != _placed(step.before, rules):
        text = tr("Now you have {code}.", "as in: Now you have 0_2.")
        parts.append(text.format(code=code))
    return PrintedStep(trick_name(step.trick) if step.trick else "", sentences(*parts))


def _pretending(step: Explanation, rules: Rules) -> list[str]:
    """Give What If's pretend mark, the tricks that follow it, and what breaks."""
    if step.trick is not Trick.WHAT_IF:
        return []
    parts = [what_if_question(step.beats[0].pretend[0], rules, written)]
    for link in step.chain:
        rows = [figure(row + 1) for row in link.rows if link.trick is not Trick.LAST_PLACE]
        text = tr("Follow it with {trick}.", "as in: with Last Place")
        if rows:
            text = tr("Use {trick} on row {row}.", "as in: Use All Used Up on row 2")
        parts.append(text.format(trick=trick_name(link.trick or step.trick), row=listed(rows)))
    ending = step.beats[-2]
    if not ending.broken:
        return [*parts, beat_text(ending, rules, written)]
    text = tr("Then row {row} cannot earn its clues.", "as in: row 2")
    return [*parts, text.format(row=figure(ending.broken.row + 1))]


def _marks_made(marks: Sequence[Fact], rules: Rules) -> list[str]:
    moved = {fact.symbol for fact in marks if fact.minor}
    inside = {fact.symbol for fact in marks if fact.holds and fact.index is None} - moved
    out = {fact.symbol for fact in marks if not fact.holds and fact.index is None}
    parts = []
    for symbols, text in (
        (inside, tr("The code has {symbols}.", "as in: has 4 and 5")),
        (moved, tr("The code has {symbols}, but not there.", "as in: has 4 and 5")),
        (out, tr("Cross out {symbols}.", "as in: Cross out 4 and 5.")),
    ):
        if symbols:
            names = listed(written(rules, symbol) for symbol in sorted(symbols))
            parts.append(text.format(symbols=names))
    return parts


def _placed(facts: Iterable[Fact], rules: Rules) -> str:
    placed = {fact.index: written(rules, fact.symbol) for fact in facts if fact.holds}
    return isolated("".join(placed.get(place, "_") for place in range(rules.length)))
