"""Search for the games that the lessons' exercises are made from: resources/lesson-boards.tsv.

A line has a trick, a kind of exercise, and then the secret and the guesses.
"""

from collections.abc import Iterator
from itertools import islice, product
from random import Random

from bagels.assets import resource
from bagels.coach.course.exercises import TWO_PLACED, marked_by, random_code, random_game
from bagels.coach.course.making import BOARDS, exercise_on
from bagels.coach.course.marks import shown_uses
from bagels.core.game import Game
from bagels.core.lessons import Kind, tricks_before
from bagels.core.tricks import TRICKS, Trick

EACH = 30
# The first tricks rest on marks that random rows seldom make, so their boards have a start.
STARTS = {
    Trick.ALL_USED_UP: [(0, 1), (1, 0)],
    Trick.STAY_OR_MOVE: [(0, 1), (0, 2)],
    Trick.LAST_PLACE: [(0, 1), (0, 2)],
    Trick.NO_ROOM: [(1, 0), TWO_PLACED],
}


def candidates(trick: Trick, kind: Kind, random: Random) -> Iterator[Game]:
    while kind is Kind.CRACK:
        yield random_game(random, 4, random.choice((None, TWO_PLACED)))
    while True:
        start = random.choice(STARTS[trick]) if trick in STARTS else None
        game = random_game(
            random, 3 if start or trick in (Trick.BAGELS, Trick.COUNT_UP) else 2, start
        )
        if kind is Kind.JUDGE:
            yield game
        elif shown_uses(trick, marked_by(tricks_before(trick), game)):  # it needs a decoy too
            used = [set(game.secret), *(set(turn.guess) for turn in game.turns)]
            decoys = (random_code(random) for _ in range(3))
            yield from (game.scored(decoy) for decoy in decoys if set(decoy) not in used)


def lines() -> Iterator[str]:
    random = Random(1)
    for trick, kind in product(TRICKS, (Kind.JUDGE, Kind.FIND, Kind.CRACK)):
        games = candidates(trick, kind, random)
        for game in islice((g for g in games if exercise_on(g, trick, kind, random)), EACH):
            codes = " ".join([game.secret, *(turn.guess for turn in game.turns)])
            yield f"{trick.value}\t{kind.name}\t{codes}\n"


if __name__ == "__main__":
    resource(BOARDS).write_text("".join(lines()), encoding="ascii", newline="\n")
