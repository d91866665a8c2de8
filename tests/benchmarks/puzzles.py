"""How long a puzzle takes to make: python -m tests.benchmarks.puzzles"""

from itertools import product

from bagels.coach.puzzles import make_puzzle
from bagels.core.puzzles import LEVELS, PUZZLE_LENGTHS
from bagels.core.rules import Rules
from tests.benchmarks.deduction import spread, timed


def main():
    for length, level in product(PUZZLE_LENGTHS, LEVELS):
        times = [
            timed(make_puzzle, Rules(length, leading_zero=bool(seed % 2)), level, seed)[1]
            for seed in range(300)
        ]
        print(f"{length} digits, level {level}: {spread(times)}")


if __name__ == "__main__":
    main()
