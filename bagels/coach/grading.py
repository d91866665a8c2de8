"""Grades a guess by what could be known when it was chosen. See docs/coach.md."""

from typing import NamedTuple

from bagels.coach.answers import Chance
from bagels.coach.position import Position
from bagels.coach.splits import Split, split_by
from bagels.coach.strategy.bounds import MOST_SEARCHED
from bagels.coach.strategy.plan import BUDGET, chance_after, plan
from bagels.core.grades import Grade

# A game that lingers among hard positions shares out the budget of this many hints.
_FULL_SEARCHES = 3
_EASY = 10  # codes

# How much chance of winning a guess may give away:
_GOOD_COST = 0.025
_GOOD_ESTIMATED_COST = 0.05
_WEAK_COST = 0.3
# And how many times as many codes as the coach's guess it may leave, on average:
_BEST_LEFT = 1.05
_GOOD_LEFT = 2


class Choice(NamedTuple):
    split: Split
    chance: Chance  # of winning, before its clue is known


class Rating(NamedTuple):
    position: Position  # before the guess
    own: Choice
    best: Choice

    @property
    def cost(self) -> float:
        return self.best.chance.share - self.own.chance.share

    @property
    def costly(self) -> bool:
        exact = self.own.chance.exact and self.best.chance.exact
        return self.cost > (_GOOD_COST if exact else _GOOD_ESTIMATED_COST)

    @property
    def grade(self) -> Grade:
        """Of the choice alone, so never Cracked."""
        own = self.own.split
        if own.useless or not self.own.chance.share or self.cost > _WEAK_COST:
            return Grade.SLIP
        if self.costly:
            return Grade.WEAK
        # With one guess to follow, or none, only the number of groups counts.
        sizes_count = self.position.left > 2
        if sizes_count and own.mean_left > self.best.split.mean_left * _GOOD_LEFT:
            return Grade.WEAK
        if self.cost or (sizes_count and own.mean_left > self.best.split.mean_left * _BEST_LEFT):
            return Grade.GOOD
        return Grade.BEST


def budget_for(game: Position) -> int:
    """For each search in the review of this game."""
    hard = sum(_EASY < position.possible <= MOST_SEARCHED for position in positions_of(game))
    return BUDGET * _FULL_SEARCHES // max(hard, _FULL_SEARCHES)


def positions_of(game: Position) -> list[Position]:
    """The position before each guess."""
    return [Position(game.rules, game.turns[:row]) for row in range(len(game.turns))]


def rate(position: Position, guess: str, budget: int = BUDGET) -> Rating:
    best_guess, _, chance = plan(position, budget)
    return rate_against(position, guess, Choice(split_by(position, best_guess), chance), budget)


def rate_against(position: Position, guess: str, best: Choice, budget: int) -> Rating:
    if guess == best.split.guess:
        return Rating(position, best, best)
    own = Choice(split_by(position, guess), chance_after(position, guess, budget))
    if own.chance.share > best.chance.share and best.chance.exact:
        # Only an estimate can overshoot a proved best.
        own = own._replace(chance=Chance(min(best.chance.share, 0.99), exact=False))
    elif own.chance.share > best.chance.share and not own.split.useless:
        best = own  # the player found better
    elif own.chance.share > best.chance.share:
        own = own._replace(chance=best.chance)
    return Rating(position, own, best)
