"""Bounds and rules of thumb, for positions too large to search."""

import math
from functools import lru_cache

from bagels.coach.codes import codebook_of
from bagels.coach.position import Position
from bagels.coach.strategy.candidates import can_try_every_guess, lowest_alike, sample_guesses
from bagels.core.rules import Rules

CODES_SAMPLED = 4_000
FITTING_GUESSES_SAMPLED = 400
SHORTLIST = 8

# To find one of n codes, the coach takes about start + per_bit * log2(n) guesses. Games scatter
# around that number in a logistic curve, whose width is the spread. Each row is (start, per_bit,
# spread), fitted to the coach's own games. tests/benchmarks/coach.py checks it on other games.
PACE = {"counted": (1.1, 0.31, 0.42), "by-position": (1.8, 0.14, 0.32)}


def bits_left(size: int) -> float:
    """Return the bits still to learn about a part of this size, summed over its codes.

    A code that is known must still be guessed, which counts as one more bit.
    """
    return size * (math.log2(size) + 1) if size else 0


def total_bits_left(sizes: list[int]) -> float:
    return math.fsum(map(bits_left, sizes))


@lru_cache(maxsize=1)  # Each width of search asks again.
def shortlist(position: Position) -> list[str]:
    """Return the few legal guesses that leave the fewest bits to learn, best first."""
    rules = position.rules
    codes = position.codes
    fresh = position.fresh
    sample = codebook_of(rules, position.codebook.sample(codes, CODES_SAMPLED))
    if can_try_every_guess(rules):
        guesses = position.distinct_guesses()
    else:
        fitting = position.codebook.sample(codes, FITTING_GUESSES_SAMPLED)
        others = [] if rules.hard else sample_guesses(rules)
        guesses = sorted({lowest_alike(guess, fresh) for guess in fitting + others})

    def rating(guess: str) -> tuple[float, int]:
        sizes = [part.bit_count() for part in sample.split(sample.everything, guess)]
        # With two guesses left, all that counts is that the last finds one code of each part.
        left = sum(sizes) - len(sizes) if position.left == 2 else total_bits_left(sizes)
        return left, sum(sizes)  # Ties go to a code that fits.

    return sorted(guesses, key=rating)[:SHORTLIST]


def estimate(position: Position, guess: str) -> float:
    """Return the likely share of games won by this guess and the coach's play after it."""
    start, per_bit, spread = PACE[position.rules.clues]

    def found(size: int) -> float:
        if size == 1 or position.left == 2:
            return 1
        to_spare = position.left - 1 - (start + per_bit * math.log2(size))
        # Guesses come whole, so needing up to half a guess more still rounds to enough.
        return max(1, size / (1 + math.exp(-(to_spare + 0.5) / spread)))

    won = position.fits(guess) + math.fsum(map(found, position.sizes(guess)))
    return won / position.possible


def estimate_guesses(position: Position, guess: str) -> float:
    """Return about how many guesses it takes from here, this one included."""
    start, per_bit, _ = PACE[position.rules.clues]

    def spent(size: int) -> float:
        return size * (start + per_bit * math.log2(size) if size > 1 else 1)

    return 1 + math.fsum(map(spent, position.sizes(guess))) / position.possible


MISS = 1_000_000  # more than all the guesses of any strategy that is searched
MOST_SEARCHED = 1_000  # codes


def misses(cost: int) -> int:
    return cost // MISS


def branches(rules: Rules) -> int:
    """Return an upper limit on the different clues that a guess can get, short of winning."""
    if rules.clues == "by-position":
        patterns: int = 3**rules.length
        return patterns - 1 - rules.length  # Fermis in all places but one leave no Pico.
    return (rules.length + 1) * (rules.length + 2) // 2 - 2


@lru_cache(maxsize=64)
def floors(rules: Rules, left: int) -> list[int]:
    """Return, for each number of codes, the least that finding them could cost.

    At best the first guess finds one code, the second finds one in each branch, the third one in
    each branch of each branch, and so on. For up to two codes, or one guess, this is the cost.
    """
    costs = [0]
    for turn in range(1, left + 1):
        for _ in range(min(branches(rules) ** (turn - 1), MOST_SEARCHED)):
            costs.append(costs[-1] + turn)
    while len(costs) <= MOST_SEARCHED:
        costs.append(costs[-1] + left + MISS)
    return costs[: MOST_SEARCHED + 1]


def probe_floor(rules: Rules, size: int, left: int) -> int:
    """Return the least cost after a guess that cannot be the code: at best it splits evenly."""
    floor = floors(rules, left - 1)
    parts = branches(rules)
    small, large_parts = divmod(size, parts)
    return size + (parts - large_parts) * floor[small] + large_parts * floor[-(-size // parts)]
