"""The words on a worksheet."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from bagels.coach.beats import Explanation
from bagels.core.clues import Clue
from bagels.core.game import Mark
from bagels.core.modes import PUZZLES
from bagels.core.rules import Rules
from bagels.core.tricks import Trick
from bagels.learn.stops import THE_CLUES
from bagels.learn.words import stop_name
from bagels.text.language import Count, figure, isolated, labelled, listed, sentences, tr
from bagels.text.marks import what_if_question
from bagels.text.names import mode_words
from bagels.text.notices import corrections_text
from bagels.text.symbols import clue_explained, in_series, written
from bagels.text.tricks import beat_text, trick_name
from bagels.worksheet.problems import Problem, Sheet

TITLE = "Pico Fermi Bagels"
_MOST_STEPS_WITH_REASONS = 3


class PrintedStep(NamedTuple):
    trick: str
    text: str


def page_label(sheet_number: int, page: int) -> str:
    return tr("Sheet {number} · Page {page}").format(number=sheet_number, page=page)


def clues_line(rules: Rules) -> str:
    return sentences(*(clue_explained(rules, clue) for clue in Clue))


def task_lines(sheet: Sheet) -> list[str]:
    rules = sheet.rules
    order = tr("The order of the clues gives no place away.")
    grid = tr(
        "Exactly one code fits. In the grid, cross out what cannot be, and tick what must be."
    )
    if sheet.stage == THE_CLUES:
        return [sentences(tr("Write the clues that each row earns."), order)]
    if sheet.stage:
        return [sentences(tr("No digit is in a code twice."), grid)]
    if rules.symbols == "emoji":
        task = tr("The secret code has {count:one|two|three|four} different emoji.")
    else:
        task = tr("The secret code has {count:one|two|three|four} different digits.")
    zero = tr("The code may start with 0.") if rules.symbols == "digits" else ""
    if not rules.leading_zero:
        zero = tr("It does not start with {zero}.").format(zero=written(rules, "0"))
    return [sentences(task.format(count=Count(rules.length)), zero, order), grid]


def sheet_title(sheet: Sheet) -> str:
    return tr("Sheet {number}").format(number=sheet.number)


def sheet_contents(sheet: Sheet) -> str:
    if sheet.stage:
        return stop_name(sheet.stage)
    difficulties = sorted({problem.difficulty for problem in sheet.problems})
    count = tr("%n puzzle(s)", "", len(sheet.problems))
    return labelled(count, in_series(list(map(_difficulty_name, difficulties))))


def _difficulty_name(difficulty: int) -> str:
    return mode_words(PUZZLES[difficulty - 1]).button


def problem_title(number: int, problem: Problem) -> str:
    if problem.difficulty:
        text = tr("Puzzle {number} · {name}", "as in: Puzzle 3 · Easy")
        return text.format(number=number, name=_difficulty_name(problem.difficulty))
    if problem.asked:
        question = tr("What about {symbol}?", "as in: 4").format(symbol=problem.asked.symbol)
        return f"{number} · {question}"
    return tr("Safe {number}").format(number=number)


def question_of(sheet: Sheet, problem: Problem) -> str:
    if sheet.stage == THE_CLUES:
        return tr("Which clues does each row earn?")
    if problem.has_one_code:
        return tr("The clues are given. Only one code fits.")
    return tr("Mark all that the clues show.")


def answer_of(sheet: Sheet, problem: Problem) -> str:
    game = problem.game
    if sheet.stage == THE_CLUES:
        return corrections_text(tuple(enumerate(game.turns)), game.rules, written)
    if problem.has_one_code:
        text = tr("The secret code is {code}.", "as in: 462")
        return text.format(code=written(game.rules, game.secret))
    marks = [mark for step in problem.steps for mark in step.marks]
    asked = problem.asked
    if asked and {asked, asked.opposite}.isdisjoint(game.with_marks(marks).known):
        return tr("Can't Tell Yet")
    return sentences(*_marks_made(marks, game.rules), *_code_so_far(game.marks, marks, game.rules))


def answer_steps(problem: Problem) -> list[PrintedStep]:
    return [_step(step, problem.game.rules, with_reasons=not step.trick) for step in problem.steps]


def example_steps(example: Problem) -> list[PrintedStep]:
    """Return the marks that are given, and then each step. A short one has the coach's reasons."""
    game = example.game
    short = len(example.steps) <= _MOST_STEPS_WITH_REASONS or not example.difficulty
    steps = [_step(step, game.rules, short and not step.chain) for step in example.steps]
    given = sentences(
        *_marks_made(game.marks, game.rules), *_code_so_far((), game.marks, game.rules)
    )
    return [PrintedStep(tr("So far"), given), *steps] if given else steps


def _step(step: Explanation, rules: Rules, with_reasons: bool) -> PrintedStep:
    rows = [figure(row + 1) for row in step.rows]
    parts = [*_pretending(step, rules), *_marks_made(step.marks, rules)]
    if with_reasons and rows:
        parts = [beat_text(beat, rules, written) for beat in step.beats]
    text = sentences(*parts, *_code_so_far(step.before, step.marks, rules))
    where = tr("Row(s) {rows}", "as in: Rows 1 and 3", len(rows)).format(rows=listed(rows))
    name = trick_name(step.trick) if step.trick else ""
    return PrintedStep(name, labelled(where, text) if rows else text)


def _code_so_far(before: Collection[Mark], marks: Collection[Mark], rules: Rules) -> list[str]:
    """Return a sentence with the places that are filled, if the marks have filled any."""
    code = _placed([*before, *marks], rules)
    text = tr("Now you have {code}.", "as in: Now you have 0_2.")
    return [text.format(code=code)] if code != _placed(before, rules) else []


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


def _marks_made(marks: Collection[Mark], rules: Rules) -> list[str]:
    moved = {mark.symbol for mark in marks if mark.minor}
    inside = {mark.symbol for mark in marks if mark.holds and mark.index is None} - moved
    out = {mark.symbol for mark in marks if not mark.holds and mark.index is None}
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


def _placed(marks: Iterable[Mark], rules: Rules) -> str:
    placed = {mark.index: written(rules, mark.symbol) for mark in marks if mark.holds}
    return isolated("".join(placed.get(place, "_") for place in range(rules.length)))
