"""The twelve lessons, as data. The coach makes exercises from it."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bagels.core.course import MOST_STARS
from bagels.core.game import Game
from bagels.core.rules import CLASSIC
from bagels.core.tricks import TRICKS, Trick

EXERCISES = 5
_FIRST_WITH_A_PUZZLE = 5


class FindMark(NamedTuple):
    """This is an exercise in which the lesson's trick is the next step."""

    rows: int
    head_start: bool = False  # the trick needs places that are already filled
    plain: bool = False  # it takes no beat that the lesson's example lacks
    pointing: bool = False  # no row is lit, and the child also says which one proves the mark
    most_beats: int = 9


class GiveClues(NamedTuple):
    """In this exercise the secret lies face up, and the guess earns so many of each clue."""

    fermis: int
    picos: int


class Habit(Enum):
    """This is an exercise in which the better of two guesses follows this habit."""

    SKIP_CROSSED_OUT = auto()
    FIT_EVERY_CLUE = auto()
    TEST_SEVERAL = auto()


Task = FindMark | GiveClues | Habit


class Lesson(NamedTuple):
    name: str  # in a saved record
    trick: Trick | None
    example: str  # the secret, and then the guesses, on which it is shown
    tasks: tuple[Task, ...]

    @property
    def number(self) -> int:
        return LESSONS.index(self) + 1

    @property
    def example_game(self) -> Game:
        secret, *guesses = self.example.split()
        return Game(CLASSIC, secret).scored(*guesses)

    @property
    def tricks_learnt(self) -> tuple[Trick, ...]:
        """List the tricks that are known by its end."""
        return tuple(lesson.trick for lesson in LESSONS[: self.number] if lesson.trick)

    @property
    def has_puzzle(self) -> bool:
        return self.number >= _FIRST_WITH_A_PUZZLE


def _trick_lesson(
    trick: Trick, example: str, rows: tuple[int, ...], head_start: bool = False
) -> Lesson:
    """`rows` is how many each exercise has."""
    tasks = (
        FindMark(count, head_start, plain=n < 2, pointing=n >= 3) for n, count in enumerate(rows)
    )
    return Lesson(trick.value, trick, example, tuple(tasks))


_CLUES = (GiveClues(1, 0), GiveClues(0, 1), GiveClues(0, 0), GiveClues(1, 1), GiveClues(1, 2))
_HABITS = (
    Habit.SKIP_CROSSED_OUT,
    Habit.FIT_EVERY_CLUE,
    Habit.FIT_EVERY_CLUE,
    Habit.TEST_SEVERAL,
    Habit.TEST_SEVERAL,
)

LESSONS = (
    Lesson("clues", None, "123 145 415 678 263", _CLUES),
    _trick_lesson(Trick.BAGELS, "042 738", (1, 2, 2, 3, 4)),
    _trick_lesson(Trick.ONLY_ONES_LEFT, "042 738 780", (2, 2, 3, 3, 4)),
    _trick_lesson(Trick.ALL_USED_UP, "501 738 780 049", (3, 3, 3, 3, 4)),
    _trick_lesson(Trick.STAY_OR_MOVE, "042 738 780 012", (3, 3, 3, 3, 4)),
    _trick_lesson(Trick.LAST_PLACE, "042 738 780 307", (3, 3, 3, 3, 4)),
    _trick_lesson(Trick.NO_ROOM, "042 738 072 614", (3, 3, 3, 3, 3), head_start=True),
    _trick_lesson(Trick.SAME_SPOT, "042 682 614", (2, 2, 3, 3, 4)),
    _trick_lesson(Trick.SWAP, "514 123 124", (2, 2, 3, 3, 4)),
    _trick_lesson(Trick.COUNT_UP, "306 012 345 678", (3, 3, 3, 4, 4)),
    _trick_lesson(Trick.WHAT_IF, "563 863 853", (2, 2, 3, 3, 3)),
    Lesson("good-guess", None, "657 238 541 160", _HABITS),
)


def lesson_of(trick: Trick) -> Lesson:
    return next(lesson for lesson in LESSONS if lesson.trick is trick)


def tricks_before(trick: Trick) -> tuple[Trick, ...]:
    return TRICKS[: TRICKS.index(trick)]


def stars_for(right_first_time: Sequence[bool]) -> int:
    missed = right_first_time.count(False)
    return MOST_STARS if not missed else 2 if missed <= 2 else 1


def next_lesson(stars: Mapping[str, int]) -> Lesson | None:
    """Return the first that has not been finished."""
    return next((lesson for lesson in LESSONS if not stars.get(lesson.name)), None)
