"""What a strategy costs, and the least that it could possibly cost.

A strategy is judged over every code that fits. Each code costs the guesses spent on it, plus MISS
if they run out. So the cheapest strategy wins most often and, of those that do, soonest.
"""

from functools import lru_cache

from bagels.core.rules import Rules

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
