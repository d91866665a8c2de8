"""Crack It: the small puzzle that ends a lesson."""

from collections.abc import Iterable
from random import Random

from bagels.coach.beats import Beat, Dashed, Explanation
from bagels.coach.codes import full_codebook
from bagels.coach.course.exercises import (
    TWO_PLACED,
    CrackExercise,
    board_of,
    marked_by,
    random_code,
    random_game,
)
from bagels.coach.course.guesses import habitual_guess
from bagels.coach.helping import plain_crosses
from bagels.coach.lines import Line
from bagels.coach.position import Position
from bagels.coach.tricks.board import crossed_out, found, without
from bagels.coach.tricks.finding import next_use, uses
from bagels.coach.tricks.solving import solution
from bagels.core.game import Fact, Game
from bagels.core.lessons import tricks_before
from bagels.core.rules import CLASSIC, DIGITS
from bagels.core.tricks import ONE_ROW, Trick

_MOST_STEPS = 5
_TRIES = 6  # with one game's rows
_CANDIDATES = 5  # digits that could fill the last place, with three guesses left


def crack_exercise(trick: Trick, game: Game, random: Random) -> CrackExercise | None:
    if Position(CLASSIC, game.turns).possible > 1:
        return None
    if Trick.LAST_PLACE in tricks_before(trick):
        return _last_steps(trick, game)
    return _one_step_left(trick, game, random)


def _one_step_left(trick: Trick, game: Game, random: Random) -> CrackExercise | None:
    """Give away every mark but a few, so that one use of the trick leaves just one code."""
    secret = game.secret
    for _ in range(_TRIES):
        hidden = random.sample(secret, 2 if trick in (Trick.STAY_OR_MOVE, Trick.LAST_PLACE) else 1)
        notes = [Fact(s, secret.index(s), True) for s in secret if s not in hidden]
        strangers = without(DIGITS, secret)
        if trick in (Trick.STAY_OR_MOVE, Trick.LAST_PLACE):
            notes += [*found("".join(hidden)), *crossed_out(strangers)]
        else:
            row = random.choice(game.turns).guess
            undecided = row if trick is not Trick.ONLY_ONES_LEFT else without(strangers, row)[:2]
            notes += crossed_out(without(strangers, undecided))
        given = game.with_notes(notes)
        if trick is not Trick.BAGELS:
            given = marked_by([Trick.BAGELS], given)
        if trick is Trick.LAST_PLACE:
            given = given.with_notes(plain_crosses(board_of(given))[:1])
            if not board_of(marked_by(tricks_before(trick), given)).empty:
                continue
        elif _codes_allowed(marked_by(tricks_before(trick), given).notes) == 1:
            continue
        for step in uses(board_of(given), [trick]):
            if _codes_allowed(given.notes.union(step.marks)) == 1 and step.rows:
                return CrackExercise(given, (step,))
    return None


def _codes_allowed(marks: Iterable[Fact]) -> int:
    return full_codebook(CLASSIC).where(marks).bit_count()


def _last_steps(trick: Trick, game: Game) -> CrackExercise | None:
    """Begin where the earlier tricks get stuck, if this one then leads quickly to the end."""
    given = marked_by(tricks_before(trick), game)
    board = board_of(given)
    if _codes_allowed(given.notes) == 1 or not next_use(board, [trick]):
        return None
    steps = solution(board, (*tricks_before(trick), trick))
    plain = steps and len(steps) <= _MOST_STEPS and all(len(step.chain) <= 1 for step in steps)
    return CrackExercise(given, steps) if steps and plain else None


def crack_by_the_clues(random: Random) -> CrackExercise:
    """Two places are given, and a row of three Picos shows the digit for the third."""
    secret = random_code(random)
    place = random.randrange(CLASSIC.length)
    near = secret[:place] + random.choice(without(DIGITS, secret)) + secret[place + 1 :]
    turn = random.choice((1, 2))
    game = Game(CLASSIC, secret).scored(near, secret[turn:] + secret[:turn])
    game = game.with_notes(Fact(s, at, True) for at, s in enumerate(secret) if at != place)
    step = next_use(board_of(game), [Trick.ONLY_ONES_LEFT])
    assert step
    return CrackExercise(game, (step,))


def crack_by_guessing(random: Random) -> CrackExercise:
    """Guessing one digit at a time may run out of guesses. Testing three at once cannot."""
    while True:
        game = marked_by(ONE_ROW, random_game(random, 3, TWO_PLACED))
        board = board_of(game)
        position = Position(CLASSIC, game.turns)
        if len(board.empty) == 1 and position.possible == len(board.open) == _CANDIDATES:
            beat = Beat(Line.TEST_SEVERAL, dashed=(Dashed(habitual_guess(position, random)),))
            return CrackExercise(game, (Explanation((beat,), before=game.notes),), by_guessing=True)
