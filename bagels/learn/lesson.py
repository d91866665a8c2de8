"""Where the player is in a lesson, and the way from its examples to its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import cycle
from random import Random
from typing import NamedTuple

from bagels.coach.beats import Explanation
from bagels.coach.course.exercises import (
    ClueExercise,
    CrackExercise,
    Example,
    Exercise,
    FindExercise,
)
from bagels.coach.course.making import make_exercise
from bagels.core.course import Course, Place
from bagels.core.game import Fact
from bagels.core.lessons import LESSONS, Kind, Lesson, Task, stars_for
from bagels.core.notices import Notice
from bagels.core.phases.base import Phase
from bagels.core.phases.guessing import Guessing, Puzzling
from bagels.core.sentences import PLURAL, Message, sentence
from bagels.learn.phases import GivingClues
from bagels.play.own_board import Finding, OwnBoard, Studying
from bagels.play.undoing import remembering
from bagels.shell.state import SEEDS, Change, Did, ScreenState, State, Talk

PATH_SCREEN = ScreenState("learn")
PRACTICE_LENGTH = 6  # exercises


class LessonTopic(Message):
    PRACTISED = sentence("Practice is done. You got %n right.", "", PLURAL)
    BAGELS_ALONE = sentence(
        "Bagels is for the whole row: it means that nothing is in the code. Give only the Fermis "
        "and Picos."
    )
    PRETEND_FIRST = sentence("First choose What If. Then choose In, and then {symbol}.", "as in: 4")
    PRETEND_IN = sentence("Now choose In, and then {symbol}.", "as in: 4")
    WHOLE_CODE = sentence("Type the whole code, from the first place to the last. Then press Go.")
    NO_TOOL = sentence("First choose a tool: what do you know about it?")
    IN_A_ROW = sentence("Choose {symbol} in one of the rows, not in the secret code.", "as in: 4")
    EARLIER_ROW = sentence("That row gave you the earlier marks. Which row shows the new ones?")


class Stage(Enum):
    WATCHING = auto()
    ASKING = auto()
    POINTING = auto()  # at the rows that prove the marks
    RIGHT = auto()
    MISSED = auto()  # a fresh exercise will take its place


class Purpose(Enum):
    LESSON = auto()
    PRACTICE = auto()  # a missed exercise does not come back
    REPLAY = auto()  # of a lesson's examples


class Run(NamedTuple):
    purpose: Purpose
    tasks: tuple[Task, ...]
    done: int = 0
    misses: int = 0
    misses_in_a_row: int = 0


@dataclass(frozen=True, kw_only=True)
class Learning(OwnBoard):
    run: Run
    number: int  # of the task on the board, from 0
    exercise: Exercise
    stage: Stage
    screen: str = "lesson"
    chosen: frozenset[int] = frozenset()  # rows, or the choice that was made
    why: Explanation | None = None  # the answer was wrong
    chose_tool: bool = False  # in this exercise
    stray: Fact | None = None  # made in place of an example's own mark

    def settled(self, before: State, state: State) -> State:
        """Follow the record, if another computer has gone on with this lesson."""
        place = state.record.course.begun.get(self.lesson.name)
        if self.run.purpose is Purpose.LESSON and place != Place(self.run.done, self.run.misses):
            return overtaken(state, place and partial(begin_lesson, lesson=self.lesson))
        if Did.CHOSE_TOOL in state.events:
            state = state.with_board(chose_tool=True)
        return remembering(before, state)

    @property
    def task(self) -> Task:
        return self.run.tasks[self.number]

    @property
    def lesson(self) -> Lesson:
        return self.task.lesson

    @property
    def awaits_answer(self) -> bool:
        return self.stage in (Stage.ASKING, Stage.POINTING)


@dataclass(frozen=True)
class Finished(ScreenState):
    stop: Lesson | str
    stars: int
    code: str  # that was cracked


def with_course(state: State, course: Course) -> State:
    return state._replace(record=state.record._replace(course=course))


def with_run(state: State, run: Run) -> State:
    """Put a lesson's progress on its board, and in the record."""
    state = state.with_board(run=run)
    if run.purpose is not Purpose.LESSON:
        return state
    name = run.tasks[0].lesson.name
    course = state.record.course.with_stars(name, 0).with_place(name, Place(run.done, run.misses))
    return with_course(state, course)


def overtaken(state: State, reopen: Change | None) -> State:
    """Close a board that the record has left behind, and `reopen` it if it was showing."""
    if state.top is not state.board:
        return state._replace(stack=tuple(each for each in state.stack if each is not state.board))
    return reopen(leave(state)) if reopen else leave(state)


# Beginning


