"""What an exercise of each kind holds, and the random games that they are made from."""

from collections.abc import Collection
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from bagels.coach.beats import Explanation
from bagels.coach.splits import Comparison, Split
from bagels.coach.tricks.board import Board, without
from bagels.coach.tricks.finding import all_steps
from bagels.core.clues import counted
from bagels.core.game import Fact, Game
from bagels.core.rules import CLASSIC, DIGITS, judge
from bagels.core.tricks import Trick

TWO_PLACED = (2, 0)  # a start


class Example(NamedTuple):
    game: Game
    step: Explanation
    own: Fact | None = None  # its last mark, which the child makes
    comparison: Comparison | None = None


class JudgeExercise(NamedTuple):
    """What about this digit? In a twin, nothing settles it."""

    game: Game
    trick: Trick
    asked: Fact  # that it is in the code, or in a place
    answer: Fact | None  # None in a twin
    step: Explanation  # the trick, or else two codes that fit


class FindExercise(NamedTuple):
    game: Game  # with the marks of the earlier tricks
    trick: Trick
    step: Explanation
    proofs: tuple[frozenset[int], ...]  # each set of rows that the trick can read for its marks
    earlier_rows: frozenset[int]  # that gave the marks which it rests on


class ClueExercise(NamedTuple):
    game: Game
    step: Explanation
    guess: str


class Habit(Enum):
    """A good guess follows these."""

    SKIP_CROSSED_OUT = auto()
    FIT_EVERY_CLUE = auto()
    TEST_SEVERAL = auto()


class GuessExercise(NamedTuple):
    game: Game
    step: Explanation
    habit: Habit
    possible: int
    splits: tuple[Split, ...]  # of the guesses to choose from
    best: int


class CrackExercise(NamedTuple):
    game: Game
    steps: tuple[Explanation, ...]
    by_guessing: bool = False  # the rows are not enough


Exercise = Example | JudgeExercise | FindExercise | ClueExercise | GuessExercise | CrackExercise


def board_of(game: Game) -> Board:
    return Board(game.rules, game.turns, game.notes)


def marked_by(tricks: Collection[Trick], game: Game) -> Game:
    """Return the game with every mark that these tricks can make."""
    steps = all_steps(board_of(game), tricks)
    return game.with_notes(fact for step in steps for fact in step.marks)


def random_code(random: Random, symbols: str = DIGITS) -> str:
    return "".join(random.sample(symbols, CLASSIC.length))


def random_game(random: Random, rows: int, start: tuple[int, int] | None = None) -> Game:
    """Its guesses share a few symbols, so that they have something to say about each other.

    With a start, one row is Bagels, and another has just so many Fermis and Picos left beside it.
    """
    secret = random_code(random)
    strangers = "".join(random.sample(without(DIGITS, secret), random.randint(3, 7)))
    guesses = [strangers[: CLASSIC.length]] if start else []
    while start and len(guesses) < 2:
        guess = random_code(random, secret + guesses[0])
        if judge(CLASSIC, secret, guess) == counted(*start, CLASSIC.length):
            guesses.append(guess)
    while len(guesses) < rows:
        guess = random_code(random, secret + strangers)
        if set(guess) not in map(set, [secret, *guesses]):
            guesses.append(guess)
    return Game(CLASSIC, secret).scored(*random.sample(guesses, rows))
