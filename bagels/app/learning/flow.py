"""From one part of a lesson to the next: its example, five exercises, and perhaps a puzzle."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bagels.app import games
from bagels.app.coaching import hints
from bagels.app.coaching.tasks import SEEDS
from bagels.app.lesson import Learning, Stage
from bagels.app.state import Coaching, Playing, State
from bagels.app.talk import Talk
from bagels.coach.course.exercises import ClueExercise, Exercise, GuessExercise
from bagels.coach.course.making import make_closing_puzzle, make_example, make_exercise
from bagels.coach.puzzles import Puzzle
from bagels.core.game import Game
from bagels.core.lessons import EXERCISES, LESSONS, Lesson, lesson_of, next_lesson, stars_for
from bagels.core.notices import Notice, Topic
from bagels.core.phases.base import Phase
from bagels.core.phases.kinds import Screen
from bagels.core.phases.puzzling import Puzzling
from bagels.core.phases.studying import ChoosingGuess, ComparingGuesses, GivingClues, Marking
from bagels.core.rules import CLASSIC

Answer = TypeVar("Answer")


def begin(state: State, lesson: Lesson) -> State:
    def take(example: Exercise) -> Learning:
        return Learning(lesson, Stage.EXAMPLE, _shown(example), example)

    begun = state.lesson or state.lesson_left
    if begun and begun.lesson == lesson and not begun.finished:
        return _arrive(state, begun)
    if lesson.name in state.record.course.begun:
        return _go_on_with(state, lesson)
    return _enter(state, partial(make_example, lesson), take)


def begin_next(state: State) -> State:
    return begin(state, next_lesson(state.record.course.stars) or LESSONS[0])


def practise_missed_trick(state: State) -> State:
    row = state.row_under_review
    if not row or not row.missed or not row.missed.step.trick:
        return state
    return _go_on_with(state, lesson_of(row.missed.step.trick))


def show_me(state: State) -> State:
    learning = state.lesson
    if not learning or not learning.exercise or not learning.awaits_answer:
        return state
    phase = _shown(learning.exercise)
    return _arrive(state, learning._replace(stage=Stage.SHOWING, phase=phase, missed=True))


def go_on(state: State) -> State:
    learning = state.lesson
    talk = state.coaching.talk
    if not learning or not learning.can_go_on or state.coaching.busy:
        return state
    if talk and not talk.ended:
        return hints.show(state, talk.turned(+1))
    if len(learning.results) < EXERCISES:
        return _exercise(state, learning.lesson, learning.results, learning.missed)
    if not learning.finished:
        return _puzzle(state, learning)
    return leave(state).with_notice(Notice(Topic.LESSON_DONE, number=stars_for(learning.results)))


def leave(state: State) -> State:
    return games.open_page(state._replace(screen=Playing()), Screen.LEARN)


def solved(state: State, learning: Learning) -> State:
    """The stars are kept at once, so that leaving before the puzzle loses none."""
    results = (*learning.results, not learning.missed)
    if len(results) == EXERCISES:
        state = _with_stars(state, learning.lesson, stars_for(results))
    learning = learning._replace(stage=Stage.SOLVED, results=results, missed=False, reading=None)
    return state.quiet().with_lesson(learning)


def _go_on_with(state: State, lesson: Lesson) -> State:
    results, missed = state.record.course.begun.get(lesson.name, ((), False))
    return _exercise(state, lesson, results[: EXERCISES - 1], missed)


def _exercise(
    state: State, lesson: Lesson, results: tuple[bool, ...] = (), missed: bool = False
) -> State:
    def take(exercise: Exercise) -> Learning:
        return Learning(lesson, Stage.ASKING, _asked(exercise), exercise, results, missed)

    query = partial(make_exercise, lesson, len(results), state.rand_below(SEEDS))
    return _enter(state, query, take)


def _puzzle(state: State, learning: Learning) -> State:
    def take(puzzle: Puzzle) -> Learning:
        phase = Puzzling.begin(Game(CLASSIC, puzzle.secret, puzzle.turns, tallied=False))
        return Learning(learning.lesson, Stage.PUZZLE, phase, None, learning.results)

    query = partial(make_closing_puzzle, learning.lesson, state.rand_below(SEEDS))
    return _enter(state, query, take)


def _enter(state: State, query: Callable[[], Answer], take: Callable[[Answer], Learning]) -> State:
    """Unless the player has gone elsewhere by the time that the coach answers."""

    def then(later: State, answer: Answer) -> State:
        return _arrive(later, take(answer)) if later.page is state.page else later

    return state.with_notice(None).asking(query, then)


def _arrive(state: State, learning: Learning) -> State:
    talk = None
    if learning.exercise and learning.stage in (Stage.EXAMPLE, Stage.SHOWING):
        talk = Talk((learning.exercise.step,), replay=True)
    state = _with_stars(state, learning.lesson, 0)
    return state._replace(screen=learning, notice=None, coaching=Coaching(talk=talk))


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
