"""What a player has learnt: the stars of each lesson, and how the latest puzzles went."""

from collections.abc import Mapping
from typing import NamedTuple

from bagels.core.tally import Outcome
from bagels.core.tricks import DIFFICULTIES

MOST_STARS = 3
_SOLVED_TO_GO_UP = 3
_GIVEN_UP_TO_GO_DOWN = 2


class Place(NamedTuple):
    """A lesson had come this far when it was left."""

    results: tuple[bool, ...]  # whether each finished exercise was right first time
    missed: bool  # whether the next one has had a mistake


class Course(NamedTuple):
    stars: Mapping[str, int] = {}  # the best, by lesson; 0 for one that has only been begun
    # The difficulty of the latest puzzle, and how many of that difficulty in a row were:
    difficulty: int = 1
    solved: int = 0  # at the first try
    given_up: int = 0
    begun: Mapping[str, Place] = {}  # by lesson

    @property
    def suggested_difficulty(self) -> int:
        if self.solved >= _SOLVED_TO_GO_UP:
            return min(self.difficulty + 1, DIFFICULTIES[-1])
        if self.given_up >= _GIVEN_UP_TO_GO_DOWN:
            return max(self.difficulty - 1, 1)
        return self.difficulty

    def with_stars(self, lesson: str, stars: int) -> "Course":
        return self._replace(stars={**self.stars, lesson: max(stars, self.stars.get(lesson, 0))})

    def with_place(self, lesson: str, place: Place | None) -> "Course":
        others = {name: each for name, each in self.begun.items() if name != lesson}
        return self._replace(begun=others | {lesson: place} if place else others)

    def after_puzzle(self, difficulty: int, outcome: Outcome) -> "Course":
        so_far = self if difficulty == self.difficulty else Course()
        solved = so_far.solved + 1 if outcome is Outcome.WON else 0
        given_up = so_far.given_up + 1 if outcome is Outcome.LOST else 0
        return self._replace(difficulty=difficulty, solved=solved, given_up=given_up)
