"""Where the player is in a lesson."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from bagels.core.course import Place
from bagels.core.facts import Fact
from bagels.core.phases.base import Phase

if TYPE_CHECKING:  # the course is not loaded until it is opened
    from bagels.coach.course.exercises import Exercise
    from bagels.core.lessons import Lesson


class Stage(Enum):
    EXAMPLE = auto()
    ASKING = auto()
    POINTING = auto()  # at the row that proves the mark
    SHOWING = auto()  # the answer; a like exercise follows
    SOLVED = auto()
    PUZZLE = auto()


class Learning(NamedTuple):
    lesson: "Lesson"
    stage: Stage
    phase: Phase
    exercise: "Exercise | None"  # None in the puzzle
    results: tuple[bool, ...] = ()  # whether each finished exercise was right first time
    missed: bool = False  # whether this one has had a mistake, or been shown
    mark: Fact | None = None  # the latest that the player has made
    reading: int | None = None  # a row that the player has moved to, to hear it

    @property
    def awaits_answer(self) -> bool:
        return self.stage in (Stage.ASKING, Stage.POINTING)

    @property
    def can_go_on(self) -> bool:
        return self.phase.over if self.stage is Stage.PUZZLE else not self.awaits_answer

    @property
    def finished(self) -> bool:
        if self.lesson.has_puzzle:
            return self.phase.over
        return len(self.results) == len(self.lesson.tasks)

    @property
    def place(self) -> Place | None:
        """None before the first answer and after the last, when there is nothing to go on from."""
        under_way = (self.results or self.missed) and len(self.results) < len(self.lesson.tasks)
        return Place(self.results, self.missed) if under_way else None

    @property
    def number(self) -> int:
        """Of the exercise on the board, from 1."""
        return len(self.results) + (self.stage is not Stage.SOLVED)
