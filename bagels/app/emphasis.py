"""What the board shows on top of the game itself: the marks, and what the coach points at."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from bagels.app.lesson import Learning, Stage
from bagels.app.state import Reviewing, State
from bagels.app.talk import Talk
from bagels.core.facts import Fact
from bagels.core.game import Game
from bagels.core.grades import Grade
from bagels.core.marks import Marks, Shows
from bagels.core.notices import Topic
from bagels.core.rows import Row

if TYPE_CHECKING:
    from bagels.coach.beats import Dashed, Explanation


class Emphasis(NamedTuple):
    marks: Marks
    rows: Collection[int] = ()
    tiles: Collection[tuple[int, int]] = ()  # with none, the whole of `rows` is lit
    keys: str = ""
    places: Collection[int] = ()  # of the secret
    facts: frozenset[Fact] = frozenset()  # lit in the notebook
    dashed: "tuple[Dashed, ...]" = ()
    conflict: Collection[int] = ()
    grades: tuple[Grade, ...] = ()  # of each row, in a review

    def applied_to(self, index: int, row: Row) -> Row:
        if row.clues and row.cursor is None and not row.won:
            marks = (self.marks.on(symbol, place) for place, symbol in enumerate(row.symbols))
            row = row._replace(marks=tuple(marks))
        if self.grades:
            row = row._replace(grade=self.grades[index])
        if index in self.conflict:
            row = row._replace(in_question=True)
        places = frozenset(place for number, place in self.tiles if number == index)
        if index in self.rows and not self.tiles:
            out = {place for place, mark in enumerate(row.marks) if mark.shows is Shows.OUT}
            places = frozenset(range(row.rules.length)) - out
        if places or index in self.rows:
            return row._replace(lit=True, lit_places=places)
        pointing = bool(self.rows or self.tiles) and not self.grades
        return row._replace(dimmed=pointing and row.cursor is None)


def emphasis_of(state: State) -> Emphasis:
    coaching = state.coaching
    game = state.game
    if state.notice and state.notice.turns and state.notice.topic is not Topic.CORRECTED:
        return Emphasis(Marks(game), rows=dict(state.notice.turns))
    if coaching.talk:
        return _of_talk(coaching.talk, game)
    if state.lesson and state.lesson.exercise:
        return _of_exercise(state.lesson, Marks(game))
    if coaching.asked:
        return _of_question(coaching.asked, Marks(game))
    if isinstance(state.board, Reviewing) and coaching.review:
        grades = tuple(row.grade for row in coaching.review)
        return Emphasis(Marks(Game(game.rules)), rows=(state.board.page,), grades=grades)
    return Emphasis(Marks(game), conflict=coaching.findings.conflict if coaching.findings else ())


def _of_exercise(learning: Learning, marks: Marks) -> Emphasis:
    exercise = learning.exercise
    assert exercise
    solved = learning.stage is Stage.SOLVED
    if solved and learning.mark and learning.mark not in exercise.step.answers:
        return Emphasis(marks)  # the trick's rows are not what proves this mark
    shown = exercise.step if solved else exercise.question
    return _of_question(shown, marks)._replace(dashed=shown.dashed)


def _of_question(asked: "Explanation", marks: Marks) -> Emphasis:
    places = [] if asked.place_asked is None else [asked.place_asked]
    return Emphasis(marks, asked.rows, places=places)


def _of_talk(talk: Talk, game: Game) -> Emphasis:
    step = talk.step
    beat = talk.beat
    if talk.replay:
        own = (game.notes - game.filled) & step.before
        game = Game(game.rules, notes=own).filled_with(step.before | talk.marks_so_far)
    else:  # after Back, the marks of the later beats wait again
        game = game.without_notes(game.filled.intersection(step.marks) - talk.marks_so_far)
    if not beat:
        return _of_question(step, Marks(game))
    facts = frozenset((*beat.marks, *step.wrong))
    return Emphasis(Marks(game), beat.rows, beat.tiles, beat.keys, beat.places, facts, beat.dashed)
