"""What an exercise of each kind holds, and the random games that they are made from."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from bagels.coach.beats import Dashed, Explanation
from bagels.coach.splits import Comparison
from bagels.coach.tricks.board import without
from bagels.core.game import Fact, Game
from bagels.core.lessons import Habit
from bagels.core.rules import CLASSIC, DIGITS


class MarkExercise(NamedTuple):
    game: Game  # with the marks of the earlier tricks
    step: Explanation
    codes: tuple[str, ...]  # all that fit
    proofs: Mapping[Fact, frozenset[int]]  # the rows to point to for each mark, if that is asked
    by_trick: frozenset[Fact]  # all that the trick can mark now, in this step or another

    @property
    def question(self) -> Explanation:
        return self.step._replace(rows=()) if self.proofs else self.step


class ClueExercise(NamedTuple):
    game: Game
    step: Explanation
    guess: str  # empty in the example

    @property
    def question(self) -> Explanation:
        return self.step


class GuessExercise(NamedTuple):
    game: Game
    step: Explanation
    habit: Habit
    comparison: Comparison

    @property
    def question(self) -> Explanation:
        return self.step._replace(dashed=tuple(Dashed(each.symbols) for each in self.step.dashed))


Exercise = MarkExercise | ClueExercise | GuessExercise


def random_code(random: Random, symbols: str = DIGITS) -> str:
    return "".join(random.sample(symbols, CLASSIC.length))


def random_game(random: Random, rows: int, head_start: bool = False) -> Game:
    """Its guesses share a few symbols, so that they have something to say about each other.

    With a head start, two of the rows are enough to place most of the code.
    """
    secret = random_code(random)
    strangers = "".join(random.sample(without(DIGITS, secret), random.randint(3, 7)))
    guesses = []
    if head_start:
        bagels = strangers[: CLASSIC.length]
        place = random.randrange(CLASSIC.length)
        guesses = [bagels, secret[:place] + random.choice(bagels) + secret[place + 1 :]]
    while len(guesses) < rows:
        guess = random_code(random, secret + strangers)
        if set(guess) not in map(set, [secret, *guesses]):
            guesses.append(guess)
    return Game(CLASSIC, secret).scored(*random.sample(guesses, rows))
