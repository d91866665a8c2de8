"""What goes on a worksheet. The same seed gives the same sheet."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bagels.coach.course.exercises import TWO_PLACED, random_game
from bagels.coach.position import Position
from bagels.coach.puzzles import Puzzle, make_puzzles
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.finding import all_steps, next_use
from bagels.coach.tricks.solving import difficulty_of, solution
from bagels.core.lessons import tricks_before
from bagels.core.rules import CLASSIC, Rules
from bagels.core.tricks import EASY, ONE_ROW, Trick

_NUMBERS = range(1000, 10_000)
_EXAMPLES_TRIED = 8
_MOST_STEPS = 8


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
        puzzle = _puzzle_needing(trick, random.getrandbits(64))
        by_code[puzzle.secret] = puzzle
    example, *puzzles = sorted(by_code.values(), key=_size)
    return Sheet(random.choice(_NUMBERS), CLASSIC, example, tuple(puzzles), trick)


def _size(puzzle: Puzzle) -> tuple[int, int]:
    return len(puzzle.steps), len(puzzle.turns)


def _puzzle_needing(trick: Trick, seed: int) -> Puzzle:
    """Return a small one, which needs the trick.

    The first tricks place no digit, so their puzzles may need any one-row trick.
    """
    tricks = {*ONE_ROW, *tricks_before(trick), trick}
    random = Random(seed)
    while True:
        game = random_game(random, random.randint(3, 4), random.choice((None, TWO_PLACED)))
        if Position(game.rules, game.turns).possible > 1:
            continue
        board = Board(game.rules, game.turns)
        if not _needs(trick, board):
            continue
        steps = solution(board, tricks) or ()
        uses_it = any(step.trick is trick for step in steps)
        if 0 < len(steps) <= _MOST_STEPS and uses_it:
            return Puzzle(game.secret, game.turns, difficulty_of(steps), steps)


def _needs(trick: Trick, board: Board) -> bool:
    """Say whether the earlier tricks get stuck, and this one then goes on."""
    board = board.marked(f for step in all_steps(board, tricks_before(trick)) for f in step.marks)
    # With one place left, Stay or Move would only say what a child can see.
    fewest_empty = 2 if trick is Trick.STAY_OR_MOVE else 1
    return len(board.empty) >= fewest_empty and next_use(board, [trick]) is not None