def begin_lesson(state: State, lesson: Lesson) -> State:
    """Go on from wherever the lesson was left."""
    board = state.board
    if isinstance(board, Learning) and board.run.tasks == lesson.tasks:
        return state._replace(stack=state.stack[:1]).opened(board)
    done, misses = state.record.course.begun.get(lesson.name, Place())
    return _enter(
        state, Run(Purpose.LESSON, lesson.tasks, min(done, len(lesson.tasks) - 1), misses)
    )


def replay(state: State, lesson: Lesson) -> State:
    return _enter(state, Run(Purpose.REPLAY, lesson.watching))


def learnt(course: Course) -> list[Lesson]:
    return [lesson for lesson in LESSONS if lesson.trick and course.stars.get(lesson.name)]


def practise(state: State, lessons: Sequence[Lesson] = ()) -> State:
    """Deal a few exercises, more of them from the tricks with the most misses."""
    course = state.record.course
    lessons = lessons or learnt(course)
    weights = [1 + 2 * course.answers.get(each.name, ()).count(False) for each in lessons]
    dealt = Random(state.rand_below(SEEDS)).choices(lessons, weights, k=PRACTICE_LENGTH)
    tasks = map(Task, cycle((Kind.JUDGE, Kind.FIND)), dealt)
    return _enter(state, Run(Purpose.PRACTICE, tuple(tasks)))


def _enter(state: State, run: Run) -> State:
    def arrive(later: State, exercise: Exercise) -> State:
        if later.top.screen != state.top.screen:  # the player has gone elsewhere meanwhile
            return later
        watching = isinstance(exercise, Example)
        learning = Learning(
            phase=_phase_of(exercise),
            run=run,
            number=run.done,
            exercise=exercise,
            stage=Stage.WATCHING if watching else Stage.ASKING,
        )
        if run.purpose is not Purpose.REPLAY:
            later = later._replace(stack=later.stack[:1])
        later = with_run(later.opened(learning), run)
        if isinstance(exercise, Example):
            return watch(later, Talk((exercise.step,), replay=True))
        return later

    known = [lesson.trick for lesson in learnt(state.record.course) if lesson.trick]
    query = partial(make_exercise, run.tasks[run.done], state.rand_below(SEEDS), known)
    return state.with_notice(None).asking(query, arrive)


def _phase_of(exercise: Exercise) -> Phase:
    match exercise:
        case ClueExercise():
            return GivingClues(exercise.game, exercise.guess)
        case CrackExercise():
            return (Guessing if exercise.by_guessing else Puzzling).begin(exercise.game)
        case FindExercise():
            return Finding(exercise.game)
    return Studying(exercise.game)


# Going on


def watch(state: State, talk: Talk) -> State:
    """Turn to a beat of an example. At the last one the tools come out, for the child's mark."""
    example = state.top_as(Learning).exercise
    assert isinstance(example, Example)
    game = example.game
    phase = (
        Finding(game.with_notes(talk.marks_so_far))
        if example.own and talk.ended
        else Studying(game)
    )
    return state.with_board(phase=phase).with_talk(talk)


def can_go_on(state: State) -> bool:
    learning = state.top_as(Learning)
    own_turn = learning.stage is Stage.WATCHING and isinstance(learning.phase, Finding)
    return not learning.awaits_answer and not own_turn


def turn(state: State, offset: int) -> State:
    learning = state.top_as(Learning)
    talk = state.coaching.talk
    if state.coaching.busy or (offset > 0 and not can_go_on(state)):
        return state
    if talk and talk.turned(offset) != talk:
        turned = talk.turned(offset)
        return watch(state, turned) if learning.stage is Stage.WATCHING else state.with_talk(turned)
    if offset < 0:
        return state
    run = learning.run
    if learning.stage is Stage.WATCHING:
        run = run._replace(done=run.done + 1)
    if run.done < len(run.tasks):
        return _enter(state, run)
    if run.purpose is Purpose.REPLAY:
        return state.closed()
    right = len(run.tasks) - run.misses
    return leave(state).with_notice(Notice(LessonTopic.PRACTISED, number=right))


def leave(state: State) -> State:
    board = state.board
    if isinstance(board, Learning) and board.run.purpose is Purpose.REPLAY:
        return state.closed()
    return state._replace(stack=state.stack[:1]).opened(PATH_SCREEN)


def finish(state: State, stop: Lesson | str, misses: int, code: str) -> State:
    name = stop if isinstance(stop, str) else stop.name
    course = state.record.course.with_stars(name, stars_for(misses)).with_place(name, None)
    course = course._replace(given_up=0)  # whoever has learnt more is no longer stuck
    state = with_course(state, course)._replace(stack=state.stack[:1])
    return state.opened(Finished("finished", stop, stars_for(misses), code)).did(Did.ENDED)
