"""Looking back on a game, guess by guess."""

from itertools import pairwise

from bagels.coach.answers import Chance, Luck, Rating
from bagels.coach.play.bounds import MOST_SEARCHED
from bagels.coach.play.heuristics import total_bits_left
from bagels.coach.play.plan import STEPS, chance_after, plan
from bagels.coach.position import Position

# A game that lingers among hard positions shares out the budget of this many hints.
FULL_SEARCHES = 3
EASY = 10  # codes


def rate_guesses(game: Position) -> tuple[Rating, ...]:
    positions = [Position(game.rules, game.turns[:row]) for row in range(len(game.turns) + 1)]
    hard = sum(EASY < position.possible <= MOST_SEARCHED for position in positions)
    steps = STEPS * FULL_SEARCHES // max(hard, FULL_SEARCHES)
    return tuple(_rate(before, after, steps) for before, after in pairwise(positions))


def _rate(before: Position, after: Position, steps: int) -> Rating:
    turn = after.turns[-1]
    sizes = before.sizes(turn.guess)
    best_guess, _, best = plan(before, steps)
    chance = best if turn.guess == best_guess else chance_after(before, turn.guess, steps)
    if chance.share > best.share and best.exact:
        # Only an estimate can overshoot a proved best.
        chance = Chance(min(best.share, 0.99), exact=False)
    elif chance.share > best.share:
        # The player found better. Short of a sure win, there may be better still.
        best_guess, best = turn.guess, Chance(chance.share, exact=chance.sure)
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
