"""The first lesson: the secret lies face up, and the child gives the clues."""

from random import Random

from bagels.coach.beats import Beat, Explanation
from bagels.coach.course.exercises import ClueExercise, Example, random_code
from bagels.coach.lines import Line
from bagels.coach.tricks.board import without
from bagels.core.clues import Clue, Clues, counted, score
from bagels.core.game import Game
from bagels.core.rules import CLASSIC, DIGITS, judge

_ASKED = ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (1, 2), (0, 3))  # Fermis and Picos
_LINES = {Clue.FERMI: Line.EARNS_FERMI, Clue.PICO: Line.EARNS_PICO, Clue.BAGEL: Line.EARNS_NOTHING}


def clue_example(game: Game) -> Example:
    """Each row shows one thing: a Fermi, a Pico, Bagels, and the order of the clues."""
    beats: list[Beat] = []
    for row, turn in enumerate(game.turns):
        shown = _beats(game.secret, turn.guess, row)
        if Clue.FERMI in shown and Clue.PICO in shown:
            beats.append(shown[Clue.FERMI]._replace(line=Line.FERMI_FIRST))
            beats.append(Beat(Line.ORDER_TELLS_NOTHING, rows=(row,)))
        else:
            beats.append(next(iter(shown.values())))
    return Example(game, Explanation(tuple(beats)))


def clue_exercise(random: Random) -> ClueExercise:
    wanted = counted(*random.choice(_ASKED), CLASSIC.length)
    while True:
        secret = random_code(random)
        strangers = random.sample(without(DIGITS, secret), wanted.count(Clue.BAGEL))
        guess = random_code(random, secret + "".join(strangers))
        if judge(CLASSIC, secret, guess) == wanted:
            beats = tuple(_beats(secret, guess, 0).values())
            return ClueExercise(Game(CLASSIC, secret), Explanation(beats), guess)


def correction(exercise: ClueExercise, answer: Clues) -> Beat | None:
    """Point at the tiles that a wrong answer has mistaken."""
    right = score(exercise.game.secret, exercise.guess)
    beats = _beats(exercise.game.secret, exercise.guess, 0)
    for clue in Clue.FERMI, Clue.PICO:
        if answer.count(clue) < right.count(clue):
            return beats[clue]
    too_many = len(answer) - answer.count(Clue.BAGEL) > len(right) - right.count(Clue.BAGEL)
    return beats[Clue.BAGEL] if too_many else None


def _beats(secret: str, guess: str, row: int) -> dict[Clue, Beat]:
    """Make a beat for the tiles that earn each kind of clue."""
    earned = score(secret, guess)
    beats = {}
    for clue, line in _LINES.items():
        places = [place for place, each in enumerate(earned) if each is clue]
        symbols = "".join(guess[place] for place in places)
        if symbols:
            beats[clue] = Beat(
                Line.EARNS_BAGELS if symbols == guess and clue is Clue.BAGEL else line,
                symbols,
                rows=(row,),
                tiles=frozenset((row, place) for place in places),
                places=tuple(secret.index(symbol) for symbol in symbols if symbol in secret),
            )
    return beats
