"""Choose the daily puzzles, and write resources/dailies.tsv. It takes about three minutes.

What a date deals must never change, so do not replace a table that has been released.
"""

from itertools import permutations
from pathlib import Path

from bagels.coach.dailies import DAILIES
from bagels.coach.puzzles import Puzzle, make_puzzles
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.solving import key_trick
from bagels.core.modes import WEEK
from bagels.core.rules import Rules
from bagels.core.tricks import Trick

WEEKS = 105  # just over two years
SPARE = 3  # puzzles are made for each one that is kept


def shape(puzzle: Puzzle) -> tuple[str, ...]:
    """Return what is the same for puzzles that differ only in digits, or the order of rows."""

    def renamed(codes: tuple[str, ...]) -> tuple[str, ...]:
        digits = "".join(dict.fromkeys("".join(codes)))
        return tuple("".join(str(digits.index(digit)) for digit in code) for code in codes)

    orders = permutations(turn.guess for turn in puzzle.turns)
    return min(renamed((puzzle.secret, *rows)) for rows in orders)


def key_of(puzzle: Puzzle) -> Trick:
    return key_trick(Knowledge(Rules(len(puzzle.secret)), puzzle.turns))


def mopping_up(puzzle: Puzzle) -> int:
    """Return how many steps follow the last use of the key trick."""
    tricks = [step.trick for step in reversed(puzzle.steps)]
    key = key_of(puzzle)
    return tricks.index(key) if key in tricks else len(tricks)


def flavour(puzzle: Puzzle) -> object:
    """Return the key trick, or for What If the tricks that follow from its pretend marks."""
    return frozenset(trick for step in puzzle.steps for trick in step.chain) or key_of(puzzle)


def best_first(difficulty: int, length: int) -> list[tuple[Puzzle, object]]:
    count = WEEKS * WEEK.count((difficulty, length)) * SPARE
    made = {shape(each): each for each in make_puzzles(Rules(length), [difficulty], count, seed=1)}
    keyed = [each for each in made.values() if key_of(each) is not Trick.BAGELS]
    return [(each, flavour(each)) for each in sorted(keyed, key=mopping_up)]


def main() -> None:
    pools = {kind: best_first(*kind) for kind in dict.fromkeys(WEEK)}
    chosen: list[tuple[Puzzle, object]] = []
    shapes = set()
    for kind in WEEK * WEEKS:
        neighbours = [each for _, each in chosen[-1:]]
        chosen.append(
            next(it for it in pools[kind] if it[1] not in neighbours and shape(it[0]) not in shapes)
        )
        pools[kind].remove(chosen[-1])
        shapes.add(shape(chosen[-1][0]))
    for day in range(len(WEEK)):
        steps = [mopping_up(puzzle) for puzzle, _ in chosen[day :: len(WEEK)]]
        print(f"Day {day + 1}: {min(steps)} to {max(steps)} steps after the key step")
    lines = ("\t".join([it.secret, *(turn.guess for turn in it.turns)]) + "\n" for it, _ in chosen)
    (Path(__file__).parents[1] / "resources" / DAILIES).write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
