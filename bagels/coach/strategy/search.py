"""Best play, by branch and bound. With costs as bounds.py defines them:

    cost(codes, 0)    = MISS * len(codes)
    cost(codes, left) = len(codes) + the least, over all guesses, of
                        sum(cost(part, left - 1) for part in split(codes, guess))

The rest of this module is about not working out most of those sums.
"""

import math
from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from bagels.coach.codes import Codes, codebook_of
from bagels.coach.position import Position
from bagels.coach.strategy.candidates import distinct_guesses, sample_guesses, without
from bagels.coach.strategy.heuristics import MISS, bits_left, floors, probe_floor

NO_LIMIT = MISS * MISS


class Node(NamedTuple):
    codes: Codes
    left: int  # guesses
    fresh: str  # digits not yet guessed, of which any can stand in for another


class Move(NamedTuple):
    cost: int
    guess: str = ""  # empty if no guess has been found yet, and the cost is only one to beat


class Solution(NamedTuple):
    guess: str
    cost: int


class OutOfBudgetError(Exception):
    """The search has used up its budget."""


class Search:
    """A search from one position.

    With no `width` it considers every legal guess, and its costs are exact. With one, it follows
    only that many promising guesses at a time: each cost is that of a real strategy, though there
    may be a cheaper one.

    The budget counts operations and not seconds, so that every machine gives the same hint.
    """

    def __init__(
        self, position: Position, width: int | None = None, budget: float = math.inf
    ) -> None:
        self.budget = budget
        self._width = width
        self._rules = position.rules
        self._codebook = codebook_of(position.rules, position.codebook.names(position.codes))
        self._root = Node(self._codebook.everything, position.left, position.fresh)
        self._in_order = cache(self._codebook.in_order)
        self._floors = [floors(position.rules, left) for left in range(position.left + 1)]
        self._bits_left = [bits_left(size) for size in range(position.possible + 1)]
        self._splits: dict[str, list[Codes]] = {}
        self._known: dict[Hashable, int] = {}
        self._at_least: dict[Hashable, int] = {}

    def solve(self, suggestions: Sequence[str] = ()) -> Solution:
        """Return the best guess. A narrow search tries the suggestions besides its own ideas."""
        fitting = self._best_fitting(self._root, Move(NO_LIMIT))
        best = self._best(self._root, suggestions, self._best_probe(self._root, fitting))
        return Solution(best.guess, best.cost)

    def cost_after(self, guess: str) -> int:
        """Return the cost of playing this guess, and the best ones after it."""
        return self._cost_after(self._root, guess, NO_LIMIT)

    def _cost(self, node: Node, limit: int) -> int:
        """Return the cost of best play, or just `limit` if it is no less than that."""
        size = node.codes.bit_count()
        if size <= 2 or node.left <= 1:
            return self._floors[node.left][size]
        key = self._key(node)
        if key in self._known:
            return self._known[key]
        if self._at_least.get(key, 0) >= limit:
            return limit
        best = self._best_probe(node, self._best_fitting(node, Move(limit)))
        if best.guess:
            self._known[key] = best.cost
        else:
            self._at_least[key] = best.cost
        return best.cost

    def _key(self, node: Node) -> Hashable:
        """Return what a node's cost is remembered under."""
        return node.codes, node.left

    def _best_fitting(self, node: Node, to_beat: Move) -> Move:
        distinct = node.codes & self._in_order(node.fresh)
        return self._best(node, self._codebook.names(distinct), to_beat)

    def _best_probe(self, node: Node, to_beat: Move) -> Move:
        """Try the guesses that cannot be the code, unless even a perfect one would do no better."""
        if self._rules.hard:  # Hard mode forbids them.
            return to_beat
        if probe_floor(self._rules, node.codes.bit_count(), node.left) >= to_beat.cost:
            return to_beat
        if self._width:
            return self._best(node, sample_guesses(self._rules), to_beat)
        absent = self._codebook.absent(node.codes)
        return self._best(node, distinct_guesses(self._rules, node.fresh, absent), to_beat)

    def _best(self, node: Node, guesses: Iterable[str], to_beat: Move) -> Move:
        """Return the cheapest of these guesses if it beats `to_beat`, and otherwise that."""
        floor = self._floors[node.left - 1]
        # A narrow search ranks guesses by the bits that they leave to learn. With two guesses
        # left the floors are the true costs, so it ranks by those, as an exact search always does.
        weight = self._bits_left if self._width and node.left > 2 else floor
        size = node.codes.bit_count()
        ranked = []
        for guess in guesses:
            sizes = [part.bit_count() for part in self._split(node.codes, guess)]
            # A guess that cannot beat the cost, or that tells nothing, is not worth following.
            least = size + sum([floor[part] for part in sizes])
            if least < to_beat.cost and sizes != [size]:
                ranked.append((sum([weight[part] for part in sizes]), guess, least))
        for _, guess, least in sorted(ranked)[: self._width]:
            if least < to_beat.cost:
                cost = self._cost_after(node, guess, to_beat.cost)
                if cost < to_beat.cost:
                    to_beat = Move(cost, guess)
        return to_beat

    def _cost_after(self, node: Node, guess: str, limit: int) -> int:
        """Return the cost of a guess, or stop early once it is known to be `limit` or more.

        The sum starts with the least that each part could cost. True costs then replace those.
        """
        left = node.left - 1
        fresh = without(node.fresh, guess)
        floor = self._floors[left]
        parts = sorted(self._split(node.codes, guess), key=int.bit_count, reverse=True)
        cost = node.codes.bit_count() + sum(floor[part.bit_count()] for part in parts)
        for part in parts:
            cost -= floor[part.bit_count()]
            cost += self._cost(Node(part, left, fresh), limit - cost)
            if cost >= limit:
                break
        return cost

    def _split(self, codes: Codes, guess: str) -> list[Codes]:
        """Return the codes left by each clue to the guess, and charge the work to the budget.

        A guess is scored only once, against all the codes that the search began with. Any smaller
        set is then split by intersecting it with those parts.
        """
        wholes = self._splits.get(guess)
        if wholes is None:
            wholes = list(self._codebook.split(self._root.codes, guess))
            self._splits[guess] = wholes
            self.budget -= len(guess) * (len(wholes) + 20)
        self.budget -= len(wholes) + 10
        if self.budget < 0:
            raise OutOfBudgetError
        return [part for whole in wholes if (part := whole & codes)]
