"""Choosing a guess and rating one, by the best method that the position allows.

In order: the book, an exact search, narrow searches, the rule of thumb. A guess that comes with
no proof is then checked against Knuth's strategy.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeVar

from bagels.coach.answers import Chance, Outlook
from bagels.coach.position import Position
from bagels.coach.strategy import book
from bagels.coach.strategy.candidates import can_try_every_guess
from bagels.coach.strategy.heuristics import MISS, MOST_SEARCHED, estimate, misses, shortlist
from bagels.coach.strategy.minimax import Minimax, is_within_reach
from bagels.coach.strategy.search import OutOfBudgetError, Search, Solution

# About a fifth of a second. The exact search gets this budget, and the narrow ones share another.
BUDGET = 2_000_000
WIDTHS = (1, 3, 8)
SURE = Chance(1.0, exact=True)

T = TypeVar("T")


class Plan(NamedTuple):
    guess: str
    chance: Chance


def plan(position: Position, budget: int = BUDGET) -> Plan:
    """Return the coach's guess. At least one code must fit, and one guess be left."""
    if position.possible == 1 or position.left == 1:
        guess = position.codebook.first(position.codes)
        return Plan(guess, Chance(1 / position.possible, exact=True))
    if solution := perfect_play(position):
        return _plan_from(position, solution, exact=True)
    if solution := _search_exactly(position, budget, Search.solve):
        return _plan_from(position, solution, exact=True)
    if solution := _search_narrowly(position, budget, lambda s: s.solve(shortlist(position))):
        own = _plan_from(position, solution, exact=False)
    else:
        own = _estimated_plan(position, shortlist(position)[0])
    if own.chance.sure or not is_within_reach(position, budget):
        return own
    return _no_worse_than_knuth(position, own, budget)


def _no_worse_than_knuth(position: Position, own: Plan, budget: int) -> Plan:
    """Keep the coach's own guess only if that cannot lose a game that Knuth's is sure to win."""
    knuth = _knuth(position, budget)
    guess = knuth.first_guess()
    if knuth.wins_after(own.guess):
        return own._replace(chance=SURE)
    if guess == own.guess:
        return own
    wins = knuth.wins_after(guess)
    if wins is None:  # It may be a sure win, and there is no time to find out.
        return _estimated_plan(position, guess)
    return _estimated_plan(position, guess)._replace(chance=SURE) if wins else own


def outlook_after(position: Position, guess: str, budget: int = BUDGET) -> Outlook:
    """Return how the game stands after this guess, with best play from then on."""
    possible = position.possible
    won_now = int(position.fits(guess))
    if position.left <= 2:
        # A last guess finds one code of each part.
        won_later = len(position.sizes(guess)) if position.left == 2 else 0
        guesses = 1 + (position.left - 1) * (possible - won_now) / possible
        return Outlook(Chance((won_now + won_later) / possible, exact=True), guesses)
    if book.has_book(position.rules):
        solutions = [perfect_play(outcome) for outcome in position.outcomes(guess)]
        if all(solutions):
            cost = possible + sum(each.cost for each in solutions if each)
            return _exact_outlook(position, cost)
    if searched := _search_exactly(position, budget, lambda s: s.cost_after(guess)):
        return _exact_outlook(position, searched)
    if searched := _search_narrowly(position, budget, lambda s: s.cost_after(guess)):
        chance = _chance(position, searched, exact=False)
    else:
        chance = _estimated(estimate(position, guess))
    sure = chance.sure or (
        is_within_reach(position, budget) and _knuth(position, budget).wins_after(guess)
    )
    return Outlook(SURE if sure else chance, None)


def _exact_outlook(position: Position, cost: int) -> Outlook:
    return Outlook(_chance(position, cost, exact=True), cost % MISS / position.possible)


@lru_cache(maxsize=256)
def perfect_play(position: Position) -> Solution | None:
    """Return the best guess and its cost, if a book covers the position."""
    if not book.has_book(position.rules):
        return None
    return Search(position).solve() if book.is_quick(position) else book.look_up(position)


def _knuth(position: Position, budget: int) -> Minimax:
    # After both kinds of search, a third full budget would keep the player waiting too long.
    return Minimax(position, budget // 4 if _can_search_exactly(position) else budget)


def _can_search_exactly(position: Position) -> bool:
    few_guesses = position.rules.hard or can_try_every_guess(position.rules)
    return few_guesses and position.possible <= MOST_SEARCHED


def _search_exactly(position: Position, budget: int, ask: Callable[[Search], T]) -> T | None:
    """Return the answer of a search that tries every legal guess, if the budget allows one."""
    if _can_search_exactly(position):
        with suppress(OutOfBudgetError):
            return ask(Search(position, budget=budget))
    return None


def _search_narrowly(position: Position, budget: float, ask: Callable[[Search], T]) -> T | None:
    """Return the answer of the widest search that the budget allows."""
    answer = None
    if position.possible <= MOST_SEARCHED:
        with suppress(OutOfBudgetError):
            for width in WIDTHS:
                search = Search(position, width, budget)
                answer = ask(search)
                budget = search.budget
    return answer


def _plan_from(position: Position, solution: Solution, exact: bool) -> Plan:
    return Plan(solution.guess, _chance(position, solution.cost, exact))


def _estimated_plan(position: Position, guess: str) -> Plan:
    return Plan(guess, _estimated(estimate(position, guess)))


def _chance(position: Position, cost: int, exact: bool) -> Chance:
    share = (position.possible - misses(cost)) / position.possible
    # A strategy that finds every code is a proof, however it was come by.
    return Chance(share, exact=True) if exact or share == 1 else _estimated(share)


def _estimated(share: float) -> Chance:
    return Chance(min(max(share, 1e-6), 0.99), exact=False)
