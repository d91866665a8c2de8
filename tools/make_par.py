"""Have the coach play every Classic code, and write how long each took to resources/par.tsv."""

from functools import cache

from bagels.assets import resource
from bagels.coach.queries import hint
from bagels.core.game import Game
from bagels.core.rules import CLASSIC, code_count, nth_code
from bagels.play.par import PARS

best_guess = cache(lambda turns: hint(CLASSIC, turns).guess)


def guesses_taken(code: str) -> int:
    game = Game(CLASSIC, code)
    while not game.won:
        game = game.scored(best_guess(game.turns))
    return len(game.turns)


if __name__ == "__main__":
    codes = (nth_code(CLASSIC, index) for index in range(code_count(CLASSIC)))
    lines = (f"{code}\t{guesses_taken(code)}\n" for code in codes)
    resource(PARS).write_text("".join(lines), encoding="ascii", newline="\n")
