"""Random games for exercises."""

from random import Random

from bagels.coach.tricks.board import without
from bagels.core.game import Game
from bagels.core.rules import CLASSIC, DIGITS


def random_code(random: Random, symbols: str = DIGITS) -> str:
    return "".join(random.sample(symbols, CLASSIC.length))


def random_game(random: Random, rows: int, head_start: bool = False) -> Game:
    """Its guesses share a few symbols, so that they have something to say about each other.

    With a head start, two of the rows are enough to place most of the code.
    """
    secret = random_code(random)
    strangers = "".join(random.sample(without(DIGITS, secret), random.randint(3, 7)))
    guesses = []
    if head_start:
        bagels = strangers[: CLASSIC.length]
        place = random.randrange(CLASSIC.length)
        guesses = [bagels, secret[:place] + random.choice(bagels) + secret[place + 1 :]]
    while len(guesses) < rows:
        guess = random_code(random, secret + strangers)
        if set(guess) not in map(set, [secret, *guesses]):
            guesses.append(guess)
    return Game(CLASSIC, secret).scored(*random.sample(guesses, rows))
