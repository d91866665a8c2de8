"""The examples of the tricks, and the exercises Judge and Find."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random

from bagels.coach.beats import Beat, Dashed, Explanation
from bagels.coach.course.exercises import (
    Example,
    FindExercise,
    JudgeExercise,
    board_of,
    marked_by,
)
from bagels.coach.lines import Line, Verdict
from bagels.coach.position import Position
from bagels.coach.tricks.board import Board, among, at, found, named_in, without
from bagels.coach.tricks.finding import all_steps, next_use, uses
from bagels.coach.tricks.what_if import what_if
from bagels.core.clues import Turn, counted
from bagels.core.game import Fact, Game
from bagels.core.lessons import example_game, lesson_of, tricks_before
from bagels.core.rules import CLASSIC
from bagels.core.tricks import Trick

_ABOUT_PLACES = (Trick.STAY_OR_MOVE, Trick.LAST_PLACE)
_OUTCOMES = [counted(fermis, picos, 3) for fermis in range(3) for picos in range(3 - fermis)]


def trick_example(trick: Trick, example: str) -> Example:
    game = marked_by(tricks_before(trick), example_game(example))
    step = next_use(board_of(game), [trick])
    assert step
    *beats, last = step.beats
    own, *others = last.marks
    return Example(game, step._replace(beats=(*beats, last._replace(marks=tuple(others)))), own)


def twin_example(twin: JudgeExercise) -> Example:
    """Show, before it is ever the answer, what it means that one cannot tell yet."""
    why = twin.step.beats[0]
    warning = why._replace(line=Line.DOES_NOT_APPLY, dashed=(), pretend=twin.game.pretend or ())
    return Example(replace(twin.game, pretend=None), twin.step._replace(beats=(warning, why)))


def judge_exercise(trick: Trick, game: Game, random: Random) -> JudgeExercise | None:
    """Only a board that has a twin will do, so that the two kinds look alike."""
    game = marked_by(tricks_before(trick), game)
    choices = [(step, mark) for step in shown_uses(trick, game) for mark in step.marks]
    for step, mark in random.sample(choices, len(choices)):
        inside = mark.index is not None or mark.holds
        answer = mark if trick in _ABOUT_PLACES else Fact(mark.symbol, None, inside)
        asked = answer._replace(holds=True)
        # In What If the pretending is done already, and the child judges whether a row has broken.
        real = replace(game, pretend=step.beats[-2].pretend if trick is Trick.WHAT_IF else None)
        if twin := _twin(trick, real, step, asked, random):
            return random.choice([twin, JudgeExercise(real, trick, asked, answer, step)])
    return None


def _twin(
    trick: Trick, game: Game, step: Explanation, asked: Fact, random: Random
) -> JudgeExercise | None:
    """Change one row's clues, so that some codes that fit have the mark and some do not."""
    rows = [step.beats[-2].rows[0]] if game.pretend else step.rows
    others = [turns for row in rows for turns in _one_clue_apart(game.turns, row)]
    for turns in random.sample(others, len(others)):
        position = Position(CLASSIC, turns)
        having = position.codes & position.codebook.where([asked])
        if not having or having == position.codes:
            continue
        twin = Game(CLASSIC, turns=turns)
        twin = (
            twin.with_notes(game.notes) if game.pretend else marked_by(tricks_before(trick), twin)
        )
        if asked.index is not None and Fact(asked.symbol, None, True) not in twin.marks:
            continue
        if game.pretend and not _still_follows(game, position):
            continue
        sides = (position.codebook.names(codes) for codes in (having, position.codes ^ having))
        why = both_fit(asked, *(random.choice(codes) for codes in sides))
        twin = replace(twin, pretend=game.pretend)
        return JudgeExercise(twin, trick, asked, None, Explanation((why,), before=twin.notes))
    return None


