"""How long a puzzle takes to make, and its shapes: python -m tests.benchmarks.puzzles"""

from collections import Counter

from bagels.coach.puzzles import make_puzzle
from bagels.core.rules import Rules
from bagels.core.tricks import DIFFICULTIES, puzzle_lengths
from tests.benchmarks.deduction import spread, timed


def main():
    for difficulty, length in ((d, n) for d in DIFFICULTIES for n in puzzle_lengths(d)):
        made = [
            timed(make_puzzle, Rules(length, leading_zero=bool(seed % 2)), difficulty, seed)
            for seed in range(300)
        ]
        shapes = Counter((len(puzzle.turns), len(puzzle.steps)) for puzzle, _ in made)
        print(f"{length} digits, difficulty {difficulty}: {spread([taken for _, taken in made])}")
        print(f"  rows and steps: {dict(shapes.most_common())}")
        sequences = {tuple(step.trick for step in puzzle.steps) for puzzle, _ in made}
        print(f"  {len(sequences)} sequences of tricks")


if __name__ == "__main__":
    main()
