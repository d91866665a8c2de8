"""Exercises in which one trick is the next step."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

from bagels.coach.beats import Beat, Dashed, Explanation
from bagels.coach.course.exercises import MarkExercise, random_game
from bagels.coach.lines import Line, Verdict
from bagels.coach.position import Position
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.finding import next_use, uses
from bagels.core.game import Fact, Game, Tool
from bagels.core.lessons import FindMark, tricks_before
from bagels.core.tricks import Trick

_COULD = {
    Tool.OUT: Line.COULD_HAVE,
    Tool.IN: Line.COULD_LACK,
    Tool.NOT_HERE: Line.COULD_HAVE_HERE,
    Tool.HERE: Line.COULD_LACK_HERE,
}


def mark_example(trick: Trick, game: Game) -> MarkExercise:
    exercise = _exercise(trick, game)
    assert exercise
    return exercise


def mark_exercise(trick: Trick, task: FindMark, example: Game, random: Random) -> MarkExercise:
    model = mark_example(trick, example).step
    while True:
        exercise = _exercise(trick, random_game(random, task.rows, task.head_start))
        if not exercise or len(exercise.step.beats) > task.most_beats:
            continue
        if task.plain and not _as_plain(exercise.step, model):
            continue
        if trick is Trick.BAGELS and len(list(uses(_board(exercise.game), [trick]))) > 1:
            continue  # a child would rightly go on to the other row, and be stopped
        if not task.pointing:
            return exercise
        proofs = _proofs(trick, exercise.game)
        rows = [proofs.get(fact, ()) for fact in exercise.step.answers]
        if all(0 < len(each) < task.rows for each in rows):  # so that there is a row to rule out
            needed = {fact: rows | _needed(fact, exercise.game) for fact, rows in proofs.items()}
            return exercise._replace(proofs=needed)


def counterexample(exercise: MarkExercise, fact: Fact) -> Beat | None:
    """Show a code that fits every clue but not this mark. None if the mark is certain."""
    codes = [code for code in exercise.codes if not fact.true_of(code)]
    if not codes:
        return None
    return Beat(
        _COULD[fact.tool],
        fact.symbol,
        rows=exercise.question.rows,
        everywhere=fact.symbol,
        places=() if fact.index is None else (fact.index,),
        dashed=(Dashed(codes[len(codes) // 2], Verdict.FITS),),
    )


def _exercise(trick: Trick, game: Game) -> MarkExercise | None:
    """More than one code must fit, so that every wrong mark has a code to show against it."""
    position = Position(game.rules, game.turns)
    if position.possible < 2:
        return None
    board = Board(game.rules, game.turns)
    while earlier := next_use(board, tricks_before(trick)):
        board = board.marked(earlier.marks)
    step = next_use(board, [trick])
    if not step:
        return None
    codes = tuple(position.codebook.names(position.codes))
    by_trick = frozenset(fact for use in uses(board, [trick]) for fact in use.marks)
    return MarkExercise(replace(game, notes=board.notes), step, codes, {}, by_trick)


def _board(game: Game) -> Board:
    return Board(game.rules, game.turns, game.notes)


def _as_plain(step: Explanation, model: Explanation) -> bool:
    known = Counter(beat.line for beat in model.beats)
    return Counter(beat.line for beat in step.beats) <= known


def _needed(fact: Fact, game: Game) -> frozenset[int]:
    """Return the rows without which the mark is not certain."""
    needed = set()
    for row in range(len(game.turns)):
        others = Position(game.rules, game.turns[:row] + game.turns[row + 1 :])
        if others.codes & others.codebook.where([fact.opposite]):
            needed.add(row)
    return frozenset(needed)


def _proofs(trick: Trick, game: Game) -> dict[Fact, frozenset[int]]:
    """For each mark that the trick can make, list every row that it could read in making it."""
    proofs: dict[Fact, frozenset[int]] = {}
    numbers = range(len(game.turns))
    for rows in (rows for count in numbers for rows in combinations(numbers, count + 1)):
        board = Board(game.rules, tuple(game.turns[row] for row in rows), game.notes)
        for use in uses(board, [trick]):
            for fact in use.marks:
                proofs[fact] = proofs.get(fact, frozenset()) | {rows[row] for row in use.rows}
    return {fact: rows for fact, rows in proofs.items() if rows}
