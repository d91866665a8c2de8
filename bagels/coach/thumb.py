"""Rules of thumb, for positions too large to search: a good guess, and the chance of winning."""

import math
from functools import lru_cache

from bagels.coach.codes import codebook_of
from bagels.coach.guesses import can_try_every_guess, distinct_guesses, sample_guesses, tidy
from bagels.coach.position import Position

CODES_SAMPLED = 4_000
FITTING_GUESSES_SAMPLED = 400
SHORTLIST = 8


def doubt(size: int) -> float:
    """Return the bits still to learn about a part of this size, summed over its codes.

    A code that is known must still be guessed, which counts as one more bit.
    """
    return size * (math.log2(size) + 1) if size else 0


@lru_cache(maxsize=1)
def promising(position: Position) -> list[str]:
    """Return the few guesses that leave the least doubt, best first."""
    rules, codes, fresh = position.rules, position.codes, position.fresh
    sample = codebook_of(rules, position.codebook.sample(codes, CODES_SAMPLED))
    fitting = position.codebook.sample(codes, FITTING_GUESSES_SAMPLED)
    if can_try_every_guess(rules):
        guesses = distinct_guesses(rules, fresh, position.codebook.absent(codes))
    else:
        guesses = sorted({tidy(guess, fresh) for guess in fitting + sample_guesses(rules)})

    def rating(guess: str) -> float:
        sizes = [part.bit_count() for part in sample.split(sample.everything, guess)]
        if position.left == 2:
            # Only one code of each part can still be found.
            return sum(sizes) - len(sizes)
        return sum(map(doubt, sorted(sizes)))

    return sorted(guesses, key=rating)[:SHORTLIST]


def estimate(position: Position, guess: str) -> float:
    return 0.5
