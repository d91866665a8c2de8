"""Looking back on a game, guess by guess."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from bagels.coach.answers import Chance, Luck, Rating
from bagels.coach.deduction.codes_left import CodesLeft
from bagels.coach.deduction.steps import weightiest_first
from bagels.coach.position import Position
from bagels.coach.strategy.bounds import MOST_SEARCHED
from bagels.coach.strategy.heuristics import total_bits_left
from bagels.coach.strategy.plan import BUDGET, chance_after, plan
from bagels.core.facts import Fact
from bagels.core.game import Game

# A game that lingers among hard positions shares out the budget of this many hints.
FULL_SEARCHES = 3
EASY = 10  # codes
# A guess tests as well as the coach's if it leaves at most this many times as many codes.
_AS_GOOD = 1.05


class RowReview(NamedTuple):
    rating: Rating
    won: bool
    known: frozenset[Fact]  # before the guess
    set_aside: tuple[Fact, ...]  # known facts that the guess went against
    ruled_out_by: tuple[int, ...]  # rows that show that the guess was not the code
    good_test: bool  # it kept the best chance, and narrows the codes as well as the coach's guess

    @property
    def kept_chance(self) -> bool:
        return self.rating.chance.share >= self.rating.best_chance.share

    @property
    def ignored(self) -> tuple[Fact, ...]:
        """The best test often sets a fact aside on purpose, and that is not ignoring it."""
        return () if self.good_test else self.set_aside

    @property
    def wasted(self) -> bool:
        """It could not win, and another guess was a better test."""
        return bool(self.ruled_out_by) and not self.good_test

    @property
    def sound(self) -> bool:
        return self.kept_chance and not self.ignored


class Verdict(Enum):
    SLIPPED = auto()  # a sure win stopped being sure
    COST_MOST = auto()
    IGNORED = auto()
    FLAWLESS = auto()
    CUT_MOST = auto()
    FIRST_TRY = auto()


class TurningPoint(NamedTuple):
    verdict: Verdict
    row: int


def turning_point(rows: Sequence[RowReview]) -> TurningPoint:
    ratings = [row.rating for row in rows]
    won = rows[-1].won
    if won and len(rows) == 1:
        return TurningPoint(Verdict.FIRST_TRY, 0)
    for number, rating in enumerate(ratings):
        if rating.slipped:
            return TurningPoint(Verdict.SLIPPED, number)
    costs = [rating.best_chance.share - rating.chance.share for rating in ratings]
    if max(costs) > 0 and not won:
        return TurningPoint(Verdict.COST_MOST, costs.index(max(costs)))
    for number, row in enumerate(rows):
        if row.ignored and not won:
            return TurningPoint(Verdict.IGNORED, number)
    misses = ratings[:-1] if won else ratings
    cuts = [rating.before / rating.after for rating in misses]
    if len(cuts) > 1:
        cuts[0] = 0  # how much the first guess cuts is luck alone
    faultless = all(row.sound and not row.wasted for row in rows)
    verdict = Verdict.FLAWLESS if won and faultless else Verdict.CUT_MOST
    return TurningPoint(verdict, cuts.index(max(cuts)))


def review_rows(game: Position) -> tuple[RowReview, ...]:
    rules = game.rules
    rows = []
    for number, (turn, rating) in enumerate(zip(game.turns, rate_guesses(game), strict=True)):
        before = Position(rules, game.turns[:number])
        known = frozenset(CodesLeft(rules, before.turns).settled())
        against = Game(rules, turns=before.turns).contradicted_by(turn.guess)
        own = _codes_expected(before, turn.guess)
        best = _codes_expected(before, rating.best_guess)
        good_test = rating.chance.share >= rating.best_chance.share and own <= best * _AS_GOOD
        set_aside = weightiest_first(fact for fact in known if not fact.true_of(turn.guess))
        rows.append(RowReview(rating, turn.wins, known, set_aside, against, good_test))
    return tuple(rows)


def _codes_expected(position: Position, guess: str) -> float:
    return sum(size * size for size in position.sizes(guess)) / position.possible


def rate_guesses(game: Position) -> tuple[Rating, ...]:
    positions = [Position(game.rules, game.turns[:row]) for row in range(len(game.turns) + 1)]
    hard = sum(EASY < position.possible <= MOST_SEARCHED for position in positions)
    budget = BUDGET * FULL_SEARCHES // max(hard, FULL_SEARCHES)
    ratings = [_rate(before, after, budget) for before, after in pairwise(positions)]
    # A lucky clue can make a win sure again, but only the first slip is where it was let go.
    first_slip = next((rating for rating in ratings if rating.slipped), None)
    return tuple(rating._replace(slipped=rating is first_slip) for rating in ratings)


def _rate(before: Position, after: Position, budget: int) -> Rating:
    turn = after.turns[-1]
    sizes = before.sizes(turn.guess)
    best_guess, _, best = plan(before, budget)
    chance = best if turn.guess == best_guess else chance_after(before, turn.guess, budget)
    if chance.share > best.share and best.exact:
        # Only an estimate can overshoot a proved best.
        chance = Chance(min(best.share, 0.99), exact=False)
    elif chance.share > best.share:
        # The player found better. Short of a sure win, there may be better still.
        best_guess = turn.guess
        best = Chance(chance.share, exact=chance.sure)
    elif chance == best and total_bits_left(sizes) <= total_bits_left(before.sizes(best_guess)):
        best_guess = turn.guess
    return Rating(
        before=before.possible,
        after=after.possible,
        chance=chance,
        best_guess=best_guess,
        best_chance=best,
        luck=_luck(sizes, before.possible, 0 if turn.wins else after.possible),
        slipped=best.sure and chance.exact and not chance.sure,
    )


def _luck(sizes: list[int], possible: int, still_to_find: int) -> Luck:
    expected = sum(size * size for size in sizes) / possible
    if still_to_find < expected / 2:
        return Luck.LUCKY
    return Luck.UNLUCKY if still_to_find > expected * 1.5 else Luck.FAIR
