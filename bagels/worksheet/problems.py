"""What goes on a worksheet. The same seed gives the same sheet."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bagels.coach import queries
from bagels.coach.beats import Explanation
from bagels.coach.position import Position
from bagels.coach.puzzles import Puzzle, make_puzzles
from bagels.coach.tricks.finding import all_steps
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.solving import Steps, solution
from bagels.core.course import Run, Safe
from bagels.core.game import Game, Mark
from bagels.core.rules import CLASSIC, Rules, called
from bagels.core.tricks import EASY, TRICKS
from bagels.learn.clues import clue_beat
from bagels.learn.dealing import boards, safe_at
from bagels.learn.stops import THE_CLUES, Stop

_NUMBERS = range(1000, 10_000)
_EXAMPLES_TRIED = 8


class Problem(NamedTuple):
    game: Game  # with any marks that are given
    difficulty: int = 0  # of a puzzle, but not of a safe
    asked: Mark | None = None  # what a lesson sheet of release 1.3 asks about
    steps: Steps = ()  # they are not stored, but worked out again by today's coach

    @property
    def has_one_code(self) -> bool:
        return Position(self.game.rules, self.game.turns).possible == 1 and not self.asked


class Sheet(NamedTuple):
    number: int  # on every page, so that the answers can be matched to the problems
    rules: Rules
    problems: tuple[Problem, ...]
    examples: tuple[Problem, ...] = ()  # a stage's are not stored
    stage: Stop | None = None


def mixed_sheet(rules: Rules, difficulties: Sequence[int], count: int, seed: int) -> Sheet:
    """Return a sheet of puzzles, the easier first, with one short example."""
    random = Random(seed)
    puzzles = make_puzzles(rules, difficulties, count, random.getrandbits(64))
    examples = make_puzzles(rules, [EASY], _EXAMPLES_TRIED, random.getrandbits(64))
    codes = {puzzle.secret for puzzle in puzzles}
    example = min(
        examples, key=lambda each: (each.secret in codes, len(each.steps), len(each.turns))
    )

    def problem(puzzle: Puzzle) -> Problem:
        game = Game(rules, puzzle.secret, puzzle.turns)
        return Problem(game, puzzle.difficulty, steps=puzzle.steps)

    in_order = sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
    return Sheet(random.choice(_NUMBERS), rules, tuple(map(problem, in_order)), (problem(example),))


def stage_sheet(stage: Stop, seed: int) -> Sheet:
    """Return a sheet with the safes that the coach would show, and some to open alone."""
    random = Random(seed)
    safes: tuple[Safe, ...] = ()
    for level in (0, 0, 1, 1) if stage.forms[1:] else (0, 1, 1, 2, 2):  # so that two sides hold it
        safes += (safe_at(stage, level, Run(0, safes), random),)
    problems = tuple(Problem(safe.game) for safe in safes)
    return worked_out(Sheet(random.choice(_NUMBERS), CLASSIC, problems, stage=stage))


def worked_out(sheet: Sheet) -> Sheet:
    """Add what a sheet's file leaves out: the steps, and a stage's examples."""
    stage = sheet.stage
    examples = sheet.examples
    if stage:
        levels = (boards(stage, level, together=True) for level in (0, 1))
        examples = tuple(Problem(games[0]) for games in levels if games)

    def solved(problems: tuple[Problem, ...]) -> tuple[Problem, ...]:
        return tuple(each._replace(steps=_steps(each, stage)) for each in problems)

    return sheet._replace(problems=solved(sheet.problems), examples=solved(examples))


def _steps(problem: Problem, stage: Stop | None) -> Steps:
    game = problem.game
    if stage == THE_CLUES:
        return tuple(_scoring(game, row) for row in range(len(game.turns)))
    if not stage:
        return queries.solution(game.rules, game.turns)
    board = Knowledge(game.rules, game.turns, game.marks)
    return solution(board, stage.known_tricks) or all_steps(board, stage.known_tricks or TRICKS)


def _scoring(game: Game, row: int) -> Explanation:
    earned = dict.fromkeys(called(game.rules, game.turns[row].clues))
    beats = tuple(clue_beat(game, row, clue) for clue in earned)
    return Explanation(beats, rows=(row,))
