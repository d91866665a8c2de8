"""The words on a worksheet."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bagels.coach.beats import Explanation
from bagels.coach.puzzles import Puzzle
from bagels.coach.sheets import Sheet
from bagels.core.game import Fact
from bagels.core.rules import Rules
from bagels.core.tricks import ONE_ROW, Trick
from bagels.text.language import Count, figure, labelled, listed, tr
from bagels.text.marks import what_if_question
from bagels.text.symbols import written
from bagels.text.tricks import beat_text, trick_name, trick_rule

TITLE = "Pico Fermi Bagels"
_MOST_STEPS_WITH_REASONS = 3


class PrintedStep(NamedTuple):
    trick: str
    text: str


def name_label() -> str:
    return tr("Name", "of a pupil, on a worksheet")


def answer_label() -> str:
    return tr("Code", "beside the boxes for a puzzle's answer")


def reason_label() -> str:
    return tr("How I know", "beside a line on which a pupil gives a reason")


def in_it_label() -> str:
    return tr("In it?")


def answers_title(sheet: Sheet) -> str:
    return tr("Answers to sheet {number}").format(number=sheet.number)


def page_label(sheet_number: int, page: int) -> str:
    return tr("Sheet {number} · Page {page}").format(number=sheet_number, page=page)


def projector_line() -> str:
    return tr("To project a puzzle, type its BGL code in Game > Play > Play a Challenge.")


def rule_lines(sheet: Sheet) -> list[str]:
    rules = sheet.rules
    if rules.symbols == "emoji":
        task = tr(
            "Find the secret code of {count:one|two|three|four} different emoji. Exactly one "
            "code fits."
        )
        clues = tr(
            "Fermi: right emoji, right place. Pico: right emoji, wrong place. "
            "Bagels: none is in the code."
        )
    else:
        task = tr(
            "Find the secret code of {count:one|two|three|four} different digits. Exactly one "
            "code fits."
        )
        clues = tr(
            "Fermi: right digit, right place. Pico: right digit, wrong place. "
            "Bagels: none is in the code."
        )
    task = task.format(count=Count(rules.length))
    if not rules.leading_zero:
        task += " " + tr("It does not start with {zero}.").format(zero=written(rules, "0"))
    elif rules.symbols == "digits":
        task += " " + tr("The code may start with 0.")
    advice = tr(
        "The order of the clues tells you nothing. Use the grid to cross out what cannot be."
    )
    if sheet.trick:
        return [task, clues, advice, labelled(trick_name(sheet.trick), trick_rule(sheet.trick))]
    return [task, clues, advice]


def example_title(example: Puzzle, rules: Rules) -> str:
    return tr("Example: the code is {code}").format(code=written(rules, example.secret))


def quick_key(sheet: Sheet) -> list[str]:
    numbered = enumerate(sheet.puzzles, start=1)
    return [labelled(str(n), written(sheet.rules, puzzle.secret)) for n, puzzle in numbered]


def puzzle_title(number: int, difficulty: int) -> str:
    difficulties = [
        tr("Easy", "puzzle"),
        tr("Medium", "puzzle"),
        tr("Hard", "puzzle"),
        tr("Expert", "puzzle"),
    ]
    return tr("Puzzle {number} · {name}", "as in: Puzzle 3 · Easy").format(
        number=number, name=difficulties[difficulty - 1]
    )


def answer_title(number: int, puzzle: Puzzle, rules: Rules) -> str:
    text = tr("Puzzle {number}: the code is {code}")
    return text.format(number=number, code=written(rules, puzzle.secret))


def answer_steps(puzzle: Puzzle, rules: Rules) -> list[PrintedStep]:
    return [_step(step, rules) for step in puzzle.steps]


def example_steps(example: Puzzle, rules: Rules) -> list[PrintedStep]:
    """A short example has room for the coach's own reasons."""
    if len(example.steps) > _MOST_STEPS_WITH_REASONS:
        return answer_steps(example, rules)
    return [_step(step, rules, with_reasons=step.trick in ONE_ROW) for step in example.steps]


def _step(step: Explanation, rules: Rules, with_reasons: bool = False) -> PrintedStep:
    sentences = []
    if rows := [figure(row + 1) for row in step.rows]:
        text = tr("See rows {rows}.", "as in: See rows 1 and 3.", len(rows))
        sentences.append(text.format(rows=listed(rows)))
    if with_reasons and rows:
        sentences += [beat_text(beat, rules, written) for beat in step.beats]
    else:
        sentences += [*_pretending(step, rules), *_marks_made(step.marks, rules)]
    code = _placed([*step.before, *step.marks], rules)
    if code != _placed(step.before, rules):
        text = tr("Now you have {code}.", "as in: Now you have 0_2.")
        sentences.append(text.format(code=code))
    return PrintedStep(trick_name(step.trick) if step.trick else "", " ".join(sentences))


def _pretending(step: Explanation, rules: Rules) -> list[str]:
    """Give What If's pretend mark, the tricks that follow it, and what breaks."""
    if step.trick is not Trick.WHAT_IF:
        return []
    sentences = [what_if_question(step.beats[0].pretend[0], rules, written)]
    for link in step.chain:
        rows = [figure(row + 1) for row in link.rows if link.trick is not Trick.LAST_PLACE]
        text = tr("Follow it with {trick}.", "as in: with Last Place")
        if rows:
            text = tr("Use {trick} on row {row}.", "as in: Use All Used Up on row 2")
        sentences.append(text.format(trick=trick_name(link.trick or step.trick), row=listed(rows)))
    ending = step.beats[-2]
    if not ending.broken:
        return [*sentences, beat_text(ending, rules, written)]
    text = tr("Then row {row} cannot earn its clues.", "as in: row 2")
    return [*sentences, text.format(row=figure(ending.broken.row + 1))]


def _marks_made(marks: Sequence[Fact], rules: Rules) -> list[str]:
    moved = {fact.symbol for fact in marks if fact.minor}
    inside = {fact.symbol for fact in marks if fact.holds and fact.index is None} - moved
    out = {fact.symbol for fact in marks if not fact.holds and fact.index is None}
    sentences = []
    for symbols, text in (
        (inside, tr("The code has {symbols}.", "as in: has 4 and 5")),
        (moved, tr("The code has {symbols}, but not there.", "as in: has 4 and 5")),
        (out, tr("Cross out {symbols}.", "as in: Cross out 4 and 5.")),
    ):
        if symbols:
            names = listed(written(rules, symbol) for symbol in sorted(symbols))
            sentences.append(text.format(symbols=names))
    return sentences


def _placed(facts: Iterable[Fact], rules: Rules) -> str:
    placed = {fact.index: written(rules, fact.symbol) for fact in facts if fact.holds}
    return "".join(placed.get(place, "_") for place in range(rules.length))
