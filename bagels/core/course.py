"""What is stored of the path: a player's stars, and their safes. Its rules are in learn/."""

from collections.abc import Mapping
from typing import NamedTuple

from bagels.core.game import Game, Mark
from bagels.core.tally import Outcome
from bagels.core.tricks import DIFFICULTIES

MOST_STARS = 3
_SOLVED_TO_GO_UP = 3
_GIVEN_UP_TO_GO_DOWN = 2


class ProvedMark(NamedTuple):
    """A mark of Prove It, with the rows that the player gave as its reason."""

    mark: Mark
    rows: tuple[int, ...]


class Safe(NamedTuple):
    """A puzzle of the path, or one of its real games, as far as it has been played."""

    game: Game
    together: bool = False  # the coach leads, so it counts for nothing
    # One for each miss: the code that was tried, or else the guess or digit that was asked about.
    wrong: tuple[str, ...] = ()
    answered: int = 0  # rows, in The Clues
    proved: tuple[ProvedMark, ...] = ()


class Run(NamedTuple):
    """One go at a stop of the path. Its last safe is the one on the board."""

    number: int = 0  # of the runs that were finished before it
    safes: tuple[Safe, ...] = ()
    changed: str = ""  # a stamp, which core/stamping.py fills in

    def rank(self) -> tuple[object, ...]:
        """Return how far it has come. Of two copies at the same safe, the later is further."""
        won = [safe.game.won for safe in self.safes[-1:]]
        return self.number, len(self.safes), won, self.changed, repr(self)


class Course(NamedTuple):
    stars: Mapping[str, int] = {}  # the best, by stage
    runs: Mapping[str, Run] = {}  # the latest, by stop
    # The difficulty of the latest ordinary puzzle, and how many of that difficulty in a row were:
    difficulty: int = 1
    solved: int = 0  # at the first try
    given_up: int = 0

    @property
    def begun(self) -> bool:
        return bool(self.stars or self.runs)

    @property
    def puzzle_run(self) -> tuple[int, int, int]:
        return self.difficulty, self.solved, self.given_up

    @property
    def suggested_difficulty(self) -> int:
        if self.solved >= _SOLVED_TO_GO_UP:
            return min(self.difficulty + 1, DIFFICULTIES[-1])
        if self.given_up >= _GIVEN_UP_TO_GO_DOWN:
            return max(self.difficulty - 1, 1)
        return self.difficulty

    def with_stars(self, stage: str, stars: int) -> "Course":
        return self._replace(stars={**self.stars, stage: max(stars, self.stars.get(stage, 0))})

    def with_run(self, stop: str, run: Run) -> "Course":
        return self._replace(runs={**self.runs, stop: run})

    def after_puzzle(self, difficulty: int, outcome: Outcome) -> "Course":
        so_far = self if difficulty == self.difficulty else Course()
        solved = so_far.solved + 1 if outcome is Outcome.WON else 0
        given_up = so_far.given_up + 1 if outcome is Outcome.LOST else 0
        return self._replace(difficulty=difficulty, solved=solved, given_up=given_up)
