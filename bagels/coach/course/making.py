"""What the game asks for in a lesson. The same seed gives the same exercise.

Few games make a good exercise, so tools/make_boards.py has searched for some in advance. Each is
given other digits, places and an order of rows whenever it is used.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cache
from itertools import count
from random import Random

from bagels.assets import resource
from bagels.coach.course.clues import clue_example, clue_exercise
from bagels.coach.course.cracking import crack_by_guessing, crack_by_the_clues, crack_exercise
from bagels.coach.course.exercises import Exercise, Habit, JudgeExercise
from bagels.coach.course.guesses import guess_example, guess_exercise
from bagels.coach.course.marks import find_exercise, judge_exercise, trick_example, twin_example
from bagels.core.game import Game
from bagels.core.lessons import THE_CLUES, Kind, Task, example_game, tricks_before
from bagels.core.rules import CLASSIC, DIGITS
from bagels.core.tricks import TRICKS, Trick

BOARDS = "lesson-boards.tsv"


def make_exercise(task: Task, seed: int, known: Collection[Trick] = TRICKS) -> Exercise:
    kind, lesson, example = task
    random = Random(seed)
    if lesson == THE_CLUES:
        makers: dict[Kind, Callable[[Random], Exercise]] = {
            Kind.JUDGE: clue_exercise,
            Kind.CRACK: crack_by_the_clues,
        }
        return clue_example(example_game(example)) if example else makers[kind](random)
    if not lesson.trick and example:
        return guess_example(list(Habit)[lesson.examples.index(example)], example_game(example))
    if not lesson.trick:
        return crack_by_guessing(random) if kind is Kind.CRACK else guess_exercise(random)
    if example:
        return trick_example(lesson.trick, example)
    trick = lesson.trick
    if kind is Kind.WATCH_TWIN:
        judged = (make_exercise(Task(Kind.JUDGE, lesson), each) for each in count(seed))
        return twin_example(
            next(e for e in judged if isinstance(e, JudgeExercise) and not e.answer)
        )
    if kind is Kind.FIND_EARLIER:
        trick = random.choice([each for each in tricks_before(trick) if each in known] or [trick])
        kind = Kind.FIND
    while True:
        game = _disguised(random.choice(_boards()[trick.value, kind.name]), random)
        if exercise := exercise_on(game, trick, kind, random):
            return exercise


def exercise_on(game: Game, trick: Trick, kind: Kind, random: Random) -> Exercise | None:
    """Return None if the game does not suit."""
    if kind is Kind.FIND:
        return find_exercise(trick, game)
    return (judge_exercise if kind is Kind.JUDGE else crack_exercise)(trick, game, random)


def _disguised(board: str, random: Random) -> Game:
    digits = str.maketrans(DIGITS, "".join(random.sample(DIGITS, len(DIGITS))))
    places = random.sample(range(CLASSIC.length), CLASSIC.length)
    codes = ["".join(code[place] for place in places) for code in board.translate(digits).split()]
    return Game(CLASSIC, codes[0]).scored(*random.sample(codes[1:], len(codes) - 1))


@cache
def _boards() -> dict[tuple[str, str], list[str]]:
    boards = defaultdict(list)
    for line in resource(BOARDS).read_text(encoding="ascii").splitlines():
        trick, kind, board = line.split("\t")
        boards[trick, kind].append(board)
    return boards
