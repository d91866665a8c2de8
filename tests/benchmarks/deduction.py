"""How simple and how quick the reasoning is: python -m tests.benchmarks.deduction"""

import gc
import statistics
import time
from collections import Counter
from itertools import product
from random import Random

from bagels.coach.codes import full_codebook
from bagels.coach.deduction.engine import find_steps
from bagels.core.rules import CLASSIC, CLUE_STYLES, FOUR_DIGITS, LENGTHS, Rules, can_coach
from tests.coach.games import describe
from tests.coach.reasoning import codes_giving, game, has_spare_given, has_spare_row, positions


def timed(function, *arguments):
    """Return the result and the CPU time in milliseconds, counting the codebook's making."""
    full_codebook.cache_clear()
    gc.freeze()  # Or the collector would be timed walking through the checks' large sets.
    start = time.process_time()
    result = function(*arguments)
    return result, (time.process_time() - start) * 1000


def spread(times):
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def levels(rules, games):
    facts = Counter()
    times = []
    steps = 0
    spare_rows = 0
    spare_givens = 0
    for turns in positions(rules, Random(1), games):
        found, taken = timed(find_steps, rules, turns)
        times.append(taken)
        if len(turns) == 1:
            codes_giving.cache_clear()
        for step in found:
            facts[step.level] += len(step.learns)
            steps += 1
            spare_rows += has_spare_row(rules, turns, step)
            spare_givens += has_spare_given(rules, turns, step)
    shares = ", ".join(f"{facts[level] / facts.total():.2%}" for level in (1, 2, 3, 4))
    print(f"{describe(rules)}: {len(times)} positions, {spread(times)}")
    print(f"  facts at levels 1 to 4: {shares}")
    print(f"  steps with a spare row {spare_rows / steps:.2%}, given {spare_givens / steps:.2%}")


def every_kind():
    for clues, repeats, length in product(CLUE_STYLES, (False, True), LENGTHS):
        if can_coach(rules := Rules(length, repeats, clues)):
            random = Random(1)
            games = [game(rules, random, rows % 2, rows) for rows in range(1, 21)]
            times = [timed(find_steps, rules, turns)[1] for turns in games]
            print(f"{describe(rules)}, 1 to 20 rows: {spread(times)}")


def main():
    levels(CLASSIC, 400)
    levels(FOUR_DIGITS, 150)
    every_kind()


if __name__ == "__main__":
    main()
