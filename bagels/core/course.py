"""What a player has learnt: their stars and latest answers, and where each lesson was left."""

from collections.abc import Mapping
from typing import NamedTuple

from bagels.core.challenge import Challenge
from bagels.core.game import Fact
from bagels.core.tally import Outcome
from bagels.core.tricks import DIFFICULTIES

MOST_STARS = 3
PROVE_IT = "prove-it"  # the last stop of the path, among the stars
ANSWERS_KEPT = 10
_FEWEST_TO_JUDGE = 5  # answers
_STRONG = 0.8  # of them right
_SOLVED_TO_GO_UP = 3
_GIVEN_UP_TO_GO_DOWN = 2


class Place(NamedTuple):
    """A lesson had come this far when it was left."""

    done: int = 0  # of its examples and exercises
    misses: int = 0


class ProvedMark(NamedTuple):
    """In Prove It, these rows and the earlier marks prove this mark."""

    mark: Fact
    rows: tuple[int, ...]


class Proof(NamedTuple):
    puzzle: Challenge
    marks: tuple[ProvedMark, ...] = ()
    misses: int = 0


class Course(NamedTuple):
    stars: Mapping[str, int] = {}  # the best, by lesson; 0 for one that has only been begun
    # The difficulty of the latest puzzle, and how many of that difficulty in a row were:
    difficulty: int = 1
    solved: int = 0  # at the first try
    given_up: int = 0
    begun: Mapping[str, Place] = {}  # by lesson, the latest last
    answers: Mapping[str, tuple[bool, ...]] = {}  # the latest, by lesson: whether each was right
    proof: Proof | None = None  # that is under way
    declined: bool = False  # the player does not want to be led on

    @property
    def leads_on(self) -> bool:
        return bool(self.stars) and not self.stars.get(PROVE_IT) and not self.declined

    @property
    def puzzle_run(self) -> tuple[int, int, int]:
        return self.difficulty, self.solved, self.given_up

    def strong_in(self, lesson: str) -> bool:
        answers = self.answers.get(lesson, ())
        return len(answers) >= _FEWEST_TO_JUDGE and sum(answers) >= _STRONG * len(answers)

    def with_answer(self, lesson: str, right: bool) -> "Course":
        latest = (*self.answers.get(lesson, ()), right)[-ANSWERS_KEPT:]
        return self._replace(answers={**self.answers, lesson: latest})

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
