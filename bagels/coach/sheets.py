"""What goes on a worksheet. The same seed gives the same sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from itertools import islice
from random import Random
from typing import NamedTuple

from bagels.coach import queries
from bagels.coach.beats import Explanation
from bagels.coach.course.exercises import Example, Exercise, FindExercise, JudgeExercise, board_of
from bagels.coach.course.making import make_exercise
from bagels.coach.course.marks import both_fit, shown_uses
from bagels.coach.position import Position
from bagels.coach.puzzles import Puzzle, make_puzzles
from bagels.coach.tricks.solving import Steps, path
from bagels.core.game import Fact, Game, with_obvious
from bagels.core.lessons import Kind, Task, lesson_of, tricks_before
from bagels.core.rules import CLASSIC, Rules
from bagels.core.tricks import EASY, Trick

_NUMBERS = range(1000, 10_000)
_EXAMPLES_TRIED = 8
_JUDGED = 4  # of which two cannot be told


class ProblemKind(Enum):
    """Each value is its name in a sheet's file."""

    EXAMPLE = "example"
    PUZZLE = "puzzle"
    JUDGE = "judge"
    FIND = "find"
    CRACK = "crack"


class Problem(NamedTuple):
    kind: ProblemKind
    game: Game  # with the marks that are given
    difficulty: int = 0  # of a puzzle
    trick: Trick | None = None  # of an exercise
    asked: Fact | None = None  # in Judge
    # These are not stored, but worked out again, so that they are always today's coach's:
    steps: Steps = ()
    answer: Fact | None = None  # in Judge, unless one cannot tell


class Sheet(NamedTuple):
    number: int  # on every page, so that the answers can be matched to the problems
    rules: Rules
    problems: tuple[Problem, ...]
    examples: tuple[Problem, ...] = ()  # a lesson's are not stored
    trick: Trick | None = None  # whose lesson it is


def mixed_sheet(rules: Rules, difficulties: Sequence[int], count: int, seed: int) -> Sheet:
    """The easier puzzles come first."""
    random = Random(seed)
    puzzles = make_puzzles(rules, difficulties, count, random.getrandbits(64))
    examples = make_puzzles(rules, [EASY], _EXAMPLES_TRIED, random.getrandbits(64))
    codes = {puzzle.secret for puzzle in puzzles}
    example = min(
        examples, key=lambda each: (each.secret in codes, len(each.steps), len(each.turns))
    )

    def problem(kind: ProblemKind, puzzle: Puzzle) -> Problem:
        game = Game(rules, puzzle.secret, puzzle.turns)
        return Problem(kind, game, puzzle.difficulty, steps=puzzle.steps)

    in_order = sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
    problems = tuple(problem(ProblemKind.PUZZLE, puzzle) for puzzle in in_order)
    return Sheet(random.choice(_NUMBERS), rules, problems, (problem(ProblemKind.EXAMPLE, example),))


def lesson_sheet(trick: Trick, seed: int) -> Sheet:
    """It has the exercises of the trick's lesson, so it needs no trick that comes later."""
    random = Random(seed)
    lesson = lesson_of(trick)

    def dealt(task: Task) -> Iterator[Exercise]:
        while True:
            yield make_exercise(task, random.getrandbits(64))

    judged: list[Problem] = []
    for twin in False, True:
        found = (
            each for each in dealt(Task(Kind.JUDGE, lesson)) if isinstance(each, JudgeExercise)
        )
        for each in islice((each for each in found if (not each.answer) == twin), _JUDGED // 2):
            judged.append(Problem(ProblemKind.JUDGE, each.game, trick=trick, asked=each.asked))
    problems = random.sample(judged, len(judged))
    for task in lesson.tasks:
        if task.kind in (Kind.FIND, Kind.FIND_EARLIER, Kind.CRACK):
            made = next(dealt(task))
            finds = isinstance(made, FindExercise)
            used = made.trick if isinstance(made, FindExercise) else trick
            problems.append(
                Problem(ProblemKind.FIND if finds else ProblemKind.CRACK, made.game, trick=used)
            )
    return worked_out(Sheet(random.choice(_NUMBERS), CLASSIC, tuple(problems), trick=trick))


def worked_out(sheet: Sheet) -> Sheet:
    """Add what a sheet's file leaves out."""
    examples = (
        _lesson_examples(sheet.trick, sheet.number) if sheet.trick else map(_solved, sheet.examples)
    )
    return sheet._replace(problems=tuple(map(_solved, sheet.problems)), examples=tuple(examples))


def _lesson_examples(trick: Trick, seed: int) -> Iterator[Problem]:
    for task in lesson_of(trick).tasks:
        if task.kind in (Kind.WATCH, Kind.WATCH_TWIN):
            example = make_exercise(task, seed)
            assert isinstance(example, Example)
            *beats, last = example.step.beats
            # On the screen, the child makes the last mark.
            last = last._replace(marks=(*last.marks, *filter(None, [example.own])))
            step = example.step._replace(beats=(*beats, last))
            yield Problem(ProblemKind.EXAMPLE, example.game, trick=trick, steps=(step,))


def _solved(problem: Problem) -> Problem:
    game = problem.game
    trick = problem.trick
    if not trick:
        return problem._replace(steps=queries.solution(game.rules, game.turns))
    if problem.kind is ProblemKind.CRACK:
        return problem._replace(steps=path(board_of(game), (*tricks_before(trick), trick)))
    shown = shown_uses(trick, replace(game, pretend=None))
    if not problem.asked:
        return problem._replace(steps=tuple(shown[:1]))
    asked = problem.asked
    position = Position(game.rules, game.turns)
    codes = position.codebook.names(position.codes)
    sides = [[code for code in codes if fact.true_of(code)] for fact in (asked, asked.opposite)]
    if all(sides):
        beat = both_fit(asked, *(side[len(side) // 2] for side in sides))
        return problem._replace(steps=(Explanation((beat,), before=game.notes),))
    answer = asked if sides[0] else asked.opposite
    telling = [step for step in shown if answer in with_obvious(step.marks, game.rules)]
    telling.sort(key=lambda step: bool(game.pretend) and step.beats[-2].pretend != game.pretend)
    return problem._replace(steps=tuple(telling[:1]), answer=answer)
