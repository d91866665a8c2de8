"""The last lesson: three guesses, of which one follows a good habit."""

from collections.abc import Sequence
from random import Random

from bagels.coach.beats import Beat, Dashed, Explanation
from bagels.coach.course.exercises import (
    TWO_PLACED,
    Example,
    GuessExercise,
    Habit,
    board_of,
    marked_by,
    random_code,
    random_game,
)
from bagels.coach.lines import Line
from bagels.coach.position import Position
from bagels.coach.splits import Comparison, split_by
from bagels.coach.tricks.board import among, without
from bagels.core.game import Game
from bagels.core.rules import DIGITS
from bagels.core.tricks import ONE_ROW

_CODES_LEFT = range(4, 31)  # few enough to be seen as dots
_FEWEST_TO_TEST = 3  # codes that differ in one place
_CHOICES = 3
_TRIES = 12  # at poor guesses
_FAULTS = {
    Habit.SKIP_CROSSED_OUT: Line.USES_CROSSED_OUT,
    Habit.FIT_EVERY_CLUE: Line.IGNORES_A_MARK,
    Habit.TEST_SEVERAL: Line.TESTS_ONE,
}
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


def guess_example(habit: Habit, game: Game) -> Example:
    game = marked_by(ONE_ROW, game)
    random = Random(0)
    exercise = next(filter(None, (_exercise(habit, game, random) for _ in range(100))))
    best = exercise.splits[exercise.best]
    poor = min(exercise.splits, key=lambda split: split.group_count)
    both = (poor.guess, best.guess)
    beats = [
        Beat(_FAULTS[habit], dashed=_lighting(both, poor.guess)),
        Beat(_LINES[habit], dashed=_lighting(both, best.guess)),
    ]
    if habit is Habit.SKIP_CROSSED_OUT:
        beats.insert(0, Beat(Line.SORTS_CODES, dashed=_lighting(both, *both)))
    step = Explanation(tuple(beats), before=game.notes)
    return Example(game, step, comparison=Comparison(exercise.possible, (poor, best), best))


def guess_exercise(random: Random) -> GuessExercise:
    habit = random.choice(list(Habit))
    while True:
        start = TWO_PLACED if habit is Habit.TEST_SEVERAL else None
        game = random_game(random, random.randint(2, 3), start)
        if Position(game.rules, game.turns).possible not in _CODES_LEFT:
            continue
        if exercise := _exercise(habit, marked_by(ONE_ROW, game), random):
            return exercise


def _exercise(habit: Habit, game: Game, random: Random) -> GuessExercise | None:
    position = Position(game.rules, game.turns)
    codes = position.codebook.names(position.codes)
    if bool(_candidates(codes)) != (habit is Habit.TEST_SEVERAL):
        return None
    best = split_by(position, habitual_guess(position, random))
    tried = dict.fromkeys(_poor_guess(habit, game, codes, random) for _ in range(_TRIES))
    poor = [split_by(position, guess) for guess in tried if guess]
    poor = [split for split in poor if split.group_count < best.group_count][: _CHOICES - 1]
    if len(poor) < _CHOICES - 1:
        return None
    splits = tuple(random.sample([best, *poor], _CHOICES))
    dashed = _lighting([split.guess for split in splits], best.guess)
    step = Explanation((Beat(_LINES[habit], dashed=dashed),), before=game.notes)
    return GuessExercise(game, step, habit, position.possible, splits, splits.index(best))


def _poor_guess(habit: Habit, game: Game, codes: list[str], random: Random) -> str | None:
    """Return one whose fault can be seen from the marks on the board."""
    board = board_of(game)
    if habit is Habit.TEST_SEVERAL:
        return random.choice(codes) if len(board.empty) == 1 else None
    guess = random_code(random, board.live if habit is Habit.FIT_EVERY_CLUE else DIGITS)
    if guess in dict(game.turns):
        return None
    if habit is Habit.SKIP_CROSSED_OUT:
        return guess if len(without(guess, board.live)) > 1 else None
    misplaced = any(not board.allows(s, guess.index(s)) for s in among(guess, board.inside))
    return guess if misplaced else None


def _lighting(guesses: Sequence[str], *lit: str) -> tuple[Dashed, ...]:
    return tuple(Dashed(guess, lit=guess in lit) for guess in guesses)
