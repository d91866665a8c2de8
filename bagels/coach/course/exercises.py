"""What an exercise of each kind holds. Each is judged from that alone, without the coach."""

from collections.abc import Mapping
from typing import NamedTuple

from bagels.coach.beats import Dashed, Explanation
from bagels.coach.splits import Comparison
from bagels.core.facts import Fact
from bagels.core.game import Game
from bagels.core.lessons import Habit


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
