"""The path: twelve lessons, three grades of puzzle, and a proof. The coach makes the exercises."""

from enum import Enum, auto
from typing import NamedTuple

from bagels.core.course import MOST_STARS, PROVE_IT
from bagels.core.game import Game
from bagels.core.modes import PUZZLES, Mode
from bagels.core.record import Record
from bagels.core.rules import CLASSIC
from bagels.core.tricks import HARD, TRICKS, Trick

PUZZLES_TO_PASS = 3  # of a grade, at the first try
_FIRST_MIXED = 5  # from this lesson on, one exercise is of an earlier trick
_MISSES_FOR_TWO_STARS = 2


class Kind(Enum):
    WATCH = auto()
    WATCH_TWIN = auto()
    JUDGE = auto()  # one digit is lit; in the first and last lessons, their own question
    FIND = auto()
    FIND_EARLIER = auto()
    CRACK = auto()


class Task(NamedTuple):
    kind: Kind
    lesson: "Lesson"
    example: str = ""  # to watch: the secret, and then the guesses


class Lesson(NamedTuple):
    name: str  # in a saved record
    trick: Trick | None
    examples: tuple[str, ...]  # an exercise asks only what one of these has shown

    @property
    def number(self) -> int:
        return LESSONS.index(self) + 1

    @property
    def watching(self) -> tuple[Task, ...]:
        return tuple(Task(Kind.WATCH, self, example) for example in self.examples)

    @property
    def tasks(self) -> tuple[Task, ...]:
        mixed = Kind.FIND_EARLIER if self.number >= _FIRST_MIXED else Kind.FIND
        finds = [Kind.FIND, mixed, Kind.FIND] if self.trick else [Kind.JUDGE] * 3
        twin = [Kind.WATCH_TWIN] if self.trick else []
        kinds = [*twin, *[Kind.JUDGE] * 3, *finds, Kind.CRACK]
        return *self.watching, *(Task(kind, self) for kind in kinds)


def _lesson(trick: Trick, *examples: str) -> Lesson:
    return Lesson(trick.value, trick, examples)


THE_CLUES = Lesson("clues", None, ("123 145 415 678 263",))
# Its examples show each of its three habits.
GOOD_GUESS = Lesson("good-guess", None, ("657 238 541 160", "204 738 780 049", "514 678 517"))
LESSONS = (
    THE_CLUES,
    _lesson(Trick.BAGELS, "042 738"),
    _lesson(Trick.ONLY_ONES_LEFT, "042 738 780", "042 738 782"),
    _lesson(Trick.ALL_USED_UP, "501 738 780 049"),
    _lesson(Trick.STAY_OR_MOVE, "042 738 780 012", "042 738 780 206"),
    _lesson(Trick.LAST_PLACE, "042 738 780 307"),
    _lesson(Trick.NO_ROOM, "042 738 073 549", "042 738 072 614"),
    _lesson(Trick.SAME_SPOT, "042 682 614", "760 561 752"),
    _lesson(Trick.SWAP, "514 123 421"),
    _lesson(Trick.COUNT_UP, "306 012 345 678"),
    _lesson(Trick.WHAT_IF, "913 093 940"),
    GOOD_GUESS,
)


def example_game(example: str) -> Game:
    secret, *guesses = example.split()
    return Game(CLASSIC, secret).scored(*guesses)


def lesson_of(trick: Trick) -> Lesson:
    return next(lesson for lesson in LESSONS if lesson.trick is trick)


def tricks_before(trick: Trick) -> tuple[Trick, ...]:
    return TRICKS[: TRICKS.index(trick)]


def stars_for(misses: int) -> int:
    return MOST_STARS if not misses else 2 if misses <= _MISSES_FOR_TWO_STARS else 1


# A stop is a lesson, the mode of a grade of puzzle, or PROVE_IT.
Stop = Lesson | Mode | str
PATH: tuple[Stop, ...] = (*LESSONS, *PUZZLES[:HARD], PROVE_IT)


def stars_at(stop: Stop, record: Record) -> int:
    """A grade of puzzle has a star for each one that was solved at the first try."""
    if isinstance(stop, Mode):
        tallies = [tally for kind, tally in record.totals.items() if kind.mode is stop]
        return min(sum(tally.wins - tally.helped for tally in tallies), PUZZLES_TO_PASS)
    return record.course.stars.get(stop if isinstance(stop, str) else stop.name, 0)


def passed(stop: Stop, record: Record) -> bool:
    return stars_at(stop, record) >= (PUZZLES_TO_PASS if isinstance(stop, Mode) else 1)


def next_stop(record: Record, after: Stop | None = None) -> Stop | None:
    """Look onwards from `after`, or at the lesson that was left latest, and then from the start."""
    begun = [lesson for name in record.course.begun for lesson in LESSONS if lesson.name == name]
    first = PATH[PATH.index(after) :] if after else begun[-1:]
    return next((stop for stop in (*first, *PATH) if not passed(stop, record)), None)