def _still_follows(game: Game, position: Position) -> bool:
    first, *rest = game.pretend or ()
    supposed = position.codes & position.codebook.where([first])
    follow = all(position.codebook.all_have(supposed, mark) for mark in rest)
    return follow and all(map(position.proves, game.notes))


def both_fit(asked: Fact, one: str, other: str) -> Beat:
    if asked.index is None:
        dashed = Dashed(one, Verdict.HAS_IT), Dashed(other, Verdict.LACKS_IT)
        return Beat(Line.BOTH_FIT, asked.symbol, everywhere=asked.symbol, dashed=dashed)
    dashed = Dashed(one, Verdict.HAS_IT_THERE), Dashed(other, Verdict.HAS_IT_ELSEWHERE)
    return Beat(Line.BOTH_FIT_PLACE, asked.symbol, places=at(asked), dashed=dashed)


def find_exercise(trick: Trick, game: Game) -> FindExercise | None:
    """The trick must have just one set of marks to make, and the board a decoy."""
    earlier = all_steps(board_of(game), tricks_before(trick))
    game = game.with_notes(mark for each in earlier for mark in each.marks)
    step = next(iter(shown_uses(trick, game)), None)
    if not step:
        return None
    every = [step] if trick is Trick.WHAT_IF else list(uses(board_of(game), [trick]))
    if any(set(use.marks) != set(step.marks) for use in every):
        return None
    if not _has_decoy(trick, game, step, {row for use in every for row in use.rows}):
        return None
    # Last Place reads no row: it lights some only to show their marks.
    proofs = () if trick is Trick.LAST_PLACE else (frozenset(use.rows) for use in every)
    if trick is Trick.ONLY_ONES_LEFT:  # its rule says only that they are in
        step = step._replace(answers=found(named_in(step.marks)))
    causes = "".join(beat.others + beat.symbols for beat in step.beats)
    rows = (row for each in earlier if among(named_in(each.marks), causes) for row in each.rows)
    return FindExercise(game, trick, step, tuple(proofs), frozenset(rows))


def _has_decoy(trick: Trick, game: Game, step: Explanation, read: set[int]) -> bool:
    """A decoy is a row that the trick would read, if just one of its clues were different."""
    spare = [row for row in range(len(game.turns)) if row not in read]
    board = board_of(game)
    if trick is Trick.WHAT_IF:
        return any(board.rows[row].open for row in spare)
    if trick is Trick.LAST_PLACE:  # here it is a second digit that has still to be placed
        return len(without(board.inside, board.code)) > 1
    return any(
        row in use.rows and set(use.marks) != set(step.marks)
        for row in spare
        for turns in _one_clue_apart(game.turns, row)
        for use in uses(Board(CLASSIC, turns, game.notes), [trick])
    )


def _one_clue_apart(turns: tuple[Turn, ...], row: int) -> Iterator[tuple[Turn, ...]]:
    guess, clues = turns[row]
    for other in _OUTCOMES:
        if (Counter(other) - Counter(clues)).total() == 1:
            yield *turns[:row], Turn(guess, other), *turns[row + 1 :]


def shown_uses(trick: Trick, game: Game) -> list[Explanation]:
    """More than one code must fit, so that every wrong mark has a code to show against it."""
    board = board_of(game)
    found = what_if(board, 1) if trick is Trick.WHAT_IF else uses(board, [trick])
    shown = [use for use in found if _shape(use) in _shapes_shown(trick)]
    return shown if shown and Position(CLASSIC, game.turns).possible > 1 else []


def _shape(use: Explanation) -> object:
    """Uses of one shape are explained in the same way."""
    if use.trick is Trick.WHAT_IF:
        return use.beats[0].line, len(use.chain), bool(use.beats[-2].broken)
    return use.beats[0].line, use.beats[-1].line


@cache
def _shapes_shown(trick: Trick) -> set[object]:
    return {_shape(trick_example(trick, each).step) for each in lesson_of(trick).examples}
