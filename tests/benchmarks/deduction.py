"""How simple and how quick the reasoning is: python -m tests.benchmarks.deduction"""

import gc
import statistics
import time
from collections import Counter
from itertools import product
from random import Random

from bagels.coach.codes import full_codebook
from bagels.coach.deduction import find_steps
from bagels.coach.puzzles import make_puzzles
from bagels.coach.queries import help_with
from bagels.core.rules import CLASSIC, CLUE_STYLES, FOUR_DIGITS, LENGTHS, Rules, can_coach
from bagels.core.tricks import DIFFICULTIES
from tests.coach.games import describe
from tests.coach.reasoning import codes_giving, game, positions, reach


def timed(function, *arguments):
    """Return the result and the CPU time in milliseconds, counting the codebook's making."""
    full_codebook.cache_clear()
    gc.freeze()  # Or the collector would be timed walking through the checks' large sets.
    start = time.process_time()
    result = function(*arguments)
    return result, (time.process_time() - start) * 1000


def spread(times):
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def hint_times(rules, turns, puzzle):
    """Time each hint, from a clean board until none makes a mark."""
    marks = frozenset()
    while True:
        step, taken = timed(help_with, rules, turns, marks, puzzle)
        yield taken
        if not step or not step.marks:
            return
        marks = marks.union(step.marks)


def in_games(rules, games):
    marks = Counter()
    times = []
    hints = []
    reaches = []
    for turns in positions(rules, Random(1), games):
        steps, taken = timed(find_steps, rules, turns)
        times.append(taken)
        hints += hint_times(rules, turns, puzzle=False)
        if len(turns) == 1:
            codes_giving.cache_clear()
        reaches.append(reach(rules, turns))
        for step in steps:
            marks[step.level] += len(step.learns)
    reached, known = map(sum, zip(*reaches, strict=True))
    shares = ", ".join(f"{marks[level] / marks.total():.2%}" for level in (1, 2, 3, 4))
    print(f"{describe(rules)}: {len(times)} positions")
    print(f"  digits in, out or placed that the tricks reach: {reached / known:.1%}")
    print(f"  a hint: {spread(hints)}")
    print(f"  deduce: {spread(times)}; marks at levels 1 to 4: {shares}")


def in_puzzles(rules):
    puzzles = make_puzzles(rules, DIFFICULTIES, 160, seed=1)
    hints = [taken for each in puzzles for taken in hint_times(rules, each.turns, puzzle=True)]
    print(f"{describe(rules)}, a hint in a puzzle: {spread(hints)}")


def every_kind():
    for clues, repeats, length in product(CLUE_STYLES, (False, True), LENGTHS):
        if can_coach(rules := Rules(length, repeats, clues)):
            random = Random(1)
            games = [game(rules, random, rows % 2, rows) for rows in range(1, 21)]
            times = [timed(find_steps, rules, turns)[1] for turns in games]
            hints = [max(hint_times(rules, turns, puzzle=False)) for turns in games]
            print(f"{describe(rules)}, 1 to 20 rows: {spread(times)}; a hint {max(hints):.0f} ms")


def main():
    in_games(CLASSIC, 400)
    in_games(FOUR_DIGITS, 150)
    in_puzzles(CLASSIC)
    in_puzzles(FOUR_DIGITS)
    every_kind()


if __name__ == "__main__":
    main()
