"""The child's answers. A miss gets a beat that shows why, and then a fresh exercise."""

from dataclasses import replace

from bagels.coach.beats import Beat, Dashed, Explanation
from bagels.coach.course import checking
from bagels.coach.course.clues import correction
from bagels.coach.course.exercises import (
    ClueExercise,
    CrackExercise,
    Example,
    FindExercise,
    GuessExercise,
    JudgeExercise,
    board_of,
)
from bagels.coach.lines import Line
from bagels.coach.tricks.board import lighting
from bagels.coach.tricks.breaking import broken
from bagels.core.clues import Clue
from bagels.core.draft import BLANK, Draft
from bagels.core.game import Fact, Game, Tool
from bagels.core.lessons import lesson_of
from bagels.core.marks import Marks
from bagels.core.notices import Notice, Topic
from bagels.core.phases.guessing import FindingCode
from bagels.core.rows import Broken, Instead
from bagels.core.tricks import Trick
from bagels.learn.lesson import (
    Learning,
    LessonTopic,
    Purpose,
    Stage,
    finish,
    turn,
    with_course,
    with_run,
)
from bagels.learn.phases import GivingClues
from bagels.play import marking, moves
from bagels.play.own_board import Studying
from bagels.shell.state import Did, State, Talk

_MISSES_BEFORE_SHOWING = 2  # in a row


def judge_answers(exercise: JudgeExercise) -> tuple[Fact | None, ...]:
    """List what can be answered. None is Can't Tell Yet."""
    asked = exercise.asked
    return (asked.opposite, asked, None) if asked.index is None else (asked, asked.opposite, None)


def choose(state: State, index: int) -> State:
    """Choose one of the answers beside the board."""
    learning = state.top_as(Learning)
    exercise = learning.exercise
    if not learning.awaits_answer:
        return state
    state = state.with_board(chosen=frozenset([index]))
    if isinstance(exercise, GuessExercise):
        return (
            _right(state, exercise.step) if index == exercise.best else _miss(state, exercise.step)
        )
    assert isinstance(exercise, JudgeExercise)
    told = exercise.step
    if judge_answers(exercise)[index] != exercise.answer:
        return _miss(state, told)
    if exercise.answer and exercise.trick is Trick.WHAT_IF:
        told = told._replace(beats=told.beats[-2:])
    elif exercise.answer:
        told = _saying(exercise.game, checking.stating(exercise.answer, told.rows))
    return _right(state, told)


def make_mark(state: State, mark: Fact) -> State:
    learning = state.top_as(Learning)
    exercise = learning.exercise
    game = learning.phase.game
    if mark.tool is Tool.HERE and mark.opposite in exercise.game.notes:
        return marking.pick(state, mark.symbol, None)  # the child has chosen the digit first
    if isinstance(exercise, FindExercise) and exercise.trick is Trick.WHAT_IF:
        return _pretend(state, exercise, mark)
    if game.pretend is not None or isinstance(exercise, CrackExercise):
        return marking.mark(state, mark)
    if isinstance(exercise, Example):
        return _mark_of_example(state, exercise, mark)
    assert isinstance(exercise, FindExercise)
    if mark in exercise.game.marks:  # the earlier tricks' marks stay
        return state.did(mark)
    if beat := checking.counterexample(game, mark):
        return _miss(state, _saying(game, beat))
    state = marking.mark(state, mark).did(Did.SAID)
    if not state.game.marks.issuperset(exercise.step.answers):
        return state
    game = state.game.with_notes(exercise.step.marks)  # so that the row is read whole
    if exercise.proofs:
        return state.with_board(phase=Studying(game), stage=Stage.POINTING)
    return _right(state.with_game(game))


def _mark_of_example(state: State, example: Example, mark: Fact) -> State:
    """Nothing is counted here, so any other mark only has the coach say what to change."""
    if mark != example.own:
        return state.with_board(stray=mark).did(Did.SAID)
    learning = state.top_as(Learning)
    run = learning.run._replace(done=learning.run.done + 1)
    phase = Studying(state.game.with_notes([mark]))
    return with_run(state, run).with_board(phase=phase, stage=Stage.RIGHT).quiet().did(Did.SAID)


def _pretend(state: State, exercise: FindExercise, mark: Fact) -> State:
    game = state.game
    first = exercise.step.beats[0].pretend[0]
    if not game.pretend and (game.pretend is None or mark != first):
        topic = LessonTopic.PRETEND_FIRST if game.pretend is None else LessonTopic.PRETEND_IN
        return state.with_notice(Notice(topic, first.symbol))
    marked = game.marked(mark)
    if marked.pretend and marked.pretend[0] != first and mark in (game.pretend or ()):
        return state.with_game(replace(game, pretend=())).did(Did.SAID)  # the rest stood on it
    if game.pretend and not checking.follows_pretend(game, mark):
        beat = lighting(Line.DOES_NOT_FOLLOW, game.turns, mark)
        return _miss(state, _saying(game, beat._replace(pretend=(*game.pretend, mark))))
    state = marking.mark(state, mark)
    if beats := broken(board_of(state.game).marked(state.game.pretend or ())):
        shown = (beat._replace(pretend=state.game.pretend or ()) for beat in beats[-1:])
        return _right(state, _saying(game, *shown, exercise.step.beats[-1]))
    return state.did(Did.SAID)


