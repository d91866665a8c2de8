"""What the game asks for in a lesson. The same seed gives the same exercise."""

from random import Random

from bagels.coach.course.clues import clue_example, clue_exercise
from bagels.coach.course.exercises import Exercise, random_game
from bagels.coach.course.guesses import guess_example, guess_exercise
from bagels.coach.course.marks import mark_example, mark_exercise
from bagels.coach.position import Position
from bagels.coach.puzzles import Puzzle
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.finding import all_steps, next_use
from bagels.coach.tricks.solving import difficulty_of, solution
from bagels.core.lessons import FindMark, GiveClues, Lesson, tricks_before
from bagels.core.tricks import ONE_ROW, Trick

_MOST_STEPS = 8


def make_example(lesson: Lesson) -> Exercise:
    if lesson.trick:
        return mark_example(lesson.trick, lesson.example_game)
    if isinstance(lesson.tasks[0], GiveClues):
        return clue_example(lesson.example_game)
    return guess_example(lesson.example_game)


def make_exercise(lesson: Lesson, number: int, seed: int) -> Exercise:
    """`number` counts from 0."""
    task = lesson.tasks[number]
    random = Random(seed)
    if isinstance(task, FindMark):
        assert lesson.trick
        return mark_exercise(lesson.trick, task, lesson.example_game, random)
    if isinstance(task, GiveClues):
        return clue_exercise(task, random)
    return guess_exercise(task, random)


def make_closing_puzzle(lesson: Lesson, seed: int) -> Puzzle:
    """Return a small one, which needs the lesson's trick and none that comes later.

    The first lessons' tricks place no digit, so their puzzles may need any one-row trick.
    """
    tricks = lesson.tricks_learnt if lesson.has_puzzle else ONE_ROW
    random = Random(seed)
    while True:
        game = random_game(random, random.randint(3, 4), head_start=random.random() < 0.5)
        if Position(game.rules, game.turns).possible > 1:
            continue
        board = Board(game.rules, game.turns)
        if lesson.trick and not _needs(lesson.trick, board):
            continue
        steps = solution(board, tricks) or ()
        uses_it = not lesson.trick or any(step.trick is lesson.trick for step in steps)
        if 0 < len(steps) <= _MOST_STEPS and uses_it:
            return Puzzle(game.secret, game.turns, difficulty_of(steps), steps)


def _needs(trick: Trick, board: Board) -> bool:
    """Say whether the earlier tricks get stuck, and this one then goes on."""
    board = board.marked(f for step in all_steps(board, tricks_before(trick)) for f in step.marks)
    # With one place left, Stay or Move would only say what a child can see.
    fewest_empty = 2 if trick is Trick.STAY_OR_MOVE else 1
    return len(board.empty) >= fewest_empty and next_use(board, [trick]) is not None
