"""The child's answers. A wrong one gets a beat that shows why, and then another try."""

from collections import Counter
from dataclasses import replace

from bagels.coach.beats import Beat, Explanation
from bagels.coach.course.clues import correction
from bagels.coach.course.exercises import ClueExercise, GuessExercise, MarkExercise
from bagels.coach.course.marks import counterexample
from bagels.coach.lines import Line
from bagels.core.clues import Clue, score
from bagels.core.game import Fact
from bagels.core.notices import Notice, Topic
from bagels.learn.lesson import Learning, Stage, go_on, learning_in, show_me, solved
from bagels.learn.phases import ComparingGuesses, GivingClues, Marking
from bagels.play import marking
from bagels.shell.state import Did, State, Talk


def make_mark(state: State, fact: Fact) -> State:
    learning = learning_in(state)
    exercise = learning.exercise
    if not isinstance(exercise, MarkExercise) or learning.stage is not Stage.ASKING:
        return state
    game = learning.phase.game
    if game.pretend is not None:
        return marking.mark(state.quiet(), fact)
    if fact in game.marks:
        return state.quiet().did(fact)
    if beat := counterexample(exercise, fact):
        return _mistaken(state, learning, beat)
    game = game.with_notes([fact])
    learning = replace(learning, phase=Marking(game), mark=fact)
    answers = exercise.step.answers
    if fact in answers and not game.marks.issuperset(answers):
        return state.with_screen(learning).quiet().did(Did.SAID)
    if fact in exercise.proofs:
        return state.with_screen(replace(learning, stage=Stage.POINTING)).quiet().did(Did.SAID)
    return _marked(state, learning, exercise)


def choose_row(state: State, row: int) -> State:
    """The two guesses to choose from are dashed rows, under the real ones."""
    learning = learning_in(state)
    exercise = learning.exercise
    rows = len(learning.phase.game.turns)
    if isinstance(exercise, GuessExercise) and row >= rows:
        return choose_guess(state, row - rows)
    if learning.stage is not Stage.POINTING:
        return state
    assert isinstance(exercise, MarkExercise)
    assert learning.mark
    if row not in range(rows):
        return state
    if row in exercise.proofs[learning.mark]:
        return _marked(state, learning, exercise)
    beat = Beat(Line.ROW_NOT_NEEDED, learning.mark.symbol, rows=(row,))
    return _mistaken(state, replace(learning, reading=None), beat)


def read_row(state: State, offset: int) -> State:
    """Up and Down begin at the last row and at the first."""
    learning = learning_in(state)
    last = len(learning.phase.rows()) - 1
    row = (0 if offset > 0 else last) if learning.reading is None else learning.reading + offset
    return state.with_reading(min(max(row, 0), last)).did(Did.MOVED)


def choose_guess(state: State, index: int) -> State:
    learning = learning_in(state)
    if not learning.awaits_answer:
        return state
    exercise = learning.exercise
    assert isinstance(exercise, GuessExercise)
    if exercise.comparison.splits[index] != exercise.comparison.better:
        return show_me(state)  # with one guess left to choose, another try would be no test
    return solved(state, replace(learning, phase=ComparingGuesses(exercise.game)))


def go(state: State) -> State:
    learning = learning_in(state)
    phase = learning.phase
    exercise = learning.exercise
    if learning.stage is Stage.POINTING and learning.reading is not None:
        return choose_row(state, learning.reading)
    if not learning.awaits_answer or not isinstance(phase, GivingClues):
        return go_on(state)
    assert isinstance(exercise, ClueExercise)
    if not phase.answer:
        return state.with_notice(Notice(Topic.NO_ANSWER))
    if beat := correction(exercise, phase.answer):
        given = Counter(clue for clue in phase.answer if clue is not Clue.BAGEL)
        right_so_far = given and given < Counter(score(phase.game.secret, phase.guess))
        phase = phase if right_so_far else replace(phase, answer=())
        return _mistaken(state, replace(learning, phase=phase), beat)
    return solved(state, replace(learning, phase=GivingClues(phase.game.scored(phase.guess))))


def _marked(state: State, learning: Learning, exercise: MarkExercise) -> State:
    """The coach makes whatever else the trick marks, so that the row is read whole."""
    if learning.mark in exercise.step.answers:
        game = learning.phase.game.with_notes(exercise.step.marks)
        learning = replace(learning, phase=Marking(game))
    return solved(state, learning)


def _mistaken(state: State, learning: Learning, beat: Beat) -> State:
    state = state.with_screen(replace(learning, missed=True)).quiet()
    return state.with_talk(Talk((Explanation((beat,)),)))
