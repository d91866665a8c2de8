"""Where the player is in a lesson, and the way from its example to its end."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from bagels.coach.course.exercises import ClueExercise, Exercise, GuessExercise
from bagels.coach.course.making import make_closing_puzzle, make_example, make_exercise
from bagels.coach.puzzles import Puzzle
from bagels.core.course import Place
from bagels.core.game import Fact, Game
from bagels.core.lessons import EXERCISES, Lesson, stars_for
from bagels.core.notices import Notice
from bagels.core.phases.base import Phase
from bagels.core.phases.guessing import Puzzling
from bagels.core.record import Record
from bagels.core.rules import CLASSIC
from bagels.core.sentences import PLURAL, Message, sentence
from bagels.core.tricks import Trick
from bagels.learn.phases import ChoosingGuess, ComparingGuesses, GivingClues, Marking
from bagels.shell.state import SEEDS, BoardState, Coaching, Did, ScreenState, State, Talk

Made = TypeVar("Made")
PATH = ScreenState("learn")


class LessonTopic(Message):
    DONE = sentence("You earned {count:one|two|three} star(s).", "", PLURAL)


class Stage(Enum):
    EXAMPLE = auto()
    ASKING = auto()
    POINTING = auto()  # at the row that proves the mark
    SHOWING = auto()  # the answer; a like exercise follows
    SOLVED = auto()
    PUZZLE = auto()


@dataclass(frozen=True)
class Learning(BoardState):
    lesson: Lesson
    stage: Stage
    phase: Phase
    exercise: Exercise | None  # None in the puzzle
    results: tuple[bool, ...] = ()  # whether each finished exercise was right first time
    missed: bool = False  # whether this one has had a mistake, or been shown
    mark: Fact | None = None  # the latest that the player has made

    def phase_in(self, record: Record) -> Phase:
        return self.phase

    def moved_on(self, state: State, phase: Phase) -> State:
        return state.with_screen(replace(self, phase=phase))

    def settled(self, before: State, state: State) -> State:
        """The record keeps the place, so that no way of leaving loses it."""
        under_way = (self.results or self.missed) and not self.finished
        place = Place(self.results, self.missed) if under_way else None
        course = state.record.course.with_place(self.lesson.name, place)
        return state._replace(record=state.record._replace(course=course))

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self.lesson.tricks_learnt

    @property
    def awaits_answer(self) -> bool:
        return self.stage in (Stage.ASKING, Stage.POINTING)

    @property
    def can_go_on(self) -> bool:
        return self.phase.over if self.stage is Stage.PUZZLE else not self.awaits_answer

    @property
    def finished(self) -> bool:
        return self.phase.over if self.lesson.has_puzzle else len(self.results) == EXERCISES

    @property
    def number(self) -> int:
        """The exercises count from 1."""
        return len(self.results) + (self.stage is not Stage.SOLVED)


def learning_in(state: State) -> Learning:
    assert isinstance(state.board, Learning)
    return state.board


def begin_lesson(state: State, lesson: Lesson) -> State:
    def take(example: Exercise) -> Learning:
        return Learning("lesson", lesson, Stage.EXAMPLE, _shown(example), example)

    board = state.board
    if isinstance(board, Learning) and board.lesson == lesson and not board.finished:
        return _arrive(state, board)
    if lesson.name in state.record.course.begun:
        return go_on_with(state, lesson)
    return _enter(state, partial(make_example, lesson), take)


def go_on_with(state: State, lesson: Lesson) -> State:
    """Skip the example, and go on from wherever the lesson was left."""
    results, missed = state.record.course.begun.get(lesson.name, ((), False))
    if len(results) >= EXERCISES:
        return _puzzle(state, lesson, results[:EXERCISES])
    return _exercise(state, lesson, results, missed)


def show_me(state: State) -> State:
    learning = learning_in(state)
    if not learning.exercise or not learning.awaits_answer:
        return state
    shown = replace(learning, stage=Stage.SHOWING, phase=_shown(learning.exercise), missed=True)
    return state.with_screen(shown).with_talk(Talk((learning.exercise.step,), replay=True))


def go_on(state: State) -> State:
    learning = learning_in(state)
    talk = state.coaching.talk
    if not learning.can_go_on or state.coaching.busy:
        return state
    if talk and not talk.ended:
        return state.with_talk(talk.turned(+1))
    if len(learning.results) < EXERCISES:
        return _exercise(state, learning.lesson, learning.results, learning.missed)
    if not learning.finished:
        return _puzzle(state, learning.lesson, learning.results)
    return leave(state).with_notice(Notice(LessonTopic.DONE, number=stars_for(learning.results)))


def leave(state: State) -> State:
    return state._replace(stack=state.stack[:1]).opened(PATH)


def solved(state: State, learning: Learning) -> State:
    """The stars are kept at once, so that leaving before the puzzle loses none."""
    results = (*learning.results, not learning.missed)
    if len(results) == EXERCISES:
        state = _with_stars(state, learning.lesson, stars_for(results))
    learning = replace(learning, stage=Stage.SOLVED, results=results, missed=False, reading=None)
    return state.with_screen(learning).quiet().did(Did.SAID)


def _exercise(state: State, lesson: Lesson, results: tuple[bool, ...], missed: bool) -> State:
    def take(exercise: Exercise) -> Learning:
        return Learning("lesson", lesson, Stage.ASKING, _asked(exercise), exercise, results, missed)

    query = partial(make_exercise, lesson, len(results), state.rand_below(SEEDS))
    return _enter(state, query, take)


def _puzzle(state: State, lesson: Lesson, results: tuple[bool, ...]) -> State:
    def take(puzzle: Puzzle) -> Learning:
        phase = Puzzling.begin(Game(CLASSIC, puzzle.secret, puzzle.turns, tallied=False))
        return Learning("lesson", lesson, Stage.PUZZLE, phase, None, results)

    return _enter(state, partial(make_closing_puzzle, lesson, state.rand_below(SEEDS)), take)


def _enter(state: State, query: Callable[[], Made], take: Callable[[Made], Learning]) -> State:
    def then(later: State, made: Made) -> State:
        gone_elsewhere = later.top.screen != state.top.screen
        return later if gone_elsewhere else _arrive(later, take(made))

    return state.with_notice(None).asking(query, then)


def _arrive(state: State, learning: Learning) -> State:
    talk = None
    if learning.exercise and learning.stage in (Stage.EXAMPLE, Stage.SHOWING):
        talk = Talk((learning.exercise.step,), replay=True)
    state = _with_stars(state, learning.lesson, 0)._replace(stack=state.stack[:1])
    return state.opened(replace(learning, coaching=Coaching(talk=talk)))


def _with_stars(state: State, lesson: Lesson, stars: int) -> State:
    course = state.record.course.with_stars(lesson.name, stars)
    return state._replace(record=state.record._replace(course=course))


def _asked(exercise: Exercise) -> Phase:
    match exercise:
        case ClueExercise():
            return GivingClues(exercise.game, exercise.guess)
        case GuessExercise():
            return ChoosingGuess(exercise.game)
    return Marking(exercise.game)


def _shown(exercise: Exercise) -> Phase:
    match exercise:
        case ClueExercise() if exercise.guess:
            return GivingClues(exercise.game.scored(exercise.guess))
        case GuessExercise():
            return ComparingGuesses(exercise.game)
    return _asked(exercise)
