"""What goes on a worksheet. The same seed gives the same sheet."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bagels.coach.course.making import make_closing_puzzle
from bagels.coach.puzzles import Puzzle, make_puzzles
from bagels.core.lessons import lesson_of
from bagels.core.rules import CLASSIC, Rules
from bagels.core.tricks import EASY, Trick

_NUMBERS = range(1000, 10_000)
_EXAMPLES_TRIED = 8


class Sheet(NamedTuple):
    number: int  # on every page, so that the answers can be matched to the puzzles
    rules: Rules
    example: Puzzle
    puzzles: tuple[Puzzle, ...]
    trick: Trick | None = None  # that every puzzle needs


def mixed_sheet(rules: Rules, difficulties: Sequence[int], count: int, seed: int) -> Sheet:
    """The easier puzzles come first."""
    random = Random(seed)
    puzzles = make_puzzles(rules, difficulties, count, random.getrandbits(64))
    examples = make_puzzles(rules, [EASY], _EXAMPLES_TRIED, random.getrandbits(64))
    codes = {puzzle.secret for puzzle in puzzles}
    example = min(examples, key=lambda puzzle: (puzzle.secret in codes, _size(puzzle)))
    in_order = sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
    return Sheet(random.choice(_NUMBERS), rules, example, tuple(in_order))


def trick_sheet(trick: Trick, count: int, seed: int) -> Sheet:
    """Like the lessons, it has Classic's rules. The shorter solutions come first."""
    random = Random(seed)
    by_code: dict[str, Puzzle] = {}
    while len(by_code) <= count:
        puzzle = make_closing_puzzle(lesson_of(trick), random.getrandbits(64))
        by_code[puzzle.secret] = puzzle
    example, *puzzles = sorted(by_code.values(), key=_size)
    return Sheet(random.choice(_NUMBERS), CLASSIC, example, tuple(puzzles), trick)


def _size(puzzle: Puzzle) -> tuple[int, int]:
    return len(puzzle.steps), len(puzzle.turns)
