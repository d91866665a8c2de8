"""The last lesson: two guesses, of which one follows a good habit."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bagels.coach.beats import Beat, Dashed, Explanation
from bagels.coach.course.exercises import GuessExercise, random_code, random_game
from bagels.coach.lines import Line
from bagels.coach.position import Position
from bagels.coach.splits import Comparison, split_by
from bagels.coach.tricks.board import Board, among, without
from bagels.coach.tricks.finding import all_steps
from bagels.core.game import Game
from bagels.core.lessons import Habit
from bagels.core.rules import DIGITS
from bagels.core.tricks import ONE_ROW

_CODES_LEFT = range(4, 31)  # few enough to be seen as dots
_FEWEST_TO_TEST = 3  # codes that differ in one place
_EXAMPLE_GUESSES = ("832", "057")
_LINES = {
    Habit.SKIP_CROSSED_OUT: Line.SKIP_CROSSED_OUT,
    Habit.FIT_EVERY_CLUE: Line.FIT_EVERY_CLUE,
    Habit.TEST_SEVERAL: Line.TEST_SEVERAL,
}


def habitual_guess(position: Position, random: Random) -> str:
    """Return what a player with these habits, and no other skill, would guess."""
    codes = position.codebook.names(position.codes)
    candidates = _candidates(codes)
    if len(candidates) >= _FEWEST_TO_TEST and position.left > 1:
        return random_code(random, candidates)
    return random.choice(codes)


def _candidates(codes: list[str]) -> str:
    """If the codes differ in only one place, the symbols that could go there."""
    places = ["".join(sorted(set(symbols))) for symbols in zip(*codes, strict=True)]
    unsettled = [symbols for symbols in places if len(symbols) > 1]
    return unsettled[0] if len(unsettled) == 1 else ""


def guess_example(game: Game) -> GuessExercise:
    poor, good = _EXAMPLE_GUESSES
    exercise = _exercise(Habit.SKIP_CROSSED_OUT, _marked(game), (poor, good), good)
    beats = (
        Beat(Line.SORTS_CODES, dashed=_lighting((poor, good), poor, good)),
        Beat(Line.ONE_GROUP, dashed=_lighting((poor, good), poor)),
        Beat(Line.MANY_GROUPS, dashed=_lighting((poor, good), good)),
    )
    return exercise._replace(step=Explanation(beats, before=exercise.game.notes))


def guess_exercise(habit: Habit, random: Random) -> GuessExercise:
    while True:
        game = random_game(random, random.randint(2, 3), habit is Habit.TEST_SEVERAL)
        position = Position(game.rules, game.turns)
        if position.possible not in _CODES_LEFT:
            continue
        codes = position.codebook.names(position.codes)
        if bool(_candidates(codes)) != (habit is Habit.TEST_SEVERAL):
            continue
        game = _marked(game)
        good = habitual_guess(position, random)
        poor = _poor_guess(habit, game, codes, random)
        if poor and split_by(position, poor).group_count < split_by(position, good).group_count:
            return _exercise(habit, game, random.sample([good, poor], 2), good)


def _poor_guess(habit: Habit, game: Game, codes: list[str], random: Random) -> str | None:
    """Return one whose fault can be seen from the marks on the board."""
    board = Board(game.rules, game.turns, game.notes)
    if habit is Habit.TEST_SEVERAL:
        return random.choice(codes) if len(board.empty) == 1 else None
    guess = random_code(random, board.live if habit is Habit.FIT_EVERY_CLUE else DIGITS)
    if guess in dict(game.turns):
        return None
    if habit is Habit.SKIP_CROSSED_OUT:
        return guess if len(without(guess, board.live)) > 1 else None
    misplaced = any(not board.allows(s, guess.index(s)) for s in among(guess, board.inside))
    return guess if misplaced else None


def _marked(game: Game) -> Game:
    steps = all_steps(Board(game.rules, game.turns), ONE_ROW)
    return replace(game, notes=frozenset(fact for step in steps for fact in step.marks))


def _exercise(habit: Habit, game: Game, guesses: Sequence[str], good: str) -> GuessExercise:
    position = Position(game.rules, game.turns)
    splits = tuple(split_by(position, guess) for guess in guesses)
    comparison = Comparison(position.possible, splits, splits[guesses.index(good)])
    beat = Beat(_LINES[habit], dashed=_lighting(guesses, good))
    step = Explanation((beat,), before=game.notes, dashed=beat.dashed)
    return GuessExercise(game, step, habit, comparison)


def _lighting(guesses: Sequence[str], *lit: str) -> tuple[Dashed, ...]:
    return tuple(Dashed(guess, lit=guess in lit) for guess in guesses)
