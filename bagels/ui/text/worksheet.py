"""The words on a worksheet."""

from bagels.coach.puzzles import Puzzle
from bagels.core.rules import Rules
from bagels.ui.text.coach.beats import step_line
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import in_words
from bagels.ui.text.symbols import written

TITLE = "Pico Fermi Bagels"


def name_label() -> str:
    return tr("Name", "of a pupil, on a worksheet")


def answer_label() -> str:
    return tr("Code", "beside the boxes for a puzzle's answer")


def answers_title() -> str:
    return tr("Answers", "on a worksheet")


def page_label(number: int) -> str:
    return tr("Page {number}").format(number=number)


def rule_lines(rules: Rules) -> list[str]:
    """The rules in three lines."""
    if rules.symbols == "emoji":
        task = tr("Find the secret code of {count} different emoji. Exactly one code fits.")
        clues = tr(
            "Fermi: right emoji, right place. Pico: right emoji, wrong place. "
            "Bagels: none is in the code."
        )
    else:
        task = tr("Find the secret code of {count} different digits. Exactly one code fits.")
        clues = tr(
            "Fermi: right digit, right place. Pico: right digit, wrong place. "
            "Bagels: none is in the code."
        )
    task = task.format(count=in_words(rules.length))
    if not rules.leading_zero:
        task += " " + tr("It does not start with {zero}.").format(zero=written(rules, "0"))
    advice = tr(
        "The order of the clues tells you nothing. Use the grid to cross out what cannot be."
    )
    return [task, clues, advice]


def puzzle_title(number: int, level: int) -> str:
    grades = [tr("Easy", "puzzle"), tr("Medium", "puzzle"), tr("Hard", "puzzle")]
    return tr("Puzzle {number} · {grade}").format(number=number, grade=grades[level - 1])


def answer_title(number: int, puzzle: Puzzle, rules: Rules) -> str:
    text = tr("Puzzle {number}: the code is {code}")
    return text.format(number=number, code=written(rules, puzzle.secret))


def answer_steps(puzzle: Puzzle, rules: Rules) -> list[str]:
    return [step_line(step, rules, written) for step in puzzle.steps]