def point(state: State, row: int) -> State:
    learning = state.top_as(Learning)
    exercise = learning.exercise
    game = learning.phase.game
    assert isinstance(exercise, FindExercise)
    if row in exercise.earlier_rows.difference(*exercise.proofs):
        return state.with_notice(Notice(LessonTopic.EARLIER_ROW))
    chosen = learning.chosen ^ {row}
    state = state.with_board(chosen=chosen).with_notice(None)
    if chosen in exercise.proofs:
        return _right(state)
    if any(chosen < rows for rows in exercise.proofs):
        return state.did(Did.SAID)
    right_rows = checking.stating(exercise.step.answers[0], exercise.step.rows)
    return _miss(state, _saying(game, Beat(Line.WRONG_ROW, rows=(row,)), right_rows))


def give_clue(state: State, clue: Clue) -> State:
    """Bagels cannot go with another clue, so the other is kept."""
    phase = state.phase
    assert isinstance(phase, GivingClues)
    both = (*phase.answer, clue)
    if Clue.BAGEL not in both or set(both) == {Clue.BAGEL}:
        return moves.give_clue(state, clue)
    answer = tuple(each for each in both if each is not Clue.BAGEL)
    return state.with_phase(replace(phase, answer=answer)).with_notice(
        Notice(LessonTopic.BAGELS_ALONE)
    )


def go(state: State) -> State:
    learning = state.top_as(Learning)
    exercise = learning.exercise
    if not learning.awaits_answer:
        return turn(state, +1)
    if isinstance(exercise, ClueExercise):
        return _give_clues(state, exercise)
    assert isinstance(exercise, CrackExercise)
    typed = state.phase.typed_symbols or ""
    phase = state.phase
    if set(typed) == {BLANK}:
        typed = Marks(state.game).code
    if isinstance(phase, FindingCode) and BLANK in typed:  # perhaps only the missing digit
        emptied = replace(phase, draft=Draft.empty(phase.game.rules.length))
        return state.with_phase(emptied).with_notice(Notice(LessonTopic.WHOLE_CODE))
    after = moves.go(state)
    if after.game.won:
        after = _counted(after, right=True)
        return finish(after, learning.lesson, learning.run.misses, typed)
    if after.phase.over:
        return _miss(after.with_board(phase=Studying(after.game)), exercise.steps[0])
    if after.notice and after.notice.topic is Topic.WRONG_ANSWER:
        row = after.notice.turns[0][0]
        instead = Broken(row, Instead.EXACTLY, after.notice.instead)
        beat = Beat(Line.CODE_BREAKS, rows=(row,), dashed=(Dashed(typed),), broken=instead)
        return _miss(state.with_board(phase=Studying(state.game)), _saying(state.game, beat))
    return after


def _give_clues(state: State, exercise: ClueExercise) -> State:
    phase = state.phase
    assert isinstance(phase, GivingClues)
    if not phase.answer:
        return state.with_notice(Notice(Topic.NO_ANSWER))
    state = state.with_phase(GivingClues(phase.game.scored(phase.guess)))
    beat = correction(exercise, phase.answer)
    return _miss(state, Explanation((beat,))) if beat else _right(state)


def show_me(state: State) -> State:
    return _miss(state, None) if state.top_as(Learning).awaits_answer else state


def _saying(game: Game, *beats: Beat) -> Explanation:
    return Explanation(beats, before=game.notes)


def _right(state: State, told: Explanation | None = None) -> State:
    state = _counted(state, right=True).quiet()
    return state.with_talk(Talk((told,), replay=True)) if told else state.did(Did.SAID)


def _miss(state: State, why: Explanation | None) -> State:
    """The coach shows how it is done for a whole code, for no reason, and after misses in a row."""
    state = _counted(state, right=False).with_board(why=why)
    learning = state.top_as(Learning)
    exercise = learning.exercise
    cracking = isinstance(exercise, CrackExercise)
    steps = exercise.steps if isinstance(exercise, CrackExercise) else (exercise.step,)
    stuck = cracking or learning.run.misses_in_a_row >= _MISSES_BEFORE_SHOWING
    if why and (not stuck or why in steps):
        steps = ()
    return state.with_talk(Talk((*filter(None, [why]), *steps), replay=True))


def _counted(state: State, right: bool) -> State:
    learning = state.top_as(Learning)
    exercise = learning.exercise
    run = learning.run
    run = run._replace(
        done=run.done + (right or run.purpose is Purpose.PRACTICE),
        misses=run.misses + (not right),
        misses_in_a_row=0 if right else run.misses_in_a_row + 1,
    )
    lesson = lesson_of(exercise.trick) if isinstance(exercise, FindExercise) else learning.lesson
    state = with_course(state, state.record.course.with_answer(lesson.name, right))
    phase = Studying(state.game) if isinstance(exercise, FindExercise) else state.phase
    stage = Stage.RIGHT if right else Stage.MISSED
    return with_run(state, run).with_board(stage=stage, phase=phase, picked=None, reading=None)
