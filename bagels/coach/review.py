"""Looking back on a game: a grade for each guess, and the one thing that is worth saying."""

from collections.abc import Sequence
from typing import NamedTuple

from bagels.coach.answers import Chance
from bagels.coach.beats import Explanation
from bagels.coach.position import Position
from bagels.coach.splits import Comparison, Split, split_by
from bagels.coach.strategy.bounds import MOST_SEARCHED
from bagels.coach.strategy.heuristics import total_bits_left
from bagels.coach.strategy.plan import BUDGET, chance_after, plan
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.finding import all_steps
from bagels.core.game import Fact
from bagels.core.rows import Grade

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


class RatedGuess(NamedTuple):
    split: Split
    chance: Chance  # of winning, before its clue is known


class Rating(NamedTuple):
    position: Position  # before the guess
    own: RatedGuess
    best: RatedGuess

    @property
    def cost(self) -> float:
        return self.best.chance.share - self.own.chance.share

    @property
    def costly(self) -> bool:
        exact = self.own.chance.exact and self.best.chance.exact
        return self.cost > (_GOOD_COST if exact else _GOOD_ESTIMATED_COST)

    @property
    def grade(self) -> Grade:
        """Grade the choice alone, so never as Cracked."""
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
    """Return what each search in the review of this game may spend."""
    hard = sum(_EASY < position.possible <= MOST_SEARCHED for position in positions_of(game))
    return BUDGET * _FULL_SEARCHES // max(hard, _FULL_SEARCHES)


def positions_of(game: Position) -> list[Position]:
    """Return the position before each guess."""
    return [Position(game.rules, game.turns[:row]) for row in range(len(game.turns))]


def rate(position: Position, guess: str, budget: int = BUDGET) -> Rating:
    best_guess, _, chance = plan(position, budget)
    return rate_against(position, guess, RatedGuess(split_by(position, best_guess), chance), budget)


def rate_against(position: Position, guess: str, best: RatedGuess, budget: int) -> Rating:
    if guess == best.split.guess:
        return Rating(position, best, best)
    own = RatedGuess(split_by(position, guess), chance_after(position, guess, budget))
    if own.chance.share > best.chance.share and best.chance.exact:
        # Only an estimate can overshoot a proved best.
        own = own._replace(chance=Chance(min(best.chance.share, 0.99), exact=False))
    elif own.chance.share > best.chance.share and not own.split.useless:
        best = own  # the player found better
    elif own.chance.share > best.chance.share:
        own = own._replace(chance=best.chance)
    return Rating(position, own, best)


_MOST_NAMED = 6
# In looking for a better guess that could itself be the code:
_MOST_COMPARED = 60
_MOST_RATED = 4


class Missed(NamedTuple):
    """This is a trick that a guess went against."""

    step: Explanation
    facts: tuple[Fact, ...]  # those of its marks that the guess broke, all of one kind
    earlier: tuple[Explanation, ...]  # the steps that lead to it, if it reads no row itself


class RowReview(NamedTuple):
    grade: Grade
    possible: int  # codes that fitted before the guess
    own: RatedGuess
    better: RatedGuess | None = None
    cost: float = 0  # the chance of winning that it gave away, if that is worth a word
    missed: Missed | None = None
    codes: tuple[str, ...] = ()  # that fitted, if they were few

    @property
    def comparison(self) -> Comparison:
        splits = tuple(choice.split for choice in (self.own, self.better) if choice)
        return Comparison(self.possible, splits, splits[-1], self.codes)


def review_rows(game: Position) -> tuple[RowReview, ...]:
    budget = budget_for(game)
    rows = []
    for position, turn in zip(positions_of(game), game.turns, strict=True):
        rating = rate(position, turn.guess, budget)
        row = RowReview(Grade.CRACKED if turn.wins else rating.grade, position.possible, rating.own)
        if 1 < position.possible <= _MOST_NAMED:
            row = row._replace(codes=tuple(position.codebook.names(position.codes)))
        if row.grade not in (Grade.CRACKED, Grade.BEST):
            row = row._replace(better=_better(rating, budget))
        if not row.grade.good:  # a good test often sets a fact aside on purpose
            cost = rating.cost if rating.costly else 0
            row = row._replace(cost=cost, missed=_missed(position, turn.guess))
        rows.append(row)
    return tuple(rows)


def good_guesses(game: Position) -> int:
    budget = budget_for(game)
    guesses = zip(positions_of(game), game.turns, strict=True)
    return sum(turn.wins or rate(before, turn.guess, budget).grade.good for before, turn in guesses)


def main_row(rows: Sequence[RowReview]) -> int:
    """Return the guess that cost most, or in a well-played game the best one."""
    won = rows[-1].grade is Grade.CRACKED
    faults = [n for n, row in enumerate(rows) if row.cost or not (won or row.grade.good)]
    if faults:
        return max(faults, key=lambda n: (rows[n].cost, rows[n].grade is Grade.SLIP))
    # There is little to choose between first guesses, and the winning one may be luck.
    best = [n for n in range(1, len(rows)) if rows[n].grade is Grade.BEST]
    last_resort = len(rows) - 1 if won else 0
    return max(best, key=lambda n: rows[n].own.split.group_count, default=last_resort)


def _better(rating: Rating, budget: int) -> RatedGuess:
    """Return the coach's guess, unless one that could be the code will do."""
    position = rating.position
    if rating.best.split.fits:
        return rating.best
    codes = position.codebook.sample(position.codes, _MOST_COMPARED)
    codes.sort(key=lambda code: total_bits_left(position.sizes(code)))
    for code in codes[:_MOST_RATED]:
        rival = rate_against(position, code, rating.best, budget // _MOST_RATED)
        will_do = rival.grade is Grade.BEST or (rival.grade.good and not rating.grade.good)
        if will_do and rival.cost <= rating.cost:
            return rival.own
    return rating.best


def _missed(position: Position, guess: str) -> Missed | None:
    """Using a symbol that is out is the plainest miss, and then a place that is ruled out."""
    steps = all_steps(Board(position.rules, position.turns))
    for holds, anywhere in (False, True), (False, False), (True, False), (True, True):
        for number, step in enumerate(steps):
            kind = [f for f in step.marks if (f.holds, f.index is None) == (holds, anywhere)]
            if broken := tuple(fact for fact in kind if not fact.true_of(guess)):
                return Missed(step, broken, () if step.rows else steps[:number])
    return None
