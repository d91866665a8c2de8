"""Looking back on a game: a grade for each guess, and the one thing that is worth saying."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bagels.coach.answers import Chance
from bagels.coach.beats import Explanation
from bagels.coach.position import Position
from bagels.coach.strategy.heuristics import MOST_SEARCHED, estimate_guesses, total_bits_left
from bagels.coach.strategy.plan import BUDGET, outlook_after, plan
from bagels.coach.tricks.finding import all_steps
from bagels.coach.tricks.knowledge import Knowledge
from bagels.core.game import Mark, Tool
from bagels.core.rows import Grade, Verdict
from bagels.core.tricks import TRICKS

# A game that lingers among hard positions shares out the budget of this many hints.
_FULL_SEARCHES = 3
_EASY = 10  # codes


class _Limits(NamedTuple):
    """A guess may give away so much, and still have that grade."""

    best_chance: float
    good_chance: float
    best_guesses: float
    good_guesses: float


_EXACT = _Limits(0, 0.025, 0.05, 0.2)
_ESTIMATED = _Limits(0.02, 0.05, 0.1, 0.3)
_WEAK_CHANCE = 0.3

# In looking for a better guess that could itself be the code:
_MOST_COMPARED = 60
_MOST_RATED = 3


class RatedGuess(NamedTuple):
    guess: str
    fits: bool  # it could be the code
    outcomes: int  # different clues that it could earn
    chance: Chance  # of winning, before its clue is known
    guesses: float  # still needed on average, this one included

    @property
    def useless(self) -> bool:
        """Whether it can neither win nor tell anything."""
        return self.outcomes == 1 and not self.fits


class Rating(NamedTuple):
    """A guess is measured as the coach plays: by the chance of winning, and then by speed."""

    own: RatedGuess
    best: RatedGuess
    exact: bool

    @property
    def cost(self) -> float:
        return self.best.chance.share - self.own.chance.share

    @property
    def delay(self) -> float:
        return self.own.guesses - self.best.guesses

    @property
    def by_chance(self) -> bool:
        """Say whether the chance of winning decides the grade, and not the number of guesses."""
        return self._grade_for_chance() is self.grade is not Grade.BEST

    @property
    def grade(self) -> Grade:
        """Grade the choice alone, so never as Cracked."""
        grades = [self._grade_for_chance(), self._grade_for_speed()]
        return max(grades, key=list(Grade).index)

    def _grade_for_chance(self) -> Grade:
        limits = _EXACT if self.exact else _ESTIMATED
        if not self.own.chance.share or self.cost > _WEAK_CHANCE:
            return Grade.SLIP
        if self.cost > limits.good_chance:
            return Grade.WEAK
        return Grade.GOOD if self.cost > limits.best_chance else Grade.BEST

    def _grade_for_speed(self) -> Grade:
        limits = _EXACT if self.exact else _ESTIMATED
        if self.own.useless:
            return Grade.SLIP
        if self.delay > limits.good_guesses:
            return Grade.WEAK
        return Grade.GOOD if self.delay > limits.best_guesses else Grade.BEST


class Missed(NamedTuple):
    """A trick that a guess went against."""

    step: Explanation
    marks: tuple[Mark, ...]  # those of its marks that the guess broke, all of one kind
    earlier: tuple[Explanation, ...]  # the steps that lead to it, if it reads no row itself


class RowReview(NamedTuple):
    grade: Grade | None  # None where all guesses are alike
    possible: int  # codes that fitted before the guess
    rating: Rating
    better: RatedGuess | None = None  # the guess that is advised
    missed: Missed | None = None  # which the advised guess heeds
    left: int | None = None  # codes that fitted after the guess, unless it won


def review_rows(game: Position) -> tuple[RowReview, ...]:
    budget = _budget_for(game)
    rows = []
    for position, turn in zip(positions_of(game), game.turns, strict=True):
        row = review_guess(position, turn.guess, budget)
        if turn.wins:
            row = row._replace(grade=Grade.CRACKED, better=None, missed=None)
        left = (position.codes & position.codebook.fitting(turn)).bit_count()
        rows.append(row._replace(left=None if turn.wins else left))
    return tuple(rows)


def review_guess(position: Position, guess: str, budget: int = BUDGET) -> RowReview:
    rating = rate(position, guess, budget)
    row = RowReview(_grade(position, rating), position.possible, rating)
    if row.grade in (None, Grade.BEST):
        return row
    # A good test often sets a mark aside on purpose.
    missed = None if rating.grade.good else _missed(position, guess)
    heeding = missed and _heeding(position, rating, missed, budget)
    return (
        row._replace(better=heeding, missed=missed) if heeding else row._replace(better=rating.best)
    )


def verdict(game: Position, marks: Collection[Mark]) -> Verdict:
    """Judge a game that was won or ran out of guesses, with the marks that its player made."""
    budget = _budget_for(game)
    positions = positions_of(game)
    ratings = [rate(at, turn.guess, budget) for at, turn in zip(positions, game.turns, strict=True)]
    # A lost game counts as one guess more than the limit.
    given_away = sum(max(rating.delay + rating.cost, 0) for rating in ratings)
    taken = len(game.turns) + (not game.turns[-1].wins)
    steps = all_steps(Knowledge(game.rules, positions[-1].turns)) if marks else ()
    used = {step.trick for step in steps if not set(step.marks).isdisjoint(marks)}
    best = ratings[0].best
    luck = best.guesses + 1 - best.chance.share + given_away - taken
    if game.turns[-1].wins:  # a win against the odds is lucky, however long it took
        luck += 1 - min(rating.own.chance.share for rating in ratings)
    return Verdict(round(given_away, 2), round(luck, 2), tuple(it for it in TRICKS if it in used))


def main_row(rows: Sequence[RowReview]) -> int:
    """Return the guess that cost most, or in a well-played game the best one."""
    faults = [n for n, row in enumerate(rows) if row.grade and not row.grade.good]
    if faults:
        return max(faults, key=lambda n: (rows[n].rating.cost, rows[n].rating.delay))
    best = [n for n, row in enumerate(rows) if row.grade is Grade.BEST]
    return max(best, key=lambda n: rows[n].rating.own.outcomes, default=len(rows) - 1)


def positions_of(game: Position) -> list[Position]:
    """Return the position before each guess."""
    return [Position(game.rules, game.turns[:row]) for row in range(len(game.turns))]


def rate(position: Position, guess: str, budget: int = BUDGET) -> Rating:
    coachs = plan(position, budget)
    outlook = outlook_after(position, coachs.guess, budget)._replace(chance=coachs.chance)
    own = outlook if guess == coachs.guess else outlook_after(position, guess, budget)
    exact = outlook.guesses is not None and own.guesses is not None and outlook.chance.exact

    def rated(guess: str, chance: Chance, guesses: float | None) -> RatedGuess:
        # An estimate and a proof would not compare.
        mean = guesses if exact and guesses else estimate_guesses(position, guess)
        fits = position.fits(guess)
        return RatedGuess(guess, fits, len(position.sizes(guess)) + fits, chance, mean)

    rating = Rating(rated(guess, *own), rated(coachs.guess, *outlook), exact)
    if rating.cost >= 0:
        return rating
    if outlook.chance.exact or rating.own.useless:  # only an estimate can overshoot
        capped = Chance(min(outlook.chance.share, 0.99), exact=False)
        return rating._replace(own=rating.own._replace(chance=capped))
    return rating._replace(best=rating.own)  # the player found better


def _grade(position: Position, rating: Rating) -> Grade | None:
    all_alike = not position.turns and len(position.distinct_guesses()) == 1
    return None if all_alike else rating.grade


def _budget_for(game: Position) -> int:
    hard = sum(_EASY < position.possible <= MOST_SEARCHED for position in positions_of(game))
    return BUDGET * _FULL_SEARCHES // max(hard, _FULL_SEARCHES)


def _heeding(position: Position, rating: Rating, missed: Missed, budget: int) -> RatedGuess | None:
    """Return a good guess that heeds the missed trick: the coach's, or else one that fits."""
    if all(mark.true_of(rating.best.guess) for mark in missed.marks):
        return rating.best
    codes = position.codebook.sample(position.codes, _MOST_COMPARED)
    codes.sort(key=lambda code: total_bits_left(position.sizes(code)))
    rivals = (rate(position, code, budget // _MOST_RATED) for code in codes[:_MOST_RATED])
    return next((each.own for each in rivals if each.grade.good and each.cost <= rating.cost), None)


def _missed(position: Position, guess: str) -> Missed | None:
    """Return the plainest trick whose marks the guess went against, if any."""
    steps = all_steps(Knowledge(position.rules, position.turns))
    for tool in Tool.OUT, Tool.NOT_HERE, Tool.HERE, Tool.IN:
        for number, step in enumerate(steps):
            if broken := tuple(f for f in step.marks if f.tool is tool and not f.true_of(guess)):
                return Missed(step, broken, () if step.rows else steps[:number])
    return None
